/* Reads the Sudoku kinds of ipuz, with their zones and cages. */
#include "ipuz/ipuz.h"

#include "common/regions.h"

const char *const ipuz_caption_keys[CAPTION_COUNT] = {"title", "author", "notes"};

enum {
    LONGEST_HTML = 1 << 16, /* far more than a caption keeps; each entity moves all after it */
};

typedef struct {
    const json_t *file;
    unsigned size;
    const char *charset; /* "" unless it has one character for each value */
    bool has_boxes;
} Ipuz;

bool ipuz_is_file(const json_t *value) {
    const json_t *kind = json_object_get(value, "kind");
    return scan_find(json_text_of(json_is_array(kind) ? json_array_get(kind, 0) : kind),
                     "ipuz.org") != NULL ||
           scan_find(json_text_of(json_object_get(value, "version")), "ipuz.org") != NULL;
}

static bool read_kind(Ipuz *ipuz, const char *kind, Layout *layout, Error *error) {
    const char *path = scan_find(kind, "ipuz.org/");
    if (path == NULL) {
        return true; /* some program's own extension */
    }
    path += strlen("ipuz.org/");
    if (!scan_starts_with(path, "sudoku")) {
        return error_set(error, "this ipuz file is a %.*s, not a sudoku", (int)strcspn(path, "#/"),
                         path);
    }
    const char *name = path + strlen("sudoku");
    const size_t length = scan_char(&name, '/') ? strcspn(name, "#") : 0;
    if (scan_is_listed(name, length, "diagonalsudoku")) {
        layout_add_rule(layout, RULE_FALLING_DIAGONAL);
        layout_add_rule(layout, RULE_RISING_DIAGONAL);
    } else if (scan_is_listed(name, length, "hypersudoku")) {
        if (json_array_size(json_object_get(ipuz->file, "zones")) == 0) {
            layout_add_rule(layout, RULE_WINDOKU);
        }
    } else if (scan_is_listed(name, length, "jigsawsudoku latinsquare")) {
        ipuz->has_boxes = false;
    } else if (length > 0 && !scan_is_listed(name, length, "killersudoku wordoku")) {
        return error_set(error, "the rule \"%.*s\" is not supported", (int)length, name);
    }
    return true;
}

/* Files count coordinates from 0 or from 1. */
static bool has_zero(const json_t *value) {
    bool is_found = json_is_integer(value) && json_integer_value(value) == 0;
    for (size_t index = 0; index < json_array_size(value); index++) {
        const json_t *item = json_array_get(value, index);
        is_found |= json_is_object(item) ? has_zero(json_object_get(item, "cells")) ||
                                               has_zero(json_object_get(item, "rect"))
                                         : has_zero(item);
    }
    return is_found;
}

/* From the pair of column and row at `index`. */
static bool read_cell(const Ipuz *ipuz, const json_t *list, size_t index, unsigned base,
                      unsigned *cell, Error *error) {
    const json_int_t column = json_integer_value(json_array_get(list, index));
    const json_int_t row = json_integer_value(json_array_get(list, index + 1));
    if (!json_is_integer(json_array_get(list, index + 1)) || column < base || row < base ||
        column >= ipuz->size + base || row >= ipuz->size + base) {
        return error_set(error, "a zone or a cage has a cell outside the grid");
    }
    *cell = cell_at(ipuz->size, (unsigned)row - base, (unsigned)column - base);
    return true;
}

static bool read_group(const Ipuz *ipuz, const json_t *spec, unsigned base, Constraint *group,
                       Error *error) {
    const unsigned size = ipuz->size;
    const json_t *cells = json_object_get(spec, "cells");
    const json_t *rect = json_object_get(spec, "rect");
    unsigned first = 0;
    unsigned last = 0;
    bool is_sound = rect == NULL || (read_cell(ipuz, rect, 0, base, &first, error) &&
                                     read_cell(ipuz, rect, 2, base, &last, error));
    for (unsigned cell = first; is_sound && rect != NULL && cell <= last; cell++) {
        if (cell % size >= first % size && cell % size <= last % size) {
            is_sound = regions_add_cell(group, size, cell, error);
        }
    }
    for (size_t index = 0; is_sound && index < json_array_size(cells); index++) {
        is_sound = read_cell(ipuz, json_array_get(cells, index), 0, base, &first, error) &&
                   regions_add_cell(group, size, first, error);
    }
    return is_sound && (group->cell_count > 0 || error_set(error, "a zone or a cage has no cells"));
}

static bool read_groups(const Ipuz *ipuz, RuleKind kind, unsigned base, Layout *layout,
                        Error *error) {
    const json_t *specs = json_object_get(ipuz->file, kind == RULE_CAGE ? "cages" : "zones");
    for (size_t index = 0; index < json_array_size(specs) && index <= LAYOUT_MAX_CONSTRAINTS;
         index++) {
        const json_t *spec = json_array_get(specs, index);
        const char *operation = json_text_of(json_object_get(spec, "operator"));
        Constraint group = {.kind = kind};
        if (*operation != '\0' && strcmp(operation, "+") != 0) {
            return error_set(error, "calcudoku cages with \"%s\" are not supported", operation);
        }
        if (!read_group(ipuz, spec, base, &group, error) ||
            (kind == RULE_CAGE && !json_take_sum(json_object_get(spec, "value"), &group, error))) {
            return false;
        }
        regions_add_group(layout, &group);
    }
    return true;
}

