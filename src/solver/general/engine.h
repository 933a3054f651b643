/* The general search: conflict-driven clause learning with the rules built in, for any layout and
 * size. An engine serves one set of rules and one thread, and forgets all between searches. */
#ifndef SOLVER_GENERAL_ENGINE_H
#define SOLVER_GENERAL_ENGINE_H

#include "query.h"

typedef struct Engine Engine;

/* The rules must outlive the engine. engine_free accepts NULL. */
Engine *engine_create(const Rules *rules) __attribute__((returns_nonnull));
void engine_free(Engine *engine);
/* Adds the solutions to the query, and returns whether it saw them all. */
bool engine_search(Engine *engine, const DigitSet *allowed, Query *query);

#endif
