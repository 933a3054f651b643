/* Puzzles that the user has gone on from while their files lacked a change to the clues or the
 * captions. They stay in memory, and their autosaves stay claimed, until a save covers them. */
#ifndef SUDOKU_EDITOR_FILES_LEFT_PUZZLES_H
#define SUDOKU_EDITOR_FILES_LEFT_PUZZLES_H

#include "files/baseline.h"
#include "sudoku/store/autosave_writer.h"
#include "sudoku/store/collection_edit.h"

typedef struct {
    Puzzle puzzle;
    AutosaveLabel label;
    Baseline baseline;
    bool is_unsaved; /* false for one that is here only because it is being saved */
} LeftPuzzle;

typedef struct LeftPuzzles LeftPuzzles;

/* The store and the writer outlive it. */
LeftPuzzles *left_puzzles_create(const AutosaveStore *store, AutosaveWriter *writer);
/* First gives the writer those whose autosaves have been deleted. */
void left_puzzles_free(LeftPuzzles *left);

/* Copies the puzzle and the baseline. */
void left_puzzles_add(LeftPuzzles *left, const Puzzle *puzzle, AutosaveLabel label,
                      const Baseline *baseline);
/* Removes the one with this autosave, and returns it for left_puzzle_free; NULL if there is none.
 */
LeftPuzzle *left_puzzles_take(LeftPuzzles *left, uint32_t id);
/* Whether there is one with this autosave. */
bool left_puzzles_have(const LeftPuzzles *left, uint32_t id);
/* Accepts NULL. */
void left_puzzle_free(LeftPuzzle *one);

/* The unsaved ones, in the order in which they were left. The second gives NULL past the last. */
size_t left_puzzles_count(const LeftPuzzles *left);
const LeftPuzzle *left_puzzles_at(const LeftPuzzles *left, size_t index);

/* Gives the one with this autosave, if any, a new place in a file, and tells its autosave. */
void left_puzzles_note_saved(LeftPuzzles *left, uint32_t id, const Origin *origin,
                             const Baseline *baseline);
/* Moves those of this file along with the edit that `undo` takes back. */
void left_puzzles_follow_edit(LeftPuzzles *left, const char *path, const CollectionEdit *undo);
/* Lets go of those whose files lack nothing. */
void left_puzzles_drop_saved(LeftPuzzles *left);

/* Replaces `origin` with a copy of `saved`, but for the time of the last change. */
void origin_follow_save(Origin *origin, const Origin *saved);
/* Moves it along with such an edit of its file. A puzzle that was deleted has no file any more. */
void origin_follow_edit(Origin *origin, const CollectionEdit *undo);

#endif
