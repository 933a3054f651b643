/* The tree of revisions. Revision 0 is the start; every other has an earlier one as its parent and
 * a delta that says how it differs from it. Nothing is ever removed, so an undone branch stays.
 * Copies share their revisions and setups until one of them writes, so the copy for an autosave
 * costs next to nothing, and another thread may take it. */
#ifndef SUDOKU_CORE_HISTORY_H
#define SUDOKU_CORE_HISTORY_H

#include "sudoku/core/delta.h"
#include "sudoku/core/setup.h"

enum {
    REVISION_LABEL_SIZE = 20 /* a longer label is cut */
};

/* A view of one revision. What it points to lasts until the history next changes, or moves. */
typedef struct {
    uint32_t parent;
    uint32_t redo;     /* the child that redo goes to; 0 if there is none */
    uint32_t setup;    /* index of the setup in force at this revision */
    CellIndex cursor;  /* where the change was made */
    const char *label; /* lower-case letters and hyphens: "corner-mark" */
    ByteSpan delta;
} Revision;

typedef struct {
    char *name;
    uint32_t revision;
} Checkpoint;

/* How a position differs from the current revision's, and the layout and captions that it has. */
typedef struct {
    const char *label;
    CellIndex cursor;
    const CellChange *changes;
    unsigned change_count;
    Strikes toggled;
    const Layout *layout;
    const Captions *captions;
} HistoryStep;

typedef struct RevisionBlock RevisionBlock;
typedef struct SharedSetup SharedSetup;

typedef struct {
    RevisionBlock **blocks;
    size_t revision_count, block_capacity;
    SharedSetup **setups; /* all of one size */
    size_t setup_count, setup_capacity;
    Checkpoint *checkpoints;
    size_t checkpoint_count;
    uint32_t current;
} History;

/* Starts with revision 0 and takes `setup` as setup 0. */
History *history_create(Setup setup) __attribute__((returns_nonnull));
/* A copy that no change to the original affects. */
History *history_copy(const History *history) __attribute__((returns_nonnull));
/* Accepts NULL. */
void history_free(History *history);

/* The revision, or the setup, of an index below their count. */
Revision history_revision(const History *history, uint32_t index);
const Setup *history_setup(const History *history, uint32_t index);
/* The same as those fields of history_revision, and quicker. */
uint32_t history_parent(const History *history, uint32_t revision);
uint32_t history_setup_index(const History *history, uint32_t revision);
/* The index of the first setup that shares its memory with this one, which may be its own. */
uint32_t history_setup_original(const History *history, uint32_t index);

/* Takes the setup and returns its index. It shares the memory of a recent one that is equal. */
uint32_t history_add_setup(History *history, Setup setup);
/* Adds an earlier setup once more, and returns the new index. */
uint32_t history_repeat_setup(History *history, uint32_t index);
/* Adds a copy of `revision` under its parent, as the child that redo goes to, and makes it current.
 * Its `redo` is ignored, and it must not point into the history. */
void history_add(History *history, const Revision *revision);
/* Adds the step under the current revision. Returns false, adding nothing, if nothing differs. */
bool history_record(History *history, const HistoryStep *step);
/* Copies in the delta of a revision that was added without one. */
void history_set_delta(History *history, uint32_t revision, ByteSpan delta);
/* Makes a revision other than 0 the child that redo goes to from its parent. */
void history_set_redo(History *history, uint32_t revision);

/* Gives a revision a name, which is copied. Moves the checkpoint if the name is taken. */
void history_set_checkpoint(History *history, const char *name, uint32_t revision);
/* The same, and quicker, for a name that is known to be free. */
void history_add_checkpoint(History *history, const char *name, uint32_t revision);
/* NULL if there is none of that name. The result lasts until the checkpoints change. */
const Checkpoint *history_find_checkpoint(const History *history, const char *name);
/* Returns false if there is none of that name. */
bool history_remove_checkpoint(History *history, const char *name);

/* The latest revision that both descend from, which may be one of the two. */
uint32_t history_common_ancestor(const History *history, uint32_t a, uint32_t b);
/* Turns `cells` from the revision's position into its parent's. Lists what the revision changed in
 * `changes`, which has room for every cell, and returns how many. */
unsigned history_step_back(const History *history, uint32_t revision, Cell *cells,
                           CellChange *changes);
/* Turns the current position into that of revision 0. `strikes` may be NULL. */
void history_rewind(const History *history, Cell *cells, Strikes *strikes);
/* Whether any revision adds, alters or removes a given. `cells` is the current position. */
bool history_changes_givens(const History *history, const Cell *cells);

/* Comes to a revision with the position at its parent, and must leave the revision's own there.
 * Returns false to end the tour. */
typedef bool HistoryVisit(void *context, uint32_t revision, Cell *cells, Strikes *strikes);
/* Visits every revision but 0, each after its parent, in time that does not depend on the shape of
 * the tree. The position starts as that of revision 0, and ends as any. `strikes` may be NULL.
 * Returns whether all were visited. */
bool history_tour(const History *history, Cell *cells, Strikes *strikes, HistoryVisit *visit,
                  void *context);

#endif
