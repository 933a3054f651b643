/* Makes seeded grids under random rules, and opens or corrupts their clues. */
#include "sample.h"

#include "testing.h"

enum {
    FILL_NODES = 300, /* for each digit; rules that need more are drawn again */
    SWAPS_PER_CELL = 40,
};

Sample sample_blank(Layout *layout) {
    Sample sample = {.rules = rules_create(layout, NULL)};
    assert_non_null(sample.rules);
    sample.solver = solver_make(sample.rules);
    layout_free(layout);
    for (unsigned cell = 0; cell < sample.rules->cell_count; cell++) {
        sample.allowed[cell] = digit_set_all(sample.rules->size);
    }
    return sample;
}

static void give_all(Sample *sample, const Digit *solution) {
    for (unsigned cell = 0; cell < sample->rules->cell_count; cell++) {
        sample->solution[cell] = solution[cell];
        sample->allowed[cell] = digit_set_of(solution[cell]);
    }
}

static bool fill(Sample *sample, Random *random, uint64_t nodes) {
    Budget budget = budget_make(nodes, NULL);
    Digit solution[GRID_MAX_CELLS];
    if (solver_find_random(&sample->solver, sample->allowed, random, &budget, solution) !=
        ANSWER_YES) {
        return false;
    }
    give_all(sample, solution);
    return true;
}

Sample sample_classic(Random *random, unsigned size) {
    Layout layout = layout_classic(size);
    Sample sample = sample_blank(&layout);
    assert_true(fill(&sample, random, BUDGET_UNLIMITED));
    return sample;
}

static bool is_sum(const Clue *clue) {
    return clue->kind == RULE_CAGE;
}

/* Frees `base`, and returns the same grid under `layout` with its sums set to fit. */
static Sample with_fitting_sums(Sample *base, Layout *layout) {
    for (size_t index = 0; index < layout->clue_count; index++) {
        Clue *clue = &layout->clues[index];
        for (unsigned at = 0; is_sum(clue) && at < clue->cell_count; at++) {
            clue->value += base->solution[clue->cells[at]];
        }
    }
    Sample sample = sample_blank(layout);
    give_all(&sample, base->solution);
    sample_free(base);
    return sample;
}

Sample sample_variant(Random *random, unsigned size) {
    for (;;) {
        Layout layout = testing_random_layout(random, size);
        for (size_t index = 0; index < layout.clue_count; index++) {
            layout.clues[index].value *= !is_sum(&layout.clues[index]);
        }
        Sample base = sample_blank(&layout);
        if (fill(&base, random, FILL_NODES * size)) {
            layout = layout_copy(&base.rules->layout);
            return with_fitting_sums(&base, &layout);
        }
        sample_free(&base);
    }
}

static CellIndex random_neighbour(Random *random, unsigned size, CellIndex cell) {
    const unsigned way = random_below(random, 4);
    const unsigned row = cell / size + (way == 0) - (way == 1);
    const unsigned column = cell % size + (way == 2) - (way == 3);
    return row < size && column < size ? cell_at(size, row, column) : cell;
}

static void add_groups(Layout *layout, RuleKind kind, const uint16_t *group_of) {
    const unsigned cell_count = layout->size * layout->size;
    for (unsigned group = 0; group < cell_count; group++) {
        CellIndex cells[GRID_MAX_SIZE];
        Clue clue = {.kind = kind, .cells = cells};
        for (CellIndex cell = 0; cell < cell_count; cell++) {
            if (group_of[cell] == group) {
                cells[clue.cell_count++] = cell;
            }
        }
        if (clue.cell_count > 0) {
            layout_add(layout, &clue);
        }
    }
}

/* Neighbouring boxes trade cells that hold the same digit, so the grid stays a solution. */
Sample sample_jigsaw(Random *random, unsigned size) {
    Sample base = sample_classic(random, size);
    const unsigned cell_count = size * size;
    uint16_t region_of[GRID_MAX_CELLS] = {0};
    memcpy(region_of, base.rules->region_of, cell_count * sizeof(uint16_t));
    for (unsigned swaps = SWAPS_PER_CELL * cell_count; swaps-- > 0;) {
        const CellIndex a = random_below(random, cell_count);
        const CellIndex b = random_below(random, cell_count);
        const uint16_t kept = region_of[a];
        if (base.solution[a] == base.solution[b] &&
            region_of[random_neighbour(random, size, a)] == region_of[b] &&
            region_of[random_neighbour(random, size, b)] == kept) {
            region_of[a] = region_of[b];
            region_of[b] = kept;
        }
    }
    for (unsigned cell = 0; cell < cell_count; cell++) {
        region_of[cell] -= 2 * size;
    }
    Layout layout = {.size = size};
    add_groups(&layout, RULE_REGION, region_of);
    return with_fitting_sums(&base, &layout);
}

