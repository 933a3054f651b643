/* Weighs slips by Bayes' rule: how often such a puzzle is printed, times how often someone who
 * copies it makes this very slip. The weights are estimates from how people type, each with its
 * reason; none is fitted to samples. */
#include "likelihood.h"

#include "sudoku/core/symmetry.h"

#include <stdlib.h>

/* How often a slip happens at one opportunity. The unit is two keys typed in the wrong order. */
static const double KEYS_SWAPPED = 1;
/* Empty cells look alike and are counted rather than read, so most slips are a miscount. */
static const double EMPTY_CELL_MISCOUNTED = 3;
static const double DIGIT_SKIPPED_OR_DOUBLED = 1;
/* Half of all typists are taken to start each row afresh, which ends a slide there. */
static const double SHARE_OF_EACH_SLIDE = 0.5;
/* The keys in the wrong order, or else the eye one column off. */
static const double ONE_CELL_OFF = 2;
/* Only the eye does this, or a hand that moves the cursor itself. */
static const double ONE_ROW_OFF = 1;
/* Two givens in a column changing places takes that mistake twice. */
static const double COLUMN_NEIGHBOURS_SWAPPED = 0.2;
/* A given typed wrongly, shared out among all the wrong digits. */
static const double DIGIT_MISTYPED = 2;
/* A finger lands on the next key far more often than on a distant one. */
static const double NEAR_KEY_FACTOR = 3;
/* Overlooking a digit is as easy as skipping one; seeing one that is not there is rare. */
static const double GIVEN_OVERLOOKED = 1;
static const double GIVEN_IMAGINED = 0.2;
/* A sum is small print, and may have two digits to get wrong; but there are more wrong values. */
static const double SUM_MISTYPED = 0.3;
/* Two slips at once, or a misprint: an order of magnitude rarer than the rarest wrong digit. */
static const double OTHER_CAUSES = 0.02;

/* With one more given there are about twice as many patterns, and each is about twice as often
 * unique, so any one such puzzle is a quarter as likely to be the printed one. */
static const double ONE_MORE_GIVEN = 0.25;
/* Beside puzzles with no symmetry, how common each symmetry is. The half turn is the custom. */
static const double HALF_TURN_SHARE = 1;
static const double REFLECTION_SHARE = 0.1;
/* How often the setter of a symmetric puzzle leaves a pair of cells unmatched: in about one 9x9
 * puzzle of 25, which has 40 pairs. */
static const double PAIR_UNMATCHED = 0.001;

enum {
    KEYPAD_WIDTH = 3,
    KEYPAD_DIGITS = 9,
};

/* The motions that are their own inverse, and so pair the cells. A pattern that survives a quarter
 * turn survives a half turn too, so that needs no row. */
static const Symmetry pairings[] = {SYMMETRY_ROTATE_180, SYMMETRY_MIRROR, SYMMETRY_FLIP,
                                    SYMMETRY_DIAGONAL, SYMMETRY_ANTIDIAGONAL};

/* The share of cells with a given, kept away from 0 and 1. */
static double density_of(const TypedGrid *typed) {
    unsigned count = 0;
    for (unsigned cell = 0; cell < typed->rules->cell_count; cell++) {
        count += typed->givens[cell] != 0;
    }
    return (count + 1.0) / (typed->rules->cell_count + 2.0);
}

/* How much likelier the pattern is from a setter who matches these pairs than from one who fills
 * cells at random. For a symmetric 9x9 pattern it is about 10^11, so symmetry outweighs any kind of
 * slip; for a pattern that is far from symmetric it is next to 0. */
