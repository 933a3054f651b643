/* Asks a question about many cells or clues, in rounds of growing budgets. */
#include "budget_rounds.h"

enum {
    FIRST_ROUND_NODES = 4000, /* about a millisecond at 9x9 */
    ROUND_GROWTH = 8,         /* steep, since each round starts its searches afresh */
};

QuestionList questions_of_cells(const Rules *rules) {
    QuestionList list = {.count = rules->cell_count};
    for (unsigned cell = 0; cell < list.count; cell++) {
        list.items[cell] = (CellIndex)cell;
    }
    return list;
}

QuestionList questions_of_givens(const Rules *rules, const DigitSet *allowed) {
    QuestionList list = {0};
    for (CellIndex cell = 0; cell < rules->cell_count; cell++) {
        if ((digit_set_all(rules->size) & ~allowed[cell]) != 0) {
            list.items[list.count++] = cell;
        }
    }
    return list;
}

bool rounds_ask_once(QuestionList *open, Question *ask, void *context, uint64_t nodes,
                     Budget *budget) {
    unsigned kept = 0;
    for (unsigned at = 0; at < open->count; at++) {
        Budget part = budget_part(budget, nodes);
        if (budget_is_over(budget) || !ask(context, open->items[at], &part)) {
            open->items[kept++] = open->items[at];
        }
        budget_spend_part(budget, &part);
    }
    open->count = kept;
    return kept == 0;
}

bool rounds_ask_all(QuestionList *open, Question *ask, void *context, Budget *budget) {
    uint64_t nodes = FIRST_ROUND_NODES;
    while (!rounds_ask_once(open, ask, context, nodes, budget) && !budget_is_over(budget)) {
        nodes *= ROUND_GROWTH;
    }
    return open->count == 0;
}
