/* Commands that save to a file. Whatever would be lost, in the puzzle or in the file, is asked
 * about or told. */
#include "commands/dialogs.h"
#include "commands/handlers.h"
#include "commands/run.h"
#include "screens/menu.h"
#include "state.h"
#include "sudoku/base/path.h"
#include "sudoku/store/file.h"
#include "sudoku/store/save_destination.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Only our own format holds these, and the autosave keeps them anyway. */
static const PuzzleParts expected_losses = PART_HISTORY | PART_CLOCK;

typedef struct {
    const Call *call;
    char *path; /* resolved */
    const char *name;
    bool is_own_file;
    FileContent content;
    const Format *format;
    PuzzleParts losses;
} Save;

static bool choose_format(Editor *editor, Save *save) {
    const Format *read_as = save->is_own_file ? save->content.format : NULL;
    const char *dot = strrchr(save->name, '.');
    save->format =
        read_as != NULL && format_can_write(read_as) ? read_as : format_for_path(save->name);
    if (save->format == NULL && read_as == NULL && (dot == NULL || dot == save->name)) {
        save->format = format_native();
    }
    if (save->format == NULL && dot != NULL && strcmp(dot, ".pdf") == 0) {
        return message_fail(editor->messages, "A PDF is written by :print");
    }
    if (save->format == NULL) {
        return message_fail(editor->messages,
                            "Cannot write %s: choose a name that ends in .sudoku, which keeps "
                            "everything, or .txt, .sdk, .csv, .json",
                            save->name);
    }
    save->losses = format_losses(save->format, &editor->document.puzzle);
    return true;
}

static bool is_unchanged(const Editor *editor, const Save *save) {
    return save->is_own_file &&
           save->content.fingerprint == editor->document.puzzle.origin.fingerprint;
}

/* Says why overwriting the file needs consent; nothing if it needs none. */
static void describe_risks(const Editor *editor, const Save *save, GString *out) {
    const bool is_new = save->content.kind == CONTENT_NONE;
    /* A new file's losses are told afterwards, unless quitting leaves no time to. */
    if (is_new && save->call->command->variant == 0) {
        return;
    }
    if (!is_new && !is_unchanged(editor, save)) {
        g_string_append_printf(out, "%s %s. ", save->name,
                               save->is_own_file ? "has changed since you opened it"
                                                 : "already exists");
    } else if (save->content.has_foreign_text) {
        g_string_append_printf(out, "%s would be written afresh, without its comments or layout. ",
                               save->name);
    }
    if ((save->losses & ~expected_losses) != 0) {
        g_string_append_printf(out, "The %s format cannot hold ", format_name(save->format));
        puzzle_describe_parts(save->losses, out);
        g_string_append(out, ".");
    }
}

static bool has_consent(Editor *editor, const Save *save) {
    g_autoptr(GString) risks = g_string_new(NULL);
    describe_risks(editor, save, risks);
    const bool needs_consent = risks->len > 0 && !save->call->is_forced;
    if (needs_consent) {
        const bool is_new = save->content.kind == CONTENT_NONE;
        Menu *menu =
            dialog_open_menu(editor, is_new ? "Save only part of it?" : "Overwrite the file?");
        g_string_append(menu->text, risks->str);
        menu_add(menu, 'a', "Save under another name", "", "save-as");
        menu_add(menu, 'y', is_new ? "Save it like that" : "Overwrite it", "", "%s! %s",
                 save->call->command->name, save->call->argument);
        menu_add_cancel(menu);
    }
    return !needs_consent;
}

static bool is_shipped_pack(const Editor *editor, const Save *save) {
    g_autofree char *folder = g_path_get_dirname(save->path);
    return save->content.kind != CONTENT_NONE &&
           g_strcmp0(folder, workspace_packs_folder(editor->workspace)) == 0;
}

static bool ask_for_own_file(Editor *editor, const Save *save) {
    const bool quits = save->call->command->variant != 0;
    return save->call->argument[0] == '\0' &&
           dialog_ask_for_file(editor, quits ? "wq" : "w", "sudoku");
}

/* A collection is never replaced: ours gets the one puzzle changed or added, others are refused. */
static bool may_write(Editor *editor, const Save *save) {
    if (is_shipped_pack(editor, save)) {
        message_fail(editor->messages,
                     "%s comes with the program, so this puzzle needs a file of its own",
                     save->name);
        return ask_for_own_file(editor, save);
    }
    if (save->content.kind == CONTENT_NEWER) {
        return message_fail(editor->messages,
                            "%s is from a newer version of sudoku-tui, and is never overwritten",
                            save->name);
    }
    if (save->content.kind == CONTENT_DAMAGED) {
        return message_fail(editor->messages,
                            "%s is damaged and may hold other puzzles, so choose another name",
                            save->name);
    }
    if (save->content.kind != CONTENT_MANY) {
        return has_consent(editor, save);
    }
    if (save->content.format != format_native()) {
        message_fail(editor->messages,
                     "%s holds other puzzles too, so this one needs a file of its own", save->name);
        return ask_for_own_file(editor, save);
    }
    if (is_unchanged(editor, save) || save->call->is_forced) {
        return true;
    }
    Menu *menu = dialog_open_menu(editor, "Add to the collection?");
    g_string_append_printf(menu->text, "%s holds other puzzles, which will stay as they are.",
                           save->name);
    menu_add(menu, 'y', "Add this one at the end", "", "%s! %s", save->call->command->name,
             save->call->argument);
    menu_add_cancel(menu);
    return false;
}

