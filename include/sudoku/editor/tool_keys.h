/* The keys of the tool that is placing a clue, for the key bar. */
#ifndef SUDOKU_EDITOR_TOOL_KEYS_H
#define SUDOKU_EDITOR_TOOL_KEYS_H

#include "sudoku/editor/event.h"

enum {
    TOOL_MOST_KEYS = 8
};

typedef struct {
    Key key;
    const char *label;
} ToolKey;

/* Those that do something just now, the most needed first. */
typedef struct {
    ToolKey items[TOOL_MOST_KEYS];
    unsigned count;
    bool has_draft; /* Esc and undo drop what is half drawn, and the tool stays */
} ToolKeys;

#endif
