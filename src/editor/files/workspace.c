/* Opens puzzles: blank, from a file, from an autosave, or the latest unfinished one. */
#include "files/workspace.h"

#include "files/earlier_work.h"
#include "sudoku/base/memory.h"
#include "sudoku/base/path.h"
#include "sudoku/compose/listing.h"
#include "sudoku/store/file.h"

#include <stdlib.h>

/* So many of the newest autosaves are tried for resuming, in case some cannot be read. */
enum {
    RESUME_TRIES = 100
};

struct Workspace {
    Document *shown;    /* the editor's */
    Document *document; /* that, or `set_aside` */
    Document set_aside;
    Messages *messages;
    AutosavePolicy *autosave;
    Tasks *tasks;
    Upkeep *upkeep;
    LeftPuzzles *left;
    uint32_t saving_id; /* of the autosave of the puzzle that is being saved to a file; or 0 */
    CollectionCursor collection;
    char *packs_folder;
    char *author;
    WorkspaceListener *listener;
    void *context;
};

Workspace *workspace_create(Document *document, Messages *messages, const Environment *environment,
                            const int64_t *now_ms) {
    Workspace *workspace = memory_allocate(1, sizeof(Workspace));
    AutosavePolicy *autosave = autosave_create(document, messages, environment, now_ms);
    Tasks *tasks = tasks_create(now_ms, environment->wake_descriptor);
    *workspace = (Workspace){
        .shown = document,
        .document = document,
        .messages = messages,
        .autosave = autosave,
        .tasks = tasks,
        .upkeep = upkeep_create(autosave_store_of(autosave), tasks, messages),
        .left = left_puzzles_create(autosave_store_of(autosave), autosave_writer_of(autosave)),
        .packs_folder = g_strdup(environment->packs_folder)};
    return workspace;
}

