/* Building a menu, and choosing from it. A zeroed Menu may be started or freed. */
#ifndef SUDOKU_EDITOR_SCREENS_MENU_H
#define SUDOKU_EDITOR_SCREENS_MENU_H

#include "sudoku/editor/dialog.h"

#include <glib.h>

/* Empties it, and gives it a title. */
void menu_start(Menu *menu, const char *title);
void menu_free(Menu *menu);
/* Adds a choice; the format makes its command line. */
void menu_add(Menu *menu, Key key, const char *label, const char *detail, const char *format, ...)
    G_GNUC_PRINTF(5, 6);
/* Adds the choice that only closes it. */
void menu_add_cancel(Menu *menu);

/* These return the command line that was chosen, "" if the menu is closed, and otherwise NULL. */
const char *menu_press(Menu *menu, Key key, unsigned page_rows);
const char *menu_click(const Menu *menu, Target target);

#endif