/* The puzzle now belongs to this file. What the file holds is read back, as a format may drop
 * parts. */
static void adopt_file(Editor *editor, const Save *save, uint64_t index) {
    Puzzle *puzzle = &editor->document.puzzle;
    CollectionCursor place;
    Puzzle stored = {0};
    Error error;
    const bool is_open = collection_cursor_open(&place, save->path, NULL, &error);
    place.index = index;
    if (is_open && collection_cursor_read(&place, SKIP_NEVER, editor->messages, &stored, &error)) {
        const Origin old = puzzle->origin;
        puzzle->origin = stored.origin;
        const bool is_whole = (save->losses & ~expected_losses) == 0;
        puzzle->origin.saved_revision = is_whole ? puzzle->history->current : old.saved_revision;
        stored.origin = old;
        autosave_note_file(workspace_autosave(editor->workspace), &stored);
        autosave_note_work(workspace_autosave(editor->workspace));
    }
    puzzle_free(&stored);
    const CollectionCursor *browsed = workspace_collection(editor->workspace);
    const bool is_browsed = g_strcmp0(browsed->path, save->path) == 0;
    if (is_browsed || editor_collection_place(editor).count <= 1) {
        workspace_attach_collection(editor->workspace, place);
    } else {
        collection_cursor_close(&place);
    }
}

static void report(Editor *editor, const Save *save, uint64_t index) {
    if (save->content.kind == CONTENT_MANY) {
        message_tell(editor->messages, TONE_GOOD, "Saved as puzzle %" PRIu64 " of %s", index + 1,
                     save->name);
    } else if (save->losses == 0) {
        message_tell(editor->messages, TONE_GOOD, "Saved %s", save->name);
    } else {
        g_autoptr(GString) parts = g_string_new(NULL);
        puzzle_describe_parts(save->losses, parts);
        message_tell(
            editor->messages, (save->losses & ~expected_losses) != 0 ? TONE_WARNING : TONE_GOOD,
            "Saved %s without %s, which a .sudoku file would keep", save->name, parts->str);
    }
}

static bool write_file(Editor *editor, const Save *save) {
    /* The origin is for autosaves: a file that gets shared must not carry a private path. */
    Puzzle shared = editor->document.puzzle;
    shared.origin = (Origin){0};
    const bool is_spliced = save->content.kind == CONTENT_MANY;
    uint64_t index = 0;
    if (is_spliced) {
        index = is_unchanged(editor, save) ? editor->document.puzzle.origin.index : UINT64_MAX;
    }
    g_autoptr(GString) bytes = g_string_new(NULL);
    Error error;
    const bool is_saved =
        (is_spliced ? save_destination_splice(save->path, &shared, &index, bytes, &error)
                    : format_write(save->format, &shared, 1, bytes, &error)) &&
        file_save(save->path, bytes->str, bytes->len, &error);
    if (!is_saved) {
        return message_fail(editor->messages, "Cannot save %s: %s",
                            save->call->argument[0] != '\0' ? save->call->argument : save->name,
                            error.message);
    }
    if (save->is_own_file || (save->losses & ~expected_losses) == 0) {
        adopt_file(editor, save, index);
    }
    report(editor, save, index);
    return true;
}

bool command_write(Editor *editor, const Call *call) {
    const Origin *origin = &editor->document.puzzle.origin;
    if (call->argument[0] == '\0' && origin->path == NULL) {
        return dialog_ask_for_file(editor, call->command->variant != 0 ? "wq" : "w", "sudoku");
    }
    g_autofree char *given = path_expand(call->argument[0] != '\0' ? call->argument : origin->path);
    Save save = {.call = call, .path = path_resolve(given), .name = path_name(given)};
    save.is_own_file = origin->path != NULL && strcmp(origin->path, save.path) == 0;
    save.content = save_destination_inspect(save.path, save.is_own_file ? origin->index : 0);
    const bool is_saved =
        choose_format(editor, &save) && may_write(editor, &save) && write_file(editor, &save);
    free(save.path);
    return is_saved && (call->command->variant == 0 || command_run(editor, "quit"));
}

bool command_save_as(Editor *editor, const Call *call) {
    return call->argument[0] == '\0' ? dialog_ask_for_file(editor, "w", "sudoku")
                                     : command_write(editor, call);
}
