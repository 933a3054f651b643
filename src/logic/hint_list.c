/* Choosing the steps of hints: the techniques in the order of their table. */
#include "position.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>

enum {
    /* For one technique at one step. It is ample at 9x9; in a large grid, a technique that needs
     * more gives way to the next. */
    NODES_FOR_TECHNIQUE = 400000,
    MOST_STEPS_OF_TECHNIQUE = 5000
};

static void add_hint(HintList *list, Hint hint) {
    list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof(Hint));
    list->items[list->count++] = hint;
}

static bool is_last_resort(Technique technique) {
    return (technique_type(technique)->traits & TRAIT_LAST_RESORT) != 0;
}

/* With several solutions there may be nothing to find, so the slowest searches are not worth it. */
static bool is_requested(const Position *position, Technique technique) {
    if (position->request.has_technique) {
        return position->request.technique == technique;
    }
    return !is_last_resort(technique) || position->solutions.verdict != VERDICT_SEVERAL;
}

static bool run_technique(Search *search, Technique technique) {
    Budget *whole = search->budget;
    Budget part = budget_part(whole, NODES_FOR_TECHNIQUE);
    /* Trial and error only reads the solution, so it needs no budget. */
    if (technique == TECHNIQUE_TRIAL_AND_ERROR) {
        part.limit = NODES_FOR_TECHNIQUE;
    } else if (budget_is_over(whole)) {
        return false;
    }
    search->budget = &part;
    const bool is_found = search_run(search, technique, technique);
    search->budget = whole;
    budget_spend(whole, part.spent);
    return is_found;
}

static bool add_next_step(Position *position, HintList *list) {
    Search *search = &position->search;
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (is_requested(position, technique) && run_technique(search, technique)) {
            add_hint(list, position_hint_of_step(position, &search->best));
            return true;
        }
    }
    return false;
}

static void add_path(Position *position, HintList *list) {
    Search *search = &position->search;
    while (search->board.empty_count > 0 && !budget_is_over(search->budget) &&
           add_next_step(position, list)) {
        board_apply(&search->board, &search->best);
    }
    if (search->board.empty_count > 0) {
        add_hint(list, position_hint_of_ending(position));
    }
}

/* One technique's steps, with only the simplest for each result. */
typedef struct {
    Search *search;
    Step *steps;
    size_t count, capacity;
} Gathering;

static void gather_step(void *context, const Step *step) {
    Gathering *gathering = context;
    for (Step *known = gathering->steps; known < gathering->steps + gathering->count; known++) {
        if (step_has_same_result(known, step)) {
            if (step_is_simpler(step, known)) {
                step_copy(known, step);
            }
            return;
        }
    }
    gathering->steps[gathering->count] = (Step){0};
    step_copy(&gathering->steps[gathering->count++], step);
    gathering->steps =
        memory_reserve(gathering->steps, &gathering->capacity, gathering->count + 1, sizeof(Step));
    gathering->search->is_done |= gathering->count == MOST_STEPS_OF_TECHNIQUE;
}

static void add_all_of(Position *position, Technique technique, HintList *list) {
    Search *search = &position->search;
    Gathering gathering = {search, memory_allocate(1, sizeof(Step)), 0, 1};
    search->listener = gather_step;
    search->context = &gathering;
    run_technique(search, technique);
    search->listener = NULL;
    search->context = NULL;
    for (size_t at = 0; at < gathering.count; at++) {
        add_hint(list, position_hint_of_step(position, &gathering.steps[at]));
        step_free(&gathering.steps[at]);
    }
    free(gathering.steps);
}

static void add_all_steps(Position *position, HintList *list) {
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (is_requested(position, technique) && (!is_last_resort(technique) || list->count == 0)) {
            add_all_of(position, technique, list);
        }
    }
}

HintList hint_list_find(const Puzzle *position, HintRequest request, Budget *budget) {
    HintList list = {0};
    Position loaded = {0};
    Hint obstacle;
    if (!position_load(&loaded, position, request, budget, &obstacle)) {
        add_hint(&list, obstacle);
    } else if (request.scope == HINTS_PATH) {
        add_path(&loaded, &list);
    } else if (request.scope == HINTS_ALL) {
        add_all_steps(&loaded, &list);
    } else {
        add_next_step(&loaded, &list);
    }
    if (list.count == 0) {
        add_hint(&list, position_hint_of_ending(&loaded));
    }
    position_free(&loaded);
    return list;
}

void hint_list_free(HintList *list) {
    for (size_t at = 0; at < list->count; at++) {
        hint_free(&list->items[at]);
    }
    free(list->items);
    *list = (HintList){0};
}

Hint hint_next(const Puzzle *position, Budget *budget) {
    const HintList list = hint_list_find(position, (HintRequest){0}, budget);
    const Hint hint = list.items[0];
    free(list.items);
    return hint;
}
