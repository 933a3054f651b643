/* Helpers that find hints and ratings for the logic tests, and check a step against the
 * solution. */
#include "hint_checks.h"

#include "walk_checks.h"

HintList find_hints(const Puzzle *puzzle, HintRequest request) {
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    return hint_list_find(puzzle, request, &budget);
}

HintList find_all_steps(const Puzzle *puzzle, Technique technique) {
    return find_hints(
        puzzle, (HintRequest){.scope = HINTS_ALL, .has_technique = true, .technique = technique});
}

Rating rate(const Puzzle *puzzle, RatingOptions options) {
    DigitSet clues[GRID_MAX_CELLS];
    puzzle_clues(puzzle, clues);
    Budget budget = budget_make(BUDGET_UNLIMITED, NULL);
    Rater *rater = rater_create();
    const Rating rating = rater_rate(rater, puzzle->rules, clues, options, &budget);
    rater_free(rater);
    return rating;
}

Puzzle puzzle_of(const Sample *sample) {
    Puzzle puzzle = puzzle_make(sample->rules);
    for (CellIndex cell = 0; cell < sample->rules->cell_count; cell++) {
        const DigitSet allowed = sample->allowed[cell];
        if (digit_set_count(allowed) == 1) {
            puzzle.cells[cell] = (Cell){.value = digit_set_first(allowed), .is_given = true};
        } else if (allowed != digit_set_all(sample->rules->size)) {
            puzzle.cells[cell].allowed = allowed;
        }
    }
    return puzzle;
}

Puzzle puzzle_with_entries(const char *grid) {
    const Rules *rules = testing_classic_rules(9);
    Puzzle puzzle = puzzle_make(rules);
    rules_release(rules);
    for (CellIndex cell = 0; *grid != '\0'; cell++, grid++) {
        const bool is_entry = *grid == '+';
        grid += is_entry;
        const Digit digit = digit_from_symbol(*grid);
        puzzle.cells[cell] = (Cell){.value = digit, .is_given = digit != 0 && !is_entry};
    }
    return puzzle;
}

void cross_out(Puzzle *puzzle, CellIndex cell, Digit digit) {
    DigitSet *marks = &puzzle->cells[cell].centre;
    *marks = (*marks != 0 ? *marks : digit_set_all(puzzle->rules->size)) & ~digit_set_of(digit);
}

static void check_candidates(const Hint *hint, const CandidateList *list, const Digit *solution,
                             bool are_true) {
    for (size_t at = 0; at < list->count; at++) {
        const Candidate candidate = list->items[at];
        if (!digit_set_has(hint->candidates[candidate.cell], candidate.digit) ||
            (solution[candidate.cell] == candidate.digit) != are_true) {
            fail_msg("wrong %s: %s", hint->title, hint->explanation);
        }
    }
}

static void check_sentences(const char *text) {
    assert_true(strlen(text) > 0);
    assert_int_equal(text[strlen(text) - 1], '.');
    bool is_indent = false;
    for (const char *at = text; *at != '\0'; at++) {
        is_indent = *at == '\n' || (is_indent && *at == ' ');
        const bool is_gap = at[0] == ' ' && strchr(" ,.\n", at[1]) != NULL && !is_indent;
        if (is_gap || (*at != '\n' && (*at < ' ' || *at > '~'))) {
            fail_msg("badly worded: %s", text);
        }
    }
}

void check_step(const Hint *hint, const Rules *rules, const Digit *solution) {
    const Step *step = &hint->step;
    assert_int_equal(hint->kind, HINT_STEP);
    assert_true(step->placements.count + step->eliminations.count > 0);
    check_candidates(hint, &step->placements, solution, true);
    check_candidates(hint, &step->eliminations, solution, false);
    assert_true(step->marks.count > 0);
    for (size_t at = 0; at < step->marks.count; at++) {
        const Mark *mark = &step->marks.items[at];
        assert_true(mark->cell < rules->cell_count);
        assert_int_equal(mark->digits & ~hint->candidates[mark->cell], 0);
    }
    assert_true(cell_set_count(&hint->area) > 0);
    check_sentences(hint->nudge);
    check_sentences(hint->conclusion);
    check_sentences(hint->explanation);
    check_walk(hint, rules);
}

bool has_result(const HintList *list, unsigned size, const char *result) {
    bool is_found = false;
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t at = 0; at < list->count && !is_found; at++) {
        g_string_truncate(text, 0);
        hint_append_result(&list->items[at], size, text);
        is_found = list->items[at].kind == HINT_STEP && strcmp(text->str, result) == 0;
    }
    return is_found;
}

char *next_field(char **rest, const char *separators) {
    char *field = strsep(rest, separators);
    assert_non_null(field);
    return field;
}

unsigned rounds(unsigned usual) {
    const char *factor = getenv("SUDOKU_ROUNDS");
    return factor != NULL ? usual * (unsigned)strtoul(factor, NULL, 10) : usual;
}
