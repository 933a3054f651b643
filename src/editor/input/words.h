/* Taking a command's argument apart. */
#ifndef SUDOKU_EDITOR_INPUT_WORDS_H
#define SUDOKU_EDITOR_INPUT_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A longer word is cut, and then matches nothing that is asked for. */
typedef struct {
    char text[64];
} Word;

/* Takes the next word, "" at the end, and moves `*rest` to the one after it. */
Word word_take(const char **rest);
/* A whole number from 0 to `limit`, with nothing after it. */
bool word_to_number(const char *word, uint64_t limit, uint64_t *number);
/* The index in a list that ends with NULL; -1 if it is not there. */
int word_find(const char *const *words, const char *word);

#endif
