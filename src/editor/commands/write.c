/* Commands that write in cells: values, marks and colours. Each is one undo step. */
#include "commands/arguments.h"
#include "commands/handlers.h"
#include "commands/run.h"
#include "grid/values.h"
#include "input/words.h"
#include "state.h"
#include "sudoku/base/memory.h"
#include "sudoku/core/symmetry.h"

static bool is_editing(const Editor *editor) {
    return editor->document.puzzle.session.mode == MODE_EDIT;
}

static bool is_locked(const Editor *editor, CellIndex cell) {
    return !is_editing(editor) && editor->document.puzzle.cells[cell].is_given;
}

static bool refuse_given(Editor *editor, CellIndex cell) {
    const unsigned size = editor->document.puzzle.rules->size;
    message_say(editor->messages,
                "r%uc%u is a given, locked in Solve mode. {mode} edits the givens", cell / size + 1,
                cell % size + 1);
    return false;
}

/* After writing, the next plain move starts afresh. */
static bool commit(Editor *editor, const char *label) {
    editor->cursor.moves = MOVES_CLEAR;
    return document_commit(&editor->document, label);
}

static unsigned cursor_orbit(const Editor *editor, CellIndex orbit[SYMMETRY_MAX_ORBIT]) {
    const Puzzle *puzzle = &editor->document.puzzle;
    return symmetry_orbit((Symmetry)editor_setting(editor, SETTING_SYMMETRY), puzzle->rules->size,
                          puzzle->session.cursor, orbit);
}

/* With a symmetry, a given leads to its next empty partner; otherwise on, as in text. */
static void advance(Editor *editor, bool has_given) {
    Puzzle *puzzle = &editor->document.puzzle;
    if (!is_editing(editor) || puzzle->session.pen != PEN_VALUE ||
        cell_set_count(&puzzle->session.selection) > 0) {
        return;
    }
    CellIndex orbit[SYMMETRY_MAX_ORBIT];
    const unsigned count = has_given ? cursor_orbit(editor, orbit) : 0;
    for (unsigned at = 1; at < count; at++) {
        if (!puzzle->cells[orbit[at]].is_given) {
            puzzle->session.cursor = orbit[at];
            return;
        }
    }
    if (editor_setting(editor, SETTING_ADVANCE) != 0) {
        const CellIndex from = count > 1 ? orbit[1] : puzzle->session.cursor;
        puzzle->session.cursor = (CellIndex)((from + 1U) % puzzle->rules->cell_count);
    }
}

static bool write_value(Editor *editor, const CellIndex *cells, unsigned count, Digit digit) {
    if (count == 1 && is_locked(editor, cells[0])) {
        return refuse_given(editor, cells[0]);
    }
    for (unsigned at = 0; at < count; at++) {
        if (!is_locked(editor, cells[at])) {
            values_set(&editor->document, cells[at], digit, is_editing(editor));
        }
    }
    for (unsigned at = 0; at < count; at++) {
        if (!is_locked(editor, cells[at])) {
            if (editor_setting(editor, SETTING_TIDY) != 0) {
                values_tidy_marks(&editor->document, cells[at]);
            }
        }
    }
    commit(editor, is_editing(editor) ? "given" : "digit");
    advance(editor, true);
    return true;
}

static DigitSet *marks_of(Cell *cell, Pen pen) {
    return pen == PEN_CORNER ? &cell->corner : &cell->centre;
}

/* The mark goes into every empty cell unless all have it, in which case it is removed. */
static bool write_mark(Editor *editor, const CellIndex *cells, unsigned count, Digit digit) {
    Document *document = &editor->document;
    const Pen pen = document->puzzle.session.pen;
    bool all_have_it = true;
    for (unsigned at = 0; at < count; at++) {
        Cell cell = document->puzzle.cells[cells[at]];
        all_have_it &= cell.value != 0 || digit_set_has(*marks_of(&cell, pen), digit);
    }
    for (unsigned at = 0; at < count; at++) {
        Cell cell = document->puzzle.cells[cells[at]];
        DigitSet *marks = marks_of(&cell, pen);
        *marks = all_have_it ? *marks & ~digit_set_of(digit) : *marks | digit_set_of(digit);
        if (cell.value == 0) {
            document_set_cell(document, cells[at], cell);
        }
    }
    return commit(editor, pen == PEN_CORNER ? "corner-mark" : "centre-mark") ||
           message_say(editor->messages, "Marks go in empty cells. {value} goes back to values");
}

static bool write_colour(Editor *editor, const CellIndex *cells, unsigned count, uint8_t colour) {
    Document *document = &editor->document;
    bool all_have_it = true;
    for (unsigned at = 0; at < count; at++) {
        all_have_it &= document->puzzle.cells[cells[at]].colours == digit_set_of(colour);
    }
    for (unsigned at = 0; at < count; at++) {
        Cell cell = document->puzzle.cells[cells[at]];
        cell.colours = all_have_it ? 0 : (ColourSet)digit_set_of(colour);
        document_set_cell(document, cells[at], cell);
    }
    commit(editor, "colour");
    return true;
}

