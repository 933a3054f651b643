/* The captions, the box shape and the rules. A rule is one string: "cage=12 r1c1 r1c2". */
#include "native/parts.h"

#include <stdio.h>

static const char *const caption_keys[CAPTION_COUNT] = {"title", "author", "notes"};

void native_append_rule(unsigned size, const Clue *clue, GString *out) {
    g_string_append(out, rule_type(clue->kind)->name);
    if (clue->value != 0) {
        g_string_append_printf(out, "=%u", clue->value);
    }
    native_append_cells(size, clue->cells, clue->cell_count, out);
}

static json_t *write_rules(const Layout *layout) {
    json_t *rules = json_array();
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t index = 0; index < layout->clue_count; index++) {
        native_append_rule(layout->size, &layout->clues[index], text);
        json_array_append_new(rules, json_take_text(text));
    }
    return rules;
}

void native_write_setup(const Layout *layout, const Captions *captions, json_t *object) {
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        json_object_set_new(object, caption_keys[kind], json_string(captions->texts[kind]));
    }
    const BoxShape box = layout->box;
    if (box.height != box_shape_usual(layout->size).height) {
        json_object_set_new(object, "boxes",
                            box.height == 0 ? json_string("none")
                                            : json_sprintf("%ux%u", box.height, box.width));
    }
    json_object_set_new(object, "rules", json_unless_empty(write_rules(layout)));
}

static bool read_boxes(const char *text, BoxShape *box, Error *error) {
    uint32_t height = 0;
    uint32_t width = 0;
    if (strcmp(text, "none") != 0 &&
        !(scan_number(&text, GRID_MAX_SIZE, &height) && *text++ == 'x' &&
          scan_number(&text, GRID_MAX_SIZE, &width) && *text == '\0')) {
        return error_set(error, "\"boxes\" must be \"none\", or rows by columns as in \"2x3\"");
    }
    *box = (BoxShape){(uint8_t)height, (uint8_t)width};
    return true;
}

bool native_parse_rule(unsigned size, const char *text, Clue *clue, Error *error) {
    *clue = (Clue){0};
    char name[64];
    const size_t name_length = strcspn(text, "= ");
    snprintf(name, sizeof name, "%.*s", (int)name_length, text);
    if (!rule_kind_named(name, &clue->kind)) {
        return error_set(error, "the rule \"%s\" is not supported by this version", name);
    }
    text += name_length;
    uint32_t value = 0;
    if (scan_char(&text, '=') && !scan_number(&text, UINT16_MAX, &value)) {
        return error_set(error, "the value of a \"%s\" must be from 0 to %d", name, UINT16_MAX);
    }
    clue->value = (uint16_t)value;
    for (text += strspn(text, " "); *text != '\0'; clue->cell_count++) {
        if (clue->cell_count == size) {
            return error_set(error, "a \"%s\" has more than %u cells", name, size);
        }
        if (!native_parse_cell(size, &text, &clue->cells[clue->cell_count], error)) {
            return false;
        }
    }
    return true;
}

static bool read_rules(const json_t *rules, Layout *layout, Error *error) {
    if (json_array_size(rules) > LAYOUT_MAX_CLUES) {
        return error_set(error, "more than %d rules in one puzzle", LAYOUT_MAX_CLUES);
    }
    for (size_t index = 0; index < json_array_size(rules); index++) {
        const json_t *rule = json_array_get(rules, index);
        if (!json_is_string(rule)) {
            return error_set(error, "each rule must be a string, such as \"cage=3 r1c1 r1c2\"");
        }
        Clue clue;
        if (!native_parse_rule(layout->size, json_string_value(rule), &clue, error)) {
            return false;
        }
        layout_add(layout, &clue);
    }
    return layout_check(layout, error);
}

Setup native_read_setup(Fields *fields, unsigned size) {
    Setup setup = {.layout = layout_classic(size)};
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        captions_set(&setup.captions, kind,
                     json_string_value(fields_take(fields, caption_keys[kind], JSON_STRING)));
    }
    const char *boxes = json_string_value(fields_take(fields, "boxes", JSON_STRING));
    if (boxes != NULL) {
        read_boxes(boxes, &setup.layout.box, fields->error);
    }
    const json_t *rules = fields_take(fields, "rules", JSON_ARRAY);
    if (fields_are_sound(fields)) {
        read_rules(rules, &setup.layout, fields->error);
    }
    return setup;
}
