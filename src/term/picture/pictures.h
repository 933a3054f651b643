/* Keeps the picture in the terminal the same as that on the canvas, by either protocol. The screen
 * keeps the characters under it blank. A frame is: prepare, draw the characters, update. */
#ifndef SUDOKU_TERM_PICTURE_PICTURES_H
#define SUDOKU_TERM_PICTURE_PICTURES_H

#include "sudoku/base/error.h"
#include "sudoku/view/canvas.h"

typedef enum {
    PROTOCOL_NONE,
    PROTOCOL_KITTY,
    PROTOCOL_SIXEL,
} ProtocolKind;

typedef struct {
    ProtocolKind kind;
    unsigned sixel_colours; /* that one image may have */
    /* tmux drops a whole image when anything is written on one of its rows. */
    bool is_through_multiplexer;
} Protocol;

typedef struct Pictures Pictures;

/* Loads the renderer, which takes some milliseconds, and fails if there is none. */
Pictures *pictures_create(Error *error);
/* Accepts NULL. */
void pictures_free(Pictures *pictures);

/* For when the screen is to be cleared or left: appends what removes the picture, and forgets it.
 */
void pictures_remove(Pictures *pictures, GString *out);
/* Draws the canvas's picture, if any, and returns whether the terminal's differs. The protocol
 * changes only after pictures_remove. */
bool pictures_prepare(Pictures *pictures, const Canvas *canvas, Protocol protocol);
/* Appends what brings the terminal's picture up to date, and leaves the cursor where it was.
 * `has_new_text` says whether characters have been written since the preparation. */
void pictures_update(Pictures *pictures, const Canvas *canvas, bool has_new_text, GString *out);

/* xterm remembers only its latest few images, and when its window is uncovered it repaints no
 * others. Once the picture is patched from more than that, it is best sent again in a quiet moment.
 */
bool pictures_are_patchy(const Pictures *pictures);
/* Makes the next update a whole one. */
void pictures_renew(Pictures *pictures);

#endif
