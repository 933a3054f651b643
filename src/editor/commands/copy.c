/* Copying the puzzle or the position. A terminal never says whether it took the text, so it is also
 * shown, to be selected by hand. */
#include "commands/dialogs.h"
#include "commands/handlers.h"
#include "screens/page.h"
#include "state.h"

#include <stdlib.h>
#include <string.h>

static void show(Editor *editor, const char *what, const GString *text) {
    Page *page = dialog_open_page(editor, "Copy");
    page->is_selectable = true;
    page_add(page, PARAGRAPH_TEXT, NULL,
             "Sent %s to the terminal's clipboard. If your terminal does not allow that, select it "
             "here:",
             what);
    for (const char *line = text->str; *line != '\0';) {
        const size_t length = strcspn(line, "\n");
        page_add(page, PARAGRAPH_VERBATIM, NULL, "%.*s", (int)length, line);
        line += length + (line[length] == '\n');
    }
    page_add(page, PARAGRAPH_TEXT, NULL,
             ":copy FORMAT gives other forms, such as grid, or pencilmarks for a forum.");
}

static bool copy(Editor *editor, const Puzzle *puzzle, const Format *format, const char *what) {
    g_autoptr(GString) text = g_string_new(NULL);
    Error error;
    if (!format_write(format, puzzle, 1, text, &error)) {
        return message_fail(editor->messages, "%s", error.message);
    }
    if (text->len > 0 && strchr(text->str, '\n') == text->str + text->len - 1) {
        g_string_truncate(text, text->len - 1);
    }
    show(editor, what, text);
    free(editor->requests.clipboard);
    editor->requests.clipboard = g_strdup(text->str);
    return true;
}

bool command_copy(Editor *editor, const Call *call) {
    const Puzzle *puzzle = &editor->document.puzzle;
    const Format *named = format_named(call->argument);
    const bool is_position = strcmp(call->argument, "position") == 0;
    if (call->argument[0] != '\0' && !is_position && (named == NULL || !format_can_write(named))) {
        return message_fail(editor->messages,
                            "Copy \"position\", or name a format: Tab lists them");
    }
    Puzzle copied =
        named != NULL || is_position ? puzzle_copy_position(puzzle) : puzzle_copy_clues(puzzle);
    const char *what = named != NULL ? "this" : "the puzzle";
    const bool is_copied =
        copy(editor, &copied, named != NULL ? named : format_for_sharing(&copied),
             is_position ? "the position" : what);
    puzzle_free(&copied);
    if (is_copied) {
        editor->page.next_key = 'y';
        editor->page.next_label = is_position ? "copy the puzzle" : "copy the position";
        editor->page.next_command = is_position ? "copy" : "copy position";
    }
    return is_copied;
}
