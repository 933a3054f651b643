/* Packs and unpacks the puzzles that `select` holds. */
#include "selection/chosen.h"

Chosen chosen_make(const BatchItem *item, SortOrder order, const Rating *rating) {
    const Puzzle *puzzle = item->puzzle;
    Chosen chosen = {.key = sort_key_make(order, item->index, puzzle, rating),
                     .source = g_intern_string(item->source),
                     .line = item->place.line,
                     .tenths =
                         rating->outcome == RATING_DONE ? (uint16_t)rating->tenths : NO_RATING,
                     .is_partly_understood = *item->is_partly_understood,
                     .rules = rules_retain(puzzle->rules)};
    if (puzzle_parts(puzzle) != 0 || puzzle->unread != NULL) {
        chosen.whole = g_new(Puzzle, 1);
        *chosen.whole = puzzle_copy(puzzle);
        return chosen;
    }
    chosen.givens = g_new(Digit, puzzle->rules->cell_count);
    for (unsigned cell = 0; cell < puzzle->rules->cell_count; cell++) {
        chosen.givens[cell] = puzzle->cells[cell].value;
    }
    return chosen;
}

void chosen_free(void *pointer) {
    Chosen *chosen = pointer;
    if (chosen->whole != NULL) {
        puzzle_free(chosen->whole);
    }
    g_free(chosen->whole);
    g_free(chosen->givens);
    rules_release(chosen->rules);
    sort_key_free(&chosen->key);
}

Puzzle chosen_take_puzzle(Chosen *chosen) {
    if (chosen->whole != NULL) {
        g_autofree Puzzle *whole = g_steal_pointer(&chosen->whole);
        return *whole;
    }
    Puzzle puzzle = puzzle_make(chosen->rules);
    for (unsigned cell = 0; cell < chosen->rules->cell_count; cell++) {
        puzzle.cells[cell] =
            (Cell){.value = chosen->givens[cell], .is_given = chosen->givens[cell] != 0};
    }
    return puzzle;
}
