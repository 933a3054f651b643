/* The rules at the top of a worksheet: all of them, in large type, once for the whole page. */
#ifndef SUDOKU_PRINT_INSTRUCTIONS_H
#define SUDOKU_PRINT_INSTRUCTIONS_H

#include "foot.h"
#include "page_frame.h"

typedef struct {
    Foot text;
    float size, height;
    bool is_whole; /* otherwise the special rules are too long, and go with each grid */
} Instructions;

/* For the top of that area. The caller frees the text. */
Instructions instructions_make(Renderer *renderer, const Puzzle *puzzle, PanelContent content,
                               PageArea area);
/* Whether the same words serve for both puzzles. */
bool instructions_are_alike(const Puzzle *a, const Puzzle *b, PanelContent content);
void instructions_draw(Renderer *renderer, Pages *pages, const Instructions *instructions,
                       PageArea area);

#endif
