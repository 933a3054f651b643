#include "grid/sequel.h"

#include "ascii.h"
#include "marks.h"
#include "symbols.h"

#include <string.h>

static void check_section_is_whole(Sequel *sequel) {
    if (sequel->section > SECTION_PUZZLE && sequel->section_rows % SEQUEL_SIZE != 0 &&
        sequel->fault.message[0] == '\0') {
        error_set(&sequel->fault, "a section of this puzzle has %u rows, not %d",
                  sequel->section_rows, SEQUEL_SIZE);
    }
}

void sequel_release(Sequel *sequel, Findings *findings) {
    if (sequel->puzzle.rules == NULL) {
        return;
    }
    check_section_is_whole(sequel);
    if (sequel->has_removals) {
        marks_fill(&sequel->puzzle, sequel->removed);
    }
    if (sequel->fault.message[0] != '\0') {
        findings_add_result(findings, sequel->format, sequel->place, false, &sequel->puzzle,
                            &sequel->fault);
    } else {
        findings_add_unless_solution(findings, sequel->format, sequel->place, &sequel->puzzle);
    }
    *sequel = (Sequel){0};
}

void sequel_add_grid(Sequel *sequel, Findings *findings, FormatId format, Place place,
                     Puzzle *puzzle, bool may_go_on) {
    const bool has_marks = format == FORMAT_PENCILMARKS || format == FORMAT_SDX;
    const bool is_position = has_marks || (format == FORMAT_SS && sequel->format == FORMAT_SS);
    if (sequel->puzzle.rules != NULL && is_position && marks_continue(&sequel->puzzle, puzzle) &&
        (has_marks || !marks_continue(puzzle, &sequel->puzzle))) {
        marks_take_progress(&sequel->puzzle, puzzle);
        puzzle_free(puzzle);
        if (has_marks) {
            sequel_release(sequel, findings);
        }
        return;
    }
    const bool is_in_section = sequel->puzzle.rules == NULL && sequel->section == SECTION_PUZZLE;
    sequel_release(sequel, findings);
    *sequel =
        (Sequel){.puzzle = *puzzle, .format = is_in_section ? FORMAT_SDK : format, .place = place};
    if (has_marks || !(may_go_on || is_in_section) || puzzle->rules->size != SEQUEL_SIZE) {
        sequel_release(sequel, findings);
    }
}

static const char *trimmed(const Line *line) {
    return line->plain->str + strspn(line->plain->str, " \t");
}

static Section section_named(const char *text) {
    static const char *const names[] = {
        [SECTION_PUZZLE] = "[puzzle]",
        [SECTION_STATE] = "[state]",
        [SECTION_MARKS] = "[pencilmarks]",
        [SECTION_COLOURS] = "[colours] [colors]",
    };
    for (Section section = SECTION_PUZZLE; *text == '[' && section <= SECTION_COLOURS; section++) {
        if (ascii_is_listed(text, strcspn(text, " \t"), names[section])) {
            return section;
        }
    }
    return SECTION_NONE;
}

static bool is_move(const char *text) {
    const size_t digits = *text == 'I' || *text == 'E' ? strspn(text + 1, ASCII_DIGITS) : 0;
    return (*text == 'I' ? digits == 3 : digits >= 5 && digits <= 13) &&
           text[1 + digits + strspn(text + 1 + digits, " \t")] == '\0';
}

bool sequel_wants(const Sequel *sequel, const Line *line) {
    const char *text = trimmed(line);
    return section_named(text) != SECTION_NONE || is_move(text) ||
           (sequel->section > SECTION_PUZZLE && sequel->section_rows < SEQUEL_SIZE &&
            *text != '\0');
}

/* "I265" enters 5 in cell 26; "E450023" removes 2 and 3 from cell 45. */
static bool read_move(Sequel *sequel, const char *text, Error *error) {
    const unsigned cell = ascii_base_36(text[1]) * 10 + ascii_base_36(text[2]);
    if (cell >= SEQUEL_CELLS) {
        return error_set(error, "this move names cell %u, and the last is %d", cell,
                         SEQUEL_CELLS - 1);
    }
    sequel->format = FORMAT_SS;
    if (*text == 'I' && !sequel->puzzle.cells[cell].is_given) {
        sequel->puzzle.cells[cell].value = digit_from_symbol(text[3]);
    }
    for (const char *at = text + 5; *text == 'E' && ascii_is_digit(*at); at++) {
        sequel->removed[cell] |= digit_set_of(digit_from_symbol(*at));
        sequel->has_removals = true;
    }
    return true;
}

static void put(Section section, Cell *cell, Digit digit) {
    if (section == SECTION_MARKS) {
        cell->centre |= digit_set_of(digit);
    } else if (section == SECTION_COLOURS) {
        cell->colour = digit;
    } else if (!cell->is_given) {
        cell->value = digit;
    }
}

static bool read_section_row(Sequel *sequel, const char *text, Error *error) {
    const unsigned row = sequel->section_rows++;
    const bool has_fields = sequel->section == SECTION_MARKS;
    unsigned column = 0;
    for (; *text != '\0'; text++) {
        if (ascii_is_digit(*text) || symbol_is_blank(*text)) {
            if (column < SEQUEL_SIZE && sequel->puzzle.rules != NULL) {
                put(sequel->section, &sequel->puzzle.cells[row * SEQUEL_SIZE + column],
                    digit_from_symbol(*text));
            }
            column += !has_fields;
        } else if (!ascii_is_among(*text, ", \t|")) {
            return error_set(error, "row %u of this section holds more than digits", row + 1);
        }
        column += has_fields && *text == ',';
    }
    return column + has_fields == SEQUEL_SIZE ||
           error_set(error, "row %u of this section has %u cells, not %d", row + 1,
                     column + has_fields, SEQUEL_SIZE);
}

void sequel_add_line(Sequel *sequel, Findings *findings, const Line *line) {
    const char *text = trimmed(line);
    const Section section = section_named(text);
    if (section == SECTION_PUZZLE) {
        sequel_release(sequel, findings);
    }
    if (section != SECTION_NONE) {
        check_section_is_whole(sequel);
        sequel->section = section;
        sequel->section_rows = 0;
        return;
    }
    Error error;
    const bool is_held = sequel->puzzle.rules != NULL;
    const bool is_sound = is_move(text) ? !is_held || read_move(sequel, text, &error)
                                        : read_section_row(sequel, text, &error);
    if (!is_sound && is_held && sequel->fault.message[0] == '\0') {
        sequel->fault = error;
        sequel->fault.place = line_place(line, text);
    }
}
