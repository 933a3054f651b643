/* Tells whether the enforced rules are all of a puzzle's rules, and finds its published solution.
 */
#include "sudoku/core/understanding.h"

#include "sudoku/core/fog.h"
#include "sudoku/core/validator.h"

uint32_t published_clues_checksum(const Layout *layout, const Cell *cells) {
    const uint32_t spread = 40503; /* any odd number that keeps the terms apart */
    const bool has_fog = layout->extras != NULL && layout->extras->has_fog;
    uint32_t sum = 0;
    for (size_t index = 0; index < layout->clue_count; index++) {
        const Clue *clue = &layout->clues[index];
        sum += (clue->value * spread + clue->cell_count + 1) * spread;
    }
    for (unsigned cell = 0; cell < (unsigned)layout->size * layout->size; cell++) {
        /* A given that the player has written over in the fog is still one. */
        sum +=
            has_fog ? fog_show_cell(cell_clue(cells[cell]), false).is_given : cells[cell].is_given;
    }
    return MAX(sum, 1);
}

/* Once a setter changes the clues, the puzzle is theirs, and what came with it vouches for nothing.
 */
static bool is_as_published(const Puzzle *puzzle) {
    const Layout *layout = &puzzle->rules->layout;
    return layout->extras != NULL &&
           layout->extras->published_clues == published_clues_checksum(layout, puzzle->cells);
}

static const Digit *solution_of_givens(const Puzzle *puzzle) {
    const Extras *extras = puzzle->rules->layout.extras;
    for (unsigned index = 0; extras != NULL && index < puzzle->rules->cell_count; index++) {
        const Cell *cell = &puzzle->cells[index];
        const Digit digit = extras->solution[index];
        if (digit == 0 || (cell->is_given && cell->value != digit)) {
            return NULL;
        }
    }
    return extras != NULL ? extras->solution : NULL;
}

static bool breaks_rules(const Rules *rules, const Digit *solution) {
    Cell cells[GRID_MAX_CELLS];
    for (unsigned cell = 0; cell < rules->cell_count; cell++) {
        cells[cell] = (Cell){.value = solution[cell]};
    }
    Validator validator = {0};
    validator_load(&validator, rules, cells);
    const bool is_valid = validator_is_valid(&validator);
    validator_free(&validator);
    return !is_valid;
}

const Digit *puzzle_published_solution(const Puzzle *puzzle) {
    const Digit *solution = solution_of_givens(puzzle);
    const bool is_outdated =
        solution != NULL && !is_as_published(puzzle) && breaks_rules(puzzle->rules, solution);
    return is_outdated ? NULL : solution;
}

bool puzzle_refutes_rules(const Puzzle *puzzle) {
    const Digit *solution = solution_of_givens(puzzle);
    return solution != NULL && is_as_published(puzzle) && breaks_rules(puzzle->rules, solution);
}

static bool has_unexplained_drawing(const Extras *extras) {
    for (unsigned index = 0; extras != NULL && index < extras->drawings->len; index++) {
        if (!g_array_index(extras->drawings, Drawing, index).is_explained) {
            return true;
        }
    }
    return false;
}

/* A bit for each RuleKind. */
static uint64_t kinds_switched_off(const Layout *layout) {
    G_STATIC_ASSERT(RULE_KIND_COUNT <= 64);
    uint64_t kinds = 0;
    for (size_t index = 0; index < layout->clue_count; index++) {
        kinds |= (uint64_t)layout->clues[index].is_off << layout->clues[index].kind;
    }
    return kinds;
}

bool puzzle_is_understood(const Puzzle *puzzle) {
    const Layout *layout = &puzzle->rules->layout;
    return puzzle->unread == NULL && kinds_switched_off(layout) == 0 &&
           !has_unexplained_drawing(layout->extras) && !puzzle_refutes_rules(puzzle);
}

void puzzle_describe_unknowns(const Puzzle *puzzle, GString *out) {
    const Layout *layout = &puzzle->rules->layout;
    g_autoptr(GString) list = g_string_new(NULL);
    if (puzzle->unread != NULL) {
        g_string_append_printf(list, ", %s", puzzle->unread);
    }
    g_string_append(list, has_unexplained_drawing(layout->extras) ? ", drawings" : "");
    for (uint64_t kinds = kinds_switched_off(layout); kinds != 0; kinds &= kinds - 1) {
        g_string_append_printf(list, ", %s (switched off)",
                               rule_type((RuleKind)__builtin_ctzll(kinds))->label);
    }
    g_string_append(list,
                    puzzle_refutes_rules(puzzle) ? ", a solution that breaks the usual rules" : "");
    g_string_append(out, list->len > 0 ? list->str + strlen(", ") : "");
}

bool puzzle_may_have_unknown_rules(const Puzzle *puzzle) {
    return !puzzle_is_understood(puzzle) ||
           (is_as_published(puzzle) && (puzzle->rules->layout.extras->rules_text != NULL ||
                                        solution_of_givens(puzzle) != NULL));
}

const char *puzzle_full_notes(const Puzzle *puzzle) {
    const Extras *extras = puzzle->rules->layout.extras;
    const char *notes = captions_get(&puzzle->captions, CAPTION_NOTES);
    if (extras == NULL || extras->rules_text == NULL) {
        return notes;
    }
    Captions published = {0};
    captions_set(&published, CAPTION_NOTES, extras->rules_text);
    const bool is_unchanged = strcmp(captions_get(&published, CAPTION_NOTES), notes) == 0;
    captions_free(&published);
    return is_unchanged ? extras->rules_text : notes;
}
