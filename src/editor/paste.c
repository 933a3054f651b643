#include "paste.h"

#include "continuing.h"
#include "drawing.h"
#include "keeper.h"
#include "message.h"
#include "opening.h"
#include "series.h"

/* Drawn cages or regions are a puzzle already, unless they are being set and wait for givens. */
static bool is_empty_for(const Puzzle *puzzle, const Puzzle *pasted) {
    const Layout *layout = &puzzle->rules->layout;
    const bool awaits_givens = puzzle->session.mode == MODE_EDIT && pasted->rules->is_classic &&
                               pasted->rules->size == layout->size;
    bool is_empty = true;
    for (size_t index = 0; index < layout->constraint_count; index++) {
        is_empty &= awaits_givens || layout->constraints[index].cell_count == 0;
    }
    for (unsigned cell = 0; cell < puzzle->rules->cell_count; cell++) {
        is_empty &= cell_equals(puzzle->cells[cell], (Cell){0});
    }
    return is_empty;
}

/* Words and rules that the user has already set stay, unless the paste brings its own. */
static void write_into_grid(Document *document, const Puzzle *pasted) {
    if (document->puzzle.rules->is_classic || !pasted->rules->is_classic) {
        document_set_layout(document, &pasted->rules->layout, NULL);
    }
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        if (pasted->captions.texts[kind] != NULL) {
            document_set_caption(document, kind, pasted->captions.texts[kind]);
        }
    }
    for (CellIndex cell = 0; cell < pasted->rules->cell_count; cell++) {
        document_set_cell(document, cell, pasted->cells[cell]);
    }
    document_commit(document, "paste");
}

static void paste_into_grid(Editor *editor, const Puzzle *pasted) {
    Document *document = &editor->document;
    Continuation earlier = continuing_look_up(editor, pasted);
    if (pasted->rules->size != document->puzzle.rules->size) {
        const Layout layout = layout_classic(pasted->rules->size);
        opening_start_blank(editor, &layout, document->puzzle.origin.path);
    }
    drawing_stop(editor);
    document->puzzle.session.is_paused = false;
    write_into_grid(document, pasted);
    editor_say(editor, "Pasted the puzzle");
    if (earlier.kind != CONTINUATION_NONE) {
        editor_say(editor, "%s lists your earlier work on it", editor_key(editor, "open").text);
    }
    puzzle_free(&earlier.puzzle);
}

static void paste_as_document(Editor *editor, Puzzle *pasted) {
    editor_say(editor, "Opened the pasted puzzle%s",
               editor->keeper.is_kept ? "; the one before is saved" : "");
    opening_continue(editor, pasted);
    keeper_keep(editor);
}

static bool load(Editor *editor, Puzzle *pasted) {
    const Puzzle *open = &editor->document.puzzle;
    const bool is_empty = is_empty_for(open, pasted);
    if ((!is_empty || pasted->rules->size != open->rules->size) && !opening_is_safe(editor)) {
        return editor_fail(editor,
                           "Autosave is not working, so save this puzzle before pasting another");
    }
    if (is_empty) {
        paste_into_grid(editor, pasted);
    } else {
        paste_as_document(editor, pasted);
    }
    return true;
}

void paste_puzzle(Editor *editor, const char *text, size_t length) {
    GString *bytes = g_string_new(NULL);
    g_string_append_len(bytes, text, (gssize)length);
    Series series = {.collection = collection_open_bytes(bytes, NULL)};
    Puzzle pasted = {0};
    Error error;
    const bool is_read = series_read(editor, &series, 1, &pasted, &error) ||
                         editor_fail_at(editor, "Pasted text", &error);
    if (is_read && load(editor, &pasted)) {
        series_attach(editor, series);
        if (collection_size(series.collection).seen > 1) {
            editor_say(editor, "%s goes to the next of the pasted puzzles",
                       editor_key(editor, "next").text);
        }
    } else {
        series_close(&series);
    }
    puzzle_free(&pasted);
}
