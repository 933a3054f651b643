/* The general search: conflict-driven clause learning with the rules built in, for any layout and
 * size. An engine serves one set of rules and one thread, and forgets all between searches. */
#ifndef SOLVER_GENERAL_ENGINE_H
#define SOLVER_GENERAL_ENGINE_H

#include "query.h"

typedef struct Engine Engine;

/* The rules must outlive the engine. engine_free accepts NULL. */
Engine *engine_create(const Rules *rules) __attribute__((returns_nonnull));
void engine_free(Engine *engine);
/* Begins a search, which adds its solutions to the query. It may end at once. */
Progress engine_start(Engine *engine, const DigitSet *allowed, Query *query);
/* Goes on until the search ends, or the budget's work reaches `pause_at`. */
Progress engine_run(Engine *engine, uint64_t pause_at);
/* A whole search. Returns whether it saw every solution. */
bool engine_search(Engine *engine, const DigitSet *allowed, Query *query);

#endif
