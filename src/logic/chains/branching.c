/* Chains with several branches: every case of a cell or of a digit in a house has the same result,
 * or one assumption has opposite results. Their steps hold the branches one after another, and for
 * FORM_REGION the house. */
#include "spread.h"
#include "techniques/finders.h"

#include "sudoku/base/memory.h"

#include <string.h>

enum {
    STORE_NODES = 1 << 21 /* bounds the memory of the stored traces */
};

static Power power_of(Technique technique) {
    switch (technique) {
    case TECHNIQUE_NISHIO:
        return POWER_ONE_DIGIT;
    case TECHNIQUE_DYNAMIC_CHAIN:
        return POWER_DYNAMIC;
    case TECHNIQUE_DYNAMIC_CHAIN_PLUS:
        return POWER_PATTERNS;
    default:
        return POWER_STATIC;
    }
}

static void empty_store(TraceStore *store, size_t candidate_count) {
    store->slots =
        memory_reserve(store->slots, &store->slot_capacity, candidate_count, sizeof(uint16_t));
    memset(store->slots, 0, candidate_count * sizeof(uint16_t));
    store->used = 0;
}

/* Makes sure that the traces of one group can be held at once. */
static void prepare_store(Search *search) {
    TraceStore *store = &search->chains->store;
    const size_t candidate_count = search->chains->graph.count;
    if (store->used * 2 * candidate_count > STORE_NODES) {
        empty_store(store, candidate_count);
    }
    if (store->count < store->used + GRID_MAX_SIZE) {
        const size_t count = 2 * store->used + GRID_MAX_SIZE;
        store->traces = memory_resize(store->traces, count, sizeof(Trace));
        memset(store->traces + store->count, 0, (count - store->count) * sizeof(Trace));
        store->count = count;
    }
}

static Trace *trace_of(Search *search, unsigned candidate) {
    TraceStore *store = &search->chains->store;
    if (store->slots[candidate] == 0) {
        spread(search, &store->traces[store->used], node_of(candidate, true), (Power)store->power);
        store->slots[candidate] = (uint16_t)++store->used;
    }
    return &store->traces[store->slots[candidate] - 1];
}

static unsigned size_of(Chains *chains, Trace *trace, Node node) {
    if (chains->store.power == POWER_STATIC) {
        return trace->depths[node];
    }
    if (trace->sizes[node] == 0) {
        trace->sizes[node] = (uint16_t)trace_gather(trace, &chains->graph, node, &chains->ancestry);
    }
    return trace->sizes[node];
}

typedef struct {
    ChainKind kind;
    unsigned form;
    uint16_t house;
    unsigned count;
    Trace *traces[GRID_MAX_SIZE];
} Cases;

/* The complexity of reaching the node in every case; above `limit` if it is not reached so soon. */
static unsigned complexity_of(Chains *chains, const Cases *cases, Node node, unsigned limit) {
    unsigned complexity = 0;
    for (unsigned at = 0; at < cases->count; at++) {
        if (!trace_has(cases->traces[at], node)) {
            return limit + 1;
        }
        complexity += cases->traces[at]->depths[node];
    }
    for (unsigned at = 0; at < cases->count && complexity <= limit; at++) {
        complexity += size_of(chains, cases->traces[at], node) - cases->traces[at]->depths[node];
    }
    return complexity;
}

static void offer_common_node(Search *search, const Cases *cases, Node node, ChainRank rank) {
    Chains *chains = search->chains;
    Step *step = chains_draft(search, rank);
    step->form = (uint8_t)cases->form;
    if (cases->house != NO_HOUSE) {
        step_add_house(step, cases->house);
    }
    for (unsigned at = 0; at < cases->count; at++) {
        trace_explain(cases->traces[at], &chains->graph, node, NO_NODE, &chains->ancestry, step);
    }
    chains_conclude(search, node);
    search_offer(search);
}

/* `order` is the cases' place in the search; within them, placements go before eliminations. */
static void offer_common_nodes(Search *search, const Cases *cases, unsigned order) {
    const Trace *first = cases->traces[0];
    const unsigned limit = chains_complexity_limit(search);
    for (unsigned at = 0; at < first->count && !search->is_done; at++) {
        const Node node = first->trail[at];
        const ChainRank rank = {complexity_of(search->chains, cases, node, limit), cases->kind,
                                order << 1 | !node_is_true(node)};
        if (rank.complexity <= limit && chains_is_wanted(search, rank)) {
            offer_common_node(search, cases, node, rank);
        }
    }
}

