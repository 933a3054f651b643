/* Stores the learned clauses, and drops the less useful ones. Each follows from the rules and the
 * clues, so dropping one costs time but never changes an answer. A clause's glue is the number of
 * levels among its literals: the lower it is, the sooner the clause forces something again. */
#include "general/state.h"

#include <string.h>

enum {
    HEADER_WORDS = sizeof(Clause) / sizeof(uint16_t),
    LASTING_GLUE = 3, /* clauses with no more are never dropped */
    MAX_GLUE = 63,    /* higher values count as this, so that ranks fit a small table */
};

static size_t clause_end(const Engine *engine, size_t offset) {
    return offset + HEADER_WORDS + engine_clause(engine, offset)->count;
}

static void watch_clause(Engine *engine, size_t offset) {
    const Literal *literals = engine_clause(engine, offset)->literals;
    engine_watch(engine, literals[0], (Watch){(uint32_t)offset, literals[1]});
    engine_watch(engine, literals[1], (Watch){(uint32_t)offset, literals[0]});
}

static void unwatch_all(Engine *engine) {
    for (size_t at = 0; at < engine->clauses.word_count; at = clause_end(engine, at)) {
        const Literal *literals = engine_clause(engine, at)->literals;
        engine->clauses.watches[literals[0]].count = 0;
        engine->clauses.watches[literals[1]].count = 0;
    }
}

Reason clauses_add(Engine *engine, const LiteralList *literals, unsigned glue) {
    ClauseStore *store = &engine->clauses;
    if (store->watches == NULL) {
        store->watches =
            memory_allocate(literal_placing(engine->model.cell_count, 0), sizeof(WatchList));
    }
    const size_t offset = store->word_count;
    store->word_count += HEADER_WORDS + literals->count;
    store->words =
        memory_reserve(store->words, &store->word_capacity, store->word_count, sizeof(uint16_t));
    store->count++;
    Clause *clause = engine_clause(engine, offset);
    clause->count = (uint16_t)literals->count;
    clause->glue = (uint16_t)MIN(glue, MAX_GLUE);
    clause->is_used = true;
    memcpy(clause->literals, literals->items, literals->count * sizeof(Literal));
    watch_clause(engine, offset);
    return reason_make(REASON_CLAUSE, offset);
}

/* The variable that the clause is now the reason for, or NULL. */
static Variable *variable_forced_by(const Engine *engine, size_t offset) {
    const Literal first = engine_clause(engine, offset)->literals[0];
    Variable *variable = engine_variable(engine, first);
    const bool depends = variable->level > 0 && variable->reason.kind == REASON_CLAUSE &&
                         variable->reason.index == offset;
    return depends ? variable : NULL;
}

/* Lower is better: by glue, with every clause that was used since the last reduction first. */
static unsigned rank(const Clause *clause) {
    if (clause->glue <= LASTING_GLUE) {
        return 0;
    }
    return clause->glue + (clause->is_used ? 0U : MAX_GLUE + 1U);
}

static unsigned median_rank(const Engine *engine) {
    size_t counts[2 * (MAX_GLUE + 1)] = {0};
    for (size_t at = 0; at < engine->clauses.word_count; at = clause_end(engine, at)) {
        counts[rank(engine_clause(engine, at))]++;
    }
    unsigned median = 0;
    for (size_t seen = counts[0]; seen < engine->clauses.count / 2; seen += counts[median]) {
        median++;
    }
    return median;
}

void clauses_reduce(Engine *engine) {
    ClauseStore *store = &engine->clauses;
    const unsigned worst_kept = median_rank(engine);
    unwatch_all(engine);
    size_t kept = 0;
    store->count = 0;
    for (size_t at = 0, end = 0; at < store->word_count; at = end) {
        end = clause_end(engine, at);
        Variable *variable = variable_forced_by(engine, at);
        if (variable == NULL && rank(engine_clause(engine, at)) > worst_kept) {
            continue;
        }
        if (variable != NULL) {
            variable->reason = reason_make(REASON_CLAUSE, kept);
        }
        memmove(store->words + kept, store->words + at, (end - at) * sizeof(uint16_t));
        engine_clause(engine, kept)->is_used = false;
        watch_clause(engine, kept);
        kept += end - at;
        store->count++;
    }
    store->word_count = kept;
}

void clauses_clear(Engine *engine) {
    unwatch_all(engine);
    engine->clauses.word_count = 0;
    engine->clauses.count = 0;
}
