/* Cuts a list of strings out of a puzzle's text, and puts one in. The list is found by its key
 * alone: the quote that ends a key cannot stand inside a string, and an array of that name in any
 * other place is refused as an unknown field. */
#include "native/string_list.h"

/* What stands before each item, and before the closing bracket, at the depth of a history. */
static const char item_opening[] = ",\n          \"";
static const char list_ending[] = "\n        ";

/* Just after the opening bracket; NULL if there is no such array. */
static const char *find_array(const char *text, const char *key) {
    g_autofree char *opening = g_strdup_printf("\"%s\": [", key);
    const char *found = strstr(text, opening);
    return found != NULL ? found + strlen(opening) : NULL;
}

static const char *past_space(const char *text) {
    return text + strspn(text, " \n");
}

/* The closing bracket; NULL if anything but strings without escapes comes first. */
static const char *find_end(const char *at) {
    for (;; at++) {
        at = past_space(at);
        if (*at != '"') {
            return NULL;
        }
        at += 1 + strcspn(at + 1, "\"\\\n");
        if (*at++ != '"') {
            return NULL;
        }
        if (*at != ',') {
            at = past_space(at);
            return *at == ']' ? at : NULL;
        }
    }
}

json_t *string_list_parse_around(const char *text, size_t length, const char *key,
                                 StringList *list) {
    const char *start = find_array(text, key);
    const char *end = start != NULL ? find_end(start) : NULL;
    if (end == NULL) {
        return NULL;
    }
    g_autoptr(GString) rest = g_string_new_len(text, start - text);
    g_string_append_len(rest, end, text + length - end);
    json_t *value = json_loadb(rest->str, rest->len, JSON_REJECT_DUPLICATES, NULL);
    list->text = value != NULL ? start : NULL;
    return value;
}

bool string_list_next(StringList *list, const char **string, size_t *length) {
    if (list->text == NULL) {
        *string = json_text_of(json_array_get(list->array, list->index));
        *length = strlen(*string);
        return list->index++ < json_array_size(list->array);
    }
    list->text += strspn(list->text, ", \n");
    if (*list->text == ']') {
        return false;
    }
    *string = list->text + 1;
    *length = strcspn(*string, "\"");
    list->text = *string + *length + 1;
    return true;
}

void string_list_append(const char *string, size_t length, GString *items) {
    g_string_append(items, items->len > 0 ? item_opening : item_opening + 1);
    g_string_append_len(items, string, (gssize)length);
    g_string_append_c(items, '"');
}

void string_list_insert(const GString *items, const char *key, size_t start, GString *out) {
    const gssize place = find_array(out->str + start, key) - out->str;
    g_string_insert(out, place, list_ending);
    g_string_insert_len(out, place, items->str, (gssize)items->len);
}
