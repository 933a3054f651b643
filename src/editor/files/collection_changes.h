/* Changes to collections' files, made one at a time by a task, and the way back from them. */
#ifndef SUDOKU_EDITOR_FILES_COLLECTION_CHANGES_H
#define SUDOKU_EDITOR_FILES_COLLECTION_CHANGES_H

#include "files/workspace.h"

typedef struct CollectionChanges CollectionChanges;

/* Hears that an attempt is over. `index` is that of the puzzle that was put in, or the gap that one
 * left; COLLECTION_END if the file was not changed. */
typedef void ChangeListener(void *context, const char *path, uint64_t index);

/* Deleted puzzles are copied into a folder of `state_folder`, unless that is NULL. */
CollectionChanges *collection_changes_create(Workspace *workspace, Messages *messages,
                                             const char *state_folder, ChangeListener *listener,
                                             void *context);
/* Gives a change that is under way a few seconds to end, and adds a line to `farewell`, which may
 * be NULL, if it fails. */
void collection_changes_conclude(CollectionChanges *changes, GString *farewell);
void collection_changes_free(CollectionChanges *changes);

/* Whether nothing is being written. If something is, it says so. */
bool collection_changes_are_idle(CollectionChanges *changes);
/* Stops a change or a copy that the status line is telling of. Returns false if there is none. */
bool collection_changes_interrupt(Tasks *tasks);
/* Takes the edit. Like the next, it waits a moment for a small file, so that typing ahead works. */
void collection_changes_make(CollectionChanges *changes, const char *path, CollectionEdit edit);
/* Takes back the latest change to this file, or makes again the latest that was taken back. */
void collection_changes_travel(CollectionChanges *changes, const char *path, bool is_redo);

#endif
