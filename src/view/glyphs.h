/* The characters that lines are drawn with, in Unicode and in ASCII. Cell contents are always
 * ASCII, since terminals disagree about the width of much else. */
#ifndef SUDOKU_VIEW_GLYPHS_H
#define SUDOKU_VIEW_GLYPHS_H

#include <stdbool.h>
#include <stdint.h>

/* The line between two cells, from the weakest. */
typedef enum {
    EDGE_NONE,
    EDGE_FAINT, /* between cells that are in no cage, when others are */
    EDGE_THIN,
    EDGE_HEAVY_OPEN, /* a box's border where a cage crosses it */
    EDGE_HEAVY,
    EDGE_COUNT,
} Edge;

typedef struct {
    uint32_t across[EDGE_COUNT];
    uint32_t down[EDGE_COUNT];
    uint32_t dot, shade, falling, rising, crossing;
    uint32_t side, corners[4]; /* of a dialog; the corners in reading order */
} Glyphs;

/* The Unicode set, or the ASCII one. */
const Glyphs *glyphs_for(bool is_unicode);
/* Where four lines meet. */
uint32_t glyphs_junction(const Glyphs *glyphs, Edge up, Edge right, Edge down, Edge left);

#endif
