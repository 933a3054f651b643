/* Answers the view about the position: what is filled, what conflicts, and what fits a cage. */
#include "state.h"
#include "status/conflicts.h"

/* As many as the panel has room for. */
enum {
    COMBINATIONS_LISTED = 30
};

const Puzzle *editor_puzzle(const Editor *editor) {
    return &editor->document.puzzle;
}

bool editor_is_solved(const Editor *editor) {
    return editor->document.puzzle.session.mode == MODE_SOLVE &&
           document_is_solved(&editor->document);
}

unsigned editor_filled_count(const Editor *editor) {
    return editor->document.validator.filled;
}

int editor_left_to_place(const Editor *editor, Digit digit) {
    return (int)editor->document.puzzle.rules->size - editor->document.validator.placed[digit];
}

unsigned editor_uncaged_count(const Editor *editor) {
    const Rules *rules = editor->document.puzzle.rules;
    unsigned count = 0;
    for (unsigned cell = 0; rules->has_conditions && cell < rules->cell_count; cell++) {
        count += rules_conditions_of(rules, cell).count == 0;
    }
    return count;
}

bool editor_is_in_conflict(const Editor *editor, CellIndex cell) {
    return validator_in_conflict(&editor->document.validator, editor->document.puzzle.cells, cell);
}

unsigned editor_conflict_count(const Editor *editor) {
    unsigned count = 0;
    for (CellIndex cell = 0; cell < editor->document.puzzle.rules->cell_count; cell++) {
        count += editor_is_in_conflict(editor, cell);
    }
    return count;
}

bool editor_describe_conflicts(const Editor *editor, int width, GString *out) {
    conflicts_describe(&editor->document, editor_symbols(editor), width, out);
    return !validator_is_valid(&editor->document.validator);
}

DigitSet editor_clashing_marks(const Editor *editor, CellIndex cell) {
    const Cell *content = &editor->document.puzzle.cells[cell];
    return (content->corner | content->centre) &
           validator_seen_digits(&editor->document.validator, cell);
}

static CageCombinations combinations_of(const Document *document, const Constraint *cage) {
    DigitSet candidates[GRID_MAX_SIZE];
    DigitSet placed = 0;
    for (unsigned at = 0; at < cage->cell_count; at++) {
        candidates[at] = document_digits_left_by_houses(document, cage->cells[at]);
        placed |= digit_set_of(document->puzzle.cells[cage->cells[at]].value);
    }
    return (CageCombinations){cage, cage_fitting_sets(candidates, cage->cell_count, cage->value,
                                                      placed, COMBINATIONS_LISTED)};
}

CageCombinations editor_cage_combinations(const Editor *editor) {
    const Puzzle *puzzle = &editor->document.puzzle;
    const Constraint *cage = layout_find(&puzzle->rules->layout, RULE_CAGE, puzzle->session.cursor);
    return cage != NULL && constraint_has_sum(cage) ? combinations_of(&editor->document, cage)
                                                    : (CageCombinations){0};
}
