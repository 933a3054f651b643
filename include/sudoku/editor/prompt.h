/* What the `:` prompt shows: one line of text, and the words that could complete it. */
#ifndef SUDOKU_EDITOR_PROMPT_H
#define SUDOKU_EDITOR_PROMPT_H

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>

/* The words that could stand from `start` to the end of the line. */
typedef struct {
    GPtrArray *words;
    size_t start;
    size_t chosen;   /* from 1; 0 until Tab steps through them */
    bool takes_more; /* there is one word, a command that takes an argument */
} Completions;

typedef struct {
    GString *text;
    size_t cursor; /* in bytes */
    /* So many bytes at the end are a suggestion, which the first character typed replaces. */
    size_t suggestion_length;
    Completions completions;
} PromptLine;

#endif
