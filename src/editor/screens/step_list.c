/* Groups steps by their technique, and moves among the groups and within them. */
#include "screens/step_list.h"

#include "screens/scrolling.h"

static Technique technique_at(const StepList *list, size_t index) {
    return list->hints.items[index].step.technique;
}

static void select_step(StepList *list, size_t index) {
    list->selected = index;
    list->group = 0;
    while (list->groups[list->group].technique != technique_at(list, index)) {
        list->group++;
    }
    list->rank = 0;
    for (size_t before = 0; before < index; before++) {
        list->rank += technique_at(list, before) == technique_at(list, index);
    }
}

/* By technique, and then the shortest explanation first. */
static int compare_hints(const void *a, const void *b, void *context) {
    (void)context;
    const Hint *x = a;
    const Hint *y = b;
    if (x->step.technique != y->step.technique) {
        return (int)x->step.technique - (int)y->step.technique;
    }
    return (int)x->walk.frame_count - (int)y->walk.frame_count;
}

void step_list_open(StepList *list, HintList *hints, bool is_path) {
    *list = (StepList){.is_path = is_path, .hints = *hints};
    *hints = (HintList){0};
    size_t counts[TECHNIQUE_COUNT] = {0};
    while (list->step_count < list->hints.count &&
           list->hints.items[list->step_count].kind == HINT_STEP) {
        counts[technique_at(list, list->step_count++)]++;
    }
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (counts[technique] > 0) {
            list->groups[list->group_count++] = (StepGroup){technique, counts[technique]};
        }
    }
    if (!is_path) {
        g_qsort_with_data(list->hints.items, (int)list->step_count, sizeof(Hint), compare_hints,
                          NULL);
    }
    select_step(list, 0);
}

void step_list_close(StepList *list) {
    hint_list_free(&list->hints);
    *list = (StepList){0};
}

static size_t find_step(const StepList *list, size_t group, size_t rank) {
    size_t index = 0;
    while (technique_at(list, index) != list->groups[group].technique || rank-- > 0) {
        index++;
    }
    return index;
}

void step_list_select_group(StepList *list, size_t group) {
    select_step(list, find_step(list, group, 0));
}

/* The highest rated step of the hardest technique. */
static size_t find_hardest(const StepList *list) {
    const Hint *hints = list->hints.items;
    size_t hardest = find_step(list, list->group_count - 1, 0);
    for (size_t index = hardest; index < list->step_count; index++) {
        if (technique_at(list, index) == technique_at(list, hardest) &&
            hints[index].step.rating > hints[hardest].step.rating) {
            hardest = index;
        }
    }
    return hardest;
}

bool step_list_press(StepList *list, Key key, unsigned page_rows) {
    const size_t count = list->groups[list->group].count;
    uint64_t group = list->group;
    if (key == KEY_HARDEST_STEP) {
        select_step(list, find_hardest(list));
    } else if (key == KEY_LATER_STEP) {
        select_step(list, MIN(list->selected + 1, list->step_count - 1));
    } else if (key == KEY_EARLIER_STEP) {
        select_step(list, list->selected - (list->selected > 0));
    } else if (key == KEY_ARROW_RIGHT || key == 'l') {
        select_step(list, find_step(list, list->group, (list->rank + 1) % count));
    } else if (key == KEY_ARROW_LEFT || key == 'h') {
        select_step(list, find_step(list, list->group, (list->rank + count - 1) % count));
    } else if (!scrolling_move(key, page_rows, list->group_count - 1, &group)) {
        return false;
    } else if (group != list->group) {
        step_list_select_group(list, (size_t)group);
    }
    return true;
}
