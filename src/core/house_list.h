/* The list that a layout's houses are gathered in, and what the rule types share to fill it. */
#ifndef SUDOKU_CORE_HOUSE_LIST_H
#define SUDOKU_CORE_HOUSE_LIST_H

#include "sudoku/core/rules.h"

struct HouseList {
    House *houses;
    size_t count, capacity;
    House next; /* the kind, number and clue of the house to come */
};

typedef struct {
    unsigned top, left, height, width;
} Rectangle;

/* Adds a house of these cells, which are in reading order. */
void house_list_add(HouseList *list, const CellIndex *cells, unsigned count);
/* Adds a house of the cells in a rectangle. */
void house_list_add_rectangle(HouseList *list, unsigned size, Rectangle rectangle);
/* The add_houses of a rule whose own cells are its one house. */
void house_list_add_own_cells(const Layout *layout, const Clue *clue, HouseList *list);

/* The boxes that a rule is laid out from: in a jigsaw, the usual ones. */
BoxShape house_list_box_shape(const Layout *layout);

#endif
