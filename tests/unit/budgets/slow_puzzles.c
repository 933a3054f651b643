/* Makes the slow puzzles: large grids with cages or regions, and too few givens or too many. */
#include "slow_puzzles.h"

#include "sample.h"
#include "sudoku/formats/format.h"
#include "testing.h"

enum {
    CLUES_OF_EACH_RULE = 2
};

typedef enum {
    SHAPE_CLASSIC,
    SHAPE_JIGSAW,
    SHAPE_KILLER,
    SHAPE_EVERY_RULE,
    SHAPE_OVERLAPPING, /* as many cages as a layout holds, all over each other */
} Shape;

static const struct {
    const char *name;
    Shape shape;
    unsigned size;
    unsigned largest_cage;
    unsigned percent_given;
} recipes[] = {
    {"9x9 killer, cages of 9", SHAPE_KILLER, 9, 9, 0},
    {"16x16 killer, cages of 6", SHAPE_KILLER, 16, 6, 0},
    {"16x16 killer, cages of 16", SHAPE_KILLER, 16, 16, 0},
    [SLOW_PUZZLE_ENDLESS] = {"25x25 killer, cages of 3", SHAPE_KILLER, 25, 3, 0},
    {"25x25 killer, cages of 8", SHAPE_KILLER, 25, 8, 15},
    {"25x25 killer, cages of 25", SHAPE_KILLER, 25, 25, 10},
    {"25x25, 2,000 cages", SHAPE_OVERLAPPING, 25, 20, 0},
    {"16x16, 2,000 cages", SHAPE_OVERLAPPING, 16, 12, 0},
    {"16x16, every rule", SHAPE_EVERY_RULE, 16, 0, 0},
    {"25x25, every rule", SHAPE_EVERY_RULE, 25, 0, 25},
    {"16x16 jigsaw", SHAPE_JIGSAW, 16, 0, 25},
    {"25x25 jigsaw", SHAPE_JIGSAW, 25, 0, 38},
    {"25x25, 44% given", SHAPE_CLASSIC, 25, 0, 44},
    {"25x25, full", SHAPE_CLASSIC, 25, 0, 100},
};

const char *slow_puzzle_name(size_t index) {
    return index < COUNT_OF(recipes) ? recipes[index].name : NULL;
}

/* Some cells of one of the top rows, so that so many cages still leave much open. */
static void add_scattered_cage(Layout *layout, const Sample *sample, Random *random,
                               unsigned cell_count) {
    const unsigned size = sample->rules->size;
    House row = sample->rules->houses[random_below(random, size / 2)];
    random_shuffle(random, row.cells, size, sizeof(CellIndex));
    Clue cage = {RULE_CAGE, .cell_count = (uint16_t)cell_count, .cells = row.cells};
    for (unsigned at = 0; at < cell_count; at++) {
        cage.value += sample->solution[row.cells[at]];
    }
    layout_add(layout, &cage);
}

static Sample make_sample(size_t index, Random *random) {
    const unsigned size = recipes[index].size;
    if (recipes[index].shape == SHAPE_KILLER) {
        return sample_killer(random, size, recipes[index].largest_cage, false);
    }
    if (recipes[index].shape == SHAPE_JIGSAW) {
        return sample_jigsaw(random, size);
    }
    Sample sample = sample_classic(random, size);
    for (RuleKind kind = RULE_CAGE;
         recipes[index].shape == SHAPE_EVERY_RULE && kind < RULE_KIND_COUNT; kind++) {
        if (rule_type(kind)->placement != PLACE_GRID) {
            sample_add_clues(&sample, random, kind, CLUES_OF_EACH_RULE);
        }
    }
    return sample;
}

Puzzle slow_puzzle_make(size_t index) {
    Random random = random_make(1, index);
    Sample sample = make_sample(index, &random);
    Layout layout = layout_copy(&sample.rules->layout);
    while (recipes[index].shape == SHAPE_OVERLAPPING && layout.clue_count < LAYOUT_MAX_CLUES) {
        add_scattered_cage(&layout, &sample, &random, recipes[index].largest_cage);
    }
    Puzzle puzzle = testing_puzzle_with(&layout, "");
    for (unsigned cell = 0; cell < puzzle.rules->cell_count; cell++) {
        if (random_below(&random, 100) < recipes[index].percent_given) {
            puzzle.cells[cell] = (Cell){.value = sample.solution[cell], .is_given = true};
        }
    }
    layout_free(&layout);
    sample_free(&sample);
    return puzzle;
}

void slow_puzzle_save_endless(const char *path) {
    Puzzle puzzle = slow_puzzle_make(SLOW_PUZZLE_ENDLESS);
    g_autoptr(GString) text = g_string_new(NULL);
    assert_true(format_write(format_named("sudoku"), &puzzle, 1, text, NULL));
    testing_write_file(path, text->str);
    puzzle_free(&puzzle);
}
