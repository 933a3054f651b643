/* Copying the puzzle or the position. A terminal never says whether it took the text, so it is also
 * shown, to be selected by hand. */
#include "commands/dialogs.h"
#include "commands/handlers.h"
#include "input/words.h"
#include "screens/page.h"
#include "state.h"

#include <stdlib.h>
#include <string.h>

/* The words of `:copy`. */
typedef struct {
    bool is_position;
    const Format *format; /* NULL leaves the choice to us */
} CopyRequest;

static bool parse(Editor *editor, const char *words, CopyRequest *request) {
    *request = (CopyRequest){0};
    while (*words != '\0') {
        const Word word = word_take(&words);
        const Format *format = format_named(word.text);
        if (format != NULL && format_can_write(format)) {
            request->format = format;
        } else if (strcmp(word.text, "position") == 0) {
            request->is_position = true;
        } else if (strcmp(word.text, "puzzle") != 0) {
            return message_fail(editor->messages,
                                "Copy \"puzzle\" or \"position\", and name a format if you like: "
                                "Tab lists them");
        }
    }
    return true;
}

static void show(Editor *editor, bool is_position, const char *caveat, const char *text) {
    Page *page = dialog_open_page(editor, "Copy");
    page->is_selectable = true;
    page_add(page, PARAGRAPH_TEXT, NULL,
             "Sent %s to the terminal's clipboard. If your terminal does not allow that, select it "
             "here:",
             is_position ? "the position" : "the puzzle");
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    for (char **line = lines; *line != NULL && (**line != '\0' || line[1] != NULL); line++) {
        page_add(page, PARAGRAPH_VERBATIM, NULL, "%s", *line);
    }
    if (caveat != NULL) {
        page_add(page, PARAGRAPH_TEXT, NULL, "%s", caveat);
    }
    page_add(
        page, PARAGRAPH_TEXT, NULL,
        "There are other forms, such as :copy grid, or :copy position pencilmarks for a forum.");
    page->next_key = 'y';
    page->next_label = is_position ? "copy the puzzle" : "copy the position";
    page->next_command = is_position ? "copy" : "copy position";
}

bool command_copy(Editor *editor, const Call *call) {
    const Puzzle *puzzle = &editor->document.puzzle;
    CopyRequest request;
    if (!parse(editor, call->argument, &request)) {
        return false;
    }
    /* A link to be shared must not give the answers away unasked. */
    g_auto(Puzzle) copied =
        request.is_position ? puzzle_copy_position(puzzle) : puzzle_copy_clues(puzzle);
    const Format *format = request.format != NULL ? request.format : format_for_sharing(&copied);
    const char *caveat = NULL;
    if ((format_losses(format, &copied) & PART_ENTRIES) != 0) {
        puzzle_free(&copied);
        copied = format_flatten_position(puzzle);
        caveat = "This format cannot tell your entries from the givens.";
    } else if (!request.is_position && (puzzle_parts(puzzle) & PART_ENTRIES) != 0) {
        caveat = "Your entries and marks are left out.";
    }
    g_autoptr(GString) text = g_string_new(NULL);
    Error error;
    if (!format_write(format, &copied, 1, text, &error)) {
        return message_fail(editor->messages, "%s", error.message);
    }
    if (text->len > 0 && strchr(text->str, '\n') == text->str + text->len - 1) {
        g_string_truncate(text, text->len - 1);
    }
    show(editor, request.is_position, caveat, text->str);
    free(editor->requests.clipboard);
    editor->requests.clipboard = g_strdup(text->str);
    return true;
}
