/* What `analyze` says of a variant's cages, lines and other placed clues. */
#ifndef SUDOKU_CLI_PLACED_REPORT_H
#define SUDOKU_CLI_PLACED_REPORT_H

#include "sudoku/compose/placed_clues.h"

#include <jansson.h>

typedef struct {
    const Layout *layout;
    RedundantClues redundant;
    ClueTypos typos;
    bool is_complete;
} PlacedReport;

/* Looks for typos if the verdict is none, and otherwise for redundant clues. */
void placed_report_find(PlacedReport *report, const Rules *rules, const DigitSet *allowed,
                        Verdict verdict, Budget budget);
/* An object for the caller to own. */
json_t *placed_report_json(const PlacedReport *report);
/* An indented line, if there is anything to say. */
void placed_report_append(const PlacedReport *report, GString *out);

#endif
