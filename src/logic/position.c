/* Checks a player's position for mistakes, loads it into a Board, and builds each kind of Hint. */
#include "position.h"

#include "sudoku/base/memory.h"
#include "sudoku/core/conflict.h"
#include "sudoku/core/understanding.h"
#include "walk_build.h"
#include "wording/wording.h"

#include <string.h>

static const struct {
    const char *title, *glossary;
} kinds[] = {
    [HINT_CONFLICT] = {"Conflict", "Some digits break a rule, so at least one of them is wrong."},
    [HINT_WRONG_ENTRY] = {"Wrong Entry",
                          "An entry breaks no rule yet, but is not in the solution."},
    [HINT_MISSING_CANDIDATE] = {"Missing Candidate",
                                "A cell's centre marks lack the digit that belongs there."},
    [HINT_SOLVED] = {"Solved", "Every cell is filled and no rule is broken."},
    [HINT_NO_SOLUTION] = {"No Solution", "No way of filling the grid agrees with the clues."},
    [HINT_DEAD_END] = {"Dead End", "No solution agrees with the entries and centre marks."},
    [HINT_STUCK] = {"No Step", "Nothing more follows by logic."},
    [HINT_UNKNOWN] = {"No Answer", "The search stopped before it found a step."},
};

static Hint make_hint(const Position *position, HintKind kind) {
    const Board *board = &position->search.board;
    return (Hint){.kind = kind,
                  .title = kinds[kind].title,
                  .glossary = kinds[kind].glossary,
                  .symbols = position->request.symbols,
                  .candidates = memory_copy(board->candidates, board->cell_count, sizeof(DigitSet)),
                  .values = memory_copy(board->values, board->cell_count, sizeof(Digit))};
}

static Words words_about(const Position *position, const Step *step, GString *out) {
    return (Words){&position->search.board, step, position->request.symbols, out, NULL};
}

bool position_has_fog(const Position *position) {
    const Extras *extras = position->geometry.rules->layout.extras;
    return extras != NULL && extras->has_fog;
}

/* For the kinds that have only words. */
static Hint hint_of_words(const Position *position, HintKind kind, const char *words) {
    Hint hint = make_hint(position, kind);
    hint.nudge = g_strdup(words);
    hint.explanation = g_strdup(words);
    return hint;
}

/* The outline is shown under the conclusion, and need not end by repeating it. */
static void trim_outline(Hint *hint) {
    char *outline = hint->walk.frames[0].text;
    g_autofree char *ending = g_strconcat("So ", hint->conclusion, NULL);
    if (g_str_has_suffix(outline, ending)) {
        outline[strlen(outline) - strlen(ending)] = '\0';
        g_strchomp(outline);
    }
}

static void end_notation(Hint *hint, unsigned size) {
    if (hint->walk.notation != NULL) {
        GString *notation = g_string_new(hint->walk.notation);
        g_string_append(notation, " => ");
        hint_append_result(hint, size, notation);
        g_free(hint->walk.notation);
        hint->walk.notation = g_string_free(notation, FALSE);
    }
}

Hint position_hint_of_step(const Position *position, const Step *step) {
    Hint hint = make_hint(position, HINT_STEP);
    hint.title = technique_type(step->technique)->title;
    hint.glossary = technique_type(step->technique)->glossary;
    step_copy(&hint.step, step);
    GString *text = g_string_new(NULL);
    Words words = words_about(position, step, text);
    words.walk = &hint.walk;
    wording_nudge(&words, &hint.area);
    hint.nudge = g_strdup(text->str);
    g_string_truncate(text, 0);
    say(&words, "%r.");
    hint.conclusion = g_strdup(text->str);
    g_string_truncate(text, 0);
    wording_explain(&words);
    hint.explanation = g_string_free(text, FALSE);
    trim_outline(&hint);
    end_notation(&hint, position->search.board.size);
    if (position->is_doubtful && position->solutions.verdict != VERDICT_ONE) {
        hint.caveat = position_has_fog(position)
                          ? NULL
                          : "This puzzle is only partly understood, so hints use "
                            "some of its rules.";
    } else if (position->solutions.verdict == VERDICT_SEVERAL) {
        hint.caveat = "This puzzle has several solutions, so logic cannot finish it.";
    } else if (position->solutions.verdict == VERDICT_UNKNOWN) {
        hint.caveat = "It is not known whether this puzzle has exactly one solution.";
    }
    return hint;
}

