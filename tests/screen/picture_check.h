/* Sends canvases through curses and a picture protocol, as the program does, and turns the bytes
 * back into pixels. It fails the test unless they are those of a whole drawing. */
#ifndef TESTS_SCREEN_PICTURE_CHECK_H
#define TESTS_SCREEN_PICTURE_CHECK_H

#include "sudoku/view/theme.h"
#include "term/picture/pictures.h"

typedef struct PictureCheck PictureCheck;

/* Only one may be open at a time. Skips the test if the build has no pictures. */
PictureCheck *picture_check_open(Protocol protocol);
void picture_check_close(PictureCheck *check);
/* Returns how many bytes of pictures the frame took. */
size_t picture_check_frame(PictureCheck *check, const Canvas *canvas, const Display *display,
                           const Theme *theme);

#endif
