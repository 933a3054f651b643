/* Where the player was, and where an autosave came from. */
#include "native/parts.h"

#include <inttypes.h>
#include <stdlib.h>

static const char *const mode_names[] = {[MODE_SOLVE] = "solve", [MODE_EDIT] = "edit", NULL};
static const char *const pen_names[] = {
    [PEN_VALUE] = "value",   [PEN_CORNER] = "corner",           [PEN_CENTRE] = "centre",
    [PEN_COLOUR] = "colour", [PEN_MARK_COLOUR] = "mark-colour", NULL,
};
static const char hex_digits[] = "0123456789abcdef";

static void set_number(json_t *object, const char *key, uint64_t number) {
    if (number != 0) {
        json_object_set_new(object, key,
                            json_integer(number < INT64_MAX ? (json_int_t)number : INT64_MAX));
    }
}

static void set_name(json_t *object, const char *key, const char *const *names, unsigned index) {
    if (index != 0) {
        json_object_set_new(object, key, json_string(names[index]));
    }
}

static void set_cells(json_t *object, const char *key, unsigned size, const CellIndex *cells,
                      size_t count) {
    if (count > 0) {
        g_autoptr(GString) names = g_string_new(NULL);
        native_append_cells(size, cells, count, names);
        json_object_set_new(object, key, json_take_text(names));
    }
}

json_t *native_write_session(const Puzzle *puzzle) {
    const Session *session = &puzzle->session;
    const unsigned size = puzzle->rules->size;
    json_t *object = json_object();
    set_number(object, "elapsed_ms", session->elapsed_ms);
    if (session->is_paused) {
        json_object_set_new(object, "paused", json_true());
    }
    set_name(object, "mode", mode_names, session->mode);
    set_name(object, "pen", pen_names, session->pen);
    set_cells(object, "cursor", size, &session->cursor, session->cursor != 0);
    set_number(object, "highlight", session->highlight);
    CellIndex selected[GRID_MAX_CELLS];
    set_cells(object, "selection", size, selected, cell_set_list(&session->selection, selected));
    return object;
}

static unsigned take_name(Fields *fields, const char *key, const char *const *names) {
    const char *name = json_string_value(fields_take(fields, key, JSON_STRING));
    if (name == NULL) {
        return 0;
    }
    for (unsigned index = 0; names[index] != NULL; index++) {
        if (strcmp(names[index], name) == 0) {
            return index;
        }
    }
    error_set(fields->error, "unknown %s \"%s\"", key, name);
    return 0;
}

/* Returns the last of them. */
static CellIndex take_cells(Fields *fields, const char *key, unsigned size, CellSet *cells) {
    const char *text = json_text_of(fields_take(fields, key, JSON_STRING));
    CellIndex cell = 0;
    while (*text != '\0' && native_parse_cell(size, &text, &cell, fields->error)) {
        cell_set_add(cells, cell);
    }
    return cell;
}

bool native_read_session(json_t *object, Puzzle *puzzle, Error *error) {
    Session *session = &puzzle->session;
    const unsigned size = puzzle->rules->size;
    Fields fields = fields_open(object, "the session", error);
    session->elapsed_ms = fields_take_number(&fields, "elapsed_ms", INT64_MAX, 0);
    session->is_paused = fields_take(&fields, "paused", JSON_TRUE) != NULL;
    session->mode = (PlayMode)take_name(&fields, "mode", mode_names);
    session->pen = (Pen)take_name(&fields, "pen", pen_names);
    session->cursor = take_cells(&fields, "cursor", size, &(CellSet){0});
    session->highlight = (Digit)fields_take_number(&fields, "highlight", size, 0);
    take_cells(&fields, "selection", size, &session->selection);
    return fields_close(&fields);
}

/* A file's name need not be UTF-8, as a JSON string must. */
static void set_path(json_t *object, const char *path) {
    if (path == NULL || json_object_set_new(object, "path", json_string(path)) == 0) {
        return;
    }
    g_autoptr(GString) hex = g_string_new(NULL);
    for (; *path != '\0'; path++) {
        g_string_append_printf(hex, "%02x", (uint8_t)*path);
    }
    json_object_set_new(object, "path_hex", json_take_text(hex));
}

json_t *native_write_origin(const Origin *origin) {
    json_t *object = json_object();
    set_path(object, origin->path);
    set_number(object, "index", origin->index);
    if (origin->fingerprint != 0) {
        json_object_set_new(object, "fingerprint",
                            json_sprintf("%016" PRIx64, origin->fingerprint));
    }
    set_number(object, "saved_step", origin->saved_revision);
    if (origin->changed_at_ms != 0) {
        json_object_set_new(object, "changed_at_ms", json_integer(origin->changed_at_ms));
    }
    return object;
}

static const char *take_hex(Fields *fields, const char *key) {
    const char *hex = json_text_of(fields_take(fields, key, JSON_STRING));
    if (strspn(hex, hex_digits) != strlen(hex) || strlen(hex) % 2 != 0) {
        error_set(fields->error, "\"%s\" must be pairs of hexadecimal digits", key);
        return "";
    }
    return hex;
}

static char *take_path(Fields *fields) {
    GString *path = g_string_new(NULL);
    g_string_append(path, json_text_of(fields_take(fields, "path", JSON_STRING)));
    for (const char *hex = take_hex(fields, "path_hex"); *hex != '\0'; hex += 2) {
        g_string_append_c(path, (char)strtoul((char[]){hex[0], hex[1], '\0'}, NULL, 16));
    }
    return g_string_free(path, path->len == 0);
}

bool native_read_origin(json_t *object, Origin *origin, Error *error) {
    Fields fields = fields_open(object, "the origin", error);
    origin->path = take_path(&fields);
    origin->index = fields_take_number(&fields, "index", INT64_MAX, 0);
    origin->fingerprint = strtoull(take_hex(&fields, "fingerprint"), NULL, 16);
    origin->saved_revision = (uint32_t)fields_take_number(&fields, "saved_step", UINT32_MAX, 0);
    origin->changed_at_ms = json_integer_value(fields_take(&fields, "changed_at_ms", JSON_INTEGER));
    return fields_close(&fields);
}
