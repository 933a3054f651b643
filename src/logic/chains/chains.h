/* What the finders of chains share: preparing their workspace, and ranking a chain as the rating
 * scale does.
 *
 * Every chain argues the same way. Suppose that a candidate is true, or false, and follow the links
 * of graph.h. Each link holds in every solution, so each statement reached holds in every solution
 * that fits the supposition. linear.c and branching.c say what can be concluded from that.
 *
 * A chain's complexity is the number of statements (nodes) that its conclusion rests on. */
#ifndef LOGIC_CHAINS_H
#define LOGIC_CHAINS_H

#include "search.h"
#include "workspace.h"

/* The search's workspace, with the graph of its board and no node known to be harmless. */
Chains *chains_begin(Search *search);
/* Spends what it took to make the trace, and returns whether to go on. */
bool chains_spend_on_trace(Search *search, const Trace *trace);
/* A node is harmless if it does not lead to its own opposite. Given a complete trace from a
 * harmless start, this records that all its nodes are harmless too, so they need no traces of their
 * own. For if start leads to N and N to not N, then the first chain, read backwards, leads on to
 * not start. */
void chains_note_harmless(Chains *chains, const Trace *trace);

/* Among chains of one rating and complexity, the scale prefers them in this order. */
typedef enum {
    CHAIN_BOTH_WAYS,
    CHAIN_X,
    CHAIN_Y,
    CHAIN_MIXED,
    CHAIN_CELL,
    CHAIN_REGION,
    CHAIN_CONTRADICTION,
} ChainKind;

/* A chain's place among the others: the lowest complexity, kind and order wins, then the first. */
typedef struct {
    unsigned complexity;
    ChainKind kind;
    uint32_t order;
} ChainRank;

/* What the scale adds to a chain's rating for its length, in tenths. */
unsigned chains_length_bonus(unsigned complexity);
/* The greatest complexity at which a chain of the running technique could still be wanted. */
unsigned chains_complexity_limit(const Search *search);
/* Whether a chain of this rank would beat the best step so far. It is asked before drafting one. */
bool chains_is_wanted(const Search *search, ChainRank rank);
/* Begins a step with the rating and cost of this rank. */
Step *chains_draft(Search *search, ChainRank rank);
/* Makes the node the draft's placement or elimination. */
void chains_conclude(Search *search, Node node);

#endif