Hint position_hint_of_ending(const Position *position) {
    const Verdict verdict = position->solutions.verdict;
    if (position->search.board.empty_count == 0) {
        return hint_of_words(position, HINT_SOLVED,
                             position->is_doubtful && position->answer == NULL
                                 ? "Every cell is filled, and no rule that is known is broken."
                                 : "The puzzle is solved.");
    }
    const bool is_over = budget_is_over(position->search.budget);
    if (position->request.has_technique && !is_over) {
        const TechniqueType *type = technique_type(position->request.technique);
        const bool is_barred =
            (type->traits & TRAIT_UNIQUENESS) != 0 && !position->search.may_assume_uniqueness;
        g_autofree char *text =
            g_strdup_printf("No step here uses %s%s.", type->title,
                            is_barred ? ", which needs a classic puzzle with one solution" : "");
        return hint_of_words(position, HINT_STUCK, text);
    }
    if (position->request.scope == HINTS_SINGLES && !is_over) {
        return hint_of_words(position, HINT_STUCK, "There is no single to fill in.");
    }
    if (verdict == VERDICT_SEVERAL && !is_over && position->is_doubtful) {
        return hint_of_words(position, HINT_STUCK,
                             position_has_fog(position)
                                 ? "No simple step follows from what the fog lets you see."
                                 : "This puzzle is only partly understood, and no simple step "
                                   "follows from the rules that are known.");
    }
    if (verdict == VERDICT_SEVERAL && !is_over) {
        return hint_of_words(position, HINT_STUCK,
                             "This puzzle has several solutions, and no simple step is left.");
    }
    return hint_of_words(position, HINT_UNKNOWN, "The search stopped before it found a step.");
}

/* Finishes a hint whose marks show a mistake, and whose explanation is in `text`. */
static Hint hint_of_mistake(const Position *position, HintKind kind, const Step *step,
                            GString *text) {
    Hint hint = make_hint(position, kind);
    hint.step = *step;
    hint.explanation = g_strdup(text->str);
    walk_add_frame(&hint.walk)->text = g_strdup(text->str);
    g_string_truncate(text, 0);
    const Words words = words_about(position, step, text);
    const Rules *rules = position->geometry.rules;
    const CellIndex cell = step->marks.items[0].cell;
    const unsigned house =
        rules->region_of[cell] != NO_REGION ? rules->region_of[cell] : cell / rules->size;
    if (kind == HINT_CONFLICT) {
        say(&words, "Look at %m: they break a rule.", ROLE_OTHER);
        wording_add_marked_cells(step, ROLE_OTHER, &hint.area);
    } else {
        say(&words, "Check your %s in %h.", kind == HINT_WRONG_ENTRY ? "entries" : "centre marks",
            house);
        hint.area = position->geometry.house_cells[house];
    }
    hint.nudge = g_string_free(text, FALSE);
    return hint;
}

/* Without a unique solution to compare with, any entry may be the wrong one. */
static bool is_wrong_entry(const Position *position, const Cell *cells, CellIndex cell) {
    return cells[cell].value != 0 && !cells[cell].is_given &&
           (position->answer == NULL || cells[cell].value != position->answer[cell]);
}

