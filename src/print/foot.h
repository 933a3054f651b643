/* The text beneath a printed grid: the rules, which are never cut short, and the notes. */
#ifndef SUDOKU_PRINT_FOOT_H
#define SUDOKU_PRINT_FOOT_H

#include "panel.h"

typedef struct {
    GPtrArray *rules;  /* paragraphs, which it owns */
    const char *notes; /* the puzzle's own, or "" */
} Foot;

/* A solution has an empty one. */
Foot foot_make(const Puzzle *puzzle, PanelContent content);
/* One that only says where the rules are to be found. */
Foot foot_make_reference(void);
void foot_free(Foot *foot);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Foot, foot_free)

/* 0 if it is empty. */
float foot_height(const PanelStyle *style, const Foot *foot, float width);
/* Draws it down from `at`. */
void foot_draw(const PanelStyle *style, Pages *pages, const Foot *foot, FigurePoint at,
               float width);
/* Takes from its start as much of the rules as fits in that room, and returns that. */
Foot foot_split(const PanelStyle *style, Foot *foot, Extent room);

#endif
