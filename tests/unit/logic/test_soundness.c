/* Tests that no step is ever wrong: seeded puzzles of several sizes and rules, checked against the
 * solution. SUDOKU_ROUNDS multiplies the number of puzzles, for a longer run. */
#include "hint_checks.h"

enum {
    NODES_FOR_LIST = 20000 /* cuts the longest searches short, which must be safe too */
};

static void check_every_technique(const Puzzle *position, const Digit *solution) {
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        Budget budget =
            budget_make(NODES_FOR_LIST / (technique >= TECHNIQUE_NISHIO ? 40 : 1), NULL);
        const HintRequest request = {
            .scope = HINTS_ALL, .has_technique = true, .technique = technique};
        HintList list = hint_list_find(position, request, &budget);
        for (size_t at = 0; at < list.count && list.items[at].kind == HINT_STEP; at++) {
            check_step(&list.items[at], position->rules, solution);
        }
        hint_list_free(&list);
    }
}

/* Plays the path into a document, and tries every technique at some of the positions on the way. */
static void check_path(const Sample *sample, Random *random, bool is_unique) {
    Puzzle puzzle = puzzle_of(sample);
    Document document = document_open(&puzzle);
    HintList path = find_hints(&document.puzzle, (HintRequest){.scope = HINTS_PATH});
    unsigned stops = 0;
    for (size_t at = 0; at < path.count && path.items[at].kind == HINT_STEP; at++) {
        const Hint *hint = &path.items[at];
        check_step(hint, sample->rules, sample->solution);
        if (stops < 2 && random_below(random, hint->step.placements.count > 0 ? 60 : 6) == 0) {
            check_every_technique(&document.puzzle, sample->solution);
            stops++;
        }
        assert_true(hint_apply(hint, &document));
        assert_true(document_commit(&document, "hint"));
    }
    assert_true(document.validator.filled == sample->rules->cell_count || !is_unique);
    hint_list_free(&path);
    document_free(&document);
}

/* The rating takes other steps than hints do, but a wrong one could not end in a full grid. */
static void check_unique(Sample *sample, Random *random) {
    check_path(sample, random, true);
    Puzzle puzzle = puzzle_of(sample);
    const Rating rating = rate(&puzzle, (RatingOptions){0});
    assert_int_equal(rating.outcome, RATING_DONE);
    assert_true(!rating.is_lower_bound || rating.is_approximate);
    puzzle_free(&puzzle);
    sample_free(sample);
}

static void check_minimal(Sample sample, Random *random) {
    sample_minimise(&sample, random);
    check_unique(&sample, random);
}

TEST(steps_are_sound_in_classic_grids) {
    static const unsigned sizes[] = {4, 6, 8, 9, 9, 9, 9, 10};
    Random random = random_make(1, 0);
    for (unsigned round = 0; round < rounds(24); round++) {
        check_minimal(sample_classic(&random, sizes[round % COUNT_OF(sizes)]), &random);
    }
}

TEST(steps_are_sound_under_variant_rules) {
    static const unsigned sizes[] = {4, 6, 6, 8};
    Random random = random_make(2, 0);
    for (unsigned round = 0; round < rounds(12); round++) {
        check_minimal(sample_variant(&random, sizes[round % COUNT_OF(sizes)]), &random);
    }
    for (unsigned round = 0; round < rounds(6); round++) {
        check_minimal(sample_jigsaw(&random, 5 + round % 3), &random);
    }
}

TEST(steps_are_sound_in_killers) {
    Random random = random_make(3, 0);
    for (unsigned round = 0; round < rounds(8); round++) {
        check_minimal(sample_killer(&random, round % 4 == 0 ? 9 : 6, 4, round % 2 == 1), &random);
    }
}

TEST(steps_are_sound_under_every_kind_of_clue) {
    Random random = random_make(7, 0);
    for (unsigned round = 0; round < rounds(RULE_KIND_COUNT - RULE_THERMOMETER); round++) {
        const RuleKind kind = RULE_THERMOMETER + round % (RULE_KIND_COUNT - RULE_THERMOMETER);
        check_minimal(sample_with_clues(&random, 6, kind, 6), &random);
    }
}

static bool is_unique(Sample *sample) {
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    Solutions solutions;
    return solver_count(&sample->solver, sample->allowed, 2, &budget, &solutions) == VERDICT_ONE;
}

/* Candidates as clues make patterns that look deadly and are not. */
TEST(steps_are_sound_with_sukaku_clues) {
    Random random = random_make(4, 0);
    for (unsigned round = 0; round < rounds(8); round++) {
        Sample sample = sample_classic(&random, 6);
        for (unsigned tries = 0; tries < 4 * sample.rules->cell_count; tries++) {
            DigitSet *allowed = &sample.allowed[random_below(&random, sample.rules->cell_count)];
            const DigitSet before = *allowed;
            *allowed |= digit_set_of(1 + random_below(&random, sample.rules->size));
            *allowed = is_unique(&sample) ? *allowed : before;
        }
        check_unique(&sample, &random);
    }
}

/* A sound step holds in every solution, so in the one that the sample came from. */
TEST(steps_are_sound_with_several_solutions_and_in_large_grids) {
    static const unsigned sizes[] = {6, 9, 6, 9, 12, 16, 25};
    static const unsigned percent_open[] = {62, 62, 62, 62, 52, 52, 40};
    Random random = random_make(5, 0);
    for (unsigned round = 0; round < rounds(7); round++) {
        const unsigned size = sizes[round % COUNT_OF(sizes)];
        Sample sample = sample_classic(&random, size);
        sample_open(&sample, &random, percent_open[round % COUNT_OF(sizes)]);
        check_path(&sample, &random, is_unique(&sample));
        sample_free(&sample);
    }
}

static Sample sample_of_any_kind(Random *random, unsigned round) {
    if (round % 3 == 0) {
        return sample_classic(random, 9);
    }
    return round % 3 == 1 ? sample_variant(random, 4 + round % 2 * 2)
                          : sample_killer(random, 6, 3, false);
}

/* The rating's basic techniques run before it knows that there is a solution. */
TEST(corrupted_puzzles_get_the_solvers_verdict) {
    static const RatingOutcome outcomes[] = {[VERDICT_NONE] = RATING_NO_SOLUTION,
                                             [VERDICT_ONE] = RATING_DONE,
                                             [VERDICT_SEVERAL] = RATING_SEVERAL_SOLUTIONS};
    Random random = random_make(6, 0);
    Rater *rater = rater_create();
    for (unsigned round = 0; round < rounds(180); round++) {
        Sample sample = sample_of_any_kind(&random, round);
        sample_open(&sample, &random, random_below(&random, 70));
        sample_corrupt(&sample, &random);
        Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
        Solutions solutions;
        const Verdict verdict =
            solver_count(&sample.solver, sample.allowed, 2, &budget, &solutions);
        assert_int_equal(
            rater_rate(rater, sample.rules, sample.allowed, (RatingOptions){0}, &budget).outcome,
            outcomes[verdict]);
        sample_free(&sample);
    }
    rater_free(rater);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_are_sound_in_classic_grids),
        cmocka_unit_test(steps_are_sound_under_variant_rules),
        cmocka_unit_test(steps_are_sound_in_killers),
        cmocka_unit_test(steps_are_sound_under_every_kind_of_clue),
        cmocka_unit_test(steps_are_sound_with_sukaku_clues),
        cmocka_unit_test(steps_are_sound_with_several_solutions_and_in_large_grids),
        cmocka_unit_test(corrupted_puzzles_get_the_solvers_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
