/* Finds nice loops, grouped chains and chains of almost locked sets. Each is a walk through the
 * links of terms.h, breadth first from a false term; term_steps.h says what follows from it. */
#include "chains.h"
#include "techniques/finders.h"
#include "term_steps.h"

#include "sudoku/base/memory.h"

#include <string.h>

enum {
    FEWEST_BONDS = 2,
    WING_BONDS = 3,
    HANDY_BONDS = 6, /* the most in a chain with sets, unless it is asked for by name */
    NO_VISIT = INT32_MAX
};

/* What a technique's chains are made of. */
typedef struct {
    unsigned kinds; /* BondKinds */
    bool has_open_ends;
    bool has_loops;
    /* A chain needs this many bonds of the technique's own kind: sets, or else anything with extra
     * cells. How many it has so far is its lane. */
    unsigned lanes;
    unsigned most_bonds;
} Recipe;

/* A true term that has been reached. */
typedef struct {
    const Bond *bond;
    uint32_t previous;
    uint8_t length, lane;
} Visit;

typedef struct {
    Search *search;
    const TermGraph *graph;
    Recipe recipe;
    unsigned start;
    Visit *visits;
    uint32_t count;
    /* For each lane, a bit for each term. A longer chain in a later lane may be wanted where the
     * shortest is not, so each lane reaches a term anew. */
    uint64_t *false_terms, *true_terms;
    uint64_t *used; /* the terms that overlap those of the chain being extended, after its first */
} Walker;

static bool is_of_sets(const Recipe *recipe) {
    return (recipe->kinds & BONDS_IN_HOUSES) == 0;
}

static void follow_bonds(Walker *walker, unsigned term, uint32_t previous) {
    const TermGraph *graph = walker->graph;
    const Visit from = previous != NO_VISIT ? walker->visits[previous] : (Visit){0};
    for (uint32_t at = graph->first_bond[term]; at < graph->first_bond[term + 1]; at++) {
        const Bond *bond = &g_array_index(graph->bonds, Bond, at);
        const bool counts = is_of_sets(&walker->recipe) || bond->extra_cells > 0;
        const unsigned lane = from.lane + (counts && from.lane < walker->recipe.lanes ? 1U : 0U);
        uint64_t *reached = walker->true_terms + lane * graph->words;
        if (!term_bits_have(reached, bond->to) && !term_bits_have(walker->used, bond->to)) {
            term_bits_add(reached, bond->to);
            walker->visits[walker->count++] =
                (Visit){bond, previous, (uint8_t)(from.length + 1), (uint8_t)lane};
        }
    }
    walker->search->ticks += (graph->first_bond[term + 1] - graph->first_bond[term]) / 4;
}

static void use_term(const Walker *walker, unsigned term) {
    const uint64_t *overlaps = term_overlaps(walker->graph, term);
    for (unsigned word = 0; word < walker->graph->words; word++) {
        walker->used[word] |= overlaps[word];
    }
}

static void use_chain(const Walker *walker, uint32_t index) {
    memset(walker->used, 0, walker->graph->words * sizeof(uint64_t));
    for (; index != NO_VISIT; index = walker->visits[index].previous) {
        const Visit *visit = &walker->visits[index];
        use_term(walker, visit->bond->to);
        if (visit->previous != NO_VISIT) {
            use_term(walker, visit->bond->from);
        }
    }
}

/* A chain meets no candidate twice, except that its ends may share some. What it may not reach is
 * left for longer chains. */
static void follow_weak_links(Walker *walker, uint32_t index) {
    const TermGraph *graph = walker->graph;
    const uint64_t *at_start = term_overlaps(graph, walker->start);
    if (term_bits_have(at_start, walker->visits[index].bond->to)) {
        return;
    }
    use_chain(walker, index);
    const uint64_t *weak = term_weak_links(graph, walker->visits[index].bond->to);
    uint64_t *reached = walker->false_terms + walker->visits[index].lane * graph->words;
    for (unsigned word = 0; word < graph->words; word++) {
        uint64_t fresh = weak[word] & ~(reached[word] | walker->used[word] | at_start[word]);
        reached[word] |= fresh;
        while (fresh != 0) {
            follow_bonds(walker, word * WIDE_BITS + wide_bits_pop(&fresh), index);
        }
    }
}

/* The candidates that both terms rule out, within one word of their bits. */
static uint64_t victims_in_word(const TermGraph *graph, unsigned a, unsigned b, unsigned word) {
    const unsigned left = graph->candidate_count - word * WIDE_BITS;
    return term_weak_links(graph, a)[word] & term_weak_links(graph, b)[word] &
           (left < WIDE_BITS ? wide_bit_at(left) - 1 : UINT64_MAX);
}

static bool have_victims(const TermGraph *graph, unsigned a, unsigned b) {
    uint64_t any = 0;
    for (unsigned word = 0; word * WIDE_BITS < graph->candidate_count; word++) {
        any |= victims_in_word(graph, a, b, word);
    }
    return any != 0;
}

