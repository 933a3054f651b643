/* Assigning literals, drawing what follows from them, and taking them back. */
#include "general/state.h"

#include "sudoku/base/memory.h"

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
    const Links *links = &engine->model.links[cell];
    for (const Seat *seat = links->seats; seat != links[1].seats; seat++) {
        engine->places[seat->house * DIGIT_SLOTS + slot] ^= seat->position;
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

static bool clear_house(Engine *engine, const Seat *seat, unsigned slot, Reason reason) {
    const CellIndex *cells = engine->model.houses[seat->house].cells;
    uint32_t others = engine->places[seat->house * DIGIT_SLOTS + slot] & ~seat->position;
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
    const Links *links = &engine->model.links[cell];
    for (DigitSet rest = engine->candidates[cell] & ~(1U << slot); rest != 0; rest &= rest - 1) {
        if (!remove_candidate(engine, cell, lowest_bit(rest), reason)) {
            return false;
        }
    }
    for (const Seat *seat = links->seats; seat != links[1].seats; seat++) {
        if (!clear_house(engine, seat, slot, reason)) {
            return false;
        }
    }
    for (const CellIndex *peer = links->loose_peers; peer != links[1].loose_peers; peer++) {
        if ((engine->candidates[*peer] >> slot & 1) != 0 &&
            !remove_candidate(engine, *peer, slot, reason)) {
            return false;
        }
    }
    return true;
}

void engine_wake_demand(Engine *engine, uint32_t demand) {
    if (!engine->is_waiting[demand]) {
        const size_t ring = engine->model.demands.count;
        const size_t end = engine->first_waiting + engine->waiting_count++;
        engine->is_waiting[demand] = true;
        engine->waiting[end < ring ? end : end - ring] = demand;
    }
}

static uint32_t take_waiting(Engine *engine) {
    const uint32_t demand = engine->waiting[engine->first_waiting++];
    if (engine->first_waiting == engine->model.demands.count) {
        engine->first_waiting = 0;
    }
    engine->waiting_count--;
    engine->is_waiting[demand] = false;
    return demand;
}

/* Where nothing is left, placing the digit just removed reports the dead end. */
static bool follow_removal(Engine *engine, Literal literal) {
    const unsigned cell = literal_cell(literal);
    const unsigned slot = literal_slot(literal);
    const Links *links = &engine->model.links[cell];
    const DigitSet left = engine->candidates[cell];
    if (!has_several(left) &&
        !place(engine, cell, left != 0 ? lowest_bit(left) : slot, reason_make(REASON_CELL, 0))) {
        return false;
    }
    for (const Seat *seat = links->seats; seat != links[1].seats; seat++) {
        const uint32_t places = engine->places[seat->house * DIGIT_SLOTS + slot];
        if (has_several(places)) {
            continue;
        }
        const CellIndex *cells = engine->model.houses[seat->house].cells;
        if (!place(engine, places != 0 ? cells[lowest_bit(places)] : cell, slot,
                   reason_make(REASON_HOUSE, seat->house))) {
            return false;
        }
    }
    for (const uint32_t *demand = links->demands; demand != links[1].demands; demand++) {
        engine_wake_demand(engine, *demand);
    }
    return true;
}

static Reason take_snapshot(Engine *engine, uint32_t demand, const Constraint *constraint) {
    const size_t start = engine->snapshot_count;
    engine->snapshot_count += 1U + constraint->cell_count;
    engine->snapshots = memory_reserve(engine->snapshots, &engine->snapshot_capacity,
                                       engine->snapshot_count, sizeof(uint32_t));
    engine->snapshots[start] = demand;
    for (unsigned at = 0; at < constraint->cell_count; at++) {
        engine->snapshots[start + 1 + at] = engine->candidates[constraint->cells[at]];
    }
    return reason_make(REASON_DEMAND, start);
}

static bool apply_demand(Engine *engine, uint32_t index) {
    const Demand *demand = &engine->model.demands.items[index];
    const Constraint *constraint = &demand->constraint;
    DigitSet kept[GRID_MAX_SIZE];
    for (unsigned at = 0; at < constraint->cell_count; at++) {
        kept[at] = engine->candidates[constraint->cells[at]];
    }
    if (!demand->narrow(constraint, engine->model.size, kept)) {
        return fail(engine, NO_LITERAL, take_snapshot(engine, index, constraint));
    }
    Reason reason = reason_make(REASON_NONE, 0);
    for (unsigned at = 0; at < constraint->cell_count; at++) {
        const CellIndex cell = constraint->cells[at];
        for (DigitSet lost = engine->candidates[cell] & ~kept[at]; lost != 0; lost &= lost - 1) {
            if (reason.kind == REASON_NONE) {
                reason = take_snapshot(engine, index, constraint);
            }
            if (!remove_candidate(engine, cell, lowest_bit(lost), reason)) {
                return false;
            }
        }
    }
    return true;
}

static bool follow_trail(Engine *engine) {
    while (engine->propagated < engine->trail.count) {
        const Literal literal = engine->trail.items[engine->propagated++];
        const bool holds = literal_is_removal(literal) ? follow_removal(engine, literal)
                                                       : follow_placement(engine, literal);
        if (!holds ||
            (engine->clauses.count > 0 && !clauses_propagate(engine, literal_opposite(literal)))) {
            return false;
        }
    }
    return true;
}

/* Demands cost the most, so each waits until all else is still. */
bool engine_propagate(Engine *engine) {
    while (follow_trail(engine)) {
        if (engine->waiting_count == 0 || budget_is_cancelled(engine->query->budget)) {
            return true;
        }
        if (!apply_demand(engine, take_waiting(engine))) {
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
        const Links *links = &engine->model.links[cell];
        for (const Seat *seat = links->seats; seat != links[1].seats; seat++) {
            engine->places[seat->house * DIGIT_SLOTS + slot] |= seat->position;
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
