/* The loop of the general search: propagate, then guess, or learn from a dead end. It also chooses
 * the guesses, and when to restart and to drop clauses.
 *
 * After a solution it reverses the last guess and never jumps back over that level, so each
 * solution is met once without a clause to forbid it, and counting needs no memory (Gebser,
 * Kaufmann, Neumann and Schaub, "Conflict-driven answer set enumeration"). */
#include "general/state.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_BUMP = 1 << 12, /* large enough that growing it by a fraction survives rounding */
    /* The rest count dead ends. A restart lets the guesses follow what has been learned, and
     * dropping clauses keeps propagation quick. Both grow rarer, so every search ends. */
    RESTART_UNIT = 100,
    FIRST_REDUCTION = 2000,
    REDUCTION_GROWTH = 300,
};

Engine *engine_create(const Rules *rules) {
    Engine *engine = memory_allocate(1, sizeof(Engine));
    engine->model = model_make(rules);
    const size_t cells = rules->cell_count;
    const size_t used = cells * rules->size + 1;
    engine->candidates = memory_allocate(cells, sizeof(DigitSet));
    engine->placed = memory_allocate(cells, sizeof(DigitSet));
    engine->places = memory_allocate(engine->model.house_count * DIGIT_SLOTS, sizeof(uint32_t));
    engine->variables = memory_allocate(cells * DIGIT_SLOTS, sizeof(Variable));
    engine->trail.items = memory_allocate(used, sizeof(Literal));
    engine->levels = memory_allocate(used, sizeof(Level));
    engine->waiting = memory_allocate(engine->model.propagator_count, sizeof(uint32_t));
    engine->is_waiting = memory_allocate(engine->model.propagator_count, sizeof(bool));
    engine->learned.items = memory_allocate(used, sizeof(Literal));
    engine->marked.items = memory_allocate(used, sizeof(Literal));
    engine->causes = memory_allocate(MAX_TRACE_DEPTH * engine_most_causes(engine), sizeof(Literal));
    engine->activity = memory_allocate(cells, sizeof(uint64_t));
    engine->last_placed = memory_allocate(cells, sizeof(DigitSet));
    return engine;
}

void engine_free(Engine *engine) {
    if (engine == NULL) {
        return;
    }
    WatchList *watches = engine->clauses.watches;
    for (size_t at = 0; watches != NULL && at < literal_placing(engine->model.cell_count, 0);
         at++) {
        free(watches[at].items);
    }
    void *const blocks[] = {
        watches,
        engine->clauses.words,
        engine->candidates,
        engine->placed,
        engine->places,
        engine->variables,
        engine->trail.items,
        engine->levels,
        engine->waiting,
        engine->is_waiting,
        engine->snapshots,
        engine->learned.items,
        engine->marked.items,
        engine->causes,
        engine->activity,
        engine->last_placed,
    };
    for (size_t at = 0; at < COUNT_OF(blocks); at++) {
        free(blocks[at]);
    }
    model_free(&engine->model);
    free(engine);
}

/* Forgets the last search, whose clauses hold only for its own clues. */
static void reset(Engine *engine) {
    const size_t cells = engine->model.cell_count;
    engine_backtrack(engine, engine->level);
    for (unsigned at = 0; at < engine->trail.count; at++) {
        engine_variable(engine, engine->trail.items[at])->level = 0;
    }
    engine->trail.count = engine->propagated = engine->level = engine->floor = 0;
    engine->snapshot_count = 0;
    engine->work = 0;
    memset(engine->last_placed, 0, cells * sizeof(DigitSet));
    if (engine->conflict_count > 0) {
        clauses_clear(engine);
        memset(engine->activity, 0, cells * sizeof(uint64_t));
    }
    engine->conflict_count = 0;
    engine->bump = FIRST_BUMP;
}

/* The open cell with the most activity over the square of its number of candidates, or cell_count
 * if none is open. The fractions are compared by cross-multiplying. */
static unsigned choose_cell(const Engine *engine) {
    unsigned best = engine->model.cell_count;
    uint64_t best_activity = 0;
    uint64_t best_weight = 1;
    for (unsigned cell = 0; cell < engine->model.cell_count; cell++) {
        if (engine->placed[cell] != 0) {
            continue;
        }
        const uint64_t activity = engine->activity[cell] + 1;
        const uint64_t count = digit_set_count(engine->candidates[cell]);
        if (activity * best_weight > best_activity * count * count) {
            best = cell;
            best_activity = activity;
            best_weight = count * count;
        }
    }
    return best;
}

/* The digit with the fewest other places in the cell's houses is the likeliest. */
static unsigned likeliest_slot(const Engine *engine, unsigned cell, DigitSet digits) {
    const CellLinks *links = &engine->model.links[cell];
    unsigned best = lowest_bit(digits);
    uint64_t fewest = UINT64_MAX;
    for (; digits != 0; digits &= digits - 1) {
        uint64_t ways = 1;
        for (const Membership *member = links->memberships; member != links[1].memberships;
             member++) {
            ways *=
                digit_set_count(engine->places[member->house * DIGIT_SLOTS + lowest_bit(digits)]);
        }
        best = ways < fewest ? lowest_bit(digits) : best;
        fewest = ways < fewest ? ways : fewest;
    }
    return best;
}

