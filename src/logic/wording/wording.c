/* The table of wordings: for each technique, the nudge that says where to look, and the function
 * that explains its steps. */
#include "wording.h"

static void nudge_to_house(const Words *words, CellSet *area) {
    say(words, "Look at %h.", words->step->houses[0]);
    *area = words->board->geometry->house_cells[words->step->houses[0]];
}

static void nudge_to_digit_in_house(const Words *words, CellSet *area) {
    say(words, "Look at where %a can go in %h.", words->step->digits, words->step->houses[0]);
    *area = words->board->geometry->house_cells[words->step->houses[0]];
}

static void nudge_to_digit(const Words *words, CellSet *area) {
    say(words, "Look at all the places where %a can still go.", words->step->digits);
    *area = words->board->cells_with[digit_set_first(words->step->digits)];
}

static void nudge_to_cells(const Words *words, CellSet *area) {
    say(words, "Look at the candidates of %m.", ROLE_BASE);
    wording_add_marked_cells(words->step, ROLE_BASE, area);
}

static void nudge_to_constraint(const Words *words, CellSet *area) {
    const Constraint *constraint =
        &words->board->rules->layout.constraints[words->step->constraint];
    say(words, "Look at ");
    say_constraint(words);
    say(words, ".");
    cell_set_add_all(area, constraint->cells, constraint->cell_count);
}

static void nudge_to_area(const Words *words, CellSet *area) {
    say(words, "Add up the cages of %g.", 0, words->step->house_count);
    wording_add_house_cells(words, area);
}

static void nudge_to_chain(const Words *words, CellSet *area) {
    const Inference *first = &words->step->chain.items[0];
    say(words, "Work out what follows if %c is %s%d.", first->candidate.cell,
        first->is_true ? "" : "not ", first->candidate.digit);
    cell_set_add(area, first->candidate.cell);
}