static Hint hint_of_conflict(const Position *position, const Cell *cells,
                             const Validator *validator, const Conflict *conflict) {
    Step step = {0};
    for (unsigned at = 0; at < conflict->cell_count; at++) {
        const CellIndex cell = conflict->cells[at];
        step_add_mark(&step, cell, digit_set_of(cells[cell].value), ROLE_OTHER);
        if (is_wrong_entry(position, cells, cell)) {
            step_add_elimination(&step, cell, cells[cell].value);
        }
    }
    GString *text = g_string_new(NULL);
    const Words words = words_about(position, &step, text);
    conflict_say(validator, conflict, 1, words.symbols[conflict->digit], text);
    say(&words, step.eliminations.count > 0 ? ". So %e." : ". The clues themselves are at fault.");
    return hint_of_mistake(position, HINT_CONFLICT, &step, text);
}

static bool find_conflict(const Position *position, const Cell *cells, Hint *hint) {
    Validator validator = {0};
    validator_load(&validator, position->geometry.rules, cells);
    Conflict conflict;
    uint32_t first = 0;
    const bool is_found = conflict_next(&validator, cells, &first, &conflict);
    if (is_found) {
        *hint = hint_of_conflict(position, cells, &validator, &conflict);
    }
    validator_free(&validator);
    return is_found;
}

static bool find_wrong_entries(const Position *position, const Cell *cells, Hint *hint) {
    Step step = {0};
    for (CellIndex cell = 0; cell < position->geometry.rules->cell_count; cell++) {
        if (is_wrong_entry(position, cells, cell)) {
            step_add_mark(&step, cell, digit_set_of(cells[cell].value), ROLE_OTHER);
            step_add_elimination(&step, cell, cells[cell].value);
        }
    }
    if (step.marks.count > 0) {
        GString *text = g_string_new(NULL);
        const Words words = words_about(position, &step, text);
        say(&words, "The solution differs from your %s in %m, so %e.",
            step.marks.count == 1 ? "entry" : "entries", ROLE_OTHER);
        *hint = hint_of_mistake(position, HINT_WRONG_ENTRY, &step, text);
    }
    return step.marks.count > 0;
}

static bool lacks_solution(const Position *position, const Cell *cells, CellIndex cell) {
    return cells[cell].value == 0 && cells[cell].centre != 0 && position->answer != NULL &&
           !digit_set_has(cells[cell].centre, position->answer[cell]);
}

/* One cell at a time, as this gives its digit away. */
static bool find_missing_candidate(const Position *position, const Cell *cells, Hint *hint) {
    for (CellIndex cell = 0; cell < position->geometry.rules->cell_count; cell++) {
        if (lacks_solution(position, cells, cell)) {
            const Digit digit = position->answer[cell];
            Step step = {0};
            step_add_mark(&step, cell, digit_set_of(digit), ROLE_BASE);
            GString *text = g_string_new(NULL);
            const Words words = words_about(position, &step, text);
            say(&words, "The centre marks of %c leave out %d, but nothing rules it out there.",
                cell, digit);
            *hint = hint_of_mistake(position, HINT_MISSING_CANDIDATE, &step, text);
            return true;
        }
    }
    return false;
}

static void load_board(Position *position, const Cell *cells, const DigitSet *clues) {
    Board *board = &position->search.board;
    board_start(board, &position->geometry, clues);
    for (CellIndex cell = 0; cell < board->cell_count; cell++) {
        if (!bits_are_several(clues[cell])) {
            cell_set_add(&position->search.givens, cell);
        }
        if (cells[cell].value != 0) {
            board_place(board, cell, cells[cell].value);
        } else if (cells[cell].centre != 0 && !lacks_solution(position, cells, cell)) {
            board->candidates[cell] &= cells[cell].centre;
        }
    }
}

static bool is_dead_end(const Position *position, const DigitSet *clues) {
    const Board *board = &position->search.board;
    DigitSet allowed[GRID_MAX_CELLS];
    for (CellIndex cell = 0; cell < board->cell_count; cell++) {
        allowed[cell] = board_digits(board, cell) & clues[cell];
    }
    Solutions solutions;
    return search_count_solutions(board->rules, allowed, position->search.budget, &solutions) ==
           VERDICT_NONE;
}

