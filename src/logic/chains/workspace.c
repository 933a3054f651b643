/* Frees the memory of the searches for chains. */
#include "workspace.h"

#include <stdlib.h>

void chains_free(Chains *chains) {
    if (chains == NULL) {
        return;
    }
    graph_free(&chains->graph);
    trace_free(&chains->trace);
    ancestry_free(&chains->ancestry);
    for (size_t at = 0; at < chains->store.count; at++) {
        trace_free(&chains->store.traces[at]);
    }
    free(chains->store.traces);
    free(chains->store.slots);
    for (size_t at = 0; at < chains->table.capacity; at++) {
        trace_free(&chains->table.traces[at]);
    }
    free(chains->table.traces);
    free(chains->table.reached);
    free(chains->table.proofs);
    free(chains->remainders);
    free(chains->is_harmless);
    free(chains);
}
