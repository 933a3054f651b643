/* Tests true candidates, redundant clues, typos, and adding and removing clues, each against its
 * definition. */
#include "sample.h"
#include "testing.h"

#include "sudoku/compose/analysis.h"
#include "sudoku/compose/clues.h"

static Budget unlimited(void) {
    return budget_make(BUDGET_UNLIMITED, NULL);
}

/* Up to two. The analysis is checked against its definition, put to the solver cell by cell. */
static uint64_t count_of(Sample *sample, const DigitSet *allowed) {
    Budget budget = unlimited();
    Solutions solutions;
    solver_count(&sample->solver, allowed, 2, &budget, &solutions);
    return solutions.count;
}

static uint64_t count_with(Sample *sample, unsigned cell, DigitSet digits) {
    DigitSet allowed[GRID_MAX_CELLS];
    memcpy(allowed, sample->allowed, sizeof allowed);
    allowed[cell] = digits;
    return count_of(sample, allowed);
}

/* The digits of `among` that give the cell at least `least` and at most `most` solutions. */
static DigitSet digits_giving(Sample *sample, unsigned cell, DigitSet among, uint64_t least,
                              uint64_t most) {
    DigitSet digits = 0;
    while (among != 0) {
        const DigitSet digit = digit_set_of(digit_set_pop(&among));
        const uint64_t count = count_with(sample, cell, digit);
        digits |= count >= least && count <= most ? digit : 0;
    }
    return digits;
}

static DigitSet all_digits(const Sample *sample) {
    return digit_set_all(sample->rules->size);
}

static Sample sample_of_any_kind(Random *random, unsigned round) {
    if (round % 4 == 0) {
        return sample_variant(random, 4 + round / 4 % 4);
    }
    return round % 4 == 1 ? sample_killer(random, 6, 4, round % 8 == 1) : sample_classic(random, 9);
}

static Sample make_minimal(Random *random, unsigned round) {
    Sample sample = sample_of_any_kind(random, round);
    sample_minimise(&sample, random);
    return sample;
}

static void give_more(Sample *sample, Random *random, unsigned count) {
    while (count-- > 0) {
        const unsigned cell = random_below(random, sample->rules->cell_count);
        sample->allowed[cell] = digit_set_of(sample->solution[cell]);
    }
}

/* Returns how many deciding candidates there are. */
static unsigned check_candidates(Sample *sample) {
    unsigned deciding_count = 0;
    Budget budget = unlimited();
    TrueCandidates plain;
    TrueCandidates found;
    assert_true(analysis_candidates(&sample->solver, sample->allowed, &budget, &plain));
    assert_true(analysis_deciding_candidates(&sample->solver, sample->allowed, &budget, &found));
    const bool has_several = count_of(sample, sample->allowed) > 1;
    for (unsigned cell = 0; cell < sample->rules->cell_count; cell++) {
        const DigitSet possible = digits_giving(sample, cell, sample->allowed[cell], 1, 2);
        assert_int_equal(plain.possible[cell], possible);
        assert_int_equal(found.possible[cell], possible);
        assert_int_equal(found.deciding[cell],
                         has_several ? digits_giving(sample, cell, possible, 1, 1) : 0);
        assert_int_equal(plain.deciding[cell] | plain.undecided[cell], 0);
        deciding_count += digit_set_count(found.deciding[cell]);
    }
    return deciding_count;
}

TEST(true_and_deciding_candidates_meet_their_definitions) {
    Random random = random_make(1, 0);
    unsigned deciding_count = 0;
    for (unsigned round = 0; round < 60; round++) {
        Sample sample = make_minimal(&random, round);
        sample_open(&sample, &random, round % 5 * 7);
        if (round % 7 == 0) {
            sample_corrupt(&sample, &random);
        }
        deciding_count += check_candidates(&sample);
        sample_free(&sample);
    }
    assert_true(deciding_count > 0);
}

TEST(candidates_meet_their_definitions_under_every_rule) {
    Random random = random_make(8, 0);
    for (RuleKind kind = RULE_CAGE; kind < RULE_KIND_COUNT; kind++) {
        Sample sample = sample_classic(&random, 6);
        sample_add_clues(&sample, &random, kind, 4);
        sample_minimise(&sample, &random);
        sample_open(&sample, &random, 60);
        check_candidates(&sample);
        sample_free(&sample);
    }
}

TEST(a_redundant_clue_is_one_that_the_puzzle_is_unique_without) {
    Random random = random_make(2, 0);
    for (unsigned round = 0; round < 40; round++) {
        Sample sample = make_minimal(&random, round);
        give_more(&sample, &random, round % 5);
        Budget budget = unlimited();
        Redundancy found;
        assert_true(analysis_redundancy(&sample.solver, sample.allowed, &budget, &found));
        for (unsigned cell = 0; cell < sample.rules->cell_count; cell++) {
            assert_int_equal(cell_set_has(&found.redundant, cell),
                             sample.allowed[cell] != all_digits(&sample) &&
                                 count_with(&sample, cell, all_digits(&sample)) == 1);
        }
        sample_free(&sample);
    }
}

