/* Gathers all the steps of one technique, with only the simplest for each result. */
#ifndef LOGIC_COLLECTOR_H
#define LOGIC_COLLECTOR_H

#include "search.h"

typedef struct {
    Search *search;
    GPtrArray *steps;     /* of Step, in the order in which their results were found */
    GHashTable *results;  /* the same steps, by result */
    GPtrArray *relatives; /* of Step: those of the latest digits that have a family */
} Collector;

/* An empty one, which the caller frees. */
Collector collector_start(Search *search);
void collector_free(Collector *collector);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Collector, collector_free)

/* A StepListener, whose context is the collector. If the technique was asked for by name, it also
 * pairs the steps of each family. It ends the search when it has thousands. */
void collector_take(void *context, const Step *step);

#endif
