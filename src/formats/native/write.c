/* Writes a file in the lowest version that serves, so that older programs open all that they can.
 */
#include "native/native.h"
#include "native/parts.h"

#include <float.h>

enum {
    MARGIN = 4, /* of a puzzle in the list */
    /* What the programs that know only version 1 read in one puzzle, less some room for the header.
     */
    VERSION_1_MOST_BYTES = (64 << 20) - 1000,
    VERSION_1_MOST_LINES = 2000000 - 100,
    VERSION_1_MOST_CHECKPOINTS = 10000,
    /* An autosave is written after every move, so all but a short history is packed. */
    AUTOSAVE_VERSION_1_MOST_BYTES = 32 << 10,
    SHORTEST_LINE = 20, /* of a step or a rule in a history, with its indentation */
};

static const char header_start[] = "{\n  \"format\": \"" NATIVE_NAME "\",\n  \"version\": ";

/* Appends nothing, and returns false, if the version cannot hold the history. The puzzle
 * `states_version` itself if the header has a lower one. */
static bool append_puzzle(const Puzzle *puzzle, NativeVersion version, size_t most_bytes,
                          bool states_version, GString *out) {
    g_autoptr(GString) steps = g_string_new(NULL);
    json_t *history = native_write_history(puzzle, version, most_bytes, steps);
    if (history == NULL) {
        return false;
    }
    json_t *object = states_version ? json_pack("{s:i}", "version", version) : json_object();
    native_write_setup(&puzzle->rules->layout, &puzzle->captions, object);
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    native_write_extras(&puzzle->rules->layout, known, object);
    json_object_set_new(object, "unread", json_string(puzzle->unread));
    native_write_cells(puzzle->rules->size, puzzle->cells, object);
    native_write_strikes(&puzzle->rules->layout, &puzzle->strikes, object);
    json_object_set_new(object, "session",
                        json_unless_empty(native_write_session(puzzle, version)));
    json_object_set_new(object, "origin", json_unless_empty(native_write_origin(&puzzle->origin)));
    json_object_set_new(object, "history", json_unless_empty(history));
    const size_t start = out->len;
    json_append_and_free(object, JSON_INDENT(2) | JSON_REAL_PRECISION(FLT_DECIMAL_DIG), MARGIN,
                         out);
    if (steps->len > 0) {
        string_list_insert(steps, native_steps_key(version), start, out);
    }
    return true;
}

/* A quick look, which spares writing a history that is sure to be too long. */
static bool may_fit_version_1(const History *history, size_t most_bytes) {
    size_t lines = history->revision_count;
    for (uint32_t index = 0; index < history->setup_count; index++) {
        lines += history_setup(history, index)->layout.clue_count;
    }
    return lines <= MIN(VERSION_1_MOST_LINES, most_bytes / SHORTEST_LINE) &&
           history->checkpoint_count <= VERSION_1_MOST_CHECKPOINTS;
}

/* Readers count brackets and commas too. Only an empty setup has more than one on a line. */
static bool is_readable_as_version_1(const char *text, size_t length, const History *history) {
    size_t lines = history->setup_count;
    for (const char *at = text; (at = strchr(at, '\n')) != NULL; at++) {
        lines++;
    }
    return length <= VERSION_1_MOST_BYTES && lines <= VERSION_1_MOST_LINES;
}

/* Now, or at any step of its history. */
static bool has_newer_layout(const Puzzle *puzzle) {
    bool is_newer = native_layout_needs_version_2(&puzzle->rules->layout);
    for (uint32_t index = 0; puzzle->history != NULL && index < puzzle->history->setup_count;
         index++) {
        is_newer |= native_layout_needs_version_2(&history_setup(puzzle->history, index)->layout);
    }
    return is_newer;
}

/* Appends nothing, and returns false, if the puzzle needs a later version. */
static bool append_as_version_1(const Writer *writer, const Puzzle *puzzle, GString *out) {
    const PuzzleParts newer = PART_SEVERAL_COLOURS | PART_MARK_COLOURS | PART_STRIKES;
    const History *history = puzzle->history;
    const size_t most_bytes =
        writer->is_autosave ? AUTOSAVE_VERSION_1_MOST_BYTES : VERSION_1_MOST_BYTES;
    const size_t start = out->len;
    if ((puzzle_parts(puzzle) & newer) != 0 || has_newer_layout(puzzle) || puzzle->unread != NULL ||
        (writer->is_autosave && native_session_needs_version_2(&puzzle->session)) ||
        (history != NULL && !may_fit_version_1(history, most_bytes)) ||
        !append_puzzle(puzzle, VERSION_1, most_bytes, false, out)) {
        return false;
    }
    if (history != NULL && !is_readable_as_version_1(out->str + start, out->len - start, history)) {
        g_string_truncate(out, start);
        return false;
    }
    return true;
}

/* Fails if the header, `written` bytes back, has left `out` for a file or a pipe. */
static bool raise_header(GString *out, uint64_t written) {
    if (written > out->len || !g_str_has_prefix(out->str + out->len - written, header_start)) {
        return false;
    }
    out->str[out->len - written + strlen(header_start)] = '0' + VERSION_2;
    return true;
}

void native_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    const size_t start = out->len;
    if (writer->count == 0) {
        g_string_append_printf(out, "%s%d,\n  \"puzzles\": [", header_start, VERSION_1);
    }
    g_string_append_printf(out, "%s\n%*s", writer->count > 0 ? "," : "", MARGIN, "");
    if (!append_as_version_1(writer, puzzle, out)) {
        writer->has_raised_header =
            writer->has_raised_header || raise_header(out, writer->length + out->len - start);
        append_puzzle(puzzle, VERSION_2, SIZE_MAX, !writer->has_raised_header, out);
    }
    writer->length += out->len - start;
}
