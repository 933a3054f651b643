#include "grid/row.h"

#include "ascii.h"
#include "sudoku/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_ROW = 8192,
    MOST_CHECKED = 64,
    FEWEST_CELLS_BEFORE_PROSE = 6,
};

static const char sign_kinds[] = ".0_*-+?=~^#";

static const bool is_separator[UINT8_MAX + 1] = {
    [' '] = true,  ['\t'] = true, [','] = true, [';'] = true, ['"'] = true, ['\''] = true,
    ['`'] = true,  ['['] = true,  [']'] = true, ['{'] = true, ['}'] = true, ['/'] = true,
    ['\\'] = true, ['|'] = true,  ['!'] = true, [':'] = true, ['&'] = true,
};

static size_t separator_length(const char *text) {
    size_t length = 0;
    while (is_separator[(uint8_t)text[length]]) {
        length++;
    }
    return length;
}

static unsigned word_length(const char *text) {
    unsigned length = 0;
    while (text[length] != '\0' && !is_separator[(uint8_t)text[length]]) {
        length++;
    }
    return length;
}

Place row_place(const Row *row, const char *at) {
    return (Place){row->number, (uint32_t)(at - row->text) + 1};
}

Place row_start(const Row *row) {
    return row_place(row, row->text + strspn(row->text, " "));
}

bool row_has_zeros_or_signs(const Row *row) {
    return row->signs != 0;
}

static unsigned cut_apart(const char *text, bool by_character, Token *tokens, unsigned capacity) {
    unsigned count = 0;
    for (unsigned length = 0; *(text += separator_length(text)) != '\0'; text += length) {
        length = by_character ? 1 : word_length(text);
        if (by_character && (*text == '(' || *text == ')')) {
            continue;
        }
        if (count < capacity) {
            tokens[count] = (Token){text, length};
        }
        count++;
    }
    return count;
}

static Token trim_field(const char *start, const char *end) {
    static const char padding[] = " \t\"'`=[]{}\\";
    while (start < end && ascii_is_among(*start, padding)) {
        start++;
    }
    while (start < end && ascii_is_among(end[-1], padding)) {
        end--;
    }
    return (Token){start, (unsigned)(end - start)};
}

static const char *field_end(const char *text, const char *delimiters) {
    const char *quote = text + strspn(text, " ");
    const char *closing = *quote == '"' ? strchr(quote + 1, '"') : NULL;
    const bool is_one_cell = closing != NULL && closing - quote <= 12;
    text = is_one_cell ? closing : text;
    return text + strcspn(text, delimiters);
}

static unsigned cut_fields(const char *text, Cut cut, Token *tokens, unsigned capacity) {
    static const char *const delimiters_of[CUT_COUNT] = {
        [CUT_TABS] = "\t",
        [CUT_COMMAS] = ",",
        [CUT_SEMICOLONS] = ";",
        [CUT_BARS] = ROW_BARS,
        [CUT_DOUBLE_BARS] = (ROW_BARS "[]"),
    };
    const char *delimiters = delimiters_of[cut];
    unsigned count = 0;
    for (const char *start = text;; count++) {
        const char *end = field_end(start, delimiters);
        if (count < capacity) {
            tokens[count] = trim_field(start, end);
        }
        if (*end == '\0') {
            return count + 1;
        }
        start = end + (cut == CUT_DOUBLE_BARS ? strspn(end, delimiters) : 1);
    }
}

unsigned row_cut(const Row *row, Cut cut, Token *tokens, unsigned capacity) {
    return cut <= CUT_CHARACTERS ? cut_apart(row->text, cut == CUT_CHARACTERS, tokens, capacity)
                                 : cut_fields(row->text, cut, tokens, capacity);
}

static bool is_letter(char character) {
    return ascii_is_letter(character) || character == LINE_FOREIGN;
}

/* Letters that could be cells: hexadecimal capitals, blanks, a full row, or labels in order. */
static bool are_cell_letters(Token token) {
    uint32_t seen = 0;
    bool is_in_order = token.length >= 3;
    for (unsigned at = 0; at < token.length; at++) {
        seen |= 1U << (token.start[at] & 0x1F);
        is_in_order &= at == 0 || token.start[at] == token.start[at - 1] + 1;
    }
    const bool is_full_row = token.length >= 16 && digit_set_count(seen) == token.length;
    return is_in_order || is_full_row || strspn(token.start, "ABCDEFG") >= token.length ||
           strspn(token.start, "xXoO") >= token.length;
}

static bool is_word(Token token) {
    token = token.start[0] == '(' ? (Token){token.start + 1, token.length - 1} : token;
    Token letters = {token.start, 0};
    while (letters.length < token.length && is_letter(token.start[letters.length])) {
        letters.length++;
    }
    if (letters.length < 2 || token_is_blank_word(letters) || are_cell_letters(letters)) {
        return false;
    }
    unsigned blanks = 0;
    for (unsigned at = letters.length; at < token.length; at++) {
        blanks += ascii_is_among(token.start[at], "._+*");
    }
    return blanks < 2 || token.length < GRID_DEFAULT_SIZE;
}

static bool opens_remark(const char *at, bool follows_cells) {
    if (!follows_cells || !ascii_is_among(at[-1], " \t")) {
        return false;
    }
    const bool is_aside = *at == '(' && strcspn(at, " ") < strcspn(at, ")");
    return is_aside || (at[0] == '#' && !ascii_is_digit(at[1])) || *at == '%' ||
           (at[0] == '<' && !ascii_is_digit(at[1])) || (at[0] == '-' && at[1] == '>');
}

