/* The `:` prompt: one line of text with history and completion. */
#ifndef SUDOKU_EDITOR_PROMPT_H
#define SUDOKU_EDITOR_PROMPT_H

#include "sudoku/base/text.h"
#include "sudoku/editor/command.h"

/* The words that could stand from `start` to the end of the line. */
typedef struct {
    GPtrArray *words;
    size_t start;
    size_t chosen; /* from 1; 0 until Tab steps through them */
} Completions;

typedef struct {
    GString *line;
    size_t cursor; /* in bytes */
    /* If not 0, the rest of the line is a suggestion, which the first character typed replaces. */
    size_t suggestion_start;
    Completions completions;
    GPtrArray *history;
    size_t recalled; /* steps back in the history; 0 is the line being typed */
    GString *typed;  /* that line, while an older one shows */
    bool has_loaded_history;
    bool has_new_history;
} Prompt;

#endif
