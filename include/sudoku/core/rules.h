/* A layout compiled into houses, which are lists of cells in which no digit repeats, and relations,
 * which say all the rest. Rules never change once made, so threads share them freely; they are
 * counted references. */
#ifndef SUDOKU_CORE_RULES_H
#define SUDOKU_CORE_RULES_H

#include "sudoku/core/layout.h"
#include "sudoku/core/rule_type.h"

#include <stdatomic.h>

enum {
    RULES_MAX_RELATIONS = 50000,
    NO_REGION = UINT16_MAX
};

typedef enum {
    HOUSE_ROW,
    HOUSE_COLUMN,
    HOUSE_BOX, /* or a jigsaw region */
    HOUSE_OTHER,
} HouseKind;

/* Only a full house, one with as many cells as there are digits, holds every digit. */
typedef struct {
    HouseKind kind;
    uint16_t number; /* from 0, among the houses of its rule */
    uint16_t clue;   /* index in the layout, or NO_CLUE */
    uint16_t cell_count;
    CellIndex cells[GRID_MAX_SIZE]; /* in reading order */
} House;

typedef struct {
    const uint16_t *items;
    unsigned count;
} IndexList;

/* For each cell, a list of indexes. */
typedef struct {
    uint32_t *starts;
    uint16_t *items;
} CellTable;

struct Rules {
    Layout layout;
    unsigned size;
    unsigned cell_count;
    bool is_classic; /* rows, columns and boxes only */
    House *houses;   /* rows, then columns, then boxes, then those of each clue */
    unsigned house_count;
    Relation *relations; /* in the order of their clues */
    unsigned relation_count;
    GPtrArray *relation_arrays; /* what the relations point to; NULL if there are none */
    uint16_t *region_of;        /* each cell's box or region as a house index, or NO_REGION */
    CellSet *peers;             /* for each cell, the others that share a house with it */
    CellTable cell_houses;
    CellTable cell_relations;
    CellTable cell_clues;
    atomic_uint references;
};

/* Copies the layout. NULL if layout_check refuses it, or if it makes too many relations. */
const Rules *rules_create(const Layout *layout, Error *error);
/* The same with only the relations that `is_kept` accepts. It may read the rules' layout. */
typedef bool RelationFilter(const Rules *rules, const Relation *relation, const void *context);
const Rules *rules_create_filtered(const Layout *layout, RelationFilter *is_kept,
                                   const void *context, Error *error);
/* Takes one more reference, and returns `rules`. */
const Rules *rules_retain(const Rules *rules);
/* Drops a reference; the last one frees the rules. Accepts NULL. */
void rules_release(const Rules *rules);

/* The cell's list, which points into the table. */
static inline IndexList cell_table_row(const CellTable *table, unsigned cell) {
    return (IndexList){table->items + table->starts[cell],
                       table->starts[cell + 1] - table->starts[cell]};
}

/* Indexes of the cell's houses, ascending. */
static inline IndexList rules_houses_of(const Rules *rules, unsigned cell) {
    return cell_table_row(&rules->cell_houses, cell);
}

/* Indexes of the relations on the cell, ascending and each once. */
static inline IndexList rules_relations_of(const Rules *rules, unsigned cell) {
    return cell_table_row(&rules->cell_relations, cell);
}

/* Indexes of the layout's clues that have the cell among their own, ascending and each once. */
static inline IndexList rules_clues_of(const Rules *rules, unsigned cell) {
    return cell_table_row(&rules->cell_clues, cell);
}

/* Whether two different cells share a house. */
static inline bool rules_are_peers(const Rules *rules, unsigned a, unsigned b) {
    return cell_set_has(&rules->peers[a], b);
}

/* Whether all the cells see each other, so that no digit repeats among them. */
bool rules_are_all_peers(const Rules *rules, const CellIndex *cells, unsigned count);

/* Whether the house must hold every digit. */
static inline bool rules_house_is_full(const Rules *rules, const House *house) {
    return house->cell_count == rules->size;
}

/* The rule that made the house; NULL for rows, columns and boxes. */
const RuleType *rules_house_type(const Rules *rules, const House *house);
/* "row 3", "window 2", "the cage at r1c1". */
void rules_append_house_name(const Rules *rules, const House *house, GString *out);
/* Says what a half-drawn layout lacks, and returns false if it lacks nothing. */
bool rules_describe_gaps(const Rules *rules, GString *out);

#endif
