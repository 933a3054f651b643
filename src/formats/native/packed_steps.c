/* Writes and reads the steps of version 2. The bytes are cut into lines wherever they fall. */
#include "native/steps.h"
#include "sudoku/core/cell_set.h"

enum {
    LINE_BYTES = 3 * 1024, /* base64 makes four characters of three bytes */
    LINE_CHARACTERS = 4 * 1024,
    ENCODER_SLACK = 8, /* that GLib asks for beyond the text */
};

static void append_step(const History *history, uint32_t index, const char **last_label,
                        GString *out) {
    const Revision step = history_revision(history, index);
    varint_append(index - 1 - step.parent, out);
    varint_append(step.setup == history_setup_index(history, step.parent) ? 0 : step.setup + 1,
                  out);
    varint_append(step.cursor, out);
    const char *label = step.label[0] != '\0' ? step.label : "-";
    const size_t length = strcmp(label, *last_label) == 0 ? 0 : strlen(label);
    varint_append((uint32_t)length, out);
    for (size_t at = 0; at < length; at++) {
        g_string_append_c(out, (char)(g_ascii_isgraph(label[at]) ? label[at] : '-'));
    }
    *last_label = label;
    varint_append((uint32_t)step.delta.length, out);
    g_string_append_len(out, (const char *)step.delta.bytes, (gssize)step.delta.length);
}

/* Moves the first line's worth of bytes, or all if there are fewer, into the items. */
static void take_line(GString *bytes, GString *items) {
    char line[LINE_CHARACTERS + ENCODER_SLACK];
    const size_t taken = MIN(bytes->len, LINE_BYTES);
    int state = 0;
    int saved = 0;
    size_t length =
        g_base64_encode_step((const uint8_t *)bytes->str, taken, FALSE, line, &state, &saved);
    length += g_base64_encode_close(FALSE, line + length, &state, &saved);
    string_list_append(line, length, items);
    g_string_erase(bytes, 0, (gssize)taken);
}

void packed_steps_write(const History *history, GString *items) {
    g_autoptr(GString) bytes = g_string_new(NULL);
    const char *last_label = "";
    for (uint32_t index = 1; index < history->revision_count; index++) {
        append_step(history, index, &last_label, bytes);
        while (bytes->len >= LINE_BYTES) {
            take_line(bytes, items);
        }
    }
    if (bytes->len > 0) {
        take_line(bytes, items);
    }
}

/* GLib passes over what is not base64, which shows as too few bytes. */
static bool decode(StringList list, GString *bytes, Error *error) {
    const char *line = NULL;
    size_t length = 0;
    for (size_t number = 1; string_list_next(&list, &line, &length); number++) {
        const size_t kept = bytes->len;
        int state = 0;
        unsigned saved = 0;
        const size_t decoded = g_base64_decode_step(
            line, length, (uint8_t *)text_extend(bytes, length + ENCODER_SLACK), &state, &saved);
        g_string_truncate(bytes, kept + decoded);
        if (length == 0 || (decoded + 2) / 3 * 4 != length) {
            return error_set(error, "string %zu of \"%s\" is not base64", number, PACKED_STEPS_KEY);
        }
    }
    return true;
}

static bool take_span(ByteSpan *bytes, uint32_t longest, ByteSpan *span) {
    uint32_t length = 0;
    if (!varint_take(bytes, longest, &length) || length > bytes->length) {
        return false;
    }
    *span = (ByteSpan){bytes->bytes, length};
    *bytes = (ByteSpan){bytes->bytes + length, bytes->length - length};
    return true;
}

/* `label` holds that of the step before, which an empty one repeats. */
static bool take_label(ByteSpan *bytes, char label[REVISION_LABEL_SIZE]) {
    ByteSpan text = {0};
    bool is_sound = take_span(bytes, REVISION_LABEL_SIZE - 1, &text);
    for (size_t at = 0; is_sound && at < text.length; at++) {
        label[at] = (char)text.bytes[at];
        label[at + 1] = '\0';
        is_sound = g_ascii_isgraph(label[at]);
    }
    return is_sound && label[0] != '\0';
}

static bool take_step(ByteSpan *bytes, History *history, char label[REVISION_LABEL_SIZE]) {
    const uint32_t size = history_setup(history, 0)->layout.size;
    const uint32_t last = (uint32_t)history->revision_count - 1;
    uint32_t steps_back = 0;
    uint32_t setup = 0;
    uint32_t cursor = 0;
    Revision step = {.label = label};
    if (!varint_take(bytes, last, &steps_back) ||
        !varint_take(bytes, (uint32_t)history->setup_count, &setup) ||
        !varint_take(bytes, size * size - 1, &cursor) || !take_label(bytes, label) ||
        !take_span(bytes, UINT32_MAX, &step.delta)) {
        return false;
    }
    step.parent = last - steps_back;
    step.setup = setup > 0 ? setup - 1 : history_setup_index(history, step.parent);
    step.cursor = (CellIndex)cursor;
    history_add(history, &step);
    return true;
}

static bool is_sound_cell(const Cell *cell, unsigned size) {
    const DigitSet coloured = cell_coloured_marks(cell);
    bool is_sound = cell->value <= size && (cell->value != 0 || !cell->is_given) &&
                    (cell->corner | cell->centre | cell->allowed | coloured) <= digit_set_all(size);
    for (DigitSet left = coloured; is_sound && left != 0;) {
        is_sound = cell_mark_colour(cell, digit_set_pop(&left)) <= COLOUR_COUNT;
    }
    return is_sound;
}

typedef struct {
    const History *history;
    uint32_t revision; /* the last that was checked */
} Check;

static bool check_step(void *context, uint32_t revision, Cell *cells, Strikes *strikes) {
    Check *check = context;
    check->revision = revision;
    const Revision step = history_revision(check->history, revision);
    const Layout *layout = &history_setup(check->history, step.setup)->layout;
    CellSet changed = {0};
    DeltaReader reader = delta_read(step.delta, strikes);
    while (delta_next(&reader)) {
        if (reader.cell >= layout->size * layout->size || cell_set_has(&changed, reader.cell)) {
            return false;
        }
        cell_set_add(&changed, reader.cell);
        cells[reader.cell] = delta_flip(&reader, &cells[reader.cell]);
        if (!is_sound_cell(&cells[reader.cell], layout->size)) {
            return false;
        }
    }
    const bool keeps_strikes =
        !reader.has_strikes && step.setup == history_setup_index(check->history, step.parent);
    return !reader.is_damaged && (keeps_strikes || strikes_fit(strikes, layout));
}

bool packed_steps_read(StringList list, History *history, Position *start, Error *error) {
    g_autoptr(GString) decoded = g_string_new(NULL);
    if (!decode(list, decoded, error)) {
        return false;
    }
    char label[REVISION_LABEL_SIZE] = "";
    for (ByteSpan bytes = byte_span_of(decoded); bytes.length > 0;) {
        if (!take_step(&bytes, history, label)) {
            return error_set(error, "step %zu of the history is damaged", history->revision_count);
        }
    }
    Check check = {.history = history};
    return history_tour(history, start->cells, &start->strikes, check_step, &check) ||
           error_set(error, "step %u of the history leads to an impossible position",
                     check.revision);
}