static void check_typos(Sample *sample, const Typos *typos) {
    unsigned expected = 0;
    for (unsigned cell = 0; cell < sample->rules->cell_count; cell++) {
        expected += count_with(sample, cell, all_digits(sample)) > 0;
    }
    assert_int_equal(typos->count, expected);
    for (unsigned at = 0; at < typos->count; at++) {
        const Typo *typo = &typos->items[at];
        assert_int_equal(count_with(sample, typo->cell, all_digits(sample)),
                         typo->leaves_one ? 1 : 2);
        assert_int_equal(typo->fixes, digits_giving(sample, typo->cell, all_digits(sample), 1, 1));
        assert_true(at == 0 || (typo[-1].leaves_one >= typo->leaves_one &&
                                (typo[-1].fixes != 0 || typo->fixes == 0)));
    }
}

TEST(a_mistyped_clue_is_among_the_typos_with_its_fix) {
    Random random = random_make(3, 0);
    unsigned checked = 0;
    for (unsigned round = 0; round < 60; round++) {
        Sample sample = make_minimal(&random, round);
        Budget budget = unlimited();
        Typos typos;
        assert_true(analysis_typos(&sample.solver, sample.allowed, &budget, &typos));
        assert_int_equal(typos.count, 0);
        const unsigned cell = random_below(&random, sample.rules->cell_count);
        sample.allowed[cell] = digit_set_of(sample.solution[cell] % sample.rules->size + 1);
        if (count_of(&sample, sample.allowed) == 0) {
            assert_true(analysis_typos(&sample.solver, sample.allowed, &budget, &typos));
            check_typos(&sample, &typos);
            unsigned at = 0;
            while (typos.items[at].cell != cell) {
                assert_true(++at < typos.count);
            }
            assert_true(digit_set_has(typos.items[at].fixes, sample.solution[cell]));
            Redundancy redundancy;
            assert_true(analysis_redundancy(&sample.solver, sample.allowed, &budget, &redundancy));
            assert_int_equal(cell_set_count(&redundancy.redundant), 0);
            checked++;
        }
        sample_free(&sample);
    }
    assert_true(checked > 30);
}

TEST(a_short_budget_leaves_things_undecided_but_never_wrong) {
    Random random = random_make(4, 0);
    Sample sample = make_minimal(&random, 2);
    sample_open(&sample, &random, 25);
    give_more(&sample, &random, 3);
    Budget whole = unlimited();
    TrueCandidates truth;
    Redundancy true_redundancy;
    analysis_deciding_candidates(&sample.solver, sample.allowed, &whole, &truth);
    const uint64_t needed = whole.spent;
    analysis_redundancy(&sample.solver, sample.allowed, &whole, &true_redundancy);
    for (uint64_t limit = 0; limit < needed; limit += limit / 4 + 1) {
        Budget budget = budget_make(limit, NULL);
        TrueCandidates found;
        assert_false(analysis_deciding_candidates(&sample.solver, sample.allowed, &budget, &found));
        budget = budget_make(limit, NULL);
        Redundancy redundancy;
        const bool is_finished =
            analysis_redundancy(&sample.solver, sample.allowed, &budget, &redundancy);
        assert_int_equal(is_finished, cell_set_count(&redundancy.undecided) == 0);
        for (unsigned cell = 0; cell < 81; cell++) {
            assert_int_equal(found.possible[cell], truth.possible[cell] & ~found.undecided[cell]);
            assert_int_equal(found.deciding[cell] & ~truth.deciding[cell], 0);
            assert_int_equal(cell_set_has(&redundancy.redundant, cell),
                             cell_set_has(&true_redundancy.redundant, cell) &&
                                 !cell_set_has(&redundancy.undecided, cell));
        }
    }
    sample_free(&sample);
}

/* Every orbit that differs from `bare` is given in full, and none can go back to it. */
static void check_symmetric_and_needed(Sample *sample, const DigitSet *bare, Symmetry symmetry) {
    assert_int_equal(count_of(sample, sample->allowed), 1);
    for (CellIndex cell = 0; cell < sample->rules->cell_count; cell++) {
        if (sample->allowed[cell] == bare[cell]) {
            continue;
        }
        DigitSet without[GRID_MAX_CELLS];
        memcpy(without, sample->allowed, sizeof without);
        const Orbit orbit = symmetry_orbit(symmetry, sample->rules->size, cell);
        for (unsigned at = orbit.count; at-- > 0;) {
            assert_int_equal(digit_set_count(without[orbit.cells[at]]), 1);
            assert_int_equal(without[orbit.cells[at]] & ~bare[orbit.cells[at]], 0);
            without[orbit.cells[at]] = bare[orbit.cells[at]];
        }
        assert_int_equal(count_of(sample, without), 2);
    }
}

