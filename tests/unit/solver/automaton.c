/* Defines each kind of relation afresh, as an automaton, for the SAT solver's formulas. */
#include "automaton.h"

#include <stdlib.h>

typedef struct {
    const Relation *relation;
    int32_t size, place, digit;
    bool is_last;
} Input;

static bool read_mask(Input in, Memory *memory) {
    (void)memory;
    return digit_set_has(in.relation->mask, (Digit)in.digit);
}

static bool read_pair(Input in, Memory *memory) {
    const int32_t before = memory->first;
    memory->first = in.digit;
    return !in.is_last || digit_set_has(in.relation->pairs->seconds[before], (Digit)in.digit);
}

static bool read_order(Input in, Memory *memory) {
    const int32_t before = memory->high;
    memory->high = in.digit;
    return in.digit >= before + in.relation->value;
}

static bool read_cage(Input in, Memory *memory) {
    memory->total += in.digit;
    return in.is_last ? memory->total == in.relation->value : memory->total < in.relation->value;
}

static bool read_sum(Input in, Memory *memory) {
    memory->total += in.digit * in.relation->weights[in.place];
    return !in.is_last || memory->total == in.relation->value;
}

/* `first` is the total of the first run. */
static bool read_equal_sums(Input in, Memory *memory) {
    const int32_t *weights = in.relation->weights;
    const int32_t total = memory->total + in.digit;
    const bool ends_run = in.is_last || weights[in.place] != weights[in.place + 1];
    memory->total = ends_run ? 0 : total;
    if (ends_run && memory->first == 0) {
        memory->first = total;
    }
    return !ends_run || total == memory->first;
}

static bool read_number(Input in, Memory *memory) {
    if (in.place < in.relation->value) {
        memory->total = memory->total * (in.digit > 9 ? 100 : 10) + in.digit;
    } else {
        memory->total -= in.digit;
    }
    return !in.is_last || memory->total == 0;
}

/* `count` has a bit for each wanted digit that has been seen. */
static bool read_contains(Input in, Memory *memory) {
    bool is_used = false;
    bool has_all = true;
    for (unsigned at = 0; at < CLUE_MAX_DIGITS && in.relation->digits[at] != 0; at++) {
        if (!is_used && in.relation->digits[at] == in.digit && (memory->count >> at & 1) == 0) {
            memory->count |= 1 << at;
            is_used = true;
        }
        has_all &= (memory->count >> at & 1) != 0;
    }
    return !in.is_last || has_all;
}

static void widen(Memory *memory, int32_t digit) {
    memory->low = memory->low == 0 ? digit : MIN(memory->low, digit);
    memory->high = MAX(memory->high, digit);
}

static bool read_run(Input in, Memory *memory) {
    widen(memory, in.digit);
    return !in.is_last || memory->high - memory->low + 1 == in.relation->cell_count;
}

static bool read_between(Input in, Memory *memory) {
    if (in.place == 0) {
        memory->first = in.digit;
    } else if (!in.is_last) {
        widen(memory, in.digit);
    }
    return !in.is_last || (MIN(memory->first, in.digit) < memory->low &&
                           MAX(memory->first, in.digit) > memory->high);
}

/* `low` and `high` are the inner digits nearest to the first, on each side. */
static bool read_lockout(Input in, Memory *memory) {
    if (in.place == 0) {
        *memory = (Memory){.first = in.digit, .high = in.size + 1};
        return true;
    }
    if (in.is_last) {
        return abs(in.digit - memory->first) >= in.relation->value && in.digit > memory->low &&
               in.digit < memory->high;
    }
    if (in.digit < memory->first) {
        memory->low = MAX(memory->low, in.digit);
    } else {
        memory->high = MIN(memory->high, in.digit);
    }
    return in.digit != memory->first;
}

/* `count` is how many crusts have been seen. */
static bool read_sandwich(Input in, Memory *memory) {
    if (in.digit == 1 || in.digit == in.size) {
        memory->count++;
    } else if (memory->count == 1) {
        memory->total += in.digit;
    }
    return in.is_last ? memory->total == in.relation->value
                      : memory->count <= 2 && memory->total <= in.relation->value;
}

static bool read_x_sum(Input in, Memory *memory) {
    memory->first = in.place == 0 ? in.digit : memory->first;
    memory->total += in.place < memory->first ? in.digit : 0;
    return in.is_last ? memory->total == in.relation->value : memory->total <= in.relation->value;
}

static bool read_skyscraper(Input in, Memory *memory) {
    memory->count += in.digit > memory->high;
    memory->high = MAX(memory->high, in.digit);
    return !in.is_last || memory->count == in.relation->value;
}

bool automaton_read(const Relation *relation, unsigned size, unsigned place, int32_t digit,
                    Memory *memory) {
    static bool (*const readers[RELATION_KIND_COUNT])(Input, Memory *) = {
        [RELATION_MASK] = read_mask,       [RELATION_PAIR] = read_pair,
        [RELATION_ORDER] = read_order,     [RELATION_CAGE] = read_cage,
        [RELATION_SUM] = read_sum,         [RELATION_EQUAL_SUMS] = read_equal_sums,
        [RELATION_NUMBER] = read_number,   [RELATION_CONTAINS] = read_contains,
        [RELATION_RUN] = read_run,         [RELATION_BETWEEN] = read_between,
        [RELATION_LOCKOUT] = read_lockout, [RELATION_SANDWICH] = read_sandwich,
        [RELATION_X_SUM] = read_x_sum,     [RELATION_SKYSCRAPER] = read_skyscraper,
    };
    const Input in = {relation, (int32_t)size, (int32_t)place, digit,
                      place + 1 == relation->cell_count};
    return readers[relation->kind](in, memory);
}
