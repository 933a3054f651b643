/* Tells a row from prose, blanks out its label and remarks, and cuts it in every way. */
#include "freeform/grid/row.h"

enum {
    LONGEST_ROW = 8192,       /* a whole 25x25 spelled out on one line is shorter */
    MOST_CHECKED_PIECES = 64, /* more than any row has, with its margins */
    LONGEST_QUOTED_CELL = 11, /* nine candidates with marks; a longer quote may hold many cells */
    LONGEST_LABEL = 2,        /* digits */
    /* Before a remark. Fewer are a number that starts a sentence, such as a year. */
    FEWEST_CHARACTERS_BEFORE_PROSE = 6,
    /* Letters that are no word. */
    FEWEST_LETTERS_IN_ORDER = 3,     /* labels; two may be a word such as "no" */
    FEWEST_DISTINCT_LETTERS = 16,    /* a full row of a large grid; no word has as many */
    FEWEST_BLANKS_AFTER_LETTERS = 2, /* one is a full stop */
    /* A sheet's row may have a margin at each end and still be read by its words. */
    MOST_EMPTY_MARGINS = 2,
};

static const char sign_kinds[] = ".0_*-+?=~^#";

static const bool is_separator[UINT8_MAX + 1] = {
    [' '] = true,  ['\t'] = true, [','] = true, [';'] = true, ['"'] = true, ['\''] = true,
    ['`'] = true,  ['['] = true,  [']'] = true, ['{'] = true, ['}'] = true, ['/'] = true,
    ['\\'] = true, ['|'] = true,  ['!'] = true, [':'] = true, ['&'] = true,
};

