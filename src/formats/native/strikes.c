/* The struck-out combinations: for each cage, under the text of its rule, a string such as "15 24".
 */
#include "native/parts.h"

static const char key[] = "struck";

void native_write_strikes(const Layout *layout, const Strikes *strikes, json_t *object) {
    json_t *cages = json_object();
    g_autoptr(GString) combinations = g_string_new(NULL);
    for (size_t at = 0; at < strikes->count; at++) {
        const Strike strike = strikes->items[at];
        g_string_append(combinations, combinations->len > 0 ? " " : "");
        digit_set_append(strike.digits, combinations);
        if (at + 1 == strikes->count || strikes->items[at + 1].cage != strike.cage) {
            g_autoptr(GString) rule = g_string_new(NULL);
            native_append_rule(layout->size, &layout->clues[strike.cage], rule);
            json_object_set_new(cages, rule->str, json_take_text(combinations));
        }
    }
    json_object_set_new(object, key, json_unless_empty(cages));
}

static bool read_cage(const char *rule, const json_t *value, const Layout *layout, Strikes *strikes,
                      Error *error) {
    ClueDraft cage;
    if (!native_parse_rule(layout->size, rule, &cage, error)) {
        return false;
    }
    Strike strike = {.cage = (uint32_t)layout_index_of(layout, &cage.clue)};
    if (cage.clue.kind != RULE_CAGE || strike.cage == layout->clue_count) {
        return error_set(error, "\"%s\": \"%s\" is not a cage among the rules", key, rule);
    }
    const char *text = json_text_of(value);
    while ((strike.digits = native_parse_digits(layout->size, &text)) != 0) {
        if (!strikes_has(strikes, strike)) {
            strikes_toggle(strikes, strike);
        }
        text += strspn(text, " ");
    }
    return (json_is_string(value) && *text == '\0') ||
           error_set(error, "\"%s\": \"%s\" must have a string of digits from 1 to %c and spaces",
                     key, rule, digit_symbol(layout->size));
}

void native_read_strikes(Fields *fields, const Layout *layout, Strikes *strikes) {
    json_t *cages = fields_take(fields, key, JSON_OBJECT);
    const char *rule = NULL;
    const json_t *value = NULL;
    json_object_foreach(cages, rule, value) {
        if (!read_cage(rule, value, layout, strikes, fields->error)) {
            return;
        }
    }
}
