/* The two kinds of dialog. They are plain data that the view draws, and states of the one loop. */
#ifndef SUDOKU_EDITOR_DIALOG_H
#define SUDOKU_EDITOR_DIALOG_H

#include "sudoku/editor/event.h"

#include <glib.h>

typedef struct {
    Key key; /* may be KEY_NONE */
    char *label;
    char *detail;
    char *command; /* the line that choosing it runs; "" only closes the menu */
} MenuItem;

/* A question or a list of choices, in a box over the grid. */
typedef struct {
    char *title;
    GString *text;
    const char *action; /* what Enter does, for the key bar */
    MenuItem *items;
    size_t count, capacity;
    size_t selected;
    bool explains_choice; /* a detail that does not fit is worth the status line */
} Menu;

typedef enum {
    PARAGRAPH_HEADING,
    PARAGRAPH_COLUMNS, /* heads a table: a term, and the names of its columns between tabs */
    PARAGRAPH_TEXT,
    PARAGRAPH_ROW,      /* of that table, likewise */
    PARAGRAPH_ENTRY,    /* a term, with its text beside it */
    PARAGRAPH_VERBATIM, /* to be selected and copied: no margin, and broken only where it must be */
} ParagraphKind;

typedef struct {
    ParagraphKind kind;
    char *term;
    char *text;
} Paragraph;

/* A full screen of text that scrolls. */
typedef struct {
    char *title;
    Paragraph *paragraphs;
    size_t count, capacity;
    unsigned scroll;    /* in screen rows */
    bool is_selectable; /* the terminal gets the mouse back, for selecting text */
    Key next_key;       /* runs `next_command`, which leads to a related page */
    const char *next_label;
    const char *next_command;
} Page;

#endif
