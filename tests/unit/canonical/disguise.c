/* Draws a random member of the symmetry group of a classic grid. */
#include "disguise.h"

#include "sudoku/compose/canonical.h"

static void shuffle_lines(Random *random, unsigned size, unsigned group_size, uint8_t *lines) {
    uint8_t groups[GRID_MAX_SIZE];
    for (unsigned group = 0; group < size / group_size; group++) {
        groups[group] = (uint8_t)group;
    }
    random_shuffle(random, groups, size / group_size, 1);
    for (unsigned line = 0; line < size; line++) {
        lines[line] = (uint8_t)(groups[line / group_size] * group_size + line % group_size);
    }
    for (unsigned start = 0; start < size; start += group_size) {
        random_shuffle(random, lines + start, group_size, 1);
    }
}

static Cell relabel(Cell cell, const uint8_t *labels) {
    Cell relabelled = {cell.is_given ? labels[cell.value - 1] + 1 : 0, .is_given = cell.is_given};
    while (cell.allowed != 0) {
        relabelled.allowed |= digit_set_of(labels[digit_set_pop(&cell.allowed) - 1] + 1U);
    }
    return relabelled;
}

Puzzle disguise(const Puzzle *puzzle, Random *random) {
    const unsigned size = puzzle->rules->size;
    const BoxShape box = puzzle->rules->layout.box;
    const bool transposes = random_below(random, 2) == 0;
    uint8_t rows[GRID_MAX_SIZE] = {0};
    uint8_t columns[GRID_MAX_SIZE] = {0};
    uint8_t labels[GRID_MAX_SIZE] = {0};
    shuffle_lines(random, size, box.height, rows);
    shuffle_lines(random, size, box.width, columns);
    shuffle_lines(random, size, size, labels);
    const Layout turned = {(uint8_t)size, .box = {box.width, box.height}};
    Puzzle disguised = transposes && box.width != box.height ? testing_puzzle_with(&turned, "")
                                                             : puzzle_make(puzzle->rules);
    for (unsigned row = 0; row < size; row++) {
        for (unsigned column = 0; column < size; column++) {
            const CellIndex cell = transposes ? cell_at(size, columns[column], rows[row])
                                              : cell_at(size, rows[row], columns[column]);
            disguised.cells[cell] = relabel(puzzle->cells[cell_at(size, row, column)], labels);
        }
    }
    return disguised;
}

char *form_of(const Puzzle *puzzle) {
    GString *form = g_string_new(NULL);
    canonical_append_form(puzzle, form);
    return g_string_free(form, FALSE);
}
