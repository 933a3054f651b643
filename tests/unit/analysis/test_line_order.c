/* Reordering rows and columns: whatever is allowed leaves exactly the same solutions, moved. */
#include "testing.h"

#include "sudoku/core/line_order.h"
#include "sudoku/solver/solver.h"

enum {
    SIZE = 4,
    CELLS = SIZE * SIZE,
    ROUNDS = 24
};

typedef struct {
    const LineOrder *order; /* may be NULL */
    uint64_t sum;
} Digest;

static bool add_solution(void *context, const Digit *solution) {
    Digest *digest = context;
    uint64_t packed = 0;
    for (unsigned cell = 0; cell < CELLS; cell++) {
        const LineOrder *order = digest->order;
        const unsigned to =
            order != NULL ? cell_at(SIZE, order->rows[cell / SIZE], order->columns[cell % SIZE])
                          : cell;
        packed |= (uint64_t)solution[cell] << (4 * to);
    }
    Random mixer = random_make(packed, 0);
    digest->sum += random_next(&mixer);
    return true;
}

/* A hash of the set of solutions, each moved by the order. */
static uint64_t digest_of(const Puzzle *puzzle, const LineOrder *order) {
    DigitSet allowed[GRID_MAX_CELLS];
    puzzle_clues(puzzle, allowed);
    g_auto(Solver) solver = solver_make(puzzle->rules);
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    Digest digest = {order, 0};
    assert_true(solver_visit(&solver, allowed, add_solution, &digest, &budget));
    return digest.sum;
}

TEST(an_allowed_order_keeps_the_solutions_under_every_rule) {
    Random random = random_make(1, 0);
    unsigned allowed = 0;
    unsigned refused = 0;
    for (unsigned round = 0; round < ROUNDS * RULE_KIND_COUNT; round++) {
        const RuleKind kind = (RuleKind)(round % RULE_KIND_COUNT);
        g_auto(Layout) layout = layout_classic(SIZE);
        if (kind != RULE_REGION) {
            testing_add_random_clue(&layout, &random, kind, NULL);
        }
        g_auto(Puzzle) puzzle = testing_puzzle_with(&layout, ".2");
        const LineOrder order =
            round / RULE_KIND_COUNT % 3 == 0
                ? line_order_random(&layout, &random)
                : line_order_swap(&layout, (LinesKind)random_below(&random, LINES_KIND_COUNT), 0,
                                  1);
        g_auto(Puzzle) moved = {0};
        Error error = {0};
        if (line_order_apply(&order, &puzzle, &moved, &error)) {
            assert_int_equal(digest_of(&puzzle, &order), digest_of(&moved, NULL));
            allowed++;
        } else {
            assert_int_not_equal(kind, RULE_REGION);
            assert_contains(error.message, "that would");
            refused++;
        }
    }
    assert_true(allowed > 300 && refused > 300);
}

TEST(a_clue_goes_along_or_is_named) {
    static const struct {
        RuleKind kind;
        unsigned value;
        const char *cells;
        LinesKind lines;
        unsigned a, b;
        const char *moved, *refusal;
    } cases[] = {
        {RULE_CAGE, 9, "r1c1 r1c2", LINES_ROWS, 0, 2, .moved = "r3c1 r3c2"},
        {RULE_CAGE, 9, "r1c1 r2c1", LINES_BANDS, 0, 2, .moved = "r7c1 r8c1"},
        {RULE_CAGE, 9, "r3c1 r4c1", LINES_BANDS, 0, 2, .refusal = "tear the cage at r3c1 apart"},
        {RULE_CAGE, 9, "r1c1 r1c2", LINES_ROWS, 2, 3, .refusal = "stay in its band"},
        {RULE_THERMOMETER, 0, "r1c1 r1c2", LINES_COLUMNS, 0, 1, .moved = "r1c2 r1c1"},
        {RULE_THERMOMETER, 0, "r1c1 r1c2", LINES_COLUMNS, 1, 2, .refusal = "thermometer"},
        {RULE_WHITE_DOT, 0, "r1c3 r1c4", LINES_COLUMNS, 1, 2, .refusal = "dot"},
        {RULE_ARROW, 0, "r1c1 r1c2 / r2c2 r3c2", LINES_COLUMNS, 0, 1, .refusal = "arrow"},
        {RULE_MAXIMUM, 0, "r2c2", LINES_STACKS, 0, 1, .moved = "r2c5"},
        {RULE_MAXIMUM, 0, "r2c1", LINES_STACKS, 0, 1, .refusal = "applies to"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        g_auto(Layout) layout = layout_classic(9);
        const Clue clue = testing_clue(cases[at].kind, cases[at].value, 9, cases[at].cells);
        layout_add(&layout, &clue);
        g_auto(Puzzle) puzzle = testing_puzzle_with(&layout, "");
        const LineOrder order = line_order_swap(&layout, cases[at].lines, cases[at].a, cases[at].b);
        g_auto(Puzzle) moved = {0};
        Error error = {0};
        assert_int_equal(line_order_apply(&order, &puzzle, &moved, &error),
                         cases[at].moved != NULL);
        if (cases[at].moved != NULL) {
            const Clue wanted = testing_clue(cases[at].kind, cases[at].value, 9, cases[at].moved);
            assert_true(clue_equals(&wanted, &moved.rules->layout.clues[0]));
        } else {
            assert_contains(error.message, cases[at].refusal);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_allowed_order_keeps_the_solutions_under_every_rule),
        cmocka_unit_test(a_clue_goes_along_or_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
