#include "json/text.h"

#include <string.h>

typedef struct {
    GString *out;
    unsigned margin;
} Dump;

json_t *json_take_text(GString *text) {
    json_t *string = json_stringn_nocheck(text->str, text->len);
    g_string_truncate(text, 0);
    return string;
}

/* Jansson hands over each line end on its own; one inside a string is escaped. */
static int append_piece(const char *bytes, size_t length, void *context) {
    const Dump *dump = context;
    g_string_append_len(dump->out, bytes, (gssize)length);
    if (length == 1 && bytes[0] == '\n') {
        memset(text_extend(dump->out, dump->margin), ' ', dump->margin);
    }
    return 0;
}

void json_append_and_free(json_t *value, size_t flags, unsigned margin, GString *out) {
    json_dump_callback(value, append_piece, &(Dump){out, margin}, flags | JSON_ENCODE_ANY);
    json_decref(value);
}

void json_set_unless_empty(json_t *object, const char *key, json_t *value) {
    if (json_array_size(value) + json_object_size(value) > 0) {
        json_object_set(object, key, value);
    }
    json_decref(value);
}

const char *json_text_of(const json_t *value) {
    return json_is_string(value) ? json_string_value(value) : "";
}
