/* Reads f-puzzles' JSON and links, and refuses by name the rules that we do not have. */
#include "fpuzzles/fpuzzles.h"

#include "common/regions.h"
#include "containers/lz_string.h"

const char *const fpuzzles_caption_keys[CAPTION_COUNT] = {"title", "author", "ruleset"};

/* What is neither a rule nor ours to keep. Any other unknown key may be a rule. */
static const char harmless_keys[] =
    "size grid title author ruleset solution line cage text circle rectangle disabledlogic "
    "truecandidatesoptions highlightConflicts successMessage";

const char *const fpuzzles_rule_keys[RULE_KIND_COUNT] = {
    [RULE_FALLING_DIAGONAL] = "diagonal-",
    [RULE_RISING_DIAGONAL] = "diagonal+",
    [RULE_EXTRA_REGION] = "extraregion",
    [RULE_DISJOINT_GROUPS] = "disjointgroups",
    [RULE_ANTI_KNIGHT] = "antiknight",
    [RULE_ANTI_KING] = "antiking",
    [RULE_CAGE] = "killercage",
};

bool fpuzzles_is_puzzle(const json_t *value) {
    const json_t *grid = json_object_get(value, "grid");
    return json_object_get(value, "size") != NULL && json_is_object(json_cell_at(grid, 1, 0));
}

static bool is_known_key(const char *key) {
    bool is_known = scan_is_listed(key, strlen(key), harmless_keys);
    for (RuleKind kind = 0; kind < RULE_KIND_COUNT; kind++) {
        is_known |= g_strcmp0(fpuzzles_rule_keys[kind], key) == 0;
    }
    return is_known;
}

static bool is_in_use(const json_t *value) {
    return json_is_array(value) ? json_array_size(value) > 0
                                : !json_is_false(value) && !json_is_null(value);
}

static void list_key(const char *key, const char *detail, GString *out) {
    g_string_append_printf(out, "%s%s%s%s", out->len > 0 ? ", " : "", key,
                           *detail != '\0' ? ":" : "", detail);
}

static bool check_rules_are_known(json_t *object, Error *error) {
    g_autoptr(GString) unknown = g_string_new(NULL);
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach(object, key, value) {
        if (strcmp(key, "negative") == 0 && json_is_array(value)) {
            for (size_t index = 0; index < json_array_size(value); index++) {
                list_key(key, json_text_of(json_array_get(value, index)), unknown);
            }
        } else if (is_in_use(value) && !is_known_key(key)) {
            list_key(key, "", unknown);
        }
    }
    const json_t *drawn_cages = json_object_get(object, "cage");
    for (size_t index = 0; index < json_array_size(drawn_cages); index++) {
        const char *text =
            json_text_of(json_object_get(json_array_get(drawn_cages, index), "value"));
        if (strncmp(text, "DR", 2) == 0 && g_ascii_isdigit(text[2])) {
            list_key("cage", "digital root", unknown);
            break;
        }
    }
    return unknown->len == 0 ||
           error_set(error, "this puzzle has rules that are not supported: %s", unknown->str);
}

static bool read_group(const json_t *item, RuleKind kind, Layout *layout, Error *error) {
    const json_t *names = json_object_get(item, "cells");
    ClueDraft group = {.clue.kind = kind};
    for (size_t index = 0; index < json_array_size(names); index++) {
        const char *name = json_text_of(json_array_get(names, index));
        CellIndex cell = 0;
        if (*name == '\0' || cell_parse_name(layout->size, name, &cell) != strlen(name)) {
            return error_set(error, "\"%s\" in %s is not a cell of the grid", name,
                             fpuzzles_rule_keys[kind]);
        }
        if (!regions_add_cell(&group, layout->size, cell, error)) {
            return false;
        }
    }
    const bool is_sound = rule_type(kind)->value_use == VALUE_NONE ||
                          json_take_sum(json_object_get(item, "value"), &group.clue, error);
    layout_add(layout, &group.clue);
    return is_sound;
}

