/* A puzzle that `select` has chosen and must hold for a while. A plain one takes a byte a cell. */
#ifndef CLI_SELECTION_CHOSEN_H
#define CLI_SELECTION_CHOSEN_H

#include "batch/batch.h"
#include "sudoku/compose/listing.h"

typedef struct {
    SortKey key;
    const char *source; /* interned */
    uint64_t line;
    uint16_t tenths; /* NO_RATING if it has none */
    bool is_partly_understood;
    const Rules *rules;
    Digit *givens; /* if they are all that it has */
    Puzzle *whole; /* otherwise */
} Chosen;

enum {
    NO_RATING = UINT16_MAX
};

/* Copies what it needs of the item. */
Chosen chosen_make(const BatchItem *item, SortOrder order, const Rating *rating);
void chosen_free(void *pointer);
/* The puzzle, for the caller to free. It can be taken once. */
Puzzle chosen_take_puzzle(Chosen *chosen);

#endif