Sample sample_killer(Random *random, unsigned size, unsigned largest, bool is_jigsaw) {
    Sample base = is_jigsaw ? sample_jigsaw(random, size) : sample_classic(random, size);
    const unsigned cell_count = size * size;
    uint16_t cage_of[GRID_MAX_CELLS] = {0};
    DigitSet digits[GRID_MAX_CELLS] = {0};
    for (CellIndex cell = 0; cell < cell_count; cell++) {
        cage_of[cell] = cell;
        digits[cell] = base.allowed[cell];
    }
    for (unsigned merges = 3 * cell_count; merges-- > 0;) {
        const CellIndex cell = random_below(random, cell_count);
        const uint16_t from = cage_of[cell];
        const uint16_t to = cage_of[random_neighbour(random, size, cell)];
        if ((digits[from] & digits[to]) != 0 ||
            digit_set_count(digits[from] | digits[to]) > largest) {
            continue;
        }
        digits[to] |= digits[from];
        for (unsigned other = 0; other < cell_count; other++) {
            cage_of[other] = cage_of[other] == from ? to : cage_of[other];
        }
    }
    Layout layout = layout_copy(&base.rules->layout);
    add_groups(&layout, RULE_CAGE, cage_of);
    return with_fitting_sums(&base, &layout);
}

void sample_add_clues(Sample *sample, Random *random, RuleKind kind, unsigned count) {
    Layout layout = layout_copy(&sample->rules->layout);
    const bool is_whole_grid = rule_type(kind)->placement == PLACE_GRID;
    if (is_whole_grid) {
        layout_add_rule(&layout, kind);
    }
    while (!is_whole_grid && count-- > 0) {
        testing_add_random_clue(&layout, random, kind, sample->solution);
    }
    Sample added = sample_blank(&layout);
    if (!is_whole_grid) {
        give_all(&added, sample->solution);
    } else if (!fill(&added, random, FILL_NODES * added.rules->size)) {
        sample_free(&added);
        give_all(sample, sample->solution);
        return;
    }
    sample_free(sample);
    *sample = added;
}

Sample sample_with_clues(Random *random, unsigned size, RuleKind kind, unsigned count) {
    Sample sample = sample_classic(random, size);
    sample_add_clues(&sample, random, kind, (count + 1) / 2);
    for (unsigned added = 0; added < count / 2; added++) {
        const RuleKind other = RULE_CAGE + random_below(random, RULE_KIND_COUNT - RULE_CAGE);
        sample_add_clues(&sample, random, rule_type(other)->placement != PLACE_GRID ? other : kind,
                         1);
    }
    return sample;
}

void sample_free(Sample *sample) {
    solver_free(&sample->solver);
    rules_release(sample->rules);
}

void sample_open(Sample *sample, Random *random, unsigned percent) {
    for (unsigned cell = 0; cell < sample->rules->cell_count; cell++) {
        if (random_below(random, 100) < percent) {
            sample->allowed[cell] = digit_set_all(sample->rules->size);
        }
    }
}

void sample_minimise(Sample *sample, Random *random) {
    CellIndex cells[GRID_MAX_CELLS];
    for (CellIndex cell = 0; cell < sample->rules->cell_count; cell++) {
        cells[cell] = cell;
    }
    random_shuffle(random, cells, sample->rules->cell_count, sizeof(CellIndex));
    for (unsigned at = 0; at < sample->rules->cell_count; at++) {
        const CellIndex cell = cells[at];
        const DigitSet clue = sample->allowed[cell];
        Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
        sample->allowed[cell] = digit_set_all(sample->rules->size);
        if (solver_find_without(&sample->solver, sample->allowed, cell, sample->solution[cell],
                                &budget, NULL) != ANSWER_NO) {
            sample->allowed[cell] = clue;
        }
    }
}

void sample_corrupt(Sample *sample, Random *random) {
    const unsigned size = sample->rules->size;
    const unsigned cell = random_below(random, size * size);
    sample->allowed[cell] = random_below(random, 2) == 0
                                ? digit_set_of(1 + random_below(random, size))
                                : random_below(random, digit_set_all(size) + 1);
}
