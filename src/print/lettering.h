/* Sets UTF-8 text on a page. Western text uses Helvetica, which every PDF reader has. Other
 * alphabets use DejaVu Sans, embedded if it is installed, and Chinese, Japanese and Korean use the
 * reader's own fonts. A character that none of them has is printed as a question mark. */
#ifndef SUDOKU_PRINT_LETTERING_H
#define SUDOKU_PRINT_LETTERING_H

#include "sudoku/base/text.h"

#include <hpdf.h>

typedef struct Lettering Lettering;

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
} Alignment;

typedef struct {
    float size;
    bool is_bold;
    float grey; /* 0 is black, 1 is white */
    Alignment alignment;
} Style;

/* The height of Helvetica's digits, as a share of its size. */
#define DIGIT_HEIGHT 0.70F

/* Keeps the fonts of one document, which must outlive it. */
Lettering *lettering_create(HPDF_Doc document) __attribute__((returns_nonnull));
/* Leaves the fonts to the document. */
void lettering_free(Lettering *lettering);

/* How wide the string is drawn, in the units of the style's size. */
float lettering_width(Lettering *lettering, const char *string, Style style);
/* Draws one line. `at` is on the baseline. */
void lettering_draw(Lettering *lettering, HPDF_Page page, HPDF_Point at, const char *string,
                    Style style);

#endif
