/* The open document's ties to the disk: its autosave, its collection, and replacing it with
 * another. The document before is autosaved first and never overwritten. */
#ifndef SUDOKU_EDITOR_FILES_WORKSPACE_H
#define SUDOKU_EDITOR_FILES_WORKSPACE_H

#include "files/autosave_policy.h"
#include "files/collection_cursor.h"

typedef struct Workspace Workspace;

typedef enum {
    WORKSPACE_NEW_DOCUMENT,
    WORKSPACE_NEW_COLLECTION,
} WorkspaceChange;

typedef void WorkspaceListener(void *context, WorkspaceChange change);

/* The document, which is zeroed, the messages and the editor's clock outlive it. */
Workspace *workspace_create(Document *document, Messages *messages, const Environment *environment,
                            const int64_t *now_ms);
void workspace_free(Workspace *workspace);
/* Sets who is told of each replacement, as it happens. It must be set before the first. */
void workspace_listen(Workspace *workspace, WorkspaceListener *listener, void *context);
/* The author of blank grids, which is NULL until it is set. */
const char *workspace_author(const Workspace *workspace);
void workspace_set_author(Workspace *workspace, const char *author);

AutosavePolicy *workspace_autosave(const Workspace *workspace);
/* The collection that `[` and `]` step through. */
CollectionCursor *workspace_collection(Workspace *workspace);
/* Where the puzzles that come with the program are; may be NULL. */
const char *workspace_packs_folder(const Workspace *workspace);
/* Whether the position differs from what was opened or last saved to a file. */
bool workspace_is_modified(const Workspace *workspace);
/* Whether the open document can be left without losing work. */
bool workspace_is_safe_to_leave(Workspace *workspace);

/* Takes the collection in place of the one before, and counts its first puzzles. */
void workspace_attach_collection(Workspace *workspace, CollectionCursor collection);
/* Opens the collection's file again if something else has changed it. */
void workspace_refresh_collection(Workspace *workspace);

/* An empty grid in Edit mode. `path`, unless NULL, is the file that it is meant for. */
void workspace_start_blank(Workspace *workspace, const Layout *layout, const char *path);
/* Takes a puzzle that has no file, such as a generated one. */
void workspace_start_puzzle(Workspace *workspace, Puzzle *puzzle);
/* Takes a puzzle from collection_cursor_read, and continues the earlier work on it if there is
 * some. */
void workspace_continue(Workspace *workspace, Puzzle *opened);
/* Opens an autosave, with its collection if that is still there. */
bool workspace_open_autosave(Workspace *workspace, const AutosaveEntry *entry, Error *error);

/* As editor.h describes them. */
bool workspace_open_file(Workspace *workspace, const char *path, OpenOptions options, Error *error);
bool workspace_open_bytes(Workspace *workspace, GString *bytes, OpenOptions options, Error *error);
bool workspace_resume(Workspace *workspace, Error *error);
void workspace_greet(Workspace *workspace);
UnfinishedWork workspace_unfinished_work(const Workspace *workspace);

#endif
