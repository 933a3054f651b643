/* Tests every rule's relations against brute force: what they narrow, and whom they blame. */
#include "testing.h"

#include "sudoku/core/conflict.h"

enum {
    ROUNDS_OF_RULE = 80,
    MOST_FILLINGS = 2000
};

/* A relation, and what is learnt by trying every filling of its cells. */
typedef struct {
    const Rules *rules;
    const Relation *relation;
    CellIndex cells[GRID_MAX_CELLS]; /* each once */
    unsigned cell_count;
    DigitSet candidates[GRID_MAX_CELLS];
    DigitSet used[GRID_MAX_CELLS]; /* by a filling that keeps the relation */
    Cell grid[GRID_MAX_CELLS];
    Random *random;
} Trial;

static bool is_broken(const Trial *trial, const Cell *grid, Breach *breach) {
    return relation_is_broken(trial->relation, trial->rules->size, grid, breach);
}

static bool narrow(const Trial *trial, const DigitSet *by_cell, DigitSet *by_place) {
    for (unsigned place = 0; place < trial->relation->cell_count; place++) {
        by_place[place] = by_cell[trial->relation->cells[place]];
    }
    return relation_narrow(trial->relation, trial->rules->size, by_place);
}

static void check_full(Trial *trial) {
    DigitSet singles[GRID_MAX_CELLS];
    DigitSet kept[CLUE_MAX_CELLS];
    Cell part[GRID_MAX_CELLS];
    Breach breach;
    const bool holds = !is_broken(trial, trial->grid, &breach);
    for (unsigned at = 0; at < trial->cell_count; at++) {
        const CellIndex cell = trial->cells[at];
        singles[cell] = digit_set_of(trial->grid[cell].value);
        trial->used[cell] |= holds ? singles[cell] : 0;
        part[cell].value = random_below(trial->random, 3) > 0 ? trial->grid[cell].value : 0;
    }
    assert_int_equal(narrow(trial, singles, kept), holds);
    if (is_broken(trial, part, &breach)) {
        assert_false(holds);
        CellIndex blamed[GRID_MAX_CELLS];
        unsigned count = cell_set_list(&breach.cells, blamed);
        assert_true(count > 0);
        while (count-- > 0) {
            assert_int_not_equal(part[blamed[count]].value, 0);
        }
    }
}

static void fill_from(Trial *trial, unsigned at) {
    if (at == trial->cell_count) {
        check_full(trial);
        return;
    }
    const CellIndex cell = trial->cells[at];
    DigitSet rest = trial->candidates[cell];
    for (unsigned before = 0; before < at; before++) {
        if (rules_are_peers(trial->rules, cell, trial->cells[before])) {
            rest &= ~digit_set_of(trial->grid[trial->cells[before]].value);
        }
    }
    while (rest != 0) {
        trial->grid[cell].value = digit_set_pop(&rest);
        fill_from(trial, at + 1);
    }
}

/* Each cell gets a digit of a shuffle, so that a house can be filled, and some get more. */
static void choose_candidates(Trial *trial) {
    const unsigned size = trial->rules->size;
    Digit digits[GRID_MAX_SIZE];
    for (unsigned at = 0; at < size; at++) {
        digits[at] = (Digit)(at + 1);
    }
    random_shuffle(trial->random, digits, size, sizeof(Digit));
    unsigned fillings = 1;
    for (unsigned at = 0; at < trial->cell_count; at++) {
        DigitSet set = digit_set_of(at < size ? digits[at] : 1);
        const DigitSet more = set | random_below(trial->random, digit_set_all(size) + 1);
        set = fillings * digit_set_count(more) <= MOST_FILLINGS ? more : set;
        fillings *= digit_set_count(set);
        trial->candidates[trial->cells[at]] = set;
    }
}

static void check_relation(const Rules *rules, const Relation *relation, Random *random) {
    Trial trial = {.rules = rules, .relation = relation, .random = random};
    CellSet cells = {0};
    cell_set_add_all(&cells, relation->cells, relation->cell_count);
    trial.cell_count = cell_set_list(&cells, trial.cells);
    choose_candidates(&trial);
    fill_from(&trial, 0);
    DigitSet kept[CLUE_MAX_CELLS];
    const bool holds = narrow(&trial, trial.candidates, kept);
    for (unsigned place = 0; place < relation->cell_count; place++) {
        const CellIndex cell = relation->cells[place];
        assert_int_equal(trial.used[cell] & ~(holds ? kept[place] : 0), 0);
        assert_true(!holds || (kept[place] & ~trial.candidates[cell]) == 0);
    }
}

static const Rules *rules_of_one_clue(Random *random, unsigned size, RuleKind kind) {
    g_auto(Layout) layout = layout_classic(size);
    testing_add_random_clue(&layout, random, kind, NULL);
    const Rules *rules = rules_create(&layout, NULL);
    assert_non_null(rules);
    return rules;
}

TEST(narrowing_and_blame_agree_with_brute_force) {
    static const unsigned sizes[] = {4, 6, 9, 10, 12};
    Random random = random_make(1, 0);
    bool is_tested[RELATION_KIND_COUNT] = {0};
    for (RuleKind kind = RULE_CAGE; kind < RULE_KIND_COUNT; kind++) {
        for (unsigned round = 0; round < ROUNDS_OF_RULE; round++) {
            const Rules *rules = rules_of_one_clue(&random, sizes[round % COUNT_OF(sizes)], kind);
            const Relation *relation =
                rules->relation_count > 0
                    ? &rules->relations[random_below(&random, rules->relation_count)]
                    : NULL;
            if (relation != NULL && !relation->is_implied) {
                check_relation(rules, relation, &random);
                is_tested[relation->kind] = true;
            }
            rules_release(rules);
        }
    }
    for (RelationKind kind = 0; kind < RELATION_KIND_COUNT; kind++) {
        assert_true(is_tested[kind]);
    }
}

/* Returns how many conflicts came from relations. */
static unsigned check_sentences(const Rules *rules, Random *random) {
    Cell cells[GRID_MAX_CELLS];
    for (unsigned cell = 0; cell < rules->cell_count; cell++) {
        cells[cell] = (Cell){.value = (Digit)random_below(random, rules->size + 1)};
    }
    Validator validator = {0};
    validator_load(&validator, rules, cells);
    unsigned count = 0;
    Conflict conflict;
    for (uint32_t position = 0; conflict_next(&validator, cells, &position, &conflict);) {
        if (conflict.kind == CONFLICT_RELATION) {
            g_autoptr(GString) text = g_string_new(NULL);
            conflict_describe(&validator, &conflict, '?', text);
            assert_true(g_ascii_isalnum(text->str[0]));
            assert_lacks(text->str, "{");
            count++;
        }
    }
    validator_free(&validator);
    return count;
}

TEST(every_rule_can_say_why_it_is_broken) {
    Random random = random_make(2, 0);
    for (RuleKind kind = RULE_CAGE; kind < RULE_KIND_COUNT; kind++) {
        unsigned count = 0;
        for (unsigned round = 0; round < ROUNDS_OF_RULE; round++) {
            const Rules *rules = rules_of_one_clue(&random, 6, kind);
            count += check_sentences(rules, &random);
            rules_release(rules);
        }
        if (count == 0) {
            fail_msg("no %s was ever broken", rule_type(kind)->name);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(narrowing_and_blame_agree_with_brute_force),
        cmocka_unit_test(every_rule_can_say_why_it_is_broken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
