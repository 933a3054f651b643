/* Turns a chain of terms into steps. Its strong links are joined by weak ones, so if its first term
 * is false then its last is true. Each step holds the chain from its supposition. */
#ifndef LOGIC_TERM_STEPS_H
#define LOGIC_TERM_STEPS_H

#include "terms.h"

enum {
    MOST_BONDS = 12 /* in one chain */
};

typedef struct {
    const TermGraph *graph;
    const Bond *bonds[MOST_BONDS];
    unsigned count;
} TermChain;

/* At least one end is true, so a candidate that both rule out can go. If the ends are one
 * candidate, that is true, and the step is a discontinuous loop. */
void term_chain_offer_ends(Search *search, const TermChain *chain);
/* The same for a chain of sets, on each digit that its first and last sets have to spare.
 * Digits: those eliminated. */
void term_chain_offer_sets(Search *search, const TermChain *chain);
/* The same for one such candidate, as a discontinuous loop from it being true. */
void term_chain_offer_victim(Search *search, const TermChain *chain, unsigned victim);
/* For a chain whose last term rules out its first. Its statements then imply each other in a
 * circle, so either all hold or none does. Each weak link thus has a true end, and what both ends
 * rule out can go. Each set leaves out one of its two linking digits, and so holds all its others.
 */
void term_chain_offer_loop(Search *search, const TermChain *chain);

#endif
