/* Assigns literals, draws what follows from them, and takes them back. A placement removes the
 * cell's other digits, and its digit from the cell's peers. A removal may leave a cell one digit,
 * or a digit one place in a house, which is then placed. Each literal records the rule that forced
 * it, for learn.c. */
#include "general/state.h"

static bool fail(Engine *engine, Literal literal, Reason reason) {
    engine->conflict = literal;
    engine->conflict_reason = reason;
    return false;
}

static inline void record(Engine *engine, Literal literal, Reason reason) {
    *engine_variable(engine, literal) = (Variable){reason, (uint16_t)engine->level, 0};
    engine->trail.items[engine->trail.count++] = literal;
}

/* The digit must be a candidate of the cell. */
static inline bool remove_candidate(Engine *engine, unsigned cell, unsigned slot, Reason reason) {
    if ((engine->placed[cell] >> slot & 1) != 0) {
        return fail(engine, literal_removing(cell, slot), reason);
    }
    engine->candidates[cell] ^= (DigitSet)1 << slot;
    const CellLinks *links = &engine->model.links[cell];
    for (const Membership *member = links->memberships; member != links[1].memberships; member++) {
        engine->places[member->house * DIGIT_SLOTS + slot] ^= member->position;
    }
    record(engine, literal_removing(cell, slot), reason);
    return true;
}

static inline bool place(Engine *engine, unsigned cell, unsigned slot, Reason reason) {
    const DigitSet digit = (DigitSet)1 << slot;
    if ((engine->candidates[cell] & digit) == 0) {
        return fail(engine, literal_placing(cell, slot), reason);
    }
    if ((engine->placed[cell] & digit) == 0) {
        engine->placed[cell] |= digit;
        record(engine, literal_placing(cell, slot), reason);
    }
    return true;
}

bool engine_assign(Engine *engine, Literal literal, Reason reason) {
    const unsigned cell = literal_cell(literal);
    if (!literal_is_removal(literal)) {
        return place(engine, cell, literal_slot(literal), reason);
    }
    return engine_is_true(engine, literal) ||
           remove_candidate(engine, cell, literal_slot(literal), reason);
}

static bool clear_house(Engine *engine, const Membership *member, unsigned slot, Reason reason) {
    const CellIndex *cells = engine->model.houses[member->house].cells;
    uint32_t others = engine->places[member->house * DIGIT_SLOTS + slot] & ~member->position;
    for (; others != 0; others &= others - 1) {
        if (!remove_candidate(engine, cells[lowest_bit(others)], slot, reason)) {
            return false;
        }
    }
    return true;
}

static bool follow_placement(Engine *engine, Literal literal) {
    const unsigned cell = literal_cell(literal);
    const unsigned slot = literal_slot(literal);
    const Reason reason = reason_make(REASON_PLACED, literal);
    const CellLinks *links = &engine->model.links[cell];
    for (DigitSet rest = engine->candidates[cell] & ~(1U << slot); rest != 0; rest &= rest - 1) {
        if (!remove_candidate(engine, cell, lowest_bit(rest), reason)) {
            return false;
        }
    }
    for (const Membership *member = links->memberships; member != links[1].memberships; member++) {
        if (!clear_house(engine, member, slot, reason)) {
            return false;
        }
    }
    for (const CellIndex *peer = links->extra_peers; peer != links[1].extra_peers; peer++) {
        if ((engine->candidates[*peer] >> slot & 1) != 0 &&
            !remove_candidate(engine, *peer, slot, reason)) {
            return false;
        }
    }
    return true;
}

void engine_wake_propagator(Engine *engine, uint32_t propagator) {
    if (!engine->is_waiting[propagator]) {
        const size_t ring = engine->model.propagator_count;
        const size_t end = engine->first_waiting + engine->waiting_count++;
        engine->is_waiting[propagator] = true;
        engine->waiting[end < ring ? end : end - ring] = propagator;
    }
}

static uint32_t take_waiting(Engine *engine) {
    const uint32_t propagator = engine->waiting[engine->first_waiting++];
    if (engine->first_waiting == engine->model.propagator_count) {
        engine->first_waiting = 0;
    }
    engine->waiting_count--;
    engine->is_waiting[propagator] = false;
    return propagator;
}

/* Where nothing is left, placing the digit just removed reports the dead end. */
static bool follow_removal(Engine *engine, Literal literal) {
    const unsigned cell = literal_cell(literal);
    const unsigned slot = literal_slot(literal);
    const CellLinks *links = &engine->model.links[cell];
    const DigitSet left = engine->candidates[cell];
    if (!has_several(left) &&
        !place(engine, cell, left != 0 ? lowest_bit(left) : slot, reason_make(REASON_CELL, 0))) {
        return false;
    }
    for (const Membership *member = links->memberships; member != links[1].memberships; member++) {
        const uint32_t places = engine->places[member->house * DIGIT_SLOTS + slot];
        if (has_several(places)) {
            continue;
        }
        const CellIndex *cells = engine->model.houses[member->house].cells;
        if (!place(engine, places != 0 ? cells[lowest_bit(places)] : cell, slot,
                   reason_make(REASON_HOUSE, member->house))) {
            return false;
        }
    }
    for (const uint32_t *propagator = links->propagators; propagator != links[1].propagators;
         propagator++) {
        engine_wake_propagator(engine, *propagator);
    }
    return true;
}

