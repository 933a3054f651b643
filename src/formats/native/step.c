/* Writes and parses the string of one step of the history. */
#include "native/step.h"

enum {
    TAG_GIVEN = 'g',
    TAG_ENTRY = 'v',
    TAG_CORNER = 'x',
    TAG_CENTRE = 'c',
    TAG_ALLOWED = 'a',
    TAG_COLOUR = 'p',
};

static const char setup_prefix[] = "setup=";

static void append_tagged(char tag, DigitSet digits, GString *out) {
    if (digits != 0) {
        g_string_append_c(out, tag);
        digit_set_append(digits, out);
    }
}

static void append_change(const CellChange *change, unsigned size, GString *out) {
    const Cell cell = change->after;
    g_string_append_c(out, ' ');
    cell_append_name(size, change->cell, out);
    g_string_append_c(out, '=');
    append_tagged(cell.is_given ? TAG_GIVEN : TAG_ENTRY, digit_set_of(cell.value), out);
    append_tagged(TAG_CORNER, cell.corner, out);
    append_tagged(TAG_CENTRE, cell.centre, out);
    append_tagged(TAG_ALLOWED, cell.allowed, out);
    append_tagged(TAG_COLOUR, cell.colours, out);
}

void step_append(const History *history, uint32_t revision, unsigned size, GString *out) {
    const Revision *step = &history->revisions[revision];
    g_string_append_printf(out, "%u %s", step->parent, step->label[0] == '\0' ? "-" : "");
    for (const char *at = step->label; *at != '\0'; at++) {
        g_string_append_c(out, (char)(g_ascii_isgraph(*at) ? *at : '-'));
    }
    native_append_cells(size, &step->cursor, 1, out);
    if (step->setup != history->revisions[step->parent].setup) {
        g_string_append_printf(out, " %s%u", setup_prefix, step->setup);
    }
    for (unsigned at = 0; at < step->change_count; at++) {
        append_change(&history->changes[step->first_change + at], size, out);
    }
}

static bool read_tagged(const char **text, unsigned size, Cell *cell) {
    const char tag = *(*text)++;
    const DigitSet digits = native_parse_digits(tag == TAG_COLOUR ? COLOUR_COUNT : size, text);
    const Digit only = digit_set_count(digits) == 1 ? digit_set_first(digits) : 0;
    switch (tag) {
    case TAG_GIVEN:
    case TAG_ENTRY:
        cell->is_given = tag == TAG_GIVEN;
        cell->value = only;
        return only != 0;
    case TAG_COLOUR:
        cell->colours = (ColourSet)digits;
        return digits != 0;
    case TAG_CORNER:
        cell->corner = digits;
        return true;
    case TAG_CENTRE:
        cell->centre = digits;
        return true;
    case TAG_ALLOWED:
        cell->allowed = digits;
        return true;
    default:
        return false;
    }
}

static bool read_change(const char **text, unsigned size, CellChange *change, Error *error) {
    const char *start = *text;
    *change = (CellChange){0};
    if (!native_parse_cell(size, text, &change->cell, error)) {
        return false;
    }
    bool is_sound = scan_char(text, '=');
    while (is_sound && **text != ' ' && **text != '\0') {
        is_sound = read_tagged(text, size, &change->after);
    }
    *text += strspn(*text, " ");
    return is_sound ||
           error_set(error, "\"%.*s\" is not a change of a cell", (int)strcspn(start, " "), start);
}

static bool read_heading(const char **text, unsigned size, const History *history, Revision *step,
                         Error *error) {
    if (!scan_number(text, (uint32_t)history->revision_count - 1, &step->parent) ||
        *(*text)++ != ' ') {
        return error_set(error, "it must start with the number of an earlier step");
    }
    size_t length = 0;
    for (; g_ascii_isgraph(**text) && length < REVISION_LABEL_SIZE - 1; (*text)++) {
        step->label[length++] = **text;
    }
    if (length == 0 || *(*text)++ != ' ') {
        return error_set(error, "it needs a label of up to %d letters, then the cursor",
                         REVISION_LABEL_SIZE - 1);
    }
    if (!native_parse_cell(size, text, &step->cursor, error)) {
        return false;
    }
    step->setup = history->revisions[step->parent].setup;
    if (g_str_has_prefix(*text, setup_prefix)) {
        *text += strlen(setup_prefix);
        if (!scan_number(text, (uint32_t)history->setup_count - 1, &step->setup)) {
            return error_set(error, "its setup does not exist");
        }
        *text += strspn(*text, " ");
    }
    return true;
}

bool step_read(const char *text, unsigned size, History *history, Error *error) {
    Revision step = {0};
    if (!read_heading(&text, size, history, &step, error)) {
        return false;
    }
    CellChange changes[GRID_MAX_CELLS];
    CellSet changed = {0};
    while (*text != '\0') {
        CellChange change;
        if (!read_change(&text, size, &change, error)) {
            return false;
        }
        if (cell_set_has(&changed, change.cell)) {
            return error_set(error, "it changes r%uc%u twice", change.cell / size + 1,
                             change.cell % size + 1);
        }
        cell_set_add(&changed, change.cell);
        changes[step.change_count++] = change;
    }
    history_add(history, step, changes);
    return true;
}
