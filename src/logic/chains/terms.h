/* The links of chains whose statements may be about several cells. A term says that a digit is in
 * one of some cells of a house. The simplest terms are the candidates.
 *
 * Two terms have a weak link, and are not both true, if they have one digit and all the cells of
 * one see all those of the other, or if they are two candidates of a cell.
 *
 * Two terms have a strong link, and are not both false, if between them they have all of a digit's
 * places in a full house. So do two digits of an almost locked set, which leaves out only one. A
 * cell with two candidates is the smallest such set. */
#ifndef LOGIC_TERMS_H
#define LOGIC_TERMS_H

#include "techniques/almost_sets.h"

typedef struct {
    HousePart part;
    Candidate first;
    CellSet cells;
    unsigned number;
} Term;

/* A strong link, as it leads from a false term to a true one. */
typedef struct {
    uint16_t from, to;
    uint16_t house;
    const AlmostSet *set; /* NULL if it is the digit's places in the house */
    uint8_t extra_cells;  /* how many more it has than a link between two candidates */
} Bond;

typedef enum {
    BONDS_IN_HOUSES = 1, /* also allows the weak links within cells */
    BONDS_OF_GROUPS = 2, /* with terms where a house crosses another */
} BondKinds;

typedef struct {
    const AlmostSets *sets;
    GPtrArray *terms; /* the candidates come first */
    unsigned candidate_count;
    GHashTable *index;    /* the terms, by digit and cells */
    GArray *bonds;        /* by their false term, simplest first */
    uint32_t *first_bond; /* by term, and one more */
    uint64_t *weak;       /* for each term, `words` of bits: the terms that it rules out */
    uint64_t *overlaps;   /* likewise: those that share a candidate with it, itself included */
    size_t words;
} TermGraph;

/* Links the board's terms by the sets, which it borrows, and by a mixture of BondKinds. The caller
 * frees the graph. If the search is done afterwards, some links are missing. */
TermGraph term_graph_make(Search *search, const AlmostSets *sets, unsigned kinds);
void term_graph_free(TermGraph *graph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TermGraph, term_graph_free)

static inline const Term *term_at(const TermGraph *graph, unsigned number) {
    return graph->terms->pdata[number];
}

static inline const uint64_t *term_weak_links(const TermGraph *graph, unsigned number) {
    return graph->weak + number * graph->words;
}

static inline const uint64_t *term_overlaps(const TermGraph *graph, unsigned number) {
    return graph->overlaps + number * graph->words;
}

/* These two are for a row of `words`, with a bit for each term. */
static inline bool term_bits_have(const uint64_t *bits, unsigned number) {
    return (bits[number / WIDE_BITS] & wide_bit_at(number % WIDE_BITS)) != 0;
}

static inline void term_bits_add(uint64_t *bits, unsigned number) {
    bits[number / WIDE_BITS] |= wide_bit_at(number % WIDE_BITS);
}

#endif