/* A propagator does not say why it removes a digit, so its reason is all that it was given. */
static Reason take_snapshot(Engine *engine, uint32_t index) {
    const Propagator *propagator = &engine->model.propagators[index];
    const size_t start = engine->snapshot_count;
    engine->snapshot_count += 1U + propagator->cell_count;
    engine->snapshots = memory_reserve(engine->snapshots, &engine->snapshot_capacity,
                                       engine->snapshot_count, sizeof(uint32_t));
    engine->snapshots[start] = index;
    for (unsigned at = 0; at < propagator->cell_count; at++) {
        engine->snapshots[start + 1 + at] = engine->candidates[propagator->cells[at]];
    }
    return reason_make(REASON_PROPAGATOR, start);
}

static bool apply_propagator(Engine *engine, uint32_t index) {
    const Propagator *propagator = &engine->model.propagators[index];
    DigitSet kept[CLUE_MAX_CELLS];
    for (unsigned at = 0; at < propagator->cell_count; at++) {
        kept[at] = engine->candidates[propagator->cells[at]];
    }
    engine->work += propagator->work;
    if (!propagator_narrow(propagator, engine->model.size, kept)) {
        return fail(engine, NO_LITERAL, take_snapshot(engine, index));
    }
    Reason reason = reason_make(REASON_NONE, 0);
    for (unsigned at = 0; at < propagator->cell_count; at++) {
        const CellIndex cell = propagator->cells[at];
        for (DigitSet lost = engine->candidates[cell] & ~kept[at]; lost != 0; lost &= lost - 1) {
            if (reason.kind == REASON_NONE) {
                reason = take_snapshot(engine, index);
            }
            if (!remove_candidate(engine, cell, lowest_bit(lost), reason)) {
                return false;
            }
        }
    }
    return true;
}

/* Moves the watch from the clause's second literal to one that is not false, if there is one. */
static inline bool move_watch(Engine *engine, Clause *clause, Watch entry) {
    for (unsigned at = 2; at < clause->count; at++) {
        const Literal literal = clause->literals[at];
        if (!engine_is_false(engine, literal)) {
            clause->literals[at] = clause->literals[1];
            clause->literals[1] = literal;
            engine_watch(engine, literal, entry);
            engine->work += (uint64_t)at * WORK_OF_CLAUSE_LITERAL;
            return true;
        }
    }
    engine->work += (uint64_t)clause->count * WORK_OF_CLAUSE_LITERAL;
    return false;
}

/* Visits the clauses that watch a literal which has turned false. One literal of a clause must
 * hold, so if the watch has nowhere to move, the other watched literal is forced. */
static bool follow_clauses(Engine *engine, Literal falsified) {
    WatchList *list = &engine->clauses.watches[falsified];
    Watch *items = list->items;
    const uint32_t count = list->count;
    uint32_t kept = 0;
    bool holds = true;
    for (uint32_t at = 0; at < count; at++) {
        Watch entry = items[at];
        if (holds && !engine_is_true(engine, entry.blocker)) {
            Clause *clause = engine_clause(engine, entry.clause);
            /* `falsified` is one of the first two, so this is the other. */
            entry.blocker = clause->literals[0] ^ clause->literals[1] ^ falsified;
            clause->literals[0] = entry.blocker;
            clause->literals[1] = falsified;
            if (!engine_is_true(engine, entry.blocker)) {
                if (move_watch(engine, clause, entry)) {
                    continue;
                }
                holds =
                    engine_assign(engine, entry.blocker, reason_make(REASON_CLAUSE, entry.clause));
            }
        }
        items[kept++] = entry;
    }
    list->count = kept;
    engine->work += (uint64_t)count * WORK_OF_WATCH;
    return holds;
}

static bool follow_trail(Engine *engine) {
    while (engine->propagated < engine->trail.count) {
        const Literal literal = engine->trail.items[engine->propagated++];
        const bool holds = literal_is_removal(literal) ? follow_removal(engine, literal)
                                                       : follow_placement(engine, literal);
        if (!holds ||
            (engine->clauses.count > 0 && !follow_clauses(engine, literal_opposite(literal)))) {
            return false;
        }
    }
    return true;
}

/* Propagators cost the most, so each waits until nothing else follows. */
bool engine_propagate(Engine *engine) {
    while (follow_trail(engine)) {
        if (engine->waiting_count == 0 || !engine_charge(engine)) {
            return true;
        }
        if (!apply_propagator(engine, take_waiting(engine))) {
            break;
        }
    }
    return false;
}

void engine_open_level(Engine *engine, Literal guess, bool is_flipped) {
    engine->levels[++engine->level] =
        (Level){engine->trail.count, (uint32_t)engine->snapshot_count, is_flipped};
    engine_assign(engine, guess, reason_make(REASON_NONE, 0));
}

static inline void unassign(Engine *engine, Literal literal) {
    const unsigned cell = literal_cell(literal);
    const unsigned slot = literal_slot(literal);
    if (literal_is_removal(literal)) {
        engine->candidates[cell] |= (DigitSet)1 << slot;
        const CellLinks *links = &engine->model.links[cell];
        for (const Membership *member = links->memberships; member != links[1].memberships;
             member++) {
            engine->places[member->house * DIGIT_SLOTS + slot] |= member->position;
        }
    } else {
        engine->placed[cell] ^= (DigitSet)1 << slot;
        engine->last_placed[cell] = (DigitSet)1 << slot;
    }
    engine_variable(engine, literal)->level = 0;
}

void engine_backtrack(Engine *engine, unsigned level) {
    while (engine->waiting_count > 0) {
        take_waiting(engine);
    }
    if (level >= engine->level) {
        return;
    }
    const Level *first_undone = &engine->levels[level + 1];
    for (unsigned at = engine->trail.count; at-- > first_undone->trail_count;) {
        unassign(engine, engine->trail.items[at]);
    }
    engine->propagated = engine->trail.count = first_undone->trail_count;
    engine->snapshot_count = first_undone->snapshot_count;
    engine->level = level;
}
