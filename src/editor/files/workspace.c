/* Opens puzzles: blank, from a file, from an autosave, or the latest unfinished one. */
#include "files/workspace.h"

#include "files/earlier_work.h"
#include "sudoku/base/memory.h"
#include "sudoku/base/path.h"
#include "sudoku/store/file.h"

#include <stdlib.h>

enum {
    /* The rest of a longer file is counted in the background. */
    COUNTED_AT_ONCE = 200,
    /* Past this many unfinished puzzles the greeting suggests clearing some out. */
    MANY_UNFINISHED = 200,
};

struct Workspace {
    Document *document;
    Messages *messages;
    AutosavePolicy *autosave;
    CollectionCursor collection;
    char *packs_folder;
    char *author;
    WorkspaceListener *listener;
    void *context;
    size_t unfinished_count;
    GString *latest_label, *latest_progress;
};

Workspace *workspace_create(Document *document, Messages *messages, const Environment *environment,
                            const int64_t *now_ms) {
    Workspace *workspace = memory_allocate(1, sizeof(Workspace));
    *workspace = (Workspace){.document = document,
                             .messages = messages,
                             .autosave = autosave_create(document, messages, environment, now_ms),
                             .packs_folder = g_strdup(environment->packs_folder),
                             .latest_label = g_string_new(NULL),
                             .latest_progress = g_string_new(NULL)};
    return workspace;
}

void workspace_free(Workspace *workspace) {
    autosave_free(workspace->autosave);
    collection_cursor_close(&workspace->collection);
    free(workspace->packs_folder);
    free(workspace->author);
    text_free(workspace->latest_label);
    text_free(workspace->latest_progress);
    free(workspace);
}

void workspace_listen(Workspace *workspace, WorkspaceListener *listener, void *context) {
    workspace->listener = listener;
    workspace->context = context;
}

const char *workspace_author(const Workspace *workspace) {
    return workspace->author;
}

void workspace_set_author(Workspace *workspace, const char *author) {
    free(workspace->author);
    workspace->author = g_strdup(author);
}

AutosavePolicy *workspace_autosave(const Workspace *workspace) {
    return workspace->autosave;
}

CollectionCursor *workspace_collection(Workspace *workspace) {
    return &workspace->collection;
}

const char *workspace_packs_folder(const Workspace *workspace) {
    return workspace->packs_folder;
}

bool workspace_is_modified(const Workspace *workspace) {
    const Puzzle *puzzle = &workspace->document->puzzle;
    return puzzle->history->current != puzzle->origin.saved_revision;
}

bool workspace_is_safe_to_leave(Workspace *workspace) {
    if (!autosave_is_wanted(workspace->autosave)) {
        return true;
    }
    autosave_hand_over(workspace->autosave);
    return !autosave_is_failing(workspace->autosave) || !workspace_is_modified(workspace);
}

void workspace_attach_collection(Workspace *workspace, CollectionCursor collection) {
    workspace->listener(workspace->context, WORKSPACE_NEW_COLLECTION);
    collection_cursor_close(&workspace->collection);
    workspace->collection = collection;
    if (collection.collection != NULL) {
        const uint64_t limit = collection.path != NULL ? COUNTED_AT_ONCE : BUDGET_UNLIMITED;
        collection_count(collection.collection, budget_make(limit, NULL));
    }
}

void workspace_refresh_collection(Workspace *workspace) {
    const CollectionCursor *old = &workspace->collection;
    CollectionCursor fresh;
    if (old->path != NULL && file_changed_at(old->path) != old->changed_at_ms &&
        collection_cursor_open(&fresh, old->path, old->from, NULL)) {
        fresh.index = old->index;
        workspace_attach_collection(workspace, fresh);
    }
}

static void replace_document(Workspace *workspace, Puzzle *puzzle) {
    autosave_let_go(workspace->autosave);
    document_free(workspace->document);
    *workspace->document = document_open(puzzle);
    autosave_begin(workspace->autosave);
    workspace->listener(workspace->context, WORKSPACE_NEW_DOCUMENT);
}