/* The terminator if there is none. */
static char *find_prose(char *text) {
    char *slashes = strstr(text, "//");
    char *at = text;
    for (bool follows_cells = false; *(at += separator_length(at)) != '\0'; follows_cells = true) {
        const Token token = {at, word_length(at)};
        if (slashes != NULL && at > slashes) {
            return slashes;
        }
        if (is_word(token) || opens_remark(at, follows_cells)) {
            break;
        }
        at += token.length;
    }
    return at;
}

/* "Puzzle:" before the first row. */
static void blank_caption(char *text) {
    char *start = text + strspn(text, " \t");
    const size_t length = strcspn(start, ":=");
    if (start[length] != '\0' && ascii_is_listed(start, length, "puzzle grid board sudoku input") &&
        cut_apart(start + length + 1, true, NULL, 0) == GRID_DEFAULT_SIZE) {
        memset(start, ' ', length + 1);
    }
}

/* "Row 3:", "r3" and "3)". A bare number is left for the whole grid to judge. */
static void blank_label(char *text) {
    char *start = text + strspn(text, " \t|\"");
    char *at = start + (ascii_starts_with(start, "row") ? 3 : (*start | 0x20) == 'r');
    const bool has_word = at > start;
    at += at - start == 3 && *at == ' ';
    const size_t digits = strspn(at, ASCII_DIGITS);
    at += digits;
    const bool has_mark = *at == ')' || (has_word && ascii_is_among(*at, ":."));
    if (digits >= 1 && digits <= 2 && (has_word || has_mark) &&
        ascii_is_among(at[has_mark], " \t,;|\"")) {
        memset(start, ' ', (size_t)(at - start) + has_mark);
    }
}

/* A spreadsheet's remark keeps its place among the fields. */
static void blank_prose(char *text, char *prose) {
    const char *delimiter = strpbrk(text, "\t,;");
    const bool is_sheet = delimiter != NULL && delimiter < prose &&
                          ascii_is_among(prose[prose[-1] == '"' ? -2 : -1], "\t,;");
    for (char *at = prose; *at != '\0'; at++) {
        *at = (char)(is_sheet && *at == *delimiter ? *at : ' ');
    }
}

static bool counts_up(const Token *tokens, unsigned count) {
    int last = count >= GRID_MIN_SIZE && count <= MOST_CHECKED ? token_label(tokens[0]) : -1;
    bool is_ruler = last == 0 || last == 1 || last == TOKEN_LETTER_LABEL + 1;
    for (unsigned index = 1; is_ruler && index < count; index++) {
        const int label = token_label(tokens[index]);
        const bool skips_i = label == TOKEN_LETTER_LABEL + 10 && last == label - 2;
        is_ruler = label == last + 1 || skips_i || (last == 9 && label == TOKEN_LETTER_LABEL + 1);
        last = label;
    }
    return is_ruler;
}

static void try_cut(Row *row, Cut cut) {
    Token tokens[MOST_CHECKED];
    const unsigned count = row_cut(row, cut, tokens, MOST_CHECKED);
    bool is_sound = count > 1 || cut <= CUT_CHARACTERS;
    for (unsigned index = 0; is_sound && index < count && index < MOST_CHECKED; index++) {
        is_sound = token_is_cell(tokens[index]);
    }
    row->counts[cut] = count;
    row->sound_cuts |= (unsigned)is_sound << cut;
    row->is_ruler |= cut <= CUT_CHARACTERS && counts_up(tokens, count);
}

/* A zero after a digit may belong to a number such as 10. */
static void survey(Row *row) {
    bool has_values = false;
    for (const char *at = row->text; *at != '\0'; at++) {
        has_values |= ascii_is_digit(*at) || is_letter(*at);
        const char *kind =
            *at <= '0' || !ascii_is_alphanumeric(*at) ? strchr(sign_kinds, *at) : NULL;
        if (kind != NULL && !(*at == '0' && at > row->text && ascii_is_among(at[-1], "12") &&
                              !ascii_is_digit(at[1]))) {
            row->signs |= 1U << (kind - sign_kinds);
        }
    }
    for (Cut cut = 0; cut < CUT_COUNT; cut++) {
        try_cut(row, cut);
    }
    /* The few values among a sheet's empty fields are not the row of some smaller grid. */
    for (Cut cut = CUT_TABS; cut < CUT_COUNT && (row->signs & (SIGN_DOT | SIGN_ZERO)) == 0; cut++) {
        if ((row->sound_cuts >> cut & 1) != 0 && row->counts[cut] >= GRID_DEFAULT_SIZE &&
            row->counts[CUT_WORDS] < GRID_DEFAULT_SIZE &&
            row->counts[CUT_WORDS] + 2 < row->counts[cut]) {
            row->sound_cuts &= ~(1U << CUT_WORDS | 1U << CUT_CHARACTERS);
        }
    }
    row->kind = has_values ? ROW_VALUES : row->counts[CUT_WORDS] > 0 ? ROW_SIGNS : ROW_VOID;
}

bool row_make(const Line *line, Row *row) {
    if (line->plain->len > LONGEST_ROW) {
        return false;
    }
    *row = (Row){.text = g_strdup(line->plain->str), .number = line->raw.number};
    blank_caption(row->text);
    blank_label(row->text);
    char *prose = find_prose(row->text);
    if (*prose != '\0') {
        const char first = *prose;
        *prose = '\0';
        const bool is_row = cut_apart(row->text, true, NULL, 0) >= FEWEST_CELLS_BEFORE_PROSE ||
                            cut_apart(row->text, false, NULL, 0) >= GRID_MIN_SIZE ||
                            cut_fields(row->text, CUT_COMMAS, NULL, 0) > GRID_DEFAULT_SIZE;
        if (!is_row) {
            free(row->text);
            return false;
        }
        *prose = first;
        blank_prose(row->text, prose);
    }
    survey(row);
    return true;
}
