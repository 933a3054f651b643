/* What a puzzle's file holds of the setter's work, against which a change shows as unsaved. The
 * solver's progress is no part of it: that lives in the autosave. */
#ifndef SUDOKU_EDITOR_FILES_BASELINE_H
#define SUDOKU_EDITOR_FILES_BASELINE_H

#include "sudoku/core/puzzle.h"

typedef struct {
    uint64_t clues; /* their fingerprint */
    Captions captions;
} Baseline;

/* That of a file which holds this puzzle. */
Baseline baseline_of(const Puzzle *stored);
/* That of a puzzle being worked on, by its history. The fingerprint is its autosave's key. */
Baseline baseline_recall(const Puzzle *puzzle, uint64_t clues);
Baseline baseline_copy(const Baseline *baseline);
void baseline_free(Baseline *baseline);

/* Says what the puzzle's file lacks, as in "Title not saved". NULL if nothing, or it has no file.
 */
const char *baseline_describe_unsaved(const Baseline *baseline, const Puzzle *puzzle);

#endif
