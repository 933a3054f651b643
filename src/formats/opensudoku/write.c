/* Writes OpenSudoku's version 2, which has room for a game in progress. Its games have no captions
 * of their own, so they are grouped in folders, with a new one wherever the captions change. */
#include "opensudoku/opensudoku.h"

#include "plain/plain.h"
#include "text/markup.h"

#include <inttypes.h>

static void append_folder(const Captions *captions, GString *out) {
    static const char *const attributes[CAPTION_COUNT] = {"name", "author", "description"};
    g_string_append(out, "  <folder");
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        const char *text = captions->texts[kind];
        if (text != NULL || kind == CAPTION_TITLE) {
            g_string_append_printf(out, " %s=\"", attributes[kind]);
            markup_append_escaped(text != NULL ? text : OPENSUDOKU_UNTITLED, out);
            g_string_append_c(out, '"');
        }
    }
    g_string_append(out, " created=\"0\">\n");
}

static void append_progress(const Puzzle *puzzle, GString *out) {
    g_string_append(out, "version: 1&#10;");
    for (unsigned index = 0; index < puzzle->rules->cell_count; index++) {
        Cell cell = puzzle->cells[index];
        g_string_append_printf(out, "%u|%s", cell.value, cell.centre == 0 ? "-" : "");
        while (cell.centre != 0) {
            g_string_append_printf(out, "%u,", digit_set_pop(&cell.centre));
        }
        g_string_append_printf(out, "|%d|", !cell.is_given);
    }
}

void opensudoku_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    GString *folder = g_string_new(NULL);
    append_folder(&puzzle->captions, folder);
    if (writer->held == NULL || strcmp(folder->str, writer->held->str) != 0) {
        g_string_append(out, writer->count > 0 ? "  </folder>\n"
                                               : "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                                 "<opensudoku version=\"2\">\n");
        g_string_append(out, folder->str);
    }
    text_free(writer->held);
    writer->held = folder;

    const bool is_begun = (puzzle_parts(puzzle) & (PART_ENTRIES | PART_CENTRE_MARKS)) != 0;
    g_string_append_printf(
        out, "    <game created=\"0\" state=\"%d\" time=\"%" PRIu64 "\" last_played=\"0\" data=\"",
        is_begun ? 0 : 1, puzzle->session.elapsed_ms);
    if (is_begun) {
        append_progress(puzzle, out);
    } else {
        line_append_with_zeros(puzzle, out);
    }
    g_string_append(out, "\"/>\n");
}

PuzzleParts opensudoku_also_loses(const Puzzle *puzzle) {
    return strcmp(captions_get(&puzzle->captions, CAPTION_TITLE), OPENSUDOKU_UNTITLED) == 0
               ? PART_TITLE
               : 0;
}