static bool read_regions(const json_t *grid, Layout *layout, Error *error) {
    const unsigned size = layout->size;
    const BoxShape usual = box_shape_usual(size);
    uint16_t region_of[GRID_MAX_CELLS];
    bool has_own = false;
    for (unsigned cell = 0; cell < size * size; cell++) {
        const json_t *region = json_object_get(json_cell_at(grid, size, cell), "region");
        const json_int_t number = json_is_integer(region) ? json_integer_value(region) : -1;
        has_own |= region != NULL;
        if (region == NULL) { /* a prime size starts out with its rows as regions */
            region_of[cell] =
                (uint16_t)(usual.height > 0 ? regions_box_of(usual, cell) : cell / size);
        } else {
            region_of[cell] = number >= 0 && number < GRID_MAX_CELLS ? (uint16_t)number : NO_REGION;
        }
    }
    layout->box = usual;
    return has_own ? regions_set(layout, region_of, error) : regions_finish_groups(layout, error);
}

static bool read_layout(const json_t *object, Layout *layout, Error *error) {
    bool is_sound = read_regions(json_object_get(object, "grid"), layout, error);
    for (RuleKind kind = 0; is_sound && kind < RULE_KIND_COUNT; kind++) {
        const json_t *value = fpuzzles_rule_keys[kind] != NULL
                                  ? json_object_get(object, fpuzzles_rule_keys[kind])
                                  : NULL;
        if (value != NULL && is_in_use(value) && rule_type(kind)->placement == PLACE_GRID) {
            layout_add_rule(layout, kind);
        }
        for (size_t index = 0; is_sound && rule_type(kind)->placement != PLACE_GRID &&
                               index < json_array_size(value) && index <= LAYOUT_MAX_CLUES;
             index++) {
            is_sound = read_group(json_array_get(value, index), kind, layout, error);
        }
    }
    if (is_sound && layout->box.height == 0 && layout_has(layout, RULE_DISJOINT_GROUPS)) {
        return error_set(error, "the rule disjointgroups is not supported with irregular regions");
    }
    regions_recognise_windoku(layout);
    return is_sound;
}

static bool read_cells(const json_t *grid, Puzzle *puzzle, Error *error) {
    const unsigned size = puzzle->rules->size;
    for (unsigned index = 0; index < size * size; index++) {
        const json_t *source = json_cell_at(grid, size, index);
        const Symbol symbol = json_symbol_of(json_object_get(source, "value"));
        const unsigned value = symbol == ' ' ? 0 : symbol_number(symbol);
        if (value > size) {
            return error_set(error, "the value of r%uc%u is not from 1 to %u", index / size + 1,
                             index % size + 1, size);
        }
        puzzle->cells[index] = (Cell){
            .value = (Digit)value,
            .is_given = value != 0 && json_is_true(json_object_get(source, "given")),
            .centre = json_digits_of(json_object_get(source, "centerPencilMarks"), size),
            .corner = json_digits_of(json_object_get(source, "cornerPencilMarks"), size),
            .allowed = json_digits_of(json_object_get(source, "givenPencilMarks"), size),
        };
    }
    return true;
}

/* A cage with words such as "solution: 123..." only carries them for SudokuPad. */
static bool draws_anything(const char *key, const json_t *items) {
    bool is_drawn = false;
    for (size_t index = 0; index < json_array_size(items); index++) {
        const char *text = json_text_of(json_object_get(json_array_get(items, index), "value"));
        is_drawn |= strcmp(key, "cage") != 0 ||
                    !scan_is_listed(text, strcspn(text, ":"), "solution title author msgcorrect");
    }
    return is_drawn;
}

