/* The text beneath a printed grid: the rules, which are never cut short, and the notes. */
#ifndef SUDOKU_PRINT_FOOT_H
#define SUDOKU_PRINT_FOOT_H

#include "panel.h"

enum {
    FOOT_USUAL_RULES = 2
};

typedef struct {
    GPtrArray *rules;  /* paragraphs, which it owns */
    const char *notes; /* the puzzle's own, or "" */
} Foot;

/* A solution has an empty one. */
Foot foot_make(const Puzzle *puzzle, PanelContent content);
/* One for those who are new to Sudoku: first the usual rules, in FOOT_USUAL_RULES paragraphs. */
Foot foot_make_spelt_out(const Puzzle *puzzle, PanelContent content);
/* Replaces the rules with a sentence on where they are to be found. */
void foot_refer_to_rules(Foot *foot);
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
