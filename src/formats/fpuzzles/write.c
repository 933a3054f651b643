/* Writes a puzzle as f-puzzles' JSON, packed into a link. */
#include "fpuzzles/fpuzzles.h"

#include "common/regions.h"
#include "containers/lz_string.h"

static json_t *write_digits(DigitSet digits) {
    json_t *list = digits != 0 ? json_array() : NULL;
    while (digits != 0) {
        json_array_append_new(list, json_integer(digit_set_pop(&digits)));
    }
    return list;
}

/* NULL for a cell in its usual box. */
static json_t *write_region(const Rules *rules, unsigned cell) {
    if (rules->region_of[cell] == NO_REGION) {
        return json_null();
    }
    const BoxShape usual = box_shape_usual(rules->size);
    const unsigned number = rules->houses[rules->region_of[cell]].number;
    return usual.height == 0 || number != regions_box_of(usual, cell) ? json_integer(number) : NULL;
}

static json_t *write_cell(const Puzzle *puzzle, unsigned index) {
    const Cell cell = puzzle->cells[index];
    json_t *object = json_object();
    json_object_set_new(object, "value", cell.value != 0 ? json_integer(cell.value) : NULL);
    json_object_set_new(object, "given", cell.is_given ? json_true() : NULL);
    json_object_set_new(object, "centerPencilMarks", write_digits(cell.centre));
    json_object_set_new(object, "cornerPencilMarks", write_digits(cell.corner));
    json_object_set_new(object, "givenPencilMarks", write_digits(cell.allowed));
    json_object_set_new(object, "region", write_region(puzzle->rules, index));
    return object;
}

static json_t *write_grid(const Puzzle *puzzle) {
    const unsigned size = puzzle->rules->size;
    json_t *grid = json_array();
    for (unsigned cell = 0; cell < size * size; cell++) {
        if (cell % size == 0) {
            json_array_append_new(grid, json_array());
        }
        json_array_append_new(json_array_get(grid, cell / size), write_cell(puzzle, cell));
    }
    return grid;
}

static void add_group(json_t *object, RuleKind kind, unsigned size, IndexList cells,
                      unsigned value) {
    json_t *names = json_array();
    for (unsigned at = 0; at < cells.count; at++) {
        json_array_append_new(
            names, json_sprintf("R%uC%u", cells.items[at] / size + 1, cells.items[at] % size + 1));
    }
    json_t *group = json_pack("{s:o}", "cells", names);
    json_object_set_new(group, "value", value != 0 ? json_sprintf("%u", value) : NULL);
    if (json_object_get(object, fpuzzles_rule_keys[kind]) == NULL) {
        json_object_set_new(object, fpuzzles_rule_keys[kind], json_array());
    }
    json_array_append_new(json_object_get(object, fpuzzles_rule_keys[kind]), group);
}

/* The windows of windoku go as extra regions, and regions with the cells. */
static void add_rules(const Rules *rules, json_t *object) {
    for (size_t index = 0; index < rules->layout.clue_count; index++) {
        const Clue *clue = &rules->layout.clues[index];
        const char *key = fpuzzles_rule_keys[clue->kind];
        if (key != NULL && clue->cell_count > 0) {
            add_group(object, clue->kind, rules->size, (IndexList){clue->cells, clue->cell_count},
                      clue->value);
        } else if (key != NULL) {
            json_object_set_new(object, key, json_true());
        }
    }
    for (const House *house = rules->houses; house < rules->houses + rules->house_count; house++) {
        if (rules_house_type(rules, house) == rule_type(RULE_WINDOKU)) {
            add_group(object, RULE_EXTRA_REGION, rules->size,
                      (IndexList){house->cells, house->cell_count}, 0);
        }
    }
}

void fpuzzles_write(Writer *writer G_GNUC_UNUSED, const Puzzle *puzzle, GString *out) {
    json_t *object = json_pack("{s:i}", "size", (int)puzzle->rules->size);
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        json_object_set_new(object, fpuzzles_caption_keys[kind],
                            json_string(puzzle->captions.texts[kind]));
    }
    json_object_set_new(object, "grid", write_grid(puzzle));
    add_rules(puzzle->rules, object);
    g_autoptr(GString) json = g_string_new(NULL);
    json_append_and_free(object, JSON_COMPACT | JSON_ENSURE_ASCII, 0, json);
    g_string_append(out, "https://www.f-puzzles.com/?load=");
    lz_string_pack(json->str, out);
    g_string_append_c(out, '\n');
}

/* Its disjoint groups follow a jigsaw's regions, and ours do not. */
PuzzleParts fpuzzles_also_loses(const Puzzle *puzzle) {
    const Layout *layout = &puzzle->rules->layout;
    bool is_lost = layout->box.height == 0 && layout_has(layout, RULE_DISJOINT_GROUPS);
    for (size_t index = 0; index < layout->clue_count; index++) {
        const RuleKind kind = layout->clues[index].kind;
        is_lost |= fpuzzles_rule_keys[kind] == NULL && kind != RULE_REGION && kind != RULE_WINDOKU;
    }
    return is_lost ? PART_VARIANT_RULES : 0;
}