bool command_digit(Editor *editor, const Call *call) {
    CellIndex cells[GRID_MAX_CELLS];
    const unsigned count = cursor_targets(&editor->cursor, cells);
    const Pen pen = editor->document.puzzle.session.pen;
    uint64_t colour = 0;
    if (pen == PEN_COLOUR && !word_to_number(call->argument, COLOUR_COUNT, &colour)) {
        return message_fail(editor->messages, "The colours are 1 to %d", COLOUR_COUNT);
    }
    Digit digit = (Digit)colour;
    if (pen != PEN_COLOUR && !argument_digit(editor, call, &digit)) {
        return false;
    }
    if (digit == 0) {
        return command_run(editor, "blank");
    }
    if (pen == PEN_COLOUR) {
        return write_colour(editor, cells, count, digit);
    }
    return pen == PEN_VALUE ? write_value(editor, cells, count, digit)
                            : write_mark(editor, cells, count, digit);
}

/* Clears what the pen writes, where it can be seen. Returns whether there was any. */
static bool clear_layer(Editor *editor, CellIndex index, Pen pen) {
    const Cell before = editor->document.puzzle.cells[index];
    Cell cell = before;
    if (pen == PEN_COLOUR) {
        cell.colours = 0;
    } else if (pen != PEN_VALUE && cell.value == 0) {
        *marks_of(&cell, pen) = 0;
    } else if (pen == PEN_VALUE && !is_locked(editor, index)) {
        cell.allowed = is_editing(editor) && cell.value == 0 ? 0 : cell.allowed;
        cell.value = 0;
    }
    document_set_cell(&editor->document, index, cell);
    return !cell_equals(before, cell);
}

/* A given that is cleared takes its partners in the symmetry with it. */
static unsigned cells_to_clear(const Editor *editor, CellIndex *cells) {
    const Puzzle *puzzle = &editor->document.puzzle;
    const unsigned count = cursor_targets(&editor->cursor, cells);
    const bool is_clue = is_editing(editor) && puzzle->session.pen == PEN_VALUE &&
                         puzzle->cells[puzzle->session.cursor].is_given;
    return is_clue && count == 1 && cells[0] == puzzle->session.cursor ? cursor_orbit(editor, cells)
                                                                       : count;
}

/* The pen's own layer if the cells have any of it; otherwise the first other layer that they have.
 */
static bool clear(Editor *editor) {
    const Pen layers[] = {editor->document.puzzle.session.pen, PEN_VALUE, PEN_CENTRE, PEN_CORNER,
                          PEN_COLOUR};
    CellIndex cells[GRID_MAX_CELLS];
    const unsigned count = cells_to_clear(editor, cells);
    bool has_cleared = false;
    for (size_t layer = 0; !has_cleared && layer < COUNT_OF(layers); layer++) {
        for (unsigned at = 0; at < count; at++) {
            has_cleared |= clear_layer(editor, cells[at], layers[layer]);
        }
    }
    return commit(editor, "clear") || count > 1 || !is_locked(editor, cells[0]) ||
           refuse_given(editor, cells[0]);
}

bool command_clear(Editor *editor, const Call *call) {
    (void)call;
    return clear(editor);
}

/* The cursor wraps, so one key too many would otherwise erase the first given unnoticed. */
bool command_blank(Editor *editor, const Call *call) {
    (void)call;
    const Puzzle *puzzle = &editor->document.puzzle;
    const Cell before = puzzle->cells[puzzle->session.cursor];
    const bool is_done = clear(editor);
    if (before.is_given && puzzle->cells[puzzle->session.cursor].value == 0) {
        message_say(editor->messages, "Cleared the given %c; {undo} undoes it",
                    editor_symbol(editor, before.value));
    }
    advance(editor, false);
    return is_done;
}

bool command_backspace(Editor *editor, const Call *call) {
    (void)call;
    Puzzle *puzzle = &editor->document.puzzle;
    Session *session = &puzzle->session;
    if (is_editing(editor) && session->pen == PEN_VALUE &&
        puzzle->cells[session->cursor].value == 0 && cell_set_count(&session->selection) == 0) {
        const unsigned count = puzzle->rules->cell_count;
        session->cursor = (CellIndex)((session->cursor + count - 1) % count);
    }
    return clear(editor);
}

bool command_pen(Editor *editor, const Call *call) {
    editor->document.puzzle.session.pen = (Pen)call->command->variant;
    return true;
}

bool command_fill(Editor *editor, const Call *call) {
    (void)call;
    Document *document = &editor->document;
    const CellSet *selection = &document->puzzle.session.selection;
    const bool fills_all = cell_set_count(selection) == 0;
    unsigned restored = 0;
    for (CellIndex index = 0; index < document->puzzle.rules->cell_count; index++) {
        Cell cell = document->puzzle.cells[index];
        if (cell.value == 0 && (fills_all || cell_set_has(selection, index))) {
            const DigitSet legal = document_legal_digits(document, index);
            restored += cell.centre != 0 ? digit_set_count(legal & ~cell.centre) : 0;
            cell.centre = legal;
            document_set_cell(document, index, cell);
        }
    }
    if (!commit(editor, "fill")) {
        return message_say(editor->messages, "The centre marks are the candidates already");
    }
    if (restored > 0) {
        return message_tell(
            editor->messages, TONE_WARNING,
            "Filled in the candidates, with %u that your marks had left out; {undo} undoes it",
            restored);
    }
    return message_say(editor->messages, "Filled in the candidates");
}

bool command_clear_marks(Editor *editor, const Call *call) {
    (void)call;
    Document *document = &editor->document;
    for (CellIndex index = 0; index < document->puzzle.rules->cell_count; index++) {
        Cell cell = document->puzzle.cells[index];
        cell.corner = cell.centre = 0;
        document_set_cell(document, index, cell);
    }
    return commit(editor, "clear-marks") || message_say(editor->messages, "There are no marks");
}
