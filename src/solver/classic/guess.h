/* The guesses of the classic search; see classic.h. A guess puts a digit in one triad of a box, and
 * its other side takes the digit out of that triad. Every solution is on exactly one side, so none
 * is lost or counted twice. Either way three boxes feel it at once. */
#ifndef SOLVER_CLASSIC_GUESS_H
#define SOLVER_CLASSIC_GUESS_H

#include <string.h>

enum {
    /* A chute's weight is the number of digits in its nine triads. It is this low, and the chute is
     * settled, when each digit has just one triad in each of the three boxes. */
    SETTLED_WEIGHT = SIDE * CLASSIC_SIZE,
    CHUTE_KEYS = 8 /* a power of two with room for the numbers of the six chutes */
};

/* A band, or a stack. */
typedef struct {
    Direction direction;
    unsigned index;
} Chute;

typedef struct {
    Direction direction;
    unsigned band, stack, slot;
    DigitSet digit;
} Guess;

/* One of the three sets that read_box gives. */
KERNEL DigitSet box_slot(uint64_t sets, unsigned slot) {
    return (DigitSet)(sets >> slot * FIELD_BITS) & ALL_DIGITS;
}

KERNEL unsigned cell_of(unsigned band, unsigned stack, unsigned row, unsigned column) {
    return (band * SIDE + row) * CLASSIC_SIZE + stack * SIDE + column;
}

/* Finds the unsettled chute of the lowest weight. Returns false if all are settled, and then the
 * board is solved: each digit has one cell in each box, no cell is empty, and the matching rule has
 * put a digit's cells in different rows and columns. */
KERNEL bool choose_chute(const Board *board, Chute *chute) {
    unsigned best = UINT32_MAX;
    UNROLLED
    for (unsigned at = 0; at < DIRECTION_COUNT * SIDE; at++) {
        const Vector *triads = board->triads[at / SIDE];
        unsigned weight = 0;
        UNROLLED
        for (unsigned box = 0; box < SIDE; box++) {
            const uint64_t sets = at / SIDE == ALONG_ROWS ? read_box(triads, at % SIDE, box)
                                                          : read_box(triads, box, at % SIDE);
            weight += (unsigned)__builtin_popcountll(sets);
        }
        /* A settled chute wraps round to the highest keys. */
        const unsigned key = (weight - SETTLED_WEIGHT - 1) * CHUTE_KEYS + at;
        best = key < best ? key : best;
    }
    *chute = (Chute){(Direction)(best % CHUTE_KEYS / SIDE), best % CHUTE_KEYS % SIDE};
    return best / CHUTE_KEYS < UINT32_MAX / CHUTE_KEYS;
}

/* The slots of the guess's box whose triads have a cell in which its digit is preferred. */
KERNEL uint32_t preferred_slots(const Query *query, const Guess *guess) {
    uint32_t slots = 0;
    for (unsigned row = 0; query->preferred != NULL && row < SIDE; row++) {
        for (unsigned column = 0; column < SIDE; column++) {
            const unsigned slot = guess->direction == ALONG_ROWS ? (SIDE - row) % SIDE : column;
            const DigitSet digits =
                query->preferred[cell_of(guess->band, guess->stack, row, column)];
            slots |= (uint32_t)((digits & guess->digit) != 0) << slot;
        }
    }
    return slots;
}

/* A bit for each of the three sets that has the digit. */
KERNEL uint32_t members_with(DigitSet digit, DigitSet first, DigitSet second, DigitSet third) {
    return (uint32_t)((first & digit) != 0) | (uint32_t)((second & digit) != 0) << 1 |
           (uint32_t)((third & digit) != 0) << 2;
}

/* Takes a digit with few ways left through the chute: best one that is already bound in one box, as
 * both sides of the guess then settle it. */
KERNEL Guess choose_guess(const Board *board, Chute chute, const Query *query) {
    const bool is_band = chute.direction == ALONG_ROWS;
    uint64_t boxes[SIDE];
    DigitSet loose[SIDE]; /* in two or three triads of the box */
    DigitSet in_two[SIDE];
    UNROLLED
    for (unsigned box = 0; box < SIDE; box++) {
        boxes[box] = read_box(board->triads[chute.direction], is_band ? chute.index : box,
                              is_band ? box : chute.index);
        const DigitSet first = box_slot(boxes[box], 0);
        const DigitSet second = box_slot(boxes[box], 1);
        const DigitSet third = box_slot(boxes[box], 2);
        loose[box] = (first & second) | (third & (first | second));
        in_two[box] = loose[box] & ~(first & second & third);
    }
    DigitSet digits = prefer(loose[0] | loose[1] | loose[2], in_two[0] | in_two[1] | in_two[2]);
    digits = prefer(digits, ~(loose[0] & loose[1] & loose[2]));
    Guess guess = {.direction = chute.direction, .digit = query_pick(query, digits)};
    const unsigned box =
        (unsigned)__builtin_ctz(prefer(members_with(guess.digit, loose[0], loose[1], loose[2]),
                                       members_with(guess.digit, in_two[0], in_two[1], in_two[2])));
    guess.band = is_band ? chute.index : box;
    guess.stack = is_band ? box : chute.index;
    const uint32_t slots = members_with(guess.digit, box_slot(boxes[box], 0),
                                        box_slot(boxes[box], 1), box_slot(boxes[box], 2));
    guess.slot =
        (unsigned)__builtin_ctz(query_pick(query, prefer(slots, preferred_slots(query, &guess))));
    return guess;
}

/* Makes the guess on a copy of the board, and its other side on the board itself. */
KERNEL void split(Board *restrict taken, Board *restrict board, Guess guess) {
    memcpy(taken->cells, board->cells, sizeof board->cells);
    const unsigned lane = (guess.band * SIDE + guess.stack) * SIDE + guess.slot;
    UNROLLED
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        UNROLLED
        for (unsigned part = 0; part < PARTS; part++) {
            const Vector mark =
                one_lane(part, lane, direction == guess.direction ? guess.digit : 0);
            taken->triads[direction][part] = board->triads[direction][part] & ~other_triads(mark);
            board->triads[direction][part] &= ~mark;
        }
    }
}

#endif
