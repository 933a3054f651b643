/* The table of solving techniques. All that the program knows about one is in its TechniqueType,
 * apart from the wording of its explanations. Names are part of the interface; the numbers of the
 * enum are not. */
#ifndef SUDOKU_LOGIC_TECHNIQUE_H
#define SUDOKU_LOGIC_TECHNIQUE_H

#include <stdbool.h>
#include <stdint.h>

/* In the order that a person finds easiest, which is the order of hints. */
typedef enum {
    TECHNIQUE_FULL_HOUSE,
    TECHNIQUE_HIDDEN_SINGLE,
    TECHNIQUE_NAKED_SINGLE,
    TECHNIQUE_CAGE_SUM,
    TECHNIQUE_CLUE_CANDIDATES,
    TECHNIQUE_DIRECT_POINTING,
    TECHNIQUE_DIRECT_CLAIMING,
    TECHNIQUE_DIRECT_HIDDEN_PAIR,
    TECHNIQUE_RULE_OF_45,
    TECHNIQUE_CAGE_COMBINATION,
    TECHNIQUE_CLUE_FILLINGS,
    TECHNIQUE_POINTING,
    TECHNIQUE_CLAIMING,
    TECHNIQUE_CAGE_POINTING,
    TECHNIQUE_CLUE_POINTING,
    TECHNIQUE_NAKED_PAIR,
    TECHNIQUE_HIDDEN_PAIR,
    TECHNIQUE_COMMON_PEER,
    TECHNIQUE_NAKED_TRIPLE,
    TECHNIQUE_DIRECT_HIDDEN_TRIPLE,
    TECHNIQUE_HIDDEN_TRIPLE,
    TECHNIQUE_RULE_OF_45_GROUP,
    TECHNIQUE_RULE_OF_45_DIFFERENCE,
    TECHNIQUE_X_WING,
    TECHNIQUE_SKYSCRAPER,
    TECHNIQUE_TWO_STRING_KITE,
    TECHNIQUE_XY_WING,
    TECHNIQUE_UNIQUE_RECTANGLE,
    TECHNIQUE_NAKED_QUAD,
    TECHNIQUE_SWORDFISH,
    TECHNIQUE_TURBOT_FISH,
    TECHNIQUE_EMPTY_RECTANGLE,
    TECHNIQUE_XYZ_WING,
    TECHNIQUE_REMOTE_PAIR,
    TECHNIQUE_W_WING,
    TECHNIQUE_BUG,
    TECHNIQUE_HIDDEN_RECTANGLE,
    TECHNIQUE_AVOIDABLE_RECTANGLE,
    TECHNIQUE_SIMPLE_COLOURING,
    TECHNIQUE_HIDDEN_QUAD,
    TECHNIQUE_JELLYFISH,
    TECHNIQUE_FINNED_FISH,
    TECHNIQUE_UNIQUE_LOOP,
    TECHNIQUE_MULTI_COLOURING,
    TECHNIQUE_WXYZ_WING,
    TECHNIQUE_X_CHAIN,
    TECHNIQUE_XY_CHAIN,
    TECHNIQUE_MEDUSA,
    TECHNIQUE_SUE_DE_COQ,
    TECHNIQUE_NICE_LOOP,
    TECHNIQUE_AIC,
    TECHNIQUE_ALS_XZ,
    TECHNIQUE_ALIGNED_PAIR,
    TECHNIQUE_FRANKEN_FISH,
    TECHNIQUE_ALS_XY_WING,
    TECHNIQUE_ALS_CHAIN,
    TECHNIQUE_GROUPED_AIC,
    TECHNIQUE_DEATH_BLOSSOM,
    TECHNIQUE_MUTANT_FISH,
    TECHNIQUE_X_CYCLE,
    TECHNIQUE_X_FORCING_CHAIN,
    TECHNIQUE_Y_CYCLE,
    TECHNIQUE_FORCING_CHAIN,
    TECHNIQUE_MIXED_CYCLE,
    TECHNIQUE_NISHIO,
    TECHNIQUE_TEMPLATE,
    TECHNIQUE_CELL_FORCING_CHAIN,
    TECHNIQUE_REGION_FORCING_CHAIN,
    TECHNIQUE_ALIGNED_TRIPLE,
    TECHNIQUE_DYNAMIC_CHAIN,
    TECHNIQUE_DYNAMIC_CHAIN_PLUS,
    TECHNIQUE_NESTED_CHAIN,
    TECHNIQUE_TRIAL_AND_ERROR,
    TECHNIQUE_COUNT,
} Technique;

typedef enum {
    TRAIT_RANKED = 1 << 0,      /* its steps differ in difficulty, so the first found may not do */
    TRAIT_UNIQUENESS = 1 << 1,  /* sound only for a classic puzzle with one solution */
    TRAIT_CAGES = 1 << 2,       /* needs cages with sums */
    TRAIT_VARIANTS = 1 << 3,    /* under classic rules, other techniques cover it */
    TRAIT_LAST_RESORT = 1 << 4, /* has so many steps that a list of all steps leaves it out */
    TRAIT_CLUES = 1 << 5,       /* needs relations other than cages */
} TechniqueTrait;

typedef struct Search Search;

typedef struct {
    const char *name;  /* in commands and JSON: "x-wing" */
    const char *title; /* "X-Wing" */
    uint8_t rating;    /* of its easiest steps, in tenths */
    uint8_t traits;
    void (*find)(Search *search);
    const char *glossary; /* one sentence */
} TechniqueType;

/* The technique's row of the table, which is constant. */
const TechniqueType *technique_type(Technique technique);
/* Finds the technique with this name or title, in either case. Returns false if there is none. */
bool technique_named(const char *name, Technique *technique);

#endif