static const struct {
    void (*nudge)(const Words *words, CellSet *area);
    void (*explain)(const Words *words);
} wordings[TECHNIQUE_COUNT] = {
    [TECHNIQUE_FULL_HOUSE] = {nudge_to_house, explain_full_house},
    [TECHNIQUE_HIDDEN_SINGLE] = {nudge_to_house, explain_hidden_single},
    [TECHNIQUE_NAKED_SINGLE] = {nudge_to_cells, explain_naked_single},
    [TECHNIQUE_TRIAL_AND_ERROR] = {nudge_to_cells, explain_trial_and_error},
    [TECHNIQUE_DIRECT_POINTING] = {nudge_to_digit_in_house, explain_locked_candidates},
    [TECHNIQUE_DIRECT_CLAIMING] = {nudge_to_digit_in_house, explain_locked_candidates},
    [TECHNIQUE_POINTING] = {nudge_to_digit_in_house, explain_locked_candidates},
    [TECHNIQUE_CLAIMING] = {nudge_to_digit_in_house, explain_locked_candidates},
    [TECHNIQUE_COMMON_PEER] = {nudge_to_digit_in_house, explain_common_peer},
    [TECHNIQUE_NAKED_PAIR] = {nudge_to_house, explain_naked_set},
    [TECHNIQUE_NAKED_TRIPLE] = {nudge_to_house, explain_naked_set},
    [TECHNIQUE_NAKED_QUAD] = {nudge_to_house, explain_naked_set},
    [TECHNIQUE_DIRECT_HIDDEN_PAIR] = {nudge_to_house, explain_hidden_set},
    [TECHNIQUE_DIRECT_HIDDEN_TRIPLE] = {nudge_to_house, explain_hidden_set},
    [TECHNIQUE_HIDDEN_PAIR] = {nudge_to_house, explain_hidden_set},
    [TECHNIQUE_HIDDEN_TRIPLE] = {nudge_to_house, explain_hidden_set},
    [TECHNIQUE_HIDDEN_QUAD] = {nudge_to_house, explain_hidden_set},
    [TECHNIQUE_CAGE_SUM] = {nudge_to_constraint, explain_cage_sum},
    [TECHNIQUE_CAGE_COMBINATION] = {nudge_to_constraint, explain_cage_combination},
    [TECHNIQUE_CAGE_POINTING] = {nudge_to_constraint, explain_cage_pointing},
    [TECHNIQUE_RULE_OF_45] = {nudge_to_area, explain_rule_of_45},
    [TECHNIQUE_RULE_OF_45_GROUP] = {nudge_to_area, explain_rule_of_45},
    [TECHNIQUE_RULE_OF_45_DIFFERENCE] = {nudge_to_area, explain_rule_of_45},
    [TECHNIQUE_X_WING] = {nudge_to_digit, explain_fish},
    [TECHNIQUE_SWORDFISH] = {nudge_to_digit, explain_fish},
    [TECHNIQUE_JELLYFISH] = {nudge_to_digit, explain_fish},
    [TECHNIQUE_FINNED_FISH] = {nudge_to_digit, explain_fish},
    [TECHNIQUE_SKYSCRAPER] = {nudge_to_digit, explain_two_links},
    [TECHNIQUE_TWO_STRING_KITE] = {nudge_to_digit, explain_two_links},
    [TECHNIQUE_TURBOT_FISH] = {nudge_to_digit, explain_two_links},
    [TECHNIQUE_EMPTY_RECTANGLE] = {nudge_to_digit, explain_empty_rectangle},
    [TECHNIQUE_SIMPLE_COLOURING] = {nudge_to_digit, explain_colouring},
    [TECHNIQUE_XY_WING] = {nudge_to_cells, explain_wing},
    [TECHNIQUE_XYZ_WING] = {nudge_to_cells, explain_wing},
    [TECHNIQUE_W_WING] = {nudge_to_cells, explain_w_wing},
    [TECHNIQUE_REMOTE_PAIR] = {nudge_to_cells, explain_remote_pair},
    [TECHNIQUE_UNIQUE_RECTANGLE] = {nudge_to_cells, explain_loop},
    [TECHNIQUE_HIDDEN_RECTANGLE] = {nudge_to_cells, explain_loop},
    [TECHNIQUE_UNIQUE_LOOP] = {nudge_to_cells, explain_loop},
    [TECHNIQUE_BUG] = {nudge_to_cells, explain_bug},
    [TECHNIQUE_SUE_DE_COQ] = {nudge_to_cells, explain_sue_de_coq},
    [TECHNIQUE_ALS_XZ] = {nudge_to_cells, explain_als_xz},
    [TECHNIQUE_ALIGNED_PAIR] = {nudge_to_cells, explain_aligned},
    [TECHNIQUE_ALIGNED_TRIPLE] = {nudge_to_cells, explain_aligned},
    [TECHNIQUE_X_CHAIN] = {nudge_to_chain, explain_alternating_chain},
    [TECHNIQUE_XY_CHAIN] = {nudge_to_chain, explain_alternating_chain},
    [TECHNIQUE_AIC] = {nudge_to_chain, explain_alternating_chain},
    [TECHNIQUE_X_CYCLE] = {nudge_to_chain, explain_cycle},
    [TECHNIQUE_Y_CYCLE] = {nudge_to_chain, explain_cycle},
    [TECHNIQUE_MIXED_CYCLE] = {nudge_to_chain, explain_cycle},
    [TECHNIQUE_X_FORCING_CHAIN] = {nudge_to_chain, explain_forcing_chain},
    [TECHNIQUE_FORCING_CHAIN] = {nudge_to_chain, explain_forcing_chain},
    [TECHNIQUE_NISHIO] = {nudge_to_chain, explain_branching_chain},
    [TECHNIQUE_CELL_FORCING_CHAIN] = {nudge_to_chain, explain_branching_chain},
    [TECHNIQUE_REGION_FORCING_CHAIN] = {nudge_to_chain, explain_branching_chain},
    [TECHNIQUE_DYNAMIC_CHAIN] = {nudge_to_chain, explain_branching_chain},
    [TECHNIQUE_DYNAMIC_CHAIN_PLUS] = {nudge_to_chain, explain_branching_chain},
};

void wording_nudge(const Words *words, CellSet *area) {
    wordings[words->step->technique].nudge(words, area);
}

void wording_explain(const Words *words) {
    wordings[words->step->technique].explain(words);
}