void workspace_free(Workspace *workspace) {
    tasks_free(workspace->tasks);
    upkeep_free(workspace->upkeep);
    left_puzzles_free(workspace->left);
    autosave_free(workspace->autosave);
    collection_cursor_close(&workspace->collection);
    free(workspace->packs_folder);
    free(workspace->author);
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

Tasks *workspace_tasks(const Workspace *workspace) {
    return workspace->tasks;
}

Upkeep *workspace_upkeep(const Workspace *workspace) {
    return workspace->upkeep;
}

LeftPuzzles *workspace_left_puzzles(const Workspace *workspace) {
    return workspace->left;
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
    tasks_drop(workspace->tasks, TASK_OPENING);
    collection_cursor_close(&workspace->collection);
    workspace->collection = collection;
    collection_cursor_count(&collection, workspace->tasks, TASK_COUNTING);
}

/* Attaches the origin's file, or no collection if that has gone. */
static void attach_origin(Workspace *workspace, const Origin *origin) {
    CollectionCursor *open = &workspace->collection;
    CollectionCursor fresh = {0};
    if (origin->path == NULL) {
        workspace_attach_collection(workspace, fresh);
    } else if (g_strcmp0(open->path, origin->path) != 0 ||
               !collection_is_current(open->collection, open->path)) {
        collection_cursor_open(&fresh, origin->path, NULL, NULL);
        workspace_attach_collection(workspace, fresh);
    }
    open->index = open->collection != NULL ? origin->index : 0;
}

void workspace_refresh_collection(Workspace *workspace) {
    const CollectionCursor *old = &workspace->collection;
    CollectionCursor fresh;
    if (old->path != NULL && !collection_is_current(old->collection, old->path) &&
        collection_cursor_open(&fresh, old->path, old->from, NULL)) {
        fresh.index = old->index;
        workspace_attach_collection(workspace, fresh);
    }
}

void workspace_start_background_work(Workspace *workspace) {
    autosave_save_if_due(workspace->autosave);
    upkeep_start(workspace->upkeep, autosave_is_wanted(workspace->autosave));
}

static void move_document(Workspace *workspace, Document *place) {
    *place = *workspace->document;
    *workspace->document = (Document){0};
    workspace->document = place;
    autosave_follow(workspace->autosave, place);
}

bool workspace_shows_scratch(const Workspace *workspace) {
    return workspace->document != workspace->shown;
}

void workspace_show_scratch(Workspace *workspace, Puzzle *puzzle) {
    tasks_drop(workspace->tasks, TASK_OPENING);
    if (!workspace_shows_scratch(workspace)) {
        move_document(workspace, &workspace->set_aside);
    }
    document_free(workspace->shown);
    *workspace->shown = document_open(puzzle);
    workspace->listener(workspace->context);
}

void workspace_drop_scratch(Workspace *workspace) {
    if (workspace_shows_scratch(workspace)) {
        document_free(workspace->shown);
        move_document(workspace, workspace->shown);
        workspace->listener(workspace->context);
    }
}

static void leave_document(Workspace *workspace) {
    AutosavePolicy *autosave = workspace->autosave;
    autosave_submit(autosave);
    const AutosaveLabel label = autosave_label(autosave);
    const bool is_kept =
        label.id == workspace->saving_id || autosave_describe_unsaved(autosave) != NULL;
    if (is_kept) {
        left_puzzles_add(workspace->left, &workspace->document->puzzle, label,
                         autosave_baseline(autosave));
    }
    autosave_let_go(autosave, is_kept);
}

static void replace_document(Workspace *workspace, Puzzle *puzzle) {
    tasks_drop(workspace->tasks, TASK_OPENING);
    workspace_drop_scratch(workspace);
    if (workspace->document->puzzle.rules != NULL) {
        leave_document(workspace);
    }
    document_free(workspace->document);
    *workspace->document = document_open(puzzle);
    autosave_begin(workspace->autosave);
    workspace->listener(workspace->context);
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
    LeftPuzzle *left = left_puzzles_take(workspace->left, label.id);
    if (left != NULL) {
        autosave_note_file(workspace->autosave, baseline_copy(&left->baseline));
    }
    left_puzzle_free(left);
    if (!autosave_take_over(workspace->autosave, label)) {
        message_tell(workspace->messages, TONE_WARNING,
                     "This puzzle is open in another sudoku-tui, so you are working on a copy");
    }
}

/* Keeps the file's version, which lost to ours, as an autosave of its own. */
static void keep_file_version(Workspace *workspace, const Puzzle *opened) {
    Puzzle copy = puzzle_copy(opened);
    g_clear_pointer(&copy.origin.path, g_free);
    const AutosaveLabel label = {.key = puzzle_clue_fingerprint(&copy),
                                 .id = autosave_store_new_id()};
    autosave_writer_submit(autosave_writer_of(workspace->autosave), label, &copy);
    autosave_writer_release(autosave_writer_of(workspace->autosave), label.id);
}

void workspace_begin_save(Workspace *workspace) {
    workspace->saving_id = autosave_label(workspace->autosave).id;
}

/* A collection that the user is stepping through stays, unless it is the file itself. */
static void tie_document_to_file(Workspace *workspace, const SavedPuzzle *saved) {
    origin_follow_save(&workspace->document->puzzle.origin, &saved->origin);
    autosave_note_file(workspace->autosave, baseline_copy(&saved->baseline));
    autosave_note_work(workspace->autosave);
    const CollectionCursor *open = &workspace->collection;
    if (open->collection == NULL || collection_size(open->collection).seen <= 1 ||
        g_strcmp0(open->path, saved->origin.path) == 0) {
        attach_origin(workspace, &saved->origin);
    }
}

void workspace_end_save(Workspace *workspace, const Save *save) {
    if (save->outcome == SAVE_DONE && save->displaced.rules != NULL) {
        keep_file_version(workspace, &save->displaced);
    }
    for (unsigned index = 0; index < save->puzzles->len; index++) {
        const SavedPuzzle *saved = save_puzzle_at(save, index);
        if (!saved->belongs_to_file) {
            continue;
        }
        if (autosave_is_open(workspace->autosave, (AutosaveLabel){.id = saved->id})) {
            tie_document_to_file(workspace, saved);
        } else {
            left_puzzles_note_saved(workspace->left, saved->id, &saved->origin, &saved->baseline);
        }
    }
    workspace->saving_id = 0;
    left_puzzles_drop_saved(workspace->left);
}

static void follow_title(Workspace *workspace, const Puzzle *stored, uint64_t fingerprint) {
    Puzzle *puzzle = &workspace->document->puzzle;
    const bool was_modified = workspace_is_modified(workspace);
    document_set_caption(workspace->document, CAPTION_TITLE, stored->captions.texts[CAPTION_TITLE]);
    document_commit(workspace->document, "title");
    puzzle->origin.fingerprint = fingerprint;
    if (!was_modified) {
        puzzle->origin.saved_revision = puzzle->history->current;
    }
    autosave_note_file(workspace->autosave, baseline_of(stored));
}

/* Or else the progress on the puzzle would be taken for work on an older version of it. */
static void retitle_autosave(Workspace *workspace, const char *path, const CollectionEdit *edit,
                             const CollectionEdit *undo) {
    Puzzle old = undo->puzzle;
    old.origin = (Origin){(char *)path, edit->from, .fingerprint = edit->expected};
    EarlierWork found = earlier_work_look_up(workspace->autosave, &old, workspace->messages);
    Puzzle *saved = &found.puzzle;
    if (found.kind == EARLIER_FOUND && g_strcmp0(saved->origin.path, path) == 0 &&
        !autosave_is_open(workspace->autosave, found.label) &&
        !left_puzzles_have(workspace->left, found.label.id) &&
        autosave_store_claim(autosave_store_of(workspace->autosave), found.label.id)) {
        listing_retitle(saved, captions_get(&edit->puzzle.captions, CAPTION_TITLE));
        saved->origin.index = edit->from;
        saved->origin.fingerprint = undo->expected;
        autosave_writer_submit(autosave_writer_of(workspace->autosave), found.label, saved);
        autosave_writer_release(autosave_writer_of(workspace->autosave), found.label.id);
        autosave_flush(workspace->autosave);
    }
    puzzle_free(saved);
}

void workspace_follow_edit(Workspace *workspace, const char *path, const CollectionEdit *edit,
                           const CollectionEdit *undo) {
    Origin *origin = &workspace->document->puzzle.origin;
    CollectionCursor *open = &workspace->collection;
    const bool retitles = edit->takes && edit->puzzle.rules != NULL;
    left_puzzles_follow_edit(workspace->left, path, undo);
    if (retitles) {
        retitle_autosave(workspace, path, edit, undo);
    }
    if (g_strcmp0(origin->path, path) == 0) {
        if (retitles && origin->index == edit->from && origin->fingerprint == edit->expected) {
            follow_title(workspace, &edit->puzzle, undo->expected);
        }
        origin_follow_edit(origin, undo);
        autosave_note_change(workspace->autosave);
    }
    if (g_strcmp0(open->path, path) == 0) {
        const uint64_t index = collection_edit_follow(undo, open->index);
        open->index = index != COLLECTION_END ? index : MAX(open->index, 1) - 1;
        workspace_refresh_collection(workspace);
    }
}

const Puzzle *workspace_puzzle(const Workspace *workspace) {
    return &workspace->document->puzzle;
}

static void report_earlier_work(const Workspace *workspace, EarlierKind kind) {
    Messages *messages = workspace->messages;
    if (kind == EARLIER_OLDER_THAN_FILE) {
        message_say(messages, "The file is newer than your autosave, which {open} still lists");
    } else if (kind == EARLIER_NEWER_THAN_FILE) {
        message_say(messages, "Your autosave is newer than the file, whose version {open} lists");
    } else if (kind == EARLIER_FOUND && autosave_describe_unsaved(workspace->autosave) != NULL) {
        message_say(messages,
                    "Continuing with your unsaved changes. :revert goes back to the file");
    } else if (kind == EARLIER_FOUND && workspace_is_modified(workspace) &&
               !document_is_solved(workspace->document)) {
        message_say(messages, "Continuing where you left off. :restart begins again");
    }
}

/* The history does not know of a save that kept the captions but dropped something else. */
static void accept_if_saved(Workspace *workspace, const Puzzle *stored) {
    Baseline in_file = baseline_of(stored);
    if (baseline_describe_unsaved(&in_file, &workspace->document->puzzle) == NULL) {
        autosave_note_file(workspace->autosave, in_file);
    } else {
        baseline_free(&in_file);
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
    if (continues) {
        accept_if_saved(workspace, opened);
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
    attach_origin(workspace, &saved.origin);
    take_over(workspace, entry->label, &saved);
    return true;
}

bool workspace_open_left_puzzle(Workspace *workspace) {
    const LeftPuzzle *left = left_puzzles_at(workspace->left, 0);
    if (left == NULL) {
        return false;
    }
    Puzzle puzzle = puzzle_copy(&left->puzzle);
    attach_origin(workspace, &puzzle.origin);
    take_over(workspace, left->label, &puzzle);
    return true;
}

bool workspace_resume(Workspace *workspace, Error *error) {
    AutosaveIndex *index = autosave_store_index(autosave_store_of(workspace->autosave));
    autosave_writer_flush(autosave_writer_of(workspace->autosave));
    autosave_index_refresh(index, NULL);
    AutosaveListing listing = autosave_index_page(index, 0, RESUME_TRIES);
    bool is_open = false;
    error_set(error, "there is no unfinished work to resume");
    for (size_t place = 0; !is_open && place < listing.count; place++) {
        const AutosaveEntry *entry = &listing.entries[place];
        if (entry->label.state != WORK_SOLVED) {
            is_open = workspace_open_autosave(workspace, entry, error) ||
                      !message_warn_of(workspace->messages, error);
        }
    }
    autosave_listing_free(&listing);
    return is_open;
}

bool workspace_open_collection(Workspace *workspace, CollectionCursor collection, uint64_t number,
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
           workspace_open_collection(workspace, collection, options.number, error);
}

bool workspace_open_bytes(Workspace *workspace, GString *bytes, OpenOptions options, Error *error) {
    const CollectionCursor collection = {.collection = collection_open_bytes(bytes, options.from)};
    if (!workspace_open_collection(workspace, collection, options.number, error)) {
        return false;
    }
    autosave_note_work(workspace->autosave);
    return true;
}
