/* Writes the puzzles that `select` has chosen: in their order, under their new titles, and in a
 * format that loses nothing if none was asked for. */
#ifndef CLI_SELECTION_SELECTION_WRITER_H
#define CLI_SELECTION_SELECTION_WRITER_H

#include "conversion.h"
#include "sudoku/compose/listing.h"

/* Fill in the first group, and call selection_writer_start. */
typedef struct {
    Output *output;
    const Format *format; /* NULL leaves the choice to the writer */
    SortOrder order;
    bool is_reversed;
    uint64_t most;     /* puzzles to write */
    const char *title; /* with placeholders; may be NULL */
    bool wants_json;

    Conversion conversion; /* its format is NULL until that is settled */
    GArray *held;          /* of Chosen */
    int64_t held_since_ms;
    uint64_t count; /* written so far */
    ExitStatus status;
} SelectionWriter;

void selection_writer_start(SelectionWriter *writer);
/* Whether the order or the titles need each puzzle's rating. */
bool selection_writer_needs_ratings(const SelectionWriter *writer);
/* Takes a copy of the item's puzzle. */
void selection_writer_add(SelectionWriter *writer, const BatchItem *item, const Rating *rating);
/* Whether no later puzzle could be written. */
bool selection_writer_is_full(const SelectionWriter *writer);
/* As a BatchCollector's `use_pause`: a slow pipe must not keep lines from their reader for long. */
bool selection_writer_use_pause(SelectionWriter *writer);
/* Writes all that it holds, and frees it. The conversion is still to be closed. */
void selection_writer_finish(SelectionWriter *writer);

#endif