static bool read_layout(Ipuz *ipuz, Layout *layout, Error *error) {
    const json_t *kinds = json_object_get(ipuz->file, "kind");
    const json_t *zones = json_object_get(ipuz->file, "zones");
    for (size_t index = 0; index < MAX(json_array_size(kinds), 1); index++) {
        const json_t *kind = json_is_array(kinds) ? json_array_get(kinds, index) : kinds;
        if (!read_kind(ipuz, json_text_of(kind), layout, error)) {
            return false;
        }
    }
    if (ipuz->size < GRID_MIN_SIZE || ipuz->size > GRID_MAX_SIZE) {
        return error_set(error, "\"puzzle\" must have from %d to %d rows", GRID_MIN_SIZE,
                         GRID_MAX_SIZE);
    }
    const bool has_own_regions =
        json_array_size(zones) >= ipuz->size && !json_is_true(json_object_get(ipuz->file, "boxes"));
    layout->box =
        ipuz->has_boxes && !has_own_regions ? box_shape_usual(ipuz->size) : (BoxShape){0, 0};
    const unsigned base = has_zero(zones) || has_zero(json_object_get(ipuz->file, "cages")) ? 0 : 1;
    return read_groups(ipuz, RULE_EXTRA_REGION, base, layout, error) &&
           regions_finish_groups(layout, error) &&
           read_groups(ipuz, RULE_CAGE, base, layout, error);
}

static const json_t *content_of(const json_t *cell) {
    static const char *const keys[] = {"given", "value", "guess", "cell"};
    for (size_t index = 0; json_is_object(cell) && index < G_N_ELEMENTS(keys); index++) {
        const json_t *content = json_object_get(cell, keys[index]);
        if (content != NULL && !json_is_boolean(content)) {
            return content;
        }
    }
    return json_is_object(cell) ? NULL : cell;
}

/* Above the size if it is no value. */
static unsigned value_of(const Ipuz *ipuz, const json_t *content) {
    const json_t *empty = json_object_get(ipuz->file, "empty");
    const Symbol symbol = json_symbol_of(content);
    const char *listed =
        symbol != 0 && symbol < SYMBOL_NUMBER ? strchr(ipuz->charset, symbol) : NULL;
    if (content == NULL || (empty != NULL && json_equal(content, empty)) ||
        (empty == NULL && json_is_integer(content) && symbol == '0')) {
        return 0;
    }
    if (listed != NULL) {
        return (unsigned)(listed - ipuz->charset) + 1;
    }
    return symbol == ' ' || symbol_is_blank(symbol) ? 0 : symbol_number(symbol);
}

static bool read_layer(const Ipuz *ipuz, const char *key, Cell *cells, Error *error) {
    const unsigned size = ipuz->size;
    const json_t *rows = json_object_get(ipuz->file, key);
    const bool is_given = strcmp(key, "puzzle") == 0;
    if (rows == NULL || !json_check_square(rows, size, error)) {
        return rows == NULL || error_set(error, "\"%s\": %s", key, error->message);
    }
    for (unsigned index = 0; index < size * size; index++) {
        const json_t *cell = json_cell_at(rows, size, index);
        const json_t *content = content_of(cell);
        const unsigned value = json_is_array(content) ? 0 : value_of(ipuz, content);
        if (value > size) {
            return error_set(error, "\"%s\": r%uc%u is not a value of a %ux%u grid", key,
                             index / size + 1, index % size + 1, size, size);
        }
        if (json_object_get(json_object_get(cell, "style"), "lessthan") != NULL ||
            json_object_get(json_object_get(cell, "style"), "greaterthan") != NULL) {
            return error_set(error, "the rule \"greater than\" is not supported");
        }
        for (size_t at = 0; at < json_array_size(content); at++) {
            const unsigned mark = value_of(ipuz, json_array_get(content, at));
            cells[index].centre |= mark <= size ? digit_set_of(mark) : 0;
        }
        if (!cells[index].is_given && value != 0) {
            cells[index].value = (Digit)value;
            cells[index].is_given = is_given;
        }
    }
    return true;
}

/* The ampersand comes last, so that nothing is unescaped twice. */
static void read_caption(const char *html, Captions *captions, CaptionKind kind) {
    static const char *const entities[][2] = {{"&lt;", "<"},  {"&LT;", "<"},      {"&gt;", ">"},
                                              {"&GT;", ">"},  {"&quot;", "\""},   {"&QUOT;", "\""},
                                              {"&#39;", "'"}, {"&AMP;", "&amp;"}, {"&amp;", "&"}};
    g_autoptr(GString) text = g_string_new_len(html, (gssize)strnlen(html, LONGEST_HTML));
    for (size_t index = 0; index < G_N_ELEMENTS(entities); index++) {
        g_string_replace(text, entities[index][0], entities[index][1], 0);
    }
    captions_set(captions, kind, text->str);
}

void ipuz_read(Results *results, Place place, json_t *file) {
    const size_t rows = json_array_size(json_object_get(file, "puzzle"));
    const char *charset = json_text_of(json_object_get(file, "charset"));
    Ipuz ipuz = {.file = file,
                 .size = rows <= GRID_MAX_SIZE ? (unsigned)rows : 0,
                 .charset = strlen(charset) == rows ? charset : "",
                 .has_boxes = !json_is_false(json_object_get(file, "boxes"))};
    g_auto(Layout) layout = {.size = (uint8_t)ipuz.size};
    Puzzle puzzle = {0};
    Error error;
    const bool is_whole = read_layout(&ipuz, &layout, &error) &&
                          results_make_puzzle(results, &layout, &puzzle, &error) &&
                          read_layer(&ipuz, "puzzle", puzzle.cells, &error) &&
                          read_layer(&ipuz, "saved", puzzle.cells, &error);
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        read_caption(json_text_of(json_object_get(file, ipuz_caption_keys[kind])), &puzzle.captions,
                     kind);
    }
    results_add_outcome(results, FORMAT_IPUZ, place, is_whole, &puzzle, &error);
}
