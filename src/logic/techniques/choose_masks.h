/* The search behind subsets, fish and almost locked sets: choose n masks whose union has few bits.
 * A mask is a cell's candidates, or a digit's places in a house. */
#ifndef LOGIC_CHOOSE_MASKS_H
#define LOGIC_CHOOSE_MASKS_H

#include "search.h"

typedef struct Choice Choice;

struct Choice {
    Search *search;
    const uint32_t *masks;
    unsigned most_bits; /* in the union */
    /* `chosen` has a bit for the index of each mask. */
    void (*visit)(const Choice *choice, uint32_t chosen, uint32_t united);
    const void *context;
};

/* Visits each choice of `count` masks from the indexes in `usable`, whose union with `united` stays
 * within the limit. */
void choose_each(const Choice *choice, uint32_t usable, unsigned count, uint32_t united);

/* Fills `masks` with the candidates of the house's cells, by place. */
void choose_load_cells(const Board *board, unsigned house, DigitSet *masks);
/* The indexes below `count` whose masks have at least two bits. */
uint32_t choose_undecided(const uint32_t *masks, unsigned count);

#endif