/* Setters draw and shade the rules that f-puzzles has no key for. */
static void name_unread(const json_t *object, Puzzle *puzzle) {
    static const char *const drawings[][2] = {{"line", "drawn lines"},
                                              {"cage", "drawn cages"},
                                              {"text", "drawn text"},
                                              {"circle", "drawn circles"},
                                              {"rectangle", "drawn rectangles"}};
    for (size_t index = 0; index < G_N_ELEMENTS(drawings); index++) {
        if (draws_anything(drawings[index][0], json_object_get(object, drawings[index][0]))) {
            unread_add(&puzzle->unread, drawings[index][1]);
        }
    }
    const json_t *grid = json_object_get(object, "grid");
    for (unsigned index = 0; index < puzzle->rules->cell_count; index++) {
        json_t *cell = json_cell_at(grid, puzzle->rules->size, index);
        const char *colour = json_text_of(json_object_get(cell, "c"));
        if ((*colour != '\0' && g_ascii_strcasecmp(colour, "#FFFFFF") != 0) ||
            json_number_value(json_object_get(cell, "c")) != 0 ||
            json_array_size(json_object_get(cell, "cArray")) > 0) {
            unread_add(&puzzle->unread, "shaded cells");
        }
        json_add_unread_members(&puzzle->unread, cell,
                                "value given region c cArray highlight highlightArray "
                                "centerPencilMarks cornerPencilMarks givenPencilMarks");
    }
    for (RuleKind kind = 0; kind < RULE_KIND_COUNT; kind++) {
        const json_t *groups = json_object_get(object, fpuzzles_rule_keys[kind]);
        for (size_t index = 0; index < json_array_size(groups); index++) {
            json_add_unread_members(&puzzle->unread, json_array_get(groups, index),
                                    "cells value outlineC fontC");
        }
    }
}

void fpuzzles_read(Results *results, Place place, json_t *object) {
    const json_t *grid = json_object_get(object, "grid");
    const json_t *stated = json_object_get(object, "size");
    const json_int_t size =
        json_is_integer(stated) ? json_integer_value(stated) : (json_int_t)json_array_size(grid);
    g_auto(Layout) layout = {.size = (uint8_t)size};
    Puzzle puzzle = {0};
    Error error;
    const bool is_whole =
        ((size >= GRID_MIN_SIZE && size <= GRID_MAX_SIZE) ||
         error_set(&error, "the size must be from %d to %d", GRID_MIN_SIZE, GRID_MAX_SIZE)) &&
        check_rules_are_known(object, &error) && json_check_square(grid, layout.size, &error) &&
        read_layout(object, &layout, &error) &&
        results_make_puzzle(results, &layout, &puzzle, &error) && read_cells(grid, &puzzle, &error);
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        captions_set(&puzzle.captions, kind,
                     json_string_value(json_object_get(object, fpuzzles_caption_keys[kind])));
    }
    if (is_whole) {
        name_unread(object, &puzzle);
    }
    results_add_outcome(results, FORMAT_FPUZZLES, place, is_whole, &puzzle, &error);
}

const char *fpuzzles_find_data(const char *word) {
    const char *data = strstr(word, LZ_STRING_JSON_START);
    const bool is_by_chance =
        data != NULL && data > word && g_ascii_isalnum(data[-1]) && scan_find(word, "fpuz") == NULL;
    return is_by_chance ? NULL : data;
}

void fpuzzles_read_link(Results *results, Place place, const Link *link) {
    g_autoptr(GString) packed = link_rest(link);
    g_autoptr(GString) json = g_string_new(NULL);
    Error error;
    if (lz_string_unpack(packed->str, json, &error)) {
        json_auto_t *object = json_loadb(json->str, json->len, 0, NULL);
        if (fpuzzles_is_puzzle(object)) {
            fpuzzles_read(results, place, object);
            return;
        }
        error_set(&error, "this link does not hold a puzzle of f-puzzles");
    }
    results_add_damage(results, FORMAT_FPUZZLES, place, &error);
}
