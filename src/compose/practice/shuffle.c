/* Disguises a position by moves that keep its logic. */
#include "sudoku/compose/exercise.h"

/* Reorders the groups of lines, and the lines within each group. */
static void shuffle_lines(Random *random, unsigned size, unsigned group_size, uint8_t *lines) {
    uint8_t groups[GRID_MAX_SIZE];
    for (unsigned group = 0; group < size / group_size; group++) {
        groups[group] = (uint8_t)group;
    }
    random_shuffle(random, groups, size / group_size, sizeof *groups);
    for (unsigned line = 0; line < size; line++) {
        lines[line] = (uint8_t)(groups[line / group_size] * group_size + line % group_size);
    }
    for (unsigned first = 0; first < size; first += group_size) {
        random_shuffle(random, lines + first, group_size, sizeof *lines);
    }
}

static Cell relabel(Cell cell, const Digit *labels) {
    Cell relabelled = {.value = labels[cell.value], .is_given = cell.is_given};
    while (cell.centre != 0) {
        relabelled.centre |= digit_set_of(labels[digit_set_pop(&cell.centre)]);
    }
    return relabelled;
}

static Puzzle shuffle_classic(const Puzzle *position, Random *random) {
    const unsigned size = position->rules->size;
    const BoxShape box = position->rules->layout.box;
    uint8_t rows[GRID_MAX_SIZE];
    uint8_t columns[GRID_MAX_SIZE];
    Digit labels[GRID_MAX_SIZE + 1] = {0};
    shuffle_lines(random, size, box.height, rows);
    shuffle_lines(random, size, box.width, columns);
    for (unsigned digit = 1; digit <= size; digit++) {
        labels[digit] = (Digit)digit;
    }
    random_shuffle(random, labels + 1, size, sizeof *labels);
    Puzzle shuffled = puzzle_make(position->rules);
    for (unsigned row = 0; row < size; row++) {
        for (unsigned column = 0; column < size; column++) {
            shuffled.cells[cell_at(size, row, column)] =
                relabel(position->cells[cell_at(size, rows[row], columns[column])], labels);
        }
    }
    return shuffled;
}

/* Cages must stay in one piece and keep their sums, so a variant is only turned and reflected. */
Puzzle exercise_shuffle_position(const Puzzle *position, Random *random) {
    static const Symmetry motions[] = {SYMMETRY_MIRROR, SYMMETRY_FLIP, SYMMETRY_DIAGONAL};
    const bool is_classic = position->rules->is_classic && position->rules->layout.box.height > 0;
    Puzzle shuffled =
        is_classic ? shuffle_classic(position, random) : puzzle_copy_position(position);
    for (size_t index = 0; index < G_N_ELEMENTS(motions); index++) {
        Puzzle moved;
        if (random_below(random, 2) == 0 &&
            symmetry_move_puzzle(motions[index], &shuffled, &moved, NULL)) {
            puzzle_free(&shuffled);
            shuffled = moved;
        }
    }
    return shuffled;
}
