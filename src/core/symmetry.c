/* Turns and mirrors cells, layouts and whole puzzles. */
#include "sudoku/core/symmetry.h"

const char *const symmetry_names[SYMMETRY_COUNT + 1] = {"none", "rotate180", "rotate90", "mirror",
                                                        "flip", "diagonal",  NULL};

CellIndex symmetry_move_cell(Symmetry symmetry, unsigned size, CellIndex cell) {
    const unsigned row = cell / size;
    const unsigned column = cell % size;
    const unsigned last = size - 1;
    switch (symmetry) {
    case SYMMETRY_ROTATE_180:
        return cell_at(size, last - row, last - column);
    case SYMMETRY_ROTATE_90:
        return cell_at(size, column, last - row);
    case SYMMETRY_MIRROR:
        return cell_at(size, row, last - column);
    case SYMMETRY_FLIP:
        return cell_at(size, last - row, column);
    case SYMMETRY_DIAGONAL:
        return (CellIndex)(column * size + row);
    default:
        return cell;
    }
}

Orbit symmetry_orbit(Symmetry symmetry, unsigned size, CellIndex cell) {
    Orbit orbit = {0};
    CellIndex at = cell;
    do {
        orbit.cells[orbit.count++] = at;
        at = symmetry_move_cell(symmetry, size, at);
    } while (at != cell);
    return orbit;
}

static Clue move_clue(Symmetry symmetry, unsigned size, Clue clue) {
    const bool reflects =
        symmetry == SYMMETRY_ROTATE_90 || symmetry == SYMMETRY_MIRROR || symmetry == SYMMETRY_FLIP;
    clue.kind = reflects ? rule_type(clue.kind)->reflected : clue.kind;
    for (unsigned at = 0; at < clue.cell_count; at++) {
        clue.cells[at] = symmetry_move_cell(symmetry, size, clue.cells[at]);
    }
    return clue;
}

static Layout move_layout(Symmetry symmetry, const Layout *layout) {
    Layout moved = {.size = layout->size, .box = layout->box};
    if (symmetry == SYMMETRY_ROTATE_90 || symmetry == SYMMETRY_DIAGONAL) {
        moved.box = (BoxShape){.height = layout->box.width, .width = layout->box.height};
    }
    for (size_t index = 0; index < layout->clue_count; index++) {
        const Clue clue = move_clue(symmetry, layout->size, layout->clues[index]);
        layout_add(&moved, &clue);
    }
    return moved;
}

/* Each cage is moved in its old place in the list, which is what the strikes know it by. */
static Strikes move_strikes(Symmetry symmetry, const Puzzle *puzzle, const Layout *moved) {
    Layout in_place = layout_copy(&puzzle->rules->layout);
    for (size_t index = 0; index < in_place.clue_count; index++) {
        Clue *clue = &in_place.clues[index];
        *clue = move_clue(symmetry, in_place.size, *clue);
        clue_sort_cells(clue);
    }
    const Strikes strikes = strikes_carry_over(&puzzle->strikes, &in_place, moved);
    layout_free(&in_place);
    return strikes;
}

/* Houses laid out from a corner, such as the windows of a grid with oblong boxes, stay behind. */
static bool houses_follow(Symmetry symmetry, const Rules *before, const Rules *after) {
    for (CellIndex a = 0; a < before->cell_count; a++) {
        const CellIndex moved = symmetry_move_cell(symmetry, before->size, a);
        for (CellIndex b = 0; b < a; b++) {
            if (rules_are_peers(before, a, b) !=
                rules_are_peers(after, moved, symmetry_move_cell(symmetry, before->size, b))) {
                return false;
            }
        }
    }
    return true;
}

bool symmetry_move_puzzle(Symmetry symmetry, const Puzzle *puzzle, Puzzle *moved, Error *error) {
    Layout layout = move_layout(symmetry, &puzzle->rules->layout);
    const Rules *rules = rules_create(&layout, error);
    layout_free(&layout);
    if (rules == NULL || !houses_follow(symmetry, puzzle->rules, rules)) {
        rules_release(rules);
        return error_set(error, "these rules would not move with the digits");
    }
    *moved = puzzle_make(rules);
    moved->captions = captions_copy(&puzzle->captions);
    moved->strikes = move_strikes(symmetry, puzzle, &rules->layout);
    for (CellIndex cell = 0; cell < rules->cell_count; cell++) {
        moved->cells[symmetry_move_cell(symmetry, rules->size, cell)] = puzzle->cells[cell];
    }
    rules_release(rules);
    return true;
}