void workspace_start_blank(Workspace *workspace, const Layout *layout, const char *path) {
    const Rules *rules = rules_create(layout, NULL);
    Puzzle puzzle = puzzle_make(rules);
    rules_release(rules);
    captions_set(&puzzle.captions, CAPTION_AUTHOR, workspace->author);
    puzzle.session.mode = MODE_EDIT;
    puzzle.origin.path = path == NULL ? NULL : path_resolve(path);
    puzzle.origin.fingerprint = puzzle_work_fingerprint(&puzzle);
    workspace_attach_collection(workspace, (CollectionCursor){0});
    replace_document(workspace, &puzzle);
}

void workspace_start_puzzle(Workspace *workspace, Puzzle *puzzle) {
    puzzle->origin.fingerprint = puzzle_work_fingerprint(puzzle);
    workspace_attach_collection(workspace, (CollectionCursor){0});
    replace_document(workspace, puzzle);
    autosave_note_work(workspace->autosave);
}

static void take_over(Workspace *workspace, AutosaveLabel label, Puzzle *saved) {
    replace_document(workspace, saved);
    if (!autosave_take_over(workspace->autosave, label)) {
        message_tell(workspace->messages, TONE_WARNING,
                     "This puzzle is open in another sudoku-tui, so you are working on a copy");
    }
}

/* Keeps the file's version, which lost to a newer autosave, as an autosave of its own. */
static void keep_file_version(Workspace *workspace, const Puzzle *opened) {
    Puzzle copy = puzzle_copy(opened);
    g_clear_pointer(&copy.origin.path, g_free);
    const AutosaveLabel label = {.key = puzzle_clue_fingerprint(&copy),
                                 .id = autosave_store_new_id()};
    autosave_writer_submit(autosave_writer_of(workspace->autosave), label, &copy);
}

static void report_earlier_work(const Workspace *workspace, EarlierKind kind) {
    Messages *messages = workspace->messages;
    if (kind == EARLIER_OLDER_THAN_FILE) {
        message_say(messages, "The file is newer than your autosave, which {open} still lists");
    } else if (kind == EARLIER_NEWER_THAN_FILE) {
        message_say(messages, "Your autosave is newer than the file, whose version {open} lists");
    } else if (kind == EARLIER_FOUND && autosave_has_unsaved_clues(workspace->autosave)) {
        message_say(messages,
                    "Continuing with your unsaved changes. :revert goes back to the file");
    } else if (kind == EARLIER_FOUND && workspace_is_modified(workspace) &&
               !document_is_solved(workspace->document)) {
        message_say(messages, "Continuing where you left off. :restart begins again");
    }
}

void workspace_continue(Workspace *workspace, Puzzle *opened) {
    EarlierWork found = earlier_work_look_up(workspace->autosave, opened, workspace->messages);
    const bool continues = earlier_work_continues(&found);
    if (found.kind == EARLIER_NEWER_THAN_FILE && !found.is_file_autosaved) {
        keep_file_version(workspace, opened);
    }
    const bool takes_autosave =
        found.kind == EARLIER_FOUND ? earlier_work_move_origin(&found.puzzle, opened) : continues;
    Puzzle *shown = continues ? &found.puzzle : opened;
    shown->session.mode = MODE_SOLVE;
    shown->session.is_paused = false;
    if (takes_autosave) {
        take_over(workspace, found.label, shown);
    } else {
        replace_document(workspace, shown);
    }
    report_earlier_work(workspace, found.kind);
    puzzle_free(&found.puzzle);
    puzzle_free(opened);
}

bool workspace_open_autosave(Workspace *workspace, const AutosaveEntry *entry, Error *error) {
    Puzzle saved = {0};
    autosave_flush(workspace->autosave);
    if (!autosave_store_load(autosave_store_of(workspace->autosave), entry, &saved, error)) {
        return false;
    }
    CollectionCursor collection = {0};
    if (saved.origin.path != NULL &&
        collection_cursor_open(&collection, saved.origin.path, NULL, NULL)) {
        collection.index = saved.origin.index;
    }
    workspace_attach_collection(workspace, collection);
    take_over(workspace, entry->label, &saved);
    return true;
}

