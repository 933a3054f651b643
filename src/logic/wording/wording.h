/* Puts steps into words: plain ASCII sentences about this grid, which a learner can check. The
 * comment above each finder says what its steps hold. */
#ifndef LOGIC_WORDING_H
#define LOGIC_WORDING_H

#include "board.h"
#include "sudoku/logic/walk.h"

/* What is being explained, and where the text goes. */
typedef struct {
    const Board *board; /* before the step */
    const Step *step;
    const char *symbols; /* by digit */
    GString *out;
    Walk *walk; /* that wording_explain fills in */
} Words;

/* Says where to look, and adds the cells to tint to `area`. */
void wording_nudge(const Words *words, CellSet *area);
/* Says why the step holds, and what follows from it. The text and the walk start empty. */
void wording_explain(const Words *words);

/* Appends `format`, in which each of these takes an int or unsigned, apart from %s, %l and %L:
 *
 *   %c  a cell                    r1c2
 *   %l  a const CellSet *         r1c2, r1c3 and r4c5
 *   %L  the same, as choices      r1c2, r1c3 or r4c5
 *   %m  the cells with a Role     r1c2, r1c3 and r4c5
 *   %M  the same, as choices      r1c2, r1c3 or r4c5
 *   %d  a digit                   5
 *   %a  a DigitSet                1, 2 and 5
 *   %o  the same, as choices      1, 2 or 5
 *   %h  a house, %H in capitals   row 1, Row 1
 *   %g  the step's houses from one index up to another (takes two)     rows 1 and 4
 *   %u  a number, %n in words     3, three
 *   %s  a string
 *
 * and these take nothing:
 *
 *   %e  the step's eliminations   5 can be removed from r1c2 and r1c3
 *   %k  its clue            the cage at r1c1
 *   %p  its placement             r1c2 is 5
 *   %r  its result: %p if it has a placement, or else %e */
void say(const Words *words, const char *format, ...);

/* Tells a chain link by link, on lines of their own and as the frames of the walk. What was said
 * before is the walk's outline, and what is said afterwards is its end. */
void say_chain(const Words *words, const InferenceList *chain);
/* Gives a pattern that is a short chain its arrows and its notation, and says nothing. The links
 * between the nodes are strong and weak in turn, from a strong one. */
void wording_sketch_chain(const Words *words, const Candidate *nodes, size_t count);
/* The same for statements that each follow from the one before. */
void wording_sketch_inferences(const Words *words, const InferenceList *chain);

/* The clue of a step that was found in one. */
static inline const Clue *wording_clue(const Words *words) {
    return &words->board->rules->layout.clues[words->step->clue];
}
/* These two add to `area` the step's cells in a role, and the cells of its houses. */
void wording_add_marked_cells(const Step *step, Role role, CellSet *area);
void wording_add_house_cells(const Words *words, CellSet *area);
/* The digits that are marked in a role, and the number of cells that are. */
DigitSet wording_marked_digits(const Step *step, Role role);
unsigned wording_marked_count(const Step *step, Role role);

/* The cell of the step's mark with this index. */
static inline CellIndex wording_marked_cell(const Words *words, size_t index) {
    return words->step->marks.items[index].cell;
}

/* Each explain_ function is wording_explain for the steps of the finder that it is named after. */

/* basics.c */
void explain_full_house(const Words *words);
void explain_hidden_single(const Words *words);
void explain_naked_single(const Words *words);
void explain_trial_and_error(const Words *words);
void explain_locked_candidates(const Words *words);
void explain_common_peer(const Words *words);
void explain_naked_set(const Words *words);
void explain_hidden_set(const Words *words);

/* patterns.c */
void explain_fish(const Words *words);
void explain_two_links(const Words *words);
void explain_empty_rectangle(const Words *words);
void explain_wing(const Words *words);
void explain_w_wing(const Words *words);
void explain_wxyz_wing(const Words *words);
void explain_remote_pair(const Words *words);
void explain_als_xz(const Words *words);
void explain_sue_de_coq(const Words *words);
void explain_aligned(const Words *words);

/* colours.c */
void explain_colouring(const Words *words);
void explain_multi_colouring(const Words *words);
void explain_medusa(const Words *words);

/* one_digit.c */
void explain_complex_fish(const Words *words);
void explain_template(const Words *words);

/* set_chains.c */
void explain_term_chain(const Words *words);
void explain_death_blossom(const Words *words);

/* uniqueness.c */
void explain_loop(const Words *words);
void explain_avoidable_rectangle(const Words *words);
void explain_bug(const Words *words);

/* cages.c */
void explain_cage_sum(const Words *words);
void explain_cage_combination(const Words *words);
void explain_cage_pointing(const Words *words);
void explain_rule_of_45(const Words *words);

/* clues.c */
void explain_clue_candidates(const Words *words);
void explain_clue_fillings(const Words *words);
void explain_clue_pointing(const Words *words);

/* inferences.c */
void explain_alternating_chain(const Words *words);
void explain_cycle(const Words *words);
void explain_forcing_chain(const Words *words);
void explain_branching_chain(const Words *words);

#endif
