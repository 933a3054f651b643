/* Makes puzzles with one solution, of the level that the rating gives them. Puzzle number i of a
 * recipe depends on the recipe and i alone: never on the machine, the threads or the puzzles made
 * before it. */
#ifndef SUDOKU_COMPOSE_GENERATOR_H
#define SUDOKU_COMPOSE_GENERATOR_H

#include "sudoku/core/symmetry.h"
#include "sudoku/logic/rating.h"

typedef enum {
    VARIANT_CLASSIC,
    VARIANT_X,
    VARIANT_JIGSAW,
    VARIANT_WINDOKU,
    VARIANT_KILLER,
    VARIANT_COUNT,
} Variant;

extern const char *const variant_names[VARIANT_COUNT + 1]; /* ends with NULL */

/* Finds the variant with this exact name. Returns false if there is none. */
bool variant_named(const char *name, Variant *variant);

/* All that decides which puzzles are made. */
typedef struct {
    unsigned size;
    Variant variant;
    Level level;
    Symmetry symmetry; /* of the givens */
    uint64_t seed;
} Recipe;

/* The level to use when the user names none. */
Level recipe_usual_level(unsigned size, Variant variant);
/* Returns false, with the reason, if the recipe cannot be made. It does no search. */
bool recipe_check(const Recipe *recipe, Error *error);
/* Appends "hard 9x9 killer". */
void recipe_describe(const Recipe *recipe, GString *out);

/* Tables and scratch space, kept from one puzzle to the next. Each thread needs its own. */
typedef struct Generator Generator;

/* NULL if recipe_check refuses. Unless it is NULL, `progress` is raised for each grid or set of
 * givens that is tried, for another thread to show; it outlives the generator. */
Generator *generator_create(const Recipe *recipe, atomic_uint *progress, Error *error);
/* Accepts NULL. */
void generator_free(Generator *generator);

/* Makes the recipe's puzzle number `index`. The caller owns it, and it has no captions. Even with
 * an unlimited budget this ends: it fails if the level is too rare to be found. */
bool generator_make(Generator *generator, uint64_t index, Budget *budget, Puzzle *puzzle,
                    Error *error);

#endif