/* How many characters from the start are separators, or else are not. */
static unsigned span_of(const char *text, bool of_separators) {
    unsigned length = 0;
    while (text[length] != '\0' && is_separator[(uint8_t)text[length]] == of_separators) {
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

static unsigned cut_apart(const char *text, Cut cut, Token *tokens, unsigned capacity) {
    unsigned count = 0;
    for (unsigned length = 0; *(text += span_of(text, true)) != '\0'; text += length) {
        length = cut == CUT_CHARACTERS ? 1 : span_of(text, false);
        if (count < capacity) {
            tokens[count] = (Token){text, length};
        }
        count += cut == CUT_WORDS || (*text != '(' && *text != ')');
    }
    return count;
}

static const char *field_end(const char *text, const char *delimiters) {
    const char *quote = text + strspn(text, " ");
    const char *closing = *quote == '"' ? strchr(quote + 1, '"') : NULL;
    text = closing != NULL && closing - quote - 1 <= LONGEST_QUOTED_CELL ? closing : text;
    return text + strcspn(text, delimiters);
}

static unsigned cut_fields(const char *text, Cut cut, Token *tokens, unsigned capacity) {
    static const char *const delimiters[CUT_COUNT] = {[CUT_TABS] = "\t",
                                                      [CUT_COMMAS] = ",",
                                                      [CUT_SEMICOLONS] = ";",
                                                      [CUT_BARS] = ROW_BARS,
                                                      [CUT_DOUBLE_BARS] = (ROW_BARS "[]")};
    for (unsigned count = 0;; count++) {
        const char *end = field_end(text, delimiters[cut]);
        if (count < capacity) {
            tokens[count] = token_between(text, end, " \t\"'`=[]{}\\");
        }
        if (*end == '\0') {
            return count + 1;
        }
        text = end + (cut == CUT_DOUBLE_BARS ? strspn(end, delimiters[cut]) : 1);
    }
}

unsigned row_cut(const Row *row, Cut cut, Token *tokens, unsigned capacity) {
    return cut <= CUT_CHARACTERS ? cut_apart(row->text, cut, tokens, capacity)
                                 : cut_fields(row->text, cut, tokens, capacity);
}

static bool is_letter(char character) {
    return g_ascii_isalpha(character) || character == LINE_FOREIGN;
}

/* Letters that could be cells: hexadecimal capitals, blanks, a full row, or labels in order. */
static bool are_cell_letters(Token token) {
    uint32_t seen = 0;
    bool is_in_order = token.length >= FEWEST_LETTERS_IN_ORDER;
    for (unsigned at = 0; at < token.length; at++) {
        seen |= 1U << (token.start[at] % 32); /* the same bit for either case */
        is_in_order &= at == 0 || token.start[at] == token.start[at - 1] + 1;
    }
    const bool is_full_row =
        token.length >= FEWEST_DISTINCT_LETTERS && digit_set_count(seen) == token.length;
    return is_in_order || is_full_row || strspn(token.start, "ABCDEFG") >= token.length ||
           strspn(token.start, "xXoO") >= token.length;
}

static bool is_word(Token token) {
    token = token.start[0] == '(' ? (Token){token.start + 1, token.length - 1} : token;
    Token letters = {token.start, 0};
    while (letters.length < token.length && is_letter(token.start[letters.length])) {
        letters.length++;
    }
    if (letters.length <= 1 || token_is_blank_word(letters) || are_cell_letters(letters)) {
        return false;
    }
    unsigned blanks = 0;
    for (unsigned at = letters.length; at < token.length; at++) {
        blanks += char_is_among(token.start[at], "._+*");
    }
    return blanks < FEWEST_BLANKS_AFTER_LETTERS || token.length < CLASSIC_SIZE;
}

/* `at` follows some cells. */
static bool opens_remark(const char *at) {
    return char_is_among(at[-1], " \t") &&
           ((*at == '(' && strcspn(at, " ") < strcspn(at, ")")) || *at == '%' ||
            (char_is_among(*at, "#<") && !g_ascii_isdigit(at[1])) ||
            (at[0] == '-' && at[1] == '>'));
}

/* The terminator if there is none. */
static char *find_prose(char *text) {
    char *slashes = strstr(text, "//");
    char *at = text;
    for (bool follows_cells = false; *(at += span_of(at, true)) != '\0'; follows_cells = true) {
        const Token token = {at, span_of(at, false)};
        if (slashes != NULL && at > slashes) {
            return slashes;
        }
        if (is_word(token) || (follows_cells && opens_remark(at))) {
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
    if (start[length] != '\0' && scan_is_listed(start, length, "puzzle grid board sudoku input") &&
        cut_apart(start + length + 1, CUT_CHARACTERS, NULL, 0) == CLASSIC_SIZE) {
        memset(start, ' ', length + 1);
    }
}

/* "Row 3:", "r3" and "3)". A bare number is left for the whole grid to judge. */
static void blank_label(char *text) {
    char *start = text + strspn(text, " \t|\"");
    const char *at = start + char_is_among(*start, "rR");
    if (scan_starts_with(start, "row")) {
        at = start + strlen("row");
        scan_char(&at, ' ');
    }
    const bool has_word = at > start;
    const size_t digits = strspn(at, DIGITS);
    at += digits;
    const bool has_mark = char_is_among(*at, has_word ? "):." : ")");
    if (digits > 0 && digits <= LONGEST_LABEL && (has_word || has_mark) &&
        char_is_among(at[has_mark], " \t,;|\"")) {
        memset(start, ' ', (size_t)(at - start) + has_mark);
    }
}

/* Blanks out a remark after the cells. Returns false if what comes before it is too little for a
 * row. A spreadsheet's remark keeps its place among the fields. */
static bool blank_prose(char *text, char *prose) {
    *prose = '\0';
    if (cut_apart(text, CUT_CHARACTERS, NULL, 0) < FEWEST_CHARACTERS_BEFORE_PROSE &&
        cut_apart(text, CUT_WORDS, NULL, 0) < GRID_MIN_SIZE &&
        cut_fields(text, CUT_COMMAS, NULL, 0) <= CLASSIC_SIZE) {
        return false;
    }
    const char *delimiter = strpbrk(text, "\t,;");
    const bool is_sheet =
        delimiter != NULL && char_is_among(prose[prose[-1] == '"' ? -2 : -1], "\t,;");
    *prose = ' ';
    for (char *at = prose; *at != '\0'; at++) {
        *at = (char)(is_sheet && *at == *delimiter ? *at : ' ');
    }
    return true;
}

/* From 0, 1 or A. Letters may leave out I, and may go on from 9. */
static bool counts_up(const Token *tokens, unsigned count) {
    const int a = TOKEN_LETTER_LABEL + 1;
    int last = count >= GRID_MIN_SIZE && count <= MOST_CHECKED_PIECES ? token_label(tokens[0])
                                                                      : TOKEN_NO_LABEL;
    bool is_in_order = last == 0 || last == 1 || last == a;
    for (unsigned index = 1; is_in_order && index < count; index++) {
        const int label = token_label(tokens[index]);
        const bool skips_i = last == a + 'H' - 'A' && label == a + 'J' - 'A';
        is_in_order = label == last + 1 || skips_i || (last == 9 && label == a);
        last = label;
    }
    return is_in_order;
}

static void try_cut(Row *row, Cut cut) {
    Token tokens[MOST_CHECKED_PIECES];
    const unsigned count = row_cut(row, cut, tokens, MOST_CHECKED_PIECES);
    bool is_clean = count > 1 || cut <= CUT_CHARACTERS;
    for (unsigned index = 0; is_clean && index < count && index < MOST_CHECKED_PIECES; index++) {
        is_clean = token_is_cell(tokens[index]);
    }
    row->counts[cut] = count;
    row->clean_cuts |= (unsigned)is_clean << cut;
    row->counts_up |= cut <= CUT_CHARACTERS && counts_up(tokens, count);
    /* The few values among a sheet's empty fields are not the row of some smaller grid. */
    const unsigned words = row->counts[CUT_WORDS];
    if (cut >= CUT_TABS && is_clean && (row->signs & (SIGN_DOT | SIGN_ZERO)) == 0 &&
        count >= CLASSIC_SIZE && words < CLASSIC_SIZE && words + MOST_EMPTY_MARGINS < count) {
        row->clean_cuts &= ~(1U << CUT_WORDS | 1U << CUT_CHARACTERS);
    }
}

static void classify(Row *row) {
    bool has_values = false;
    for (const char *at = row->text; *at != '\0'; at++) {
        const bool is_value = g_ascii_isdigit(*at) || is_letter(*at);
        const bool ends_10_or_20 =
            *at == '0' && at > row->text && char_is_among(at[-1], "12") && !g_ascii_isdigit(at[1]);
        const char *kind = *at == '0' || !is_value ? strchr(sign_kinds, *at) : NULL;
        has_values |= is_value;
        row->signs |= kind != NULL && !ends_10_or_20 ? 1U << (kind - sign_kinds) : 0;
    }
    for (Cut cut = 0; cut < CUT_COUNT; cut++) {
        try_cut(row, cut);
    }
    const RowKind without_values = row->counts[CUT_WORDS] > 0 ? ROW_SIGNS : ROW_VOID;
    row->kind = has_values ? ROW_VALUES : without_values;
}

bool row_make(const Line *line, Row *row) {
    if (line->plain->len > LONGEST_ROW) {
        return false;
    }
    g_autofree char *text = g_strdup(line->plain->str);
    blank_caption(text);
    blank_label(text);
    char *prose = find_prose(text);
    if (*prose != '\0' && !blank_prose(text, prose)) {
        return false;
    }
    *row = (Row){.text = g_steal_pointer(&text), .number = line->raw.number};
    classify(row);
    return true;
}
