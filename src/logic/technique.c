/* The table of techniques: for each its names, its rating, its finder and a sentence about it. */
#include "techniques/finders.h"

static const TechniqueType types[TECHNIQUE_COUNT] = {
    [TECHNIQUE_FULL_HOUSE] =
        {"full-house", "Full House", 10, 0, find_full_house,
         "A house with one empty cell left takes the one digit that it lacks."},
    [TECHNIQUE_HIDDEN_SINGLE] = {"hidden-single", "Hidden Single", 12, TRAIT_RANKED,
                                 find_hidden_single,
                                 "A digit that fits in only one cell of a house goes there."},
    [TECHNIQUE_NAKED_SINGLE] = {"naked-single", "Naked Single", 23, 0, find_naked_single,
                                "A cell with only one candidate left takes it."},
    [TECHNIQUE_CAGE_SUM] =
        {"cage-sum", "Cage Sum", 15, TRAIT_RANKED | TRAIT_CAGES, find_cage_sum,
         "When only one set of digits makes a cage's sum, its cells hold no others."},
    [TECHNIQUE_CLUE_CANDIDATES] =
        {"clue-candidates", "Clue Candidates", 20, TRAIT_RANKED | TRAIT_CLUES, find_clue_candidates,
         "A candidate can go if a clue leaves it no partners in its other cells."},
    [TECHNIQUE_DIRECT_POINTING] =
        {"direct-pointing", "Direct Pointing", 17, 0, find_locked_candidates,
         "A digit confined to one line within a box leaves itself a single place in another box."},
    [TECHNIQUE_DIRECT_CLAIMING] =
        {"direct-claiming", "Direct Claiming", 19, 0, find_locked_candidates,
         "A digit confined to one box within a line leaves itself a single place in another line."},
    [TECHNIQUE_DIRECT_HIDDEN_PAIR] = {"direct-hidden-pair", "Direct Hidden Pair", 20, 0,
                                      find_hidden_set,
                                      "Two digits need the same two cells of a house, which leaves "
                                      "a third digit a single place."},
    [TECHNIQUE_RULE_OF_45] = {"rule-of-45", "Rule of 45", 22, TRAIT_RANKED | TRAIT_CAGES,
                              find_rule_of_45,
                              "Houses have a known total, so the one cell by which they differ "
                              "from some cages is known too."},
    [TECHNIQUE_CAGE_COMBINATION] = {"cage-combination", "Cage Combination", 24,
                                    TRAIT_RANKED | TRAIT_CAGES, find_cage_combination,
                                    "A candidate that is in no way of filling its cage can go."},
    [TECHNIQUE_CLUE_FILLINGS] = {"clue-fillings", "Clue Fillings", 27, TRAIT_RANKED | TRAIT_CLUES,
                                 find_clue_fillings,
                                 "A candidate can go if every way of filling a clue with it "
                                 "repeats a digit in some house."},
    [TECHNIQUE_POINTING] =
        {"pointing", "Pointing", 26, 0, find_locked_candidates,
         "A digit confined to one line within a box leaves the rest of that line."},
    [TECHNIQUE_CLAIMING] =
        {"claiming", "Claiming", 28, 0, find_locked_candidates,
         "A digit confined to one box within a line leaves the rest of that box."},
    [TECHNIQUE_CAGE_POINTING] =
        {"cage-pointing", "Cage Pointing", 28, TRAIT_RANKED | TRAIT_CAGES, find_cage_pointing,
         "A digit that a cage must hold leaves every cell that sees all its places there."},
    [TECHNIQUE_CLUE_POINTING] =
        {"clue-pointing", "Clue Pointing", 30, TRAIT_RANKED | TRAIT_CLUES, find_clue_pointing,
         "A digit that a clue must hold leaves every cell that sees all its places there."},
    [TECHNIQUE_NAKED_PAIR] = {"naked-pair", "Naked Pair", 30, 0, find_naked_set,
                              "Two cells of a house with the same two candidates keep those digits "
                              "from its other cells."},
    [TECHNIQUE_HIDDEN_PAIR] =
        {"hidden-pair", "Hidden Pair", 34, 0, find_hidden_set,
         "Two digits that fit in only two cells of a house leave no room there for others."},
    [TECHNIQUE_COMMON_PEER] =
        {"common-peer", "Common Peer", 29, TRAIT_VARIANTS, find_common_peer,
         "A cell that sees every place of a digit in some house cannot hold that digit."},
    [TECHNIQUE_NAKED_TRIPLE] = {"naked-triple", "Naked Triple", 36, 0, find_naked_set,
                                "Three cells of a house with three candidates between them keep "
                                "those from its other cells."},
    [TECHNIQUE_DIRECT_HIDDEN_TRIPLE] = {"direct-hidden-triple", "Direct Hidden Triple", 25, 0,
                                        find_hidden_set,
                                        "Three digits need the same three cells of a house, which "
                                        "leaves a fourth a single place."},
    [TECHNIQUE_HIDDEN_TRIPLE] =
        {"hidden-triple", "Hidden Triple", 40, 0, find_hidden_set,
         "Three digits that fit in only three cells of a house leave no room there for others."},
    [TECHNIQUE_RULE_OF_45_GROUP] = {"rule-of-45-group", "Innies and Outies", 35,
                                    TRAIT_RANKED | TRAIT_CAGES, find_rule_of_45,
                                    "The few cells by which some houses differ from some cages "
                                    "have a known sum, like a cage."},
    [TECHNIQUE_RULE_OF_45_DIFFERENCE] = {"rule-of-45-difference", "Innies Less Outies", 55,
                                         TRAIT_RANKED | TRAIT_CAGES, find_rule_of_45,
                                         "The cells that some cages leave out of some houses, and "
                                         "those that stick out, differ by a known amount."},
    [TECHNIQUE_X_WING] = {"x-wing", "X-Wing", 32, 0, find_fish,
                          "A digit confined to two columns in two rows leaves the rest of those "
                          "columns, or the other way round."},
    [TECHNIQUE_SKYSCRAPER] = {"skyscraper", "Skyscraper", 40, 0, find_two_links,
                              "Two parallel lines have two places each for a digit, and two ends "
                              "line up, so one of the other ends holds it."},
    [TECHNIQUE_TWO_STRING_KITE] = {"two-string-kite", "Two-String Kite", 41, 0, find_two_links,
                                   "A row and a column have two places each for a digit, and two "
                                   "ends share a box, so one of the other ends holds it."},
    [TECHNIQUE_XY_WING] = {"xy-wing", "XY-Wing", 42, 0, find_wing,
                           "Either candidate of a pivot cell forces the same digit into one of two "
                           "cells that it sees."},
    [TECHNIQUE_UNIQUE_RECTANGLE] = {"unique-rectangle", "Unique Rectangle", 45,
                                    TRAIT_RANKED | TRAIT_UNIQUENESS, find_rectangle,
                                    "Four corners in two boxes cannot hold just two digits, as "
                                    "swapping them would give a second solution."},
    [TECHNIQUE_NAKED_QUAD] = {"naked-quad", "Naked Quad", 50, 0, find_naked_set,
                              "Four cells of a house with four candidates between them keep those "
                              "from its other cells."},
    [TECHNIQUE_SWORDFISH] = {"swordfish", "Swordfish", 38, 0, find_fish,
                             "A digit confined to three columns in three rows leaves the rest of "
                             "those columns, or the other way round."},
    [TECHNIQUE_TURBOT_FISH] = {"turbot-fish", "Turbot Fish", 42, 0, find_two_links,
                               "Two houses have two places each for a digit, and two ends see each "
                               "other, so one of the other ends holds it."},
    [TECHNIQUE_EMPTY_RECTANGLE] = {"empty-rectangle", "Empty Rectangle", 43, 0,
                                   find_empty_rectangle,
                                   "A digit confined to one row and one column of a box combines "
                                   "with a line that has two places for it."},
    [TECHNIQUE_XYZ_WING] = {"xyz-wing", "XYZ-Wing", 44, 0, find_wing,
                            "A pivot with three candidates and two cells that it sees must hold "
                            "their common digit between them."},
    [TECHNIQUE_REMOTE_PAIR] = {"remote-pair", "Remote Pair", 45, TRAIT_RANKED, find_remote_pair,
                               "Cells with the same two candidates alternate along a chain, so a "
                               "cell that sees both kinds holds neither digit."},
    [TECHNIQUE_W_WING] = {"w-wing", "W-Wing", 44, 0, find_w_wing,
                          "Two cells with the same two candidates cannot both take one of them, so "
                          "at least one takes the other."},
    [TECHNIQUE_BUG] = {"bug", "BUG", 56, TRAIT_RANKED | TRAIT_UNIQUENESS, find_bug,
                       "A grid in which all candidates pair up (a bivalue universal grave) has no "
                       "unique solution, so an extra candidate is true."},
    [TECHNIQUE_HIDDEN_RECTANGLE] = {"hidden-rectangle", "Hidden Rectangle", 48, TRAIT_UNIQUENESS,
                                    find_rectangle,
                                    "One corner of a would-be unique rectangle loses a digit "
                                    "because the other digit is locked in its row and column."},
    [TECHNIQUE_AVOIDABLE_RECTANGLE] =
        {"avoidable-rectangle", "Avoidable Rectangle", 47, TRAIT_UNIQUENESS,
         find_avoidable_rectangle,
         "Four corners in two boxes, none of them a given, cannot end up with just two digits, "
         "even if some are filled already."},
    [TECHNIQUE_SIMPLE_COLOURING] = {"simple-colouring", "Simple Colouring", 50, TRAIT_RANKED,
                                    find_simple_colouring,
                                    "Houses with two places for a digit sort its cells into two "
                                    "colours, and exactly one colour holds it."},
    [TECHNIQUE_HIDDEN_QUAD] =
        {"hidden-quad", "Hidden Quad", 54, 0, find_hidden_set,
         "Four digits that fit in only four cells of a house leave no room there for others."},
    [TECHNIQUE_JELLYFISH] = {"jellyfish", "Jellyfish", 52, 0, find_fish,
                             "A digit confined to four columns in four rows leaves the rest of "
                             "those columns, or the other way round."},
    [TECHNIQUE_FINNED_FISH] = {"finned-fish", "Finned Fish", 55, TRAIT_RANKED, find_finned_fish,
                               "A fish with a few places too many, its fins, still clears the "
                               "cells that see all the fins."},
    [TECHNIQUE_UNIQUE_LOOP] =
        {"unique-loop", "Unique Loop", 45, TRAIT_RANKED | TRAIT_UNIQUENESS, find_unique_loop,
         "Like a unique rectangle, with six or more cells that could swap two digits."},
    [TECHNIQUE_MULTI_COLOURING] = {"multi-colouring", "Multi-Colouring", 56, TRAIT_RANKED,
                                   find_multi_colouring,
                                   "Two separate colourings of a digit are tied together where a "
                                   "colour of one sees a colour of the other."},
    [TECHNIQUE_WXYZ_WING] = {"wxyz-wing", "WXYZ-Wing", 56, 0, find_wxyz_wing,
                             "Four cells have four digits between them and only one of those can "
                             "repeat, so the cells must hold that one."},
    [TECHNIQUE_X_CHAIN] = {"x-chain", "X-Chain", 65, TRAIT_RANKED, find_alternating_chain,
                           "A chain on one digit shows that one of its two ends holds it."},
    [TECHNIQUE_XY_CHAIN] =
        {"xy-chain", "XY-Chain", 66, TRAIT_RANKED, find_alternating_chain,
         "A chain of cells with two candidates shows that one of its two ends holds a digit."},
    [TECHNIQUE_MEDUSA] =
        {"3d-medusa", "3D Medusa", 68, TRAIT_RANKED, find_medusa,
         "Colouring across digits: cells with two candidates and houses with two places sort "
         "candidates into two colours, and exactly one colour is true."},
    [TECHNIQUE_SUE_DE_COQ] = {"sue-de-coq", "Sue de Coq", 70, TRAIT_RANKED, find_sue_de_coq,
                              "Cells of a box and a line have only as many digits as cells, so "
                              "each of those digits is used there."},
    [TECHNIQUE_NICE_LOOP] = {"nice-loop", "Nice Loop", 70, TRAIT_RANKED, find_term_chain,
                             "A chain returns to its start, and either contradicts it or leaves "
                             "every link with exactly one true end."},
    [TECHNIQUE_AIC] = {"aic", "Alternating Inference Chain", 70, TRAIT_RANKED,
                       find_alternating_chain,
                       "If a chain's first candidate is false then its last is true, so whatever "
                       "rules out both can go."},
    [TECHNIQUE_ALS_XZ] = {"als-xz", "ALS-XZ", 75, TRAIT_RANKED, find_als_xz,
                          "Two sets of cells, each with one digit to spare, cannot both hold one "
                          "digit, so one of them holds another."},
    [TECHNIQUE_ALIGNED_PAIR] = {"aligned-pair-exclusion", "Aligned Pair Exclusion", 62, 0,
                                find_aligned,
                                "A candidate can go if every pairing with a second cell would "
                                "empty some cell that sees both."},
    [TECHNIQUE_FRANKEN_FISH] =
        {"franken-fish", "Franken Fish", 75, TRAIT_RANKED, find_complex_fish,
         "A fish, with or without fins, in which boxes stand in for some of the rows or columns."},
    [TECHNIQUE_ALS_XY_WING] =
        {"als-xy-wing", "ALS-XY-Wing", 76, TRAIT_RANKED, find_term_chain,
         "An XY-Wing whose three parts are sets of cells, each with one digit to spare."},
    [TECHNIQUE_ALS_CHAIN] = {"als-chain", "ALS Chain", 77, TRAIT_RANKED, find_term_chain,
                             "In a chain of sets that each have one digit to spare, each takes a "
                             "digit from the next, so one of its two ends holds a digit."},
    [TECHNIQUE_GROUPED_AIC] = {"grouped-aic", "Grouped Chain", 73, TRAIT_RANKED, find_term_chain,
                               "A chain or loop in which a digit's places in several cells, or a "
                               "set with one digit to spare, act as one link."},
    [TECHNIQUE_DEATH_BLOSSOM] =
        {"death-blossom", "Death Blossom", 82, TRAIT_RANKED, find_death_blossom,
         "Each candidate of a stem cell would take the spare digit of a set of cells, and each of "
         "those sets would then hold the same digit."},
    [TECHNIQUE_MUTANT_FISH] =
        {"mutant-fish", "Mutant Fish", 80, TRAIT_RANKED, find_complex_fish,
         "A fish, with or without fins, that mixes rows and columns on one side."},
    [TECHNIQUE_X_CYCLE] = {"x-cycle", "X-Cycle", 65, TRAIT_RANKED | TRAIT_LAST_RESORT, find_cycle,
                           "A closed chain on one digit is true in one of two ways, and both rule "
                           "out the same candidates."},
    [TECHNIQUE_X_FORCING_CHAIN] =
        {"x-forcing-chain", "Forcing X-Chain", 66, TRAIT_RANKED | TRAIT_LAST_RESORT,
         find_forcing_chain, "A chain on one digit leads from an assumption to its opposite."},
    [TECHNIQUE_Y_CYCLE] = {"y-cycle", "Y-Cycle", 65, TRAIT_RANKED | TRAIT_LAST_RESORT, find_cycle,
                           "A closed chain of cells with two candidates is filled in one of two "
                           "ways, and both rule out the same candidates."},
    [TECHNIQUE_FORCING_CHAIN] = {"forcing-chain", "Forcing Chain", 70,
                                 TRAIT_RANKED | TRAIT_LAST_RESORT, find_forcing_chain,
                                 "A chain leads from an assumption to its opposite."},
    [TECHNIQUE_MIXED_CYCLE] = {"mixed-cycle", "Mixed Cycle", 70, TRAIT_RANKED | TRAIT_LAST_RESORT,
                               find_cycle,
                               "A closed chain through cells and houses is true in one of two "
                               "ways, and both rule out the same candidates."},
    [TECHNIQUE_NISHIO] = {"nishio", "Nishio", 75, TRAIT_RANKED | TRAIT_LAST_RESORT,
                          find_branching_chain,
                          "Following up an assumption on one digit alone ends in a contradiction."},
    [TECHNIQUE_TEMPLATE] =
        {"template", "Template", 80, TRAIT_LAST_RESORT, find_template,
         "Of all the ways to place one digit throughout the grid, none uses some cell, or all do."},
    [TECHNIQUE_CELL_FORCING_CHAIN] = {"cell-forcing-chain", "Cell Forcing Chains", 80,
                                      TRAIT_RANKED | TRAIT_LAST_RESORT, find_branching_chain,
                                      "Every candidate of a cell leads to the same result."},
    [TECHNIQUE_REGION_FORCING_CHAIN] =
        {"region-forcing-chain", "Region Forcing Chains", 80, TRAIT_RANKED | TRAIT_LAST_RESORT,
         find_branching_chain, "Every place of a digit in a house leads to the same result."},
    [TECHNIQUE_ALIGNED_TRIPLE] = {"aligned-triple-exclusion", "Aligned Triple Exclusion", 75,
                                  TRAIT_LAST_RESORT, find_aligned,
                                  "A candidate can go if every combination with two more cells "
                                  "would empty some cell that sees all three."},
    [TECHNIQUE_DYNAMIC_CHAIN] = {"dynamic-forcing-chain", "Dynamic Forcing Chains", 85,
                                 TRAIT_RANKED | TRAIT_LAST_RESORT, find_branching_chain,
                                 "Forcing chains that build on their own earlier eliminations."},
    [TECHNIQUE_DYNAMIC_CHAIN_PLUS] =
        {"dynamic-forcing-chain-plus", "Dynamic Forcing Chains (+)", 90,
         TRAIT_RANKED | TRAIT_LAST_RESORT, find_branching_chain,
         "Dynamic forcing chains that also use pointing, claiming, pairs and X-Wings on the way."},
    [TECHNIQUE_NESTED_CHAIN] =
        {"nested-forcing-chain", "Nested Forcing Chains", 95, TRAIT_RANKED | TRAIT_LAST_RESORT,
         find_nested_chain,
         "Dynamic forcing chains in which some steps are proved by chains of their own."},
    [TECHNIQUE_TRIAL_AND_ERROR] =
        {"trial-and-error", "Trial and Error", 95, TRAIT_LAST_RESORT, find_trial_and_error,
         "When no technique applies, a digit is found by trying each candidate to the end."},
};

const TechniqueType *technique_type(Technique technique) {
    return &types[technique];
}

/* The name without what people vary in it: case, spaces, hyphens and the u of "colour". */
static char *gist_of(const char *name) {
    GString *gist = g_string_new(NULL);
    for (; *name != '\0'; name++) {
        const char letter = g_ascii_tolower(*name);
        if (letter != ' ' && letter != '-' &&
            !(letter == 'u' && g_str_has_suffix(gist->str, "colo"))) {
            g_string_append_c(gist, letter);
        }
    }
    return g_string_free(gist, FALSE);
}

bool technique_named(const char *name, Technique *technique) {
    g_autofree char *wanted = gist_of(name);
    for (Technique each = 0; each < TECHNIQUE_COUNT; each++) {
        g_autofree char *by_name = gist_of(types[each].name);
        g_autofree char *by_title = gist_of(types[each].title);
        if (g_str_equal(wanted, by_name) || g_str_equal(wanted, by_title)) {
            *technique = each;
            return true;
        }
    }
    return false;
}
