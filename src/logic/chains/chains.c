/* Prepares the workspace for chains, and rates and ranks them. */
#include "chains.h"

#include "sudoku/base/memory.h"

#include <string.h>

/* A step's cost holds a ChainRank, with its fields from the highest bits down. */
enum {
    COMPLEXITY_SHIFT = 40,
    KIND_SHIFT = 32
};

enum {
    WORK_OF_CLEARING = 1 /* for each candidate, as a trace starts by clearing its record of all */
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

bool chains_spend_on_trace(Search *search, const Trace *trace) {
    search_add_work(search, search->chains->graph.count * WORK_OF_CLEARING);
    return search_spend(search, trace->count);
}

void chains_note_harmless(Chains *chains, const Trace *trace) {
    for (unsigned at = 0; at < trace->count; at++) {
        chains->is_harmless[trace->trail[at]] = true;
    }
}

/* The greatest complexity that adds no more than `bonus` tenths. The scale's length is the
 * complexity less 2, and it adds a tenth for each of 4, 6, 8, 12, 16, 24... that the length
 * exceeds. */
static unsigned most_complex_with(unsigned bonus) {
    return 2 + ((bonus % 2 == 0 ? 4U : 6U) << bonus / 2);
}

unsigned chains_length_bonus(unsigned complexity) {
    unsigned bonus = 0;
    while (complexity > most_complex_with(bonus)) {
        bonus++;
    }
    return bonus;
}

static unsigned rating_of(const Search *search, unsigned complexity) {
    return technique_type(search->technique)->rating + chains_length_bonus(complexity);
}

static uint64_t cost_of(ChainRank rank) {
    return (uint64_t)rank.complexity << COMPLEXITY_SHIFT | (uint64_t)rank.kind << KIND_SHIFT |
           rank.order;
}

unsigned chains_complexity_limit(const Search *search) {
    const Step *to_beat = search_step_to_beat(search);
    const unsigned base = technique_type(search->technique)->rating;
    if (to_beat == NULL) {
        return ANY_DEPTH;
    }
    if (to_beat->rating < base) {
        return 0;
    }
    const unsigned bonus = to_beat->rating - base;
    const unsigned complexity = (unsigned)(to_beat->cost >> COMPLEXITY_SHIFT);
    const unsigned as_hard = most_complex_with(bonus);
    const unsigned easier = bonus > 0 ? most_complex_with(bonus - 1) : 0;
    return CLAMP(complexity, easier, as_hard);
}

bool chains_is_wanted(const Search *search, ChainRank rank) {
    const Step *to_beat = search_step_to_beat(search);
    if (to_beat == NULL) {
        return true;
    }
    const unsigned rating = rating_of(search, rank.complexity);
    return rating != to_beat->rating ? rating < to_beat->rating : cost_of(rank) < to_beat->cost;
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
