/* What a setter chooses about the rules: the size, the box shape and a list of clues. It is
 * plain data that may be unfinished; rules.h compiles it. A Layout owns its list, the cells of
 * its clues, and a reference to its extras. */
#ifndef SUDOKU_CORE_LAYOUT_H
#define SUDOKU_CORE_LAYOUT_H

#include "sudoku/base/error.h"
#include "sudoku/core/clue.h"
#include "sudoku/core/extras.h"

enum {
    LAYOUT_MAX_CLUES = 2000
};

typedef struct {
    uint8_t size;
    BoxShape box;
    Clue *clues;
    size_t clue_count;
    const Extras *extras; /* may be NULL */
} Layout;

/* Rows, columns and the usual boxes. */
Layout layout_classic(unsigned size);
/* A copy with a list of its own. */
Layout layout_copy(const Layout *layout);
/* Frees the list, and leaves the size and the box shape. */
void layout_free(Layout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Layout, layout_free)
/* Whether the size, the box shape, all clues and the extras are the same. */
bool layout_equals(const Layout *a, const Layout *b);

/* Adds a copy, in the one form that equal clues have: see clue_normalise. The list is kept in order
 * of kind and first cell. Only an area can be added twice. The clue may be one of the layout's. */
void layout_add(Layout *layout, const Clue *clue);
/* Adds a rule for the whole grid. */
void layout_add_rule(Layout *layout, RuleKind kind);
/* Removes the clue at that index of the list. */
void layout_remove(Layout *layout, size_t index);
/* Removes every clue of this kind. */
void layout_remove_kind(Layout *layout, RuleKind kind);
/* Whether it has a clue of this kind. */
bool layout_has(const Layout *layout, RuleKind kind);
/* The index of the first clue that equals this one; the length of the list if none does. */
size_t layout_index_of(const Layout *layout, const Clue *clue);
/* The first clue of this kind on the cell, or NULL. */
const Clue *layout_find(const Layout *layout, RuleKind kind, CellIndex cell);

/* Whether the layout makes sense. Being unfinished or unsolvable is no error. */
bool layout_check(const Layout *layout, Error *error);
/* "diagonals and killer cages"; nothing for classic rules. */
void layout_describe_rules(const Layout *layout, GString *out);

#endif
