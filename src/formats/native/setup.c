/* The captions, the box shape and the rules. */
#include "native/parts.h"

static const char *const caption_keys[CAPTION_COUNT] = {"title", "author", "notes"};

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

static bool read_rules(const json_t *rules, Layout *layout, Error *error) {
    if (json_array_size(rules) > LAYOUT_MAX_CLUES) {
        return error_set(error, "more than %d rules in one puzzle", LAYOUT_MAX_CLUES);
    }
    for (size_t index = 0; index < json_array_size(rules); index++) {
        const json_t *rule = json_array_get(rules, index);
        if (!json_is_string(rule)) {
            return error_set(error, "each rule must be a string, such as \"cage=3 r1c1 r1c2\"");
        }
        ClueDraft draft;
        if (!native_parse_rule(layout->size, json_string_value(rule), &draft, error)) {
            return false;
        }
        layout_add(layout, &draft.clue);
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
