/* Pictures by kitty's graphics protocol. The terminal keeps each tile that it was sent as an image
 * with a number, so showing one again costs a few bytes. Images lie over the text until deleted. */
#ifndef SUDOKU_TERM_PICTURE_KITTY_H
#define SUDOKU_TERM_PICTURE_KITTY_H

#include "tiling.h"

/* Deletes every picture, and lets the terminal free the images. */
#define KITTY_DELETE_ALL "\033_Ga=d,d=A,q=2\033\\"

/* What the terminal holds. */
typedef struct Kitty Kitty;

Kitty *kitty_create(void);
/* Accepts NULL. It deletes nothing in the terminal. */
void kitty_free(Kitty *kitty);
/* Whether the terminal holds so much that it is time to delete all and begin again. */
bool kitty_is_full(const Kitty *kitty);

/* Appends what turns the tiles on show into the wanted ones. It moves the cursor. */
void kitty_update(Kitty *kitty, const Tiling *shown, const Tiling *wanted, Bitmap bitmap,
                  GString *out);

#endif
