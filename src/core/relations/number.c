/* A sum that is written out in the first cells. Above 9x9 one cell can supply two decimal places,
 * so it is no linear sum. */
#include "relations/relation_type.h"
#include "relations/terms.h"

static int32_t write_after(int32_t number, Digit digit) {
    return number * (digit < 10 ? 10 : 100) + digit;
}

static bool is_broken(const Relation *relation, unsigned size, const Digit *digits,
                      Breach *breach) {
    (void)size;
    const unsigned head_count = (unsigned)relation->value;
    Relation sum = *relation;
    sum.value = 0;
    for (unsigned place = 0; place < head_count; place++) {
        if (digits[place] == 0) {
            return false;
        }
        sum.value = write_after(sum.value, digits[place]);
    }
    breach_blame_run(breach, relation, digits, 0, head_count);
    return breach_of_total(breach, &sum, digits, head_count, relation->cell_count);
}

typedef struct {
    const DigitSet *candidates;
    unsigned count;
    Span reachable; /* by the other cells */
    Span written;   /* by the fillings that were kept */
    DigitSet kept[GRID_MAX_SIZE];
} Numbers;

/* Whether `number`, which the cells before `place` write, can be finished as a reachable one. */
static bool finish_number(Numbers *numbers, unsigned place, int32_t number) {
    if (number > numbers->reachable.most) {
        return false;
    }
    if (place == numbers->count) {
        const bool is_reachable = number >= numbers->reachable.least;
        if (is_reachable) {
            numbers->written =
                (Span){MIN(numbers->written.least, number), MAX(numbers->written.most, number)};
        }
        return is_reachable;
    }
    DigitSet kept = 0;
    for (DigitSet rest = numbers->candidates[place]; rest != 0;) {
        const Digit digit = digit_set_pop(&rest);
        kept |=
            finish_number(numbers, place + 1, write_after(number, digit)) ? digit_set_of(digit) : 0;
    }
    numbers->kept[place] |= kept;
    return kept != 0;
}

static bool narrow(const Relation *relation, unsigned size, DigitSet *candidates) {
    (void)size;
    const unsigned head_count = (unsigned)relation->value;
    const Terms rest = {candidates + head_count, NULL, relation->cell_count - head_count};
    Numbers numbers = {candidates, head_count, terms_span(rest), .written = {INT32_MAX, 0}};
    return finish_number(&numbers, 0, 0) && fillings_keep(candidates, numbers.kept, head_count) &&
           terms_narrow_to_span(rest, numbers.written);
}

const RelationType relation_number = {is_broken, narrow, .work_of_candidate = 24};
