/* Writes JSON results, each on a line of its own. */
#include "json_line.h"

static int append_piece(const char *bytes, size_t length, void *out) {
    g_string_append_len(out, bytes, (gssize)length);
    return 0;
}

void json_line_append(json_t *object, GString *out) {
    /* Fifteen digits show a rating as 7.2, not 7.2000000000000002. */
    json_dump_callback(object, append_piece, out, JSON_REAL_PRECISION(15));
    g_string_append_c(out, '\n');
    json_decref(object);
}

void json_line_extend(json_t *more, GString *out) {
    g_string_append_c(g_string_truncate(out, out->len - strlen("}\n")), ',');
    const size_t brace = out->len;
    json_line_append(more, out);
    out->str[brace] = ' ';
}

json_t *json_line_cells(unsigned size, const CellSet *cells) {
    CellIndex list[GRID_MAX_CELLS];
    const unsigned count = cell_set_list(cells, list);
    json_t *names = json_array();
    for (unsigned index = 0; index < count; index++) {
        json_array_append_new(names, json_string_nocheck(cell_name(size, list[index]).text));
    }
    return names;
}
