/* Reads the text of one cell as a number, a blank, candidates or a label. */
#include "common/token.h"

enum {
    LONGEST_NUMBER = 23,   /* "5." and more decimal places than a spreadsheet shows */
    MOST_MARK_LETTERS = 2, /* beside candidates, as in "a139B"; more make a word */
};

/* The set of a digit from 1 to 9; empty for any other character. */
static DigitSet set_of(int character) {
    return character >= '1' && character <= '9' ? digit_set_of((unsigned)character - '0') : 0;
}

static Token drop(Token token, unsigned front, unsigned back) {
    return (Token){token.start + front, token.length - front - back};
}

static bool is_wrapped(Token token, char front, char back) {
    return token.length > 2 && token.start[0] == front && token.start[token.length - 1] == back;
}

/* Whether a token that is not empty is one character over and over. */
static bool is_uniform(Token token) {
    return memcmp(token.start, token.start + 1, token.length - 1) == 0;
}

/* Markdown's. */
static Token without_emphasis(Token token) {
    while ((is_wrapped(token, '*', '*') || is_wrapped(token, '_', '_')) && !is_uniform(token)) {
        token = drop(token, 1, 1);
    }
    return token;
}

bool token_is_blank_word(Token token) {
    return token.length <= strlen("null") && char_is_among(*token.start, "nN-#") &&
           scan_is_listed(token.start, token.length, "null none nil nan na n/a -1 #n/a");
}

/* A whole number in any of a spreadsheet's forms: "5", "05", "5.0", "5,00" or "1.2E+01". Returns 0
 * for anything else. */
static Symbol read_number(Token token) {
    char copy[LONGEST_NUMBER + 1] = "";
    memcpy(copy, token.start, token.length <= LONGEST_NUMBER ? token.length : 0);
    const size_t whole = strspn(copy, DIGITS);
    const char *fraction = copy + whole + char_is_among(copy[whole], ".,");
    const char *end = fraction + strspn(fraction, DIGITS);
    const char *rest = end;
    uint32_t shift = 0;
    if (scan_starts_with(rest, "e+")) {
        rest += 2;
        rest = scan_number(&rest, 1, &shift) ? rest : end;
    }
    if (whole < 1 || whole + shift > 2 || *rest != '\0') {
        return 0;
    }
    unsigned number =
        whole == 1 ? char_base_36(copy[0]) : char_base_36(copy[0]) * 10 + char_base_36(copy[1]);
    if (shift > 0) {
        number = number * 10 + (fraction < end ? char_base_36(*fraction++) : 0);
    }
    return fraction + strspn(fraction, "0") == end ? symbol_of_number(number) : 0;
}

/* Forums mark cells with signs and letters, and put a dash before what is being eliminated. */
static DigitSet read_candidates(Token token) {
    DigitSet digits = 0;
    unsigned letters = 0;
    bool is_sorted = true;
    for (unsigned at = 0; at < token.length; at++) {
        const char character = token.start[at];
        const DigitSet digit = set_of(character);
        letters += g_ascii_isalpha(character);
        if ((digits & digit) != 0 || letters > MOST_MARK_LETTERS ||
            !(digit != 0 || g_ascii_isalpha(character) ||
              char_is_among(character, "*#()-+^@%&$~=<>"))) {
            return 0;
        }
        is_sorted &= digit == 0 || digit > digits;
        digits |= digit;
    }
    /* All nine digits out of order are a solved row. */
    return is_sorted || digit_set_count(digits) < CLASSIC_SIZE ? digits : 0;
}

static TokenFlag read_flag(Token token) {
    if (token.length == 2 && token.start[1] == '.') {
        return FLAG_GIVEN;
    }
    if (token.length == 2 && (token.start[0] == 'u' || token.start[0] == '+')) {
        return FLAG_ENTRY;
    }
    return token.length == 3 && is_wrapped(token, '(', ')') ? FLAG_CANDIDATE : FLAG_NONE;
}

TokenMeaning token_meaning(Token token) {
    token = without_emphasis(token);
    if (token.length <= 1) {
        const Symbol symbol = token.length == 0 ? ' ' : (Symbol)token.start[0];
        return (TokenMeaning){symbol, set_of(symbol), FLAG_NONE};
    }
    if (token.length == 2 && is_uniform(token) &&
        (symbol_is_blank(*token.start) || char_is_among(*token.start, "xX"))) {
        return (TokenMeaning){.symbol = (Symbol)*token.start};
    }
    if (token_is_blank_word(token)) {
        return (TokenMeaning){.symbol = ' '};
    }
    TokenMeaning meaning = {read_number(token), read_candidates(token), read_flag(token)};
    if (meaning.symbol >= '0' && meaning.symbol <= '9') {
        meaning.candidates = set_of(meaning.symbol);
    } else if (meaning.symbol == 0 && digit_set_count(meaning.candidates) == 1) {
        meaning.symbol = symbol_of_number(digit_set_first(meaning.candidates));
    }
    return meaning;
}

bool token_is_cell(Token token) {
    if (token.length <= 1) {
        return true;
    }
    const TokenMeaning meaning = token_meaning(token);
    return meaning.symbol != 0 || meaning.candidates != 0;
}

int token_label(Token token) {
    token = without_emphasis(token);
    if (token.length == 1 && g_ascii_isalpha(*token.start)) {
        return TOKEN_LETTER_LABEL + g_ascii_tolower(*token.start) - 'a' + 1;
    }
    while (token.length > 1 && g_ascii_isalpha(*token.start)) {
        token = drop(token, 1, 0);
    }
    const Symbol symbol = read_number(token);
    return symbol != 0 ? (int)symbol_number(symbol) : TOKEN_NO_LABEL;
}
