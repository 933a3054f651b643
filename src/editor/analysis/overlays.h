/* What a setter can have drawn over the grid: true candidates, redundant clues, and where the
 * solutions differ. */
#ifndef SUDOKU_EDITOR_ANALYSIS_OVERLAYS_H
#define SUDOKU_EDITOR_ANALYSIS_OVERLAYS_H

#include "sudoku/editor/analysis.h"
#include "sudoku/editor/settings.h"

/* A zeroed one is no overlay. */
typedef struct {
    Overlay kind;
    Annotation *cells;
    GString *summary;
} OverlayResult;

/* Works one out, on the worker. The summary says if the budget cut it short. */
OverlayResult overlay_find(Overlay kind, const Puzzle *puzzle, Budget *budget);
/* Leaves it zeroed. */
void overlay_free(OverlayResult *result);

#endif