static double pairing_odds(Symmetry pairing, const Rules *rules, const Digit *givens,
                           double density) {
    const unsigned size = rules->size;
    const double by_givens_in_pair[] = {
        1 / (1 - density), PAIR_UNMATCHED / (2 * density * (1 - density)), 1 / density};
    double odds = pairing == SYMMETRY_ROTATE_180 ? HALF_TURN_SHARE : REFLECTION_SHARE;
    for (CellIndex cell = 0; cell < rules->cell_count; cell++) {
        const CellIndex partner = symmetry_move_cell(pairing, size, cell);
        if (partner > cell) {
            odds *= by_givens_in_pair[(givens[cell] != 0) + (givens[partner] != 0)];
        }
    }
    return odds;
}

/* How likely a puzzle is to be printed with its givens in these cells. */
static double pattern_weight(const TypedGrid *typed, const Digit *givens) {
    const double density = density_of(typed);
    double weight = 1;
    for (size_t at = 0; at < G_N_ELEMENTS(pairings); at++) {
        weight += pairing_odds(pairings[at], typed->rules, givens, density);
    }
    int added = 0;
    for (unsigned cell = 0; cell < typed->rules->cell_count; cell++) {
        added += (givens[cell] != 0) - (typed->givens[cell] != 0);
    }
    if (added == 0) {
        return weight;
    }
    return added > 0 ? weight * ONE_MORE_GIVEN : weight / ONE_MORE_GIVEN;
}

/* Side by side in the row of digits, or one above the other on the keypad. */
static double key_weight(unsigned meant, unsigned pressed) {
    const int distance = abs((int)meant - (int)pressed);
    const bool is_near = distance == 1 || distance == KEYPAD_WIDTH;
    return meant != 0 && is_near && MAX(meant, pressed) <= KEYPAD_DIGITS ? NEAR_KEY_FACTOR : 1;
}

/* The share of the mistypings of `meant` that give `pressed`. */
static double wrong_key_share(unsigned size, Digit meant, Digit pressed) {
    double total = 0;
    for (unsigned digit = 1; digit <= size; digit++) {
        total += digit != meant ? key_weight(meant, digit) : 0;
    }
    return key_weight(meant, pressed) / total;
}

static double slide_weight(const Slip *slip, bool is_digit) {
    return SHARE_OF_EACH_SLIDE * slip->ways *
           (is_digit ? DIGIT_SKIPPED_OR_DOUBLED : EMPTY_CELL_MISCOUNTED);
}

static double slip_weight(const Slip *slip, const TypedGrid *typed) {
    const unsigned size = typed->rules->size;
    const Digit pressed = typed->givens[slip->cell];
    const bool is_next_key = abs(slip->cell - slip->other) == 1;
    switch (slip->kind) {
    case REPAIR_WRONG_DIGIT:
        return DIGIT_MISTYPED * wrong_key_share(size, slip->digit, pressed);
    case REPAIR_MISPLACED:
        return is_next_key ? ONE_CELL_OFF : ONE_ROW_OFF;
    case REPAIR_SWAPPED:
        return is_next_key ? KEYS_SWAPPED : COLUMN_NEIGHBOURS_SWAPPED;
    case REPAIR_EXTRA_GIVEN:
        return GIVEN_IMAGINED / size;
    case REPAIR_MISSING_GIVEN:
        return GIVEN_OVERLOOKED;
    case REPAIR_SKIPPED_CELL:
        return slide_weight(slip, slip->loses_digit);
    case REPAIR_DOUBLED_KEY:
        return slide_weight(slip, pressed != 0);
    case REPAIR_WRONG_SUM:
        break;
    }
    return SUM_MISTYPED;
}

double likelihood_of_slip(const Slip *slip, const TypedGrid *typed) {
    Digit printed[GRID_MAX_CELLS];
    slip_undo(slip, typed, printed);
    if (slip->loses_digit) {
        printed[slip_lost_cell(slip)] = 1; /* a pattern asks only whether there is a digit */
    }
    return pattern_weight(typed, printed) * slip_weight(slip, typed);
}

double likelihood_of_other_causes(const TypedGrid *typed) {
    return pattern_weight(typed, typed->givens) * OTHER_CAUSES;
}
