#include "text/hodoku.h"

#include "ascii.h"
#include "marks.h"

#include <string.h>

enum {
    SIZE = 9,
    CELLS = SIZE * SIZE,
    SHORTEST_GRID = 40,
};

/* NULL if the line has none. */
static const char *find_grid(const Line *line) {
    const char *at = line->plain->str + strspn(line->plain->str, " \t\"`");
    if (*at != ':') {
        return NULL;
    }
    for (unsigned field = 0; field < 2 && at != NULL; field++) {
        at = strchr(at + 1, ':');
    }
    return at != NULL && strcspn(at + 1, ": ") >= SHORTEST_GRID ? at + 1 : NULL;
}

bool hodoku_is_on(const Line *line) {
    return find_grid(line) != NULL;
}

static bool read_grid(const char **text, Puzzle *puzzle, Error *error) {
    size_t count = 0;
    for (; **text != ':' && **text != '\0'; (*text)++, count++) {
        const bool is_entry = ascii_take(text, '+');
        if (!ascii_is_digit(**text) && (is_entry || **text != '.')) {
            return error_set(error, "expected a digit or a dot in the grid");
        }
        const Digit value = digit_from_symbol(**text);
        if (count < CELLS) {
            puzzle->cells[count] = (Cell){.value = value, .is_given = value != 0 && !is_entry};
        }
    }
    return count == CELLS || error_set(error, "the puzzle has %zu cells, not %d", count, CELLS);
}

static bool read_deletions(const char **text, Puzzle *puzzle, Error *error) {
    DigitSet removed[CELLS] = {0};
    ascii_take(text, ':');
    for (; *(*text += strspn(*text, " ")) != ':' && **text != '\0'; *text += 3) {
        if (strspn(*text, "123456789") != 3) {
            return error_set(error, "a deleted candidate must be a digit, a row and a column");
        }
        const char *triple = *text;
        removed[(triple[1] - '1') * SIZE + triple[2] - '1'] |=
            digit_set_of(digit_from_symbol(triple[0]));
    }
    marks_fill(puzzle, removed);
    return true;
}

void hodoku_read(Findings *findings, const Line *line) {
    const char *text = find_grid(line);
    Puzzle puzzle = puzzle_make(findings_classic_rules(findings, box_shape_usual(SIZE)));
    Error error;
    const bool is_whole =
        read_grid(&text, &puzzle, &error) && read_deletions(&text, &puzzle, &error);
    error.place = line_place(line, text);
    findings_add_result(findings, FORMAT_HODOKU, line_place(line, line->plain->str), is_whole,
                        &puzzle, &error);
}
