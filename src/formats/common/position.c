/* Works out candidates from values, and merges a later position into a puzzle. */
#include "common/position.h"

DigitSet position_legal_digits(const Puzzle *puzzle, unsigned cell) {
    const Rules *rules = puzzle->rules;
    DigitSet legal = digit_set_all(rules->size);
    for (unsigned peer = 0; peer < rules->cell_count; peer++) {
        legal &=
            rules_are_peers(rules, cell, peer) ? ~digit_set_of(puzzle->cells[peer].value) : ~0U;
    }
    return legal;
}

bool position_is_placed(const Rules *rules, const DigitSet *candidates, unsigned cell) {
    if (digit_set_count(candidates[cell]) != 1) {
        return false;
    }
    for (unsigned peer = 0; peer < rules->cell_count; peer++) {
        if ((candidates[peer] & candidates[cell]) != 0 && candidates[peer] != candidates[cell] &&
            rules_are_peers(rules, cell, peer)) {
            return false;
        }
    }
    return true;
}

void position_fill_marks(Puzzle *puzzle, const DigitSet *removed) {
    for (unsigned cell = 0; cell < puzzle->rules->cell_count; cell++) {
        if (puzzle->cells[cell].value == 0) {
            puzzle->cells[cell].centre = position_legal_digits(puzzle, cell) & ~removed[cell];
        }
    }
}

bool position_continues(const Puzzle *puzzle, const Puzzle *later) {
    bool agrees = puzzle->rules->size == later->rules->size;
    bool has_givens = false;
    for (unsigned cell = 0; agrees && cell < puzzle->rules->cell_count; cell++) {
        const Cell given = puzzle->cells[cell];
        const Cell now = later->cells[cell];
        has_givens |= given.is_given;
        agrees = !given.is_given || now.value == given.value ||
                 (now.value == 0 && now.centre == digit_set_of(given.value));
    }
    return agrees && has_givens;
}

void position_take_progress(Puzzle *puzzle, const Puzzle *later) {
    for (unsigned cell = 0; cell < puzzle->rules->cell_count; cell++) {
        if (!puzzle->cells[cell].is_given) {
            puzzle->cells[cell].value = later->cells[cell].value;
            puzzle->cells[cell].centre = later->cells[cell].centre;
        }
    }
}

PuzzleParts position_marks_under_values(const Puzzle *puzzle) {
    for (unsigned cell = 0; cell < puzzle->rules->cell_count; cell++) {
        if (puzzle->cells[cell].value != 0 && puzzle->cells[cell].centre != 0) {
            return PART_CENTRE_MARKS;
        }
    }
    return 0;
}