static void offer_each_victim(const Walker *walker, const TermChain *chain, unsigned end) {
    for (unsigned word = 0; word * WIDE_BITS < walker->graph->candidate_count; word++) {
        for (uint64_t victims = victims_in_word(walker->graph, walker->start, end, word);
             victims != 0;) {
            term_chain_offer_victim(walker->search, chain,
                                    word * WIDE_BITS + wide_bits_pop(&victims));
        }
    }
}

static void offer_chain(const Walker *walker, const TermChain *chain, bool is_loop) {
    Search *search = walker->search;
    const unsigned end = chain->bonds[chain->count - 1]->to;
    if (is_of_sets(&walker->recipe)) {
        term_chain_offer_sets(search, chain);
        return;
    }
    if (is_loop) {
        term_chain_offer_loop(search, chain);
    }
    /* A discontinuous loop says no more than the chain within it. */
    if (walker->recipe.has_open_ends || (search->is_named && end == walker->start)) {
        term_chain_offer_ends(search, chain);
    }
    if (search->is_named) {
        offer_each_victim(walker, chain, end);
    }
}

static void examine(const Walker *walker, const Visit *visit) {
    const TermGraph *graph = walker->graph;
    const unsigned end = visit->bond->to;
    if (visit->lane < walker->recipe.lanes || visit->length < FEWEST_BONDS) {
        return;
    }
    const bool is_loop =
        walker->recipe.has_loops && term_bits_have(term_weak_links(graph, end), walker->start);
    if (!is_loop && !have_victims(graph, walker->start, end)) {
        return;
    }
    TermChain chain = {.graph = graph, .count = visit->length};
    for (unsigned at = chain.count; at-- > 1; visit = &walker->visits[visit->previous]) {
        chain.bonds[at] = visit->bond;
    }
    chain.bonds[0] = visit->bond;
    if (search_spend(walker->search, chain.count)) {
        offer_chain(walker, &chain, is_loop);
    }
}

static void walk_from(Walker *walker, unsigned start) {
    const size_t bytes = (walker->recipe.lanes + 1) * walker->graph->words * sizeof(uint64_t);
    const unsigned most_bonds =
        MIN(walker->recipe.most_bonds, chains_complexity_limit(walker->search) / 2);
    memset(walker->false_terms, 0, bytes);
    memset(walker->true_terms, 0, bytes);
    use_chain(walker, NO_VISIT);
    walker->start = start;
    walker->count = 0;
    follow_bonds(walker, start, NO_VISIT);
    for (uint32_t next = 0; next < walker->count && search_spend(walker->search, 1); next++) {
        examine(walker, &walker->visits[next]);
        if (walker->visits[next].length < most_bonds) {
            follow_weak_links(walker, next);
        }
    }
}

static void walk_graph(Search *search, const AlmostSets *sets, Recipe recipe) {
    g_auto(TermGraph) graph = term_graph_make(search, sets, recipe.kinds);
    const size_t lanes = recipe.lanes + 1;
    g_autofree Visit *visits = memory_allocate(lanes * graph.terms->len + 1, sizeof(Visit));
    g_autofree uint64_t *reached = memory_allocate((2 * lanes + 1) * graph.words, sizeof(uint64_t));
    Walker walker = {.search = search,
                     .graph = &graph,
                     .recipe = recipe,
                     .visits = visits,
                     .false_terms = reached,
                     .true_terms = reached + lanes * graph.words,
                     .used = reached + 2 * lanes * graph.words};
    for (unsigned start = 0; start < graph.terms->len && !search->is_done; start++) {
        if (graph.first_bond[start] < graph.first_bond[start + 1]) {
            walk_from(&walker, start);
        }
    }
}

/* With no sets but the cells that have two candidates. */
static void walk_cells(Search *search, Recipe recipe) {
    g_auto(AlmostSets) cells = almost_sets_find(search, 1);
    walk_graph(search, &cells, recipe);
}

static void walk_sets(Search *search, Recipe recipe) {
    g_auto(AlmostSets) sets = almost_sets_for_chains(search);
    recipe.most_bonds = search->is_named ? recipe.most_bonds : MIN(recipe.most_bonds, HANDY_BONDS);
    walk_graph(search, &sets, recipe);
}

void find_term_chain(Search *search) {
    const Recipe grouped = {BONDS_IN_HOUSES | BONDS_OF_GROUPS, .has_open_ends = true,
                            .has_loops = true, .lanes = 1, MOST_BONDS};
    switch (search->technique) {
    case TECHNIQUE_NICE_LOOP:
        walk_cells(search, (Recipe){BONDS_IN_HOUSES, .has_loops = true, .most_bonds = MOST_BONDS});
        break;
    case TECHNIQUE_ALS_XY_WING:
        walk_sets(search, (Recipe){.has_open_ends = true, .lanes = WING_BONDS, WING_BONDS});
        break;
    case TECHNIQUE_ALS_CHAIN:
        walk_sets(search, (Recipe){.has_open_ends = true, .lanes = WING_BONDS + 1, MOST_BONDS});
        break;
    default:
        walk_cells(search, grouped);
        if (search_step_to_beat(search) == NULL) {
            walk_sets(search, grouped);
        }
    }
}
