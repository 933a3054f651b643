/* The tree of revisions. Revision 0 is the start; every other has an earlier one as its parent and
 * lists the cells in which it differs from it. Nothing is ever removed, so an undone branch stays.
 * The arrays are flat, which makes the copy for an autosave a few block moves. */
#ifndef SUDOKU_CORE_HISTORY_H
#define SUDOKU_CORE_HISTORY_H

#include "sudoku/core/setup.h"
#include "sudoku/core/strikes.h"

enum {
    REVISION_LABEL_SIZE = 20
};

typedef struct {
    CellIndex cell;
    Cell before;
    Cell after;
} CellChange;

typedef struct {
    uint32_t parent;
    uint32_t redo;  /* the child that redo goes to; 0 if there is none */
    uint32_t setup; /* index of the setup in force at this revision */
    uint32_t first_change;
    uint32_t first_strike, strike_count; /* those that it toggles */
    uint16_t change_count;
    CellIndex cursor;                /* where the change was made */
    char label[REVISION_LABEL_SIZE]; /* lower-case letters and hyphens: "corner-mark" */
} Revision;

typedef struct {
    char *name;
    uint32_t revision;
} Checkpoint;

typedef struct {
    Revision *revisions;
    size_t revision_count, revision_capacity;
    CellChange *changes;
    size_t change_count, change_capacity;
    Strike *strikes;
    size_t strike_count;
    Setup *setups; /* all of one size */
    size_t setup_count;
    Checkpoint *checkpoints;
    size_t checkpoint_count;
    uint32_t current;
} History;

/* Starts with revision 0 and takes `setup` as setup 0. */
History *history_create(Setup setup) __attribute__((returns_nonnull));
/* A copy that shares nothing with the original. */
History *history_copy(const History *history) __attribute__((returns_nonnull));
/* Accepts NULL. */
void history_free(History *history);

/* Takes the setup and returns its index. */
uint32_t history_add_setup(History *history, Setup setup);
/* Adds `revision` under its parent, as the child that redo goes to, and makes it current. The
 * caller fills `parent`, `setup`, `change_count`, `cursor` and `label`. */
void history_add(History *history, Revision revision, const CellChange *changes);
/* Records the strikes that the latest revision toggles. */
void history_add_strikes(History *history, const Strikes *toggled);

/* Gives a revision a name, which is copied. Moves the checkpoint if the name is taken. */
void history_set_checkpoint(History *history, const char *name, uint32_t revision);
/* NULL if there is none of that name. The result lasts until the checkpoints change. */
const Checkpoint *history_find_checkpoint(const History *history, const char *name);
/* Returns false if there is none of that name. */
bool history_remove_checkpoint(History *history, const char *name);

/* The latest revision that both descend from, which may be one of the two. */
uint32_t history_common_ancestor(const History *history, uint32_t a, uint32_t b);
/* Turns the current position into that of revision 0. */
void history_rewind(const History *history, Cell *cells);
/* For a history read without the `before` of its changes: works them out from `cells`, the position
 * at revision 0, and leaves the current position there. */
void history_replay(History *history, Cell *cells);

#endif