static bool find_obstacle(const Position *position, const Cell *cells, const DigitSet *clues,
                          Hint *hint) {
    const Verdict verdict = position->solutions.verdict;
    if (find_conflict(position, cells, hint)) {
        return true;
    }
    if (position->answer != NULL) {
        return find_wrong_entries(position, cells, hint) ||
               (!position->request.mends_marks && find_missing_candidate(position, cells, hint));
    }
    if (verdict == VERDICT_NONE) {
        *hint = hint_of_words(position, HINT_NO_SOLUTION,
                              "This puzzle has no solution: check its clues.");
        return true;
    }
    if (verdict == VERDICT_SEVERAL && is_dead_end(position, clues)) {
        *hint = hint_of_words(position, HINT_DEAD_END,
                              position->is_doubtful
                                  ? "No solution agrees with your entries and centre marks."
                                  : "This puzzle has several solutions, but none agrees with "
                                    "your entries and centre marks.");
        return true;
    }
    return false;
}

static void choose_answer(Position *position, const Puzzle *puzzle) {
    const Verdict verdict = position->solutions.verdict;
    position->is_doubtful = !puzzle_is_understood(puzzle) ||
                            (verdict != VERDICT_ONE && puzzle_may_have_unknown_rules(puzzle)) ||
                            (verdict == VERDICT_SEVERAL && position_has_fog(position));
    position->answer = position->is_doubtful ? puzzle_published_solution(puzzle) : NULL;
    if (position->answer == NULL && verdict == VERDICT_ONE) {
        position->answer = position->solutions.first;
    }
}

/* Whether a step from the enforced rules could be wrong in the real puzzle. */
static bool rests_on_guess(const Position *position, const Puzzle *puzzle) {
    const Layout *layout = &puzzle->rules->layout;
    bool has_inferred = false;
    for (size_t index = 0; index < layout->clue_count; index++) {
        has_inferred |= layout->clues[index].is_inferred && !layout->clues[index].is_off;
    }
    return position->is_doubtful &&
           (position->solutions.verdict == VERDICT_NONE || puzzle_refutes_rules(puzzle) ||
            (has_inferred && position->answer == NULL));
}

/* All that can be said without trusting the rules. */
static Hint hint_without_rules(const Position *position, const Cell *cells) {
    Hint hint;
    if (position->answer != NULL && find_wrong_entries(position, cells, &hint)) {
        return hint;
    }
    if (position->answer != NULL && position->search.board.empty_count == 0) {
        return position_hint_of_ending(position);
    }
    return hint_of_words(position, HINT_UNKNOWN,
                         "This puzzle is only partly understood, so a hint would be a guess.");
}

bool position_load(Position *position, const Puzzle *puzzle, HintRequest request, Budget *budget,
                   Hint *obstacle) {
    const Rules *rules = puzzle->rules;
    position->request = request;
    position->request.symbols = request.symbols != NULL ? request.symbols : DIGIT_SYMBOLS;
    position->geometry = geometry_make(rules);
    DigitSet clues[GRID_MAX_CELLS];
    puzzle_clues(puzzle, clues);
    Cell cells[GRID_MAX_CELLS] = {0};
    for (CellIndex cell = 0; cell < rules->cell_count; cell++) {
        if (!request.starts_from_clues || puzzle->cells[cell].is_given) {
            cells[cell] = puzzle->cells[cell];
        }
    }
    Search *search = &position->search;
    search->budget = budget;
    search->is_named = request.has_technique;
    if (search_count_solutions(rules, clues, budget, &position->solutions) == VERDICT_ONE) {
        search->solution = position->solutions.first;
        search->may_assume_uniqueness = search_can_use_uniqueness(rules, clues);
    }
    choose_answer(position, puzzle);
    load_board(position, cells, clues);
    if (rests_on_guess(position, puzzle)) {
        *obstacle = hint_without_rules(position, cells);
        return false;
    }
    return !find_obstacle(position, cells, clues, obstacle);
}

void position_free(Position *position) {
    search_free(&position->search);
    geometry_free(&position->geometry);
}
