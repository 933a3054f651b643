/* Reads and writes the fields and sections of an .sdk file. */
#include "sdk/sdk.h"

#include "common/symbols.h"

/* The letters of the fields that hold each caption. The first of each is the one written. */
static const char *const caption_fields[CAPTION_COUNT] = {"D", "A", "CBSLU"};
/* The numbers of solutions and of clues, and the time. */
static const char other_fields[] = "NHT";

static const char *const section_names[] = {
    [SDK_PUZZLE] = "[Puzzle]",
    [SDK_STATE] = "[State]",
    [SDK_MARKS] = "[PencilMarks]",
    [SDK_COLOURS] = "[Colours]",
};

bool sdk_is_field(const char *text, bool follows_field, CaptionKind *kind) {
    if (text[0] != '#') {
        return false;
    }
    for (*kind = 0; *kind < CAPTION_COUNT && !char_is_among(text[1], caption_fields[*kind]);) {
        (*kind)++;
    }
    const bool is_address = text[1] == 'U'; /* which starts in lower case */
    return (*kind < CAPTION_COUNT || char_is_among(text[1], other_fields)) &&
           (follows_field || is_address || !g_ascii_islower(text[2]));
}

SdkSection sdk_section_named(const char *text) {
    for (SdkSection section = SDK_PUZZLE; *text == '[' && section <= SDK_COLOURS; section++) {
        const char *names = section == SDK_COLOURS ? "[Colours] [Colors]" : section_names[section];
        if (scan_is_listed(text, strcspn(text, " \t"), names)) {
            return section;
        }
    }
    return SDK_NO_SECTION;
}

static void put(SdkSection section, Cell *cell, Digit digit) {
    if (section == SDK_MARKS) {
        cell->centre |= digit_set_of(digit);
    } else if (section == SDK_COLOURS) {
        cell->colours = (ColourSet)digit_set_of(digit);
    } else if (!cell->is_given) {
        cell->value = digit;
    }
}

bool sdk_read_row(SdkSection section, unsigned row, const char *text, Cell *cells, Error *error) {
    const bool has_commas = section == SDK_MARKS;
    unsigned column = 0;
    for (; *text != '\0'; text++) {
        const bool is_symbol = g_ascii_isdigit(*text) || symbol_is_blank(*text);
        if (!is_symbol && !char_is_among(*text, ", \t|")) {
            return error_set(error, "row %u of this section holds more than digits", row + 1);
        }
        if (is_symbol && column < CLASSIC_SIZE) {
            put(section, &cells[row * CLASSIC_SIZE + column], digit_from_symbol(*text));
        }
        column += has_commas ? *text == ',' : is_symbol;
    }
    return column + has_commas == CLASSIC_SIZE ||
           error_set(error, "row %u of this section has %u cells, not %d", row + 1,
                     column + has_commas, CLASSIC_SIZE);
}

static void append_section(SdkSection section, bool has_name, const Cell *cells, GString *out) {
    if (has_name) {
        g_string_append_printf(out, "%s\n", section_names[section]);
    }
    for (unsigned index = 0; index < CLASSIC_CELLS; index++) {
        const Cell cell = section == SDK_PUZZLE ? cell_clue(cells[index]) : cells[index];
        if (section == SDK_MARKS) {
            digit_set_append(cell.centre, out);
        } else {
            g_string_append_c(
                out, digit_symbol(section == SDK_COLOURS ? cell_first_colour(&cell) : cell.value));
        }
        const bool ends_row = index % CLASSIC_SIZE == CLASSIC_SIZE - 1;
        if (ends_row || section == SDK_MARKS) {
            g_string_append_c(out, ends_row ? '\n' : ',');
        }
    }
}

void sdk_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    static const PuzzleParts written_for[] = {
        [SDK_STATE] = PART_ENTRIES | PART_CENTRE_MARKS | PART_COLOURS,
        [SDK_MARKS] = PART_CENTRE_MARKS,
        [SDK_COLOURS] = PART_COLOURS,
    };
    g_string_append(out, writer->count > 0 ? "\n" : "");
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        const char *text = puzzle->captions.texts[kind];
        if (text != NULL) {
            g_string_append_printf(out, "#%c%s%s\n", *caption_fields[kind],
                                   g_ascii_isupper(*text) ? "" : " ", text);
        }
    }
    const PuzzleParts parts = puzzle_parts(puzzle);
    append_section(SDK_PUZZLE, (parts & written_for[SDK_STATE]) != 0, puzzle->cells, out);
    for (SdkSection section = SDK_STATE; section <= SDK_COLOURS; section++) {
        if ((parts & written_for[section]) != 0) {
            append_section(section, true, puzzle->cells, out);
        }
    }
}