bool workspace_resume(Workspace *workspace, Error *error) {
    AutosaveListing listing = autosave_store_list(autosave_store_of(workspace->autosave));
    bool is_open = false;
    error_set(error, "there is no unfinished work to resume");
    for (size_t index = 0; !is_open && index < listing.count; index++) {
        const AutosaveEntry *entry = &listing.entries[index];
        if (entry->label.state != WORK_SOLVED) {
            is_open = workspace_open_autosave(workspace, entry, error) ||
                      !message_warn_of(workspace->messages, error);
        }
    }
    autosave_listing_free(&listing);
    return is_open;
}

static void describe_latest(Workspace *workspace, const AutosaveListing *listing) {
    const AutosaveStore *store = autosave_store_of(workspace->autosave);
    for (size_t index = 0; workspace->latest_label->len == 0 && index < listing->count; index++) {
        Puzzle saved = {0};
        Error error;
        if (listing->entries[index].label.state == WORK_SOLVED) {
            continue;
        }
        if (autosave_store_load(store, &listing->entries[index], &saved, &error)) {
            label_append_puzzle(&saved, workspace->latest_label);
            label_append_progress(&saved, workspace->latest_progress);
        } else {
            message_warn_of(workspace->messages, &error);
        }
        puzzle_free(&saved);
    }
}

UnfinishedWork workspace_unfinished_work(const Workspace *workspace) {
    return (UnfinishedWork){workspace->unfinished_count, workspace->latest_label->str,
                            workspace->latest_progress->str};
}

void workspace_greet(Workspace *workspace) {
    AutosaveListing listing = autosave_store_list(autosave_store_of(workspace->autosave));
    size_t count = 0;
    for (size_t index = 0; index < listing.count; index++) {
        count += listing.entries[index].label.state == WORK_UNFINISHED;
    }
    workspace->unfinished_count = count;
    describe_latest(workspace, &listing);
    autosave_listing_free(&listing);
    if (count > 0) {
        message_say(workspace->messages,
                    "%zu unfinished puzzle%s: press {open} to continue, or start with --resume",
                    count, plural(count));
    }
    if (count > MANY_UNFINISHED) {
        message_tell(workspace->messages, TONE_WARNING,
                     ":prune clears out the ones you have long left alone");
    }
}

/* Takes the collection. */
static bool open_collection(Workspace *workspace, CollectionCursor collection, uint64_t number,
                            Error *error) {
    Puzzle puzzle = {0};
    collection.index = number > 0 ? number - 1 : 0;
    if (!collection_cursor_read(&collection, number == 0 ? SKIP_FORWARD : SKIP_NEVER,
                                workspace->messages, &puzzle, error)) {
        collection_cursor_close(&collection);
        return false;
    }
    workspace_attach_collection(workspace, collection);
    workspace_continue(workspace, &puzzle);
    return true;
}

static bool start_new_file(Workspace *workspace, const char *path, unsigned size, Error *error) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return error_set(error, "no such file, and no such folder to put it in");
    }
    const Layout layout = layout_classic(size > 0 ? size : GRID_DEFAULT_SIZE);
    workspace_start_blank(workspace, &layout, path);
    EarlierWork found = earlier_work_look_up(workspace->autosave, &workspace->document->puzzle,
                                             workspace->messages);
    if (found.kind == EARLIER_NONE) {
        return message_say(workspace->messages, "%s is a new file. {write} saves it",
                           path_name(path));
    }
    take_over(workspace, found.label, &found.puzzle);
    return message_say(workspace->messages,
                       "%s is a new file, continued from its autosave. {write} saves it",
                       path_name(path));
}

bool workspace_open_file(Workspace *workspace, const char *path, OpenOptions options,
                         Error *error) {
    if (file_is_missing(path)) {
        return start_new_file(workspace, path, options.size, error);
    }
    CollectionCursor collection;
    return collection_cursor_open(&collection, path, options.from, error) &&
           open_collection(workspace, collection, options.number, error);
}

bool workspace_open_bytes(Workspace *workspace, GString *bytes, OpenOptions options, Error *error) {
    const CollectionCursor collection = {.collection = collection_open_bytes(bytes, options.from)};
    if (!open_collection(workspace, collection, options.number, error)) {
        return false;
    }
    autosave_note_work(workspace->autosave);
    return true;
}
