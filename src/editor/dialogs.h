/* Building menus and pages, and their keys. */
#ifndef SUDOKU_EDITOR_DIALOGS_H
#define SUDOKU_EDITOR_DIALOGS_H

#include "sudoku/editor/editor.h"

/* Shows an empty menu, for the caller to fill. */
Menu *menu_open(Editor *editor, const char *title) __attribute__((returns_nonnull));
/* The format gives the command line. */
void menu_add(Menu *menu, Key key, const char *label, const char *detail, const char *format, ...)
    G_GNUC_PRINTF(5, 6);
void menu_add_cancel(Menu *menu);
void menu_free(Menu *menu);
void menu_press(Editor *editor, Key key);
void menu_choose(Editor *editor, size_t index);

/* Shows an empty page, likewise. */
Page *page_open(Editor *editor, const char *title) __attribute__((returns_nonnull));
void page_add(Page *page, ParagraphKind kind, const char *term, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void page_free(Page *page);
void page_press(Editor *editor, Key key);

/* Where a key moves a position in a list or a text whose last position is `last`. Returns false for
 * keys that do not move. */
bool dialog_move(const Editor *editor, Key key, uint64_t last, uint64_t *position);
bool dialog_is_closed_by(Key key);

#endif
