/* Draws a whole grid from its parts, and the small one that previews a puzzle. */
#include "grid.h"

#include "cell.h"
#include "lines.h"

enum {
    LARGEST_PREVIEW = 3,
    /* A grid that can do without its thin lines leaves these for the words beneath it. */
    PREVIEW_NOTE_ROWS = 3
};

BackdropSet clue_backdrops(const CellClues *clues) {
    const bool is_shaded = clues->shade != 0 || clues->falls || clues->rises;
    return (is_shaded ? backdrop_set_of(BACK_SHADE) : 0) |
           (clues->cage != 0 ? backdrop_set_of(BACK_CAGE) : 0);
}

void grid_draw(const Scene *scene, const Grid *grid, Ink box_ink) {
    for (CellIndex cell = 0; cell < grid->metrics.rules->cell_count; cell++) {
        cell_draw(scene, grid, cell);
    }
    lines_draw(scene, grid, box_ink);
}

static Metrics preview_metrics(const ClueMap *clues, Area area) {
    const CellShape *shape = cell_shapes;
    Metrics chosen;
    while (!metrics_make(&chosen, clues, *shape)) {
        shape++;
    }
    for (; shape->number <= LARGEST_PREVIEW; shape++) {
        const int kept = shape->ruling == RULING_FULL ? PREVIEW_NOTE_ROWS : 0;
        Metrics metrics;
        if (metrics_make(&metrics, clues, *shape) && metrics.width <= area.width &&
            metrics.height <= area.height - kept) {
            chosen = metrics;
        }
    }
    return chosen;
}

int grid_draw_preview(const Scene *scene, Area area, const Puzzle *puzzle) {
    ClueMap clues;
    clue_map_make(&clues, puzzle->rules);
    CellPicture pictures[GRID_MAX_CELLS];
    for (CellIndex cell = 0; cell < puzzle->rules->cell_count; cell++) {
        const Cell *content = &puzzle->cells[cell];
        pictures[cell] =
            (CellPicture){.content = {.value = content->value, .is_given = content->is_given},
                          .backdrops = clue_backdrops(&clues.cells[cell])};
    }
    const Grid grid = {preview_metrics(&clues, area), area.left, area.top, pictures};
    grid_draw(scene, &grid, INK_BOX_LINE);
    return grid.metrics.height;
}