/* The digit to try: a preferred one, and among those the one that the cell last had. */
static unsigned choose_slot(const Engine *engine, unsigned cell) {
    const Query *query = engine->query;
    const DigitSet preferred = query->preferred != NULL ? query->preferred[cell] : 0;
    const DigitSet digits =
        prefer(prefer(engine->candidates[cell], preferred), engine->last_placed[cell]);
    if (query->random != NULL || !has_several(digits)) {
        return lowest_bit(query_pick(query, digits));
    }
    return likeliest_slot(engine, cell, digits);
}

/* Turns to the other side of the last guess that has one. False if none has. */
static bool flip_last_guess(Engine *engine) {
    unsigned level = engine->level;
    while (level > 0 && engine->levels[level].is_flipped) {
        level--;
    }
    if (level == 0) {
        return false;
    }
    const Literal last = engine->trail.items[engine->levels[level].trail_count];
    engine_backtrack(engine, level - 1);
    engine_open_level(engine, literal_opposite(last), true);
    engine->floor = level;
    return true;
}

/* Luby's sequence, from index 1: 1 1 2 1 1 2 4 1 1 2 ... */
static uint64_t luby(uint64_t index) {
    uint64_t run = 1;
    while (run < index) {
        run = run * 2 + 1;
    }
    return run == index ? (run + 1) / 2 : luby(index - run / 2);
}

/* False if it finds that there is no solution. */
static bool restart(Engine *engine, Schedule *schedule) {
    engine_backtrack(engine, engine->floor);
    schedule->restart_at = engine->conflict_count + RESTART_UNIT * luby(++schedule->restart_count);
    return engine->level > 0 || engine_apply_subsets(engine);
}

static void reduce_if_due(Engine *engine, Schedule *schedule) {
    if (engine->conflict_count >= schedule->reduce_at) {
        clauses_reduce(engine);
        schedule->reduce_gap += REDUCTION_GROWTH;
        schedule->reduce_at = engine->conflict_count + schedule->reduce_gap;
    }
}

/* False if every cell is placed. */
static bool guess(Engine *engine) {
    const unsigned cell = choose_cell(engine);
    if (cell < engine->model.cell_count) {
        engine_open_level(engine, literal_placing(cell, choose_slot(engine, cell)), false);
    }
    return cell < engine->model.cell_count;
}

static bool report_solution(const Engine *engine) {
    Digit *solution = query_next_solution(engine->query);
    for (unsigned cell = 0; solution != NULL && cell < engine->model.cell_count; cell++) {
        solution[cell] = digit_set_first(engine->placed[cell]);
    }
    return query_accept(engine->query);
}

/* One node of the budget. */
static Progress step(Engine *engine, Schedule *schedule) {
    const unsigned known = engine->propagated;
    const bool holds = engine_propagate(engine);
    const bool was_cut_short = holds && engine->waiting_count > 0;
    engine->work += (uint64_t)(engine->trail.count - known) * WORK_OF_LITERAL;
    engine->work += (uint64_t)engine->model.cell_count * WORK_OF_CELL;
    engine->query->budget->spent++;
    if (!engine_charge(engine) || was_cut_short) {
        return SEARCH_STOPPED;
    }
    if (!holds && engine->level > engine->floor) {
        engine_learn(engine);
        return SEARCH_GOES_ON;
    }
    if (holds) {
        if (engine->conflict_count >= schedule->restart_at) {
            return restart(engine, schedule) ? SEARCH_GOES_ON : SEARCH_SAW_ALL;
        }
        reduce_if_due(engine, schedule);
        if (guess(engine)) {
            return SEARCH_GOES_ON;
        }
        if (!report_solution(engine)) {
            return SEARCH_STOPPED;
        }
    }
    return flip_last_guess(engine) ? SEARCH_GOES_ON : SEARCH_SAW_ALL;
}

Progress engine_start(Engine *engine, const DigitSet *allowed, Query *query) {
    const Model *model = &engine->model;
    query->budget->work += (uint64_t)model->cell_count * model->size * WORK_OF_LOADING;
    if (model->is_impossible || !engine_load(engine, allowed)) {
        query->budget->spent++;
        return SEARCH_SAW_ALL;
    }
    reset(engine);
    engine->query = query;
    for (uint32_t propagator = 0; propagator < model->propagator_count; propagator++) {
        engine_wake_propagator(engine, propagator);
    }
    engine->schedule = (Schedule){RESTART_UNIT, 1, FIRST_REDUCTION, FIRST_REDUCTION};
    return SEARCH_GOES_ON;
}

Progress engine_run(Engine *engine, uint64_t pause_at) {
    Progress progress = SEARCH_GOES_ON;
    do {
        progress = step(engine, &engine->schedule);
    } while (progress == SEARCH_GOES_ON && engine->query->budget->work < pause_at);
    return progress;
}

bool engine_search(Engine *engine, const DigitSet *allowed, Query *query) {
    return engine_start(engine, allowed, query) == SEARCH_SAW_ALL ||
           engine_run(engine, UINT64_MAX) == SEARCH_SAW_ALL;
}