TEST(make_unique_adds_only_clues_that_are_needed) {
    Random random = random_make(5, 0);
    for (unsigned round = 0; round < 36; round++) {
        Sample sample = make_minimal(&random, round);
        sample_open(&sample, &random, round % 5 * 25);
        const Sample before = sample;
        const Symmetry symmetry = round % SYMMETRY_COUNT;
        Budget budget = unlimited();
        assert_int_equal(
            clues_make_unique(&sample.solver, sample.allowed, symmetry, &random, &budget),
            VERDICT_ONE);
        check_symmetric_and_needed(&sample, before.allowed, symmetry);
        sample_free(&sample);
    }
}

TEST(make_unique_puts_one_clue_back_where_one_is_missing) {
    Random random = random_make(6, 0);
    for (unsigned round = 0; round < 20; round++) {
        Sample sample = sample_classic(&random, 6);
        sample_minimise(&sample, &random);
        unsigned cell = 0;
        while (sample.allowed[cell] == all_digits(&sample)) {
            cell++;
        }
        sample.allowed[cell] = all_digits(&sample);
        const Sample before = sample;
        Budget budget = unlimited();
        clues_make_unique(&sample.solver, sample.allowed, SYMMETRY_NONE, &random, &budget);
        unsigned added = 0;
        for (cell = 0; cell < 36; cell++) {
            added += sample.allowed[cell] != before.allowed[cell];
        }
        assert_int_equal(added, 1);
        sample_free(&sample);
    }
}

TEST(minimise_leaves_only_clues_that_are_needed) {
    Random random = random_make(7, 0);
    for (unsigned round = 0; round < 36; round++) {
        Sample sample = round % 5 < 3 ? sample_variant(&random, 6) : sample_classic(&random, 9);
        Sample bare = sample;
        sample_open(&bare, &random, 100);
        const Symmetry symmetry = round % SYMMETRY_COUNT;
        Budget budget = unlimited();
        bool is_minimal = false;
        assert_int_equal(
            clues_minimise(&sample.solver, sample.allowed, symmetry, &random, &budget, &is_minimal),
            VERDICT_ONE);
        assert_true(is_minimal);
        check_symmetric_and_needed(&sample, bare.allowed, symmetry);
        sample_free(&sample);
    }
}

static void check_unchanged(Sample *sample, uint64_t limit, Verdict minimised, Verdict made) {
    const Sample before = *sample;
    Random random = random_make(0, 0);
    Budget budget = budget_make(limit, NULL);
    bool is_minimal = true;
    assert_int_equal(clues_minimise(&sample->solver, sample->allowed, SYMMETRY_NONE, &random,
                                    &budget, &is_minimal),
                     minimised);
    assert_false(is_minimal);
    budget = budget_make(limit, NULL);
    assert_int_equal(
        clues_make_unique(&sample->solver, sample->allowed, SYMMETRY_NONE, &random, &budget), made);
    assert_memory_equal(sample->allowed, before.allowed, sizeof before.allowed);
}

TEST(clues_change_only_into_a_unique_puzzle) {
    Random random = random_make(8, 0);
    Sample sample = sample_classic(&random, 9);
    Budget budget = budget_make(20, NULL);
    bool is_minimal = true;
    assert_int_equal(clues_minimise(&sample.solver, sample.allowed, SYMMETRY_NONE, &random, &budget,
                                    &is_minimal),
                     VERDICT_ONE);
    assert_false(is_minimal);
    assert_int_equal(count_of(&sample, sample.allowed), 1);
    sample_open(&sample, &random, 100);
    check_unchanged(&sample, 3, VERDICT_UNKNOWN, VERDICT_UNKNOWN);
    check_unchanged(&sample, 500, VERDICT_SEVERAL, VERDICT_UNKNOWN);
    sample.allowed[0] = sample.allowed[1] = digit_set_of(1);
    check_unchanged(&sample, 500, VERDICT_NONE, VERDICT_NONE);
    sample_free(&sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(true_and_deciding_candidates_meet_their_definitions),
        cmocka_unit_test(candidates_meet_their_definitions_under_every_rule),
        cmocka_unit_test(a_redundant_clue_is_one_that_the_puzzle_is_unique_without),
        cmocka_unit_test(a_mistyped_clue_is_among_the_typos_with_its_fix),
        cmocka_unit_test(a_short_budget_leaves_things_undecided_but_never_wrong),
        cmocka_unit_test(make_unique_adds_only_clues_that_are_needed),
        cmocka_unit_test(make_unique_puts_one_clue_back_where_one_is_missing),
        cmocka_unit_test(minimise_leaves_only_clues_that_are_needed),
        cmocka_unit_test(clues_change_only_into_a_unique_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
