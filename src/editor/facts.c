/* What the view asks about the editor. */
#include "sudoku/editor/editor.h"

#include "sudoku/base/path.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    HEX_SIZE = 16
};

const char *editor_symbols(const Editor *editor) {
    const bool is_hex =
        editor->document.puzzle.rules->size == HEX_SIZE && editor_setting(editor, SETTING_HEX) != 0;
    return is_hex ? ".0123456789ABCDEFHIJKLMNOP" : DIGIT_SYMBOLS;
}

Digit editor_digit_shown_as(const Editor *editor, char symbol) {
    for (Digit digit = 1; digit <= editor->document.puzzle.rules->size; digit++) {
        if (editor_symbol(editor, digit) == toupper((unsigned char)symbol)) {
            return digit;
        }
    }
    return 0;
}

KeyName editor_key(const Editor *editor, const char *command) {
    const Key key = keymap_key_of(&editor->keymap, command_parse(command).command);
    if (key != KEY_NONE) {
        return key_describe(key);
    }
    KeyName name;
    snprintf(name.text, sizeof name.text, ":%s", command);
    return name;
}

bool editor_is_solved(const Editor *editor) {
    return editor->document.puzzle.session.mode == MODE_SOLVE &&
           document_is_solved(&editor->document);
}

bool editor_is_modified(const Editor *editor) {
    const Puzzle *puzzle = &editor->document.puzzle;
    return puzzle->history->current != puzzle->origin.saved_revision;
}

bool editor_wants_mouse(const Editor *editor) {
    return editor_setting(editor, SETTING_MOUSE) != 0 &&
           !(editor->screen == SCREEN_PAGE && editor->page.is_selectable);
}

void duration_append(uint64_t milliseconds, GString *out) {
    const uint64_t minutes = milliseconds / 60000;
    if (minutes >= 60) {
        g_string_append_printf(out, "%" PRIu64 ":%02" PRIu64, minutes / 60, minutes % 60);
    } else {
        g_string_append_printf(out, "%" PRIu64, minutes);
    }
    g_string_append_printf(out, ":%02" PRIu64, milliseconds / 1000 % 60);
}

void editor_append_puzzle_name(const Puzzle *puzzle, GString *out) {
    const char *name = puzzle->captions.texts[CAPTION_TITLE];
    if (name == NULL && puzzle->origin.path != NULL) {
        name = path_name(puzzle->origin.path);
    }
    if (name != NULL) {
        text_append_printable(out, name, strlen(name));
    } else if (puzzle->rules->size == GRID_DEFAULT_SIZE) {
        g_string_append(out, "Untitled");
    } else {
        g_string_append_printf(out, "Untitled %ux%u", puzzle->rules->size, puzzle->rules->size);
    }
}

bool editor_shows_overlay(const Editor *editor) {
    return editor->document.puzzle.session.mode == MODE_EDIT &&
           editor->survey.overlay != OVERLAY_NONE &&
           editor->survey.overlay == editor_setting(editor, SETTING_OVERLAY);
}

static Annotation hint_annotation(const Editor *editor, CellIndex cell) {
    const Hint *hint = &editor->assistance.hint;
    if (editor->assistance.stage != STAGE_WHY) {
        return (Annotation){.is_tinted = cell_set_has(&hint->area, cell)};
    }
    const HintCell part = hint_cell(hint, cell);
    Annotation annotation = {.is_tinted = part.is_in_pattern,
                             .first = part.first,
                             .second = part.second,
                             .placed = digit_set_of(part.placed),
                             .removed = part.removed};
    const DigitSet roles = part.first | part.second | annotation.placed | part.removed;
    if (editor->document.puzzle.cells[cell].value != 0) {
        return (Annotation){.is_tinted = part.is_in_pattern || roles != 0,
                            .is_flagged = hint->kind != HINT_STEP && roles != 0};
    }
    annotation.shown = part.is_in_pattern || roles != 0 ? part.candidates | roles : 0;
    return annotation;
}

Annotation editor_annotation(const Editor *editor, CellIndex cell) {
    if (editor->assistance.stage != STAGE_NONE) {
        Annotation annotation = hint_annotation(editor, cell);
        annotation.is_nearby = cell_set_has(&editor->assistance.hint.area, cell);
        return annotation;
    }
    Annotation annotation =
        editor_shows_overlay(editor) ? editor->survey.annotations[cell] : (Annotation){0};
    annotation.is_flagged |= cell_set_has(&editor->assistance.wrong_entries, cell) ||
                             (editor->document.puzzle.session.mode == MODE_EDIT &&
                              cell_set_has(&editor->survey.typos, cell));
    return annotation;
}

CellIndex editor_conflict_focus(const Editor *editor) {
    const Document *document = &editor->document;
    const Puzzle *puzzle = &document->puzzle;
    const CellIndex cursor = puzzle->session.cursor;
    return validator_in_conflict(&document->validator, puzzle->cells, cursor)
               ? cursor
               : puzzle->history->revisions[puzzle->history->current].cursor;
}

CellIndex editor_focus(const Editor *editor) {
    const Assistance *assistance = &editor->assistance;
    const Step *step = &assistance->hint.step;
    const CandidateList *result =
        step->placements.count > 0 ? &step->placements : &step->eliminations;
    if (assistance->stage == STAGE_WHY && result->count > 0) {
        return result->items[0].cell;
    }
    CellIndex cells[GRID_MAX_CELLS];
    const unsigned count = cell_set_list(&assistance->hint.area, cells);
    return count > 0 ? cells[count / 2] : editor->document.puzzle.session.cursor;
}
