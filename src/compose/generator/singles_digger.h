/* Takes givens from a full grid for as long as singles alone can bring them back. Such a grid keeps
 * its one solution and stays easy or medium, and finding that out costs far less than a search.
 *
 * Singles only gain from more digits. So once the givens just taken have come back, the rest
 * follows as it did before, and the test stops there. */
#ifndef SUDOKU_COMPOSE_SINGLES_DIGGER_H
#define SUDOKU_COMPOSE_SINGLES_DIGGER_H

#include "sudoku/core/rules.h"

typedef enum {
    SINGLES_HIDDEN, /* a digit's last place in a house, or the last cell of a sum */
    SINGLES_ALL,    /* also a cell's last digit */
} SinglesKind;

typedef struct SinglesDigger SinglesDigger;

/* Starts with every cell given. The rules and the solution outlive it; the caller frees it. */
SinglesDigger *singles_digger_create(const Rules *rules, const Digit *solution, SinglesKind kind)
    __attribute__((returns_nonnull));
void singles_digger_free(SinglesDigger *digger);

/* Takes all of these givens if singles bring them back, or else none. Returns whether it took
 * them. */
bool singles_digger_take(SinglesDigger *digger, const CellIndex *cells, unsigned count);

#endif
