/* The characters that lines and signs are drawn with, in Unicode and in ASCII. */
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
    EDGE_DOUBLE, /* around a conflict, where colour cannot show it */
    EDGE_COUNT,
} Edge;

/* The lines that meet at a junction. */
typedef enum {
    ARM_UP,
    ARM_RIGHT,
    ARM_DOWN,
    ARM_LEFT,
    ARM_COUNT,
} Arm;

typedef struct {
    bool is_unicode;
    uint32_t across[EDGE_COUNT];
    uint32_t down[EDGE_COUNT];
    uint32_t dot, shade, fog, falling, rising, crossing;
    uint32_t more;             /* stands for marks that do not fit */
    uint32_t side, corners[4]; /* of a dialog; the corners in reading order */
} Glyphs;

/* The Unicode set, or the ASCII one. */
const Glyphs *glyphs_for(bool is_unicode);
/* Where four lines meet. */
uint32_t glyphs_junction(const Glyphs *glyphs, const Edge arms[ARM_COUNT]);
/* A piece of either diagonal or of both; 0 for neither. */
uint32_t glyphs_diagonal(const Glyphs *glyphs, bool falls, bool rises);

#endif
