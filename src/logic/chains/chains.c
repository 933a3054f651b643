#include "chains.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    COMPLEXITY_SHIFT = 40,
    KIND_SHIFT = 32
};

Chains *chains_begin(Search *search) {
    if (search->chains == NULL) {
        search->chains = memory_allocate(1, sizeof(Chains));
    }
    Chains *chains = search->chains;
    if (chains->version != search->board.version) {
        chains->version = search->board.version;
        graph_build(&chains->graph, &search->board);
        search_spend(search, chains->graph.count);
    }
    const size_t node_count = 2 * chains->graph.count;
    chains->is_harmless =
        memory_reserve(chains->is_harmless, &chains->harmless_capacity, node_count, sizeof(bool));
    memset(chains->is_harmless, 0, node_count * sizeof(bool));
    return chains;
}

void chains_note_harmless(Chains *chains, const Trace *trace) {
    for (unsigned at = 0; at < trace->count; at++) {
        chains->is_harmless[trace->trail[at]] = true;
    }
}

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
    free(chains->remainders);
    free(chains->is_harmless);
    search_free(&chains->inner);
    free(chains);
}

/* The greatest complexity that adds no more than `bonus` tenths: 2 more than 4, 6, 8, 12, 16... */
static unsigned most_complex_with(unsigned bonus) {
    return 2 + ((bonus % 2 == 0 ? 4U : 6U) << bonus / 2);
}

static unsigned rating_of(const Search *search, unsigned complexity) {
    unsigned bonus = 0;
    while (complexity > most_complex_with(bonus)) {
        bonus++;
    }
    return technique_type(search->technique)->rating + bonus;
}

static uint64_t cost_of(ChainRank rank) {
    return (uint64_t)rank.complexity << COMPLEXITY_SHIFT | (uint64_t)rank.kind << KIND_SHIFT |
           rank.order;
}

unsigned chains_complexity_limit(const Search *search) {
    const Step *rival = search_rival(search);
    const unsigned base = technique_type(search->technique)->rating;
    if (rival == NULL) {
        return ANY_DEPTH;
    }
    if (rival->rating < base) {
        return 0;
    }
    const unsigned bonus = rival->rating - base;
    const unsigned complexity = (unsigned)(rival->cost >> COMPLEXITY_SHIFT);
    const unsigned as_hard = most_complex_with(bonus);
    const unsigned easier = bonus > 0 ? most_complex_with(bonus - 1) : 0;
    return complexity > as_hard ? as_hard : complexity > easier ? complexity : easier;
}

bool chains_is_wanted(const Search *search, ChainRank rank) {
    const Step *rival = search_rival(search);
    if (rival == NULL) {
        return true;
    }
    const unsigned rating = rating_of(search, rank.complexity);
    return rating != rival->rating ? rating < rival->rating : cost_of(rank) < rival->cost;
}

Step *chains_draft(Search *search, ChainRank rank) {
    Step *step = search_draft(search, 0);
    step->rating = (uint8_t)rating_of(search, rank.complexity);
    step->cost = cost_of(rank);
    return step;
}

void chains_conclude(Search *search, Node node) {
    const Candidate candidate = search->chains->graph.vertices[node_candidate(node)].candidate;
    if (node_is_true(node)) {
        step_add_placement(&search->draft, candidate.cell, candidate.digit);
    } else {
        step_add_elimination(&search->draft, candidate.cell, candidate.digit);
    }
}
