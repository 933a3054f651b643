/* Chooses the shape of the cells for a window. */
#ifndef SUDOKU_VIEW_BOARD_FITTING_H
#define SUDOKU_VIEW_BOARD_FITTING_H

#include "metrics.h"
#include "scene.h"

/* The columns that the row labels take, with their space. */
static inline int row_label_width(const Rules *rules) {
    return rules->size > GRID_DEFAULT_SIZE ? 3 : 2;
}

/* Whether the column labels may lie in the top border. Cage sums may need it for themselves. */
static inline bool can_label_border(const Metrics *metrics) {
    return !metrics->clues->has_cages || metrics_has_labels_inside(metrics);
}

/* The largest cells with the best fit in `room`, or the size that the user asked for as far as it
 * fits. Notes in the scene's viewport which sizes `+` and `-` lead to. */
Metrics fitting_choose(Scene *scene, const ClueMap *clues, Area room);

#endif