static void examine_group(Search *search, unsigned group, unsigned order) {
    const Graph *graph = &search->chains->graph;
    const IndexList members = graph_members(graph, group);
    const uint16_t house = graph->groups[group].house;
    Cases cases = {house == NO_HOUSE ? CHAIN_CELL : CHAIN_REGION,
                   house == NO_HOUSE ? FORM_CELL : FORM_REGION,
                   house,
                   members.count,
                   {0}};
    if (members.count < 2) {
        return;
    }
    prepare_store(search);
    for (unsigned at = 0; at < members.count; at++) {
        cases.traces[at] = trace_of(search, members.items[at]);
    }
    offer_common_nodes(search, &cases, order);
}

static void offer_contradiction(Search *search, Trace *trace) {
    Chains *chains = search->chains;
    if (trace->clash == NO_NODE) {
        return;
    }
    const Node opposite = node_opposite(trace->clash);
    const ChainRank rank = {size_of(chains, trace, trace->clash) + size_of(chains, trace, opposite),
                            CHAIN_CONTRADICTION, 0};
    if (chains_is_wanted(search, rank)) {
        Step *step = chains_draft(search, rank);
        step->form = FORM_CONTRADICTION;
        trace_explain(trace, &chains->graph, trace->clash, opposite, &chains->ancestry, step);
        chains_conclude(search, node_opposite(trace->start));
        search_offer(search);
    }
}

static void examine_both_ways(Search *search, unsigned candidate, unsigned cell_size) {
    Chains *chains = search->chains;
    const Power power = (Power)chains->store.power;
    prepare_store(search);
    const Cases cases = {CHAIN_BOTH_WAYS,
                         FORM_BOTH_WAYS,
                         NO_HOUSE,
                         2,
                         {trace_of(search, candidate), &chains->trace}};
    offer_contradiction(search, cases.traces[0]);
    /* Without patterns, a false candidate leads on only through a strong link. */
    const Span strong = chains->graph.vertices[candidate].strong;
    if (strong.start == strong.end && power != POWER_PATTERNS) {
        return;
    }
    spread(search, &chains->trace, node_of(candidate, false), power);
    offer_contradiction(search, &chains->trace);
    if (cell_size > 2 && power != POWER_ONE_DIGIT) {
        offer_common_nodes(search, &cases, candidate);
    }
}

/* A digit in a house is examined from its first place. */
static void examine_candidate(Search *search, unsigned candidate) {
    const Graph *graph = &search->chains->graph;
    const Technique technique = search->technique;
    const IndexList groups = graph_links(graph, &graph->vertices[candidate].groups, LINKS_ALL);
    const unsigned cell_size = graph->remainders[groups.items[0]].count;
    const bool is_static = power_of(technique) == POWER_STATIC;
    if (cell_size < (is_static && search->follows_scale ? 3 : 2)) {
        return;
    }
    if (!is_static) {
        examine_both_ways(search, candidate, cell_size);
    }
    for (unsigned at = 0; at < groups.count && technique != TECHNIQUE_NISHIO; at++) {
        const Technique other_kind =
            at == 0 ? TECHNIQUE_REGION_FORCING_CHAIN : TECHNIQUE_CELL_FORCING_CHAIN;
        if (technique != other_kind &&
            graph_members(graph, groups.items[at]).items[0] == candidate) {
            examine_group(search, groups.items[at], candidate << 12 | at);
        }
    }
}

void find_branching_chain(Search *search) {
    Chains *chains = chains_begin(search);
    TraceStore *store = &chains->store;
    const Power power = power_of(search->technique);
    /* Stored traces were cut short by the rival of their time, and need it still. */
    if (store->version != chains->version || store->power != power || !search->has_best) {
        store->version = chains->version;
        store->power = power;
        empty_store(store, chains->graph.count);
    }
    for (unsigned candidate = 0; candidate < chains->graph.count && !search->is_done; candidate++) {
        examine_candidate(search, candidate);
    }
}
