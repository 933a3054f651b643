/* The ways of spelling one cell, in a grid or in JSON: "5", "05", "5.0", "null", "+5", "139". */
#ifndef FORMATS_COMMON_TOKEN_H
#define FORMATS_COMMON_TOKEN_H

#include "common/symbols.h"

typedef struct {
    const char *start;
    unsigned length; /* 0 for a cell that holds nothing */
} Token;

typedef enum {
    FLAG_NONE,
    FLAG_GIVEN,     /* "8." */
    FLAG_ENTRY,     /* "u8" or "+8" */
    FLAG_CANDIDATE, /* "(8)" */
} TokenFlag;

/* "12" is both a symbol and two candidates; the grid's size decides. */
typedef struct {
    Symbol symbol;       /* 0 if it cannot be one */
    DigitSet candidates; /* 0 if it cannot be a list of them */
    TokenFlag flag;
} TokenMeaning;

enum {
    TOKEN_NO_LABEL = -1,
    TOKEN_LETTER_LABEL = SYMBOL_LARGEST_NUMBER + 1,
};

/* The text between two places, less the characters of `padding` at its ends. */
static inline Token token_between(const char *start, const char *end, const char *padding) {
    while (start < end && char_is_among(*start, padding)) {
        start++;
    }
    while (start < end && char_is_among(end[-1], padding)) {
        end--;
    }
    return (Token){start, (unsigned)(end - start)};
}

/* All that the token could stand for. */
TokenMeaning token_meaning(Token token);
/* Whether it has any meaning. A single character always has. */
bool token_is_cell(Token token);
/* Whether it is "null", "NaN" or the like. */
bool token_is_blank_word(Token token);
/* The number of a label such as "3", "3." or "c3", or the place of a letter in the alphabet plus
 * TOKEN_LETTER_LABEL, or else TOKEN_NO_LABEL. */
int token_label(Token token);

#endif
