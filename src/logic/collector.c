/* Keeps the steps that a search offers, by their results. */
#include "collector.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>

enum {
    MOST_STEPS = 5000,
    HASH_FACTOR = 1021 /* a prime above the number of cells */
};

static guint hash_candidates(guint hash, const CandidateList *list) {
    for (size_t at = 0; at < list->count; at++) {
        hash = (hash * HASH_FACTOR + list->items[at].cell) * HASH_FACTOR + list->items[at].digit;
    }
    return hash;
}

static guint hash_result(gconstpointer key) {
    const Step *step = key;
    return hash_candidates(hash_candidates(0, &step->placements), &step->eliminations);
}

static gboolean have_same_result(gconstpointer a, gconstpointer b) {
    return step_has_same_result(a, b);
}

static Step *new_copy(const Step *step) {
    Step *copy = memory_allocate(1, sizeof(Step));
    step_copy(copy, step);
    return copy;
}

static void destroy_step(gpointer step) {
    step_free(step);
    free(step);
}

Collector collector_start(Search *search) {
    return (Collector){search, g_ptr_array_new_with_free_func(destroy_step),
                       g_hash_table_new(hash_result, have_same_result),
                       g_ptr_array_new_with_free_func(destroy_step)};
}

void collector_free(Collector *collector) {
    g_hash_table_unref(collector->results);
    g_ptr_array_unref(collector->steps);
    g_ptr_array_unref(collector->relatives);
}

/* One pattern is simpler than twins, whatever its size. */
static bool is_simpler(const Step *step, const Step *known) {
    if ((step->twins == NULL) != (known->twins == NULL)) {
        return step->twins == NULL;
    }
    return step_is_simpler(step, known);
}

static void keep(Collector *collector, const Step *step) {
    Step *known = g_hash_table_lookup(collector->results, step);
    if (known == NULL) {
        Step *copy = new_copy(step);
        g_ptr_array_add(collector->steps, copy);
        g_hash_table_add(collector->results, copy);
        collector->search->is_done |= collector->steps->len >= MOST_STEPS;
    } else if (is_simpler(step, known)) {
        step_copy(known, step);
    }
}

/* A finder offers the steps of a family before it goes on to other digits. */
static void pair_with_relatives(Collector *collector, const Step *step) {
    GPtrArray *relatives = collector->relatives;
    if (relatives->len > 0 && ((const Step *)relatives->pdata[0])->digits != step->digits) {
        g_ptr_array_set_size(relatives, 0);
    }
    search_spend(collector->search, relatives->len);
    for (guint at = 0; at < relatives->len; at++) {
        const Step *relative = relatives->pdata[at];
        if (relative->family != step->family) {
            continue;
        }
        if (step_has_same_result(relative, step)) {
            return;
        }
        Step both = step_of_twins(relative, step);
        if (both.eliminations.count > MAX(relative->eliminations.count, step->eliminations.count)) {
            keep(collector, &both);
        }
        step_free(&both);
    }
    g_ptr_array_add(relatives, new_copy(step));
}

void collector_take(void *context, const Step *step) {
    Collector *collector = context;
    keep(collector, step);
    if (step->family != 0 && collector->search->is_named) {
        pair_with_relatives(collector, step);
    }
}
