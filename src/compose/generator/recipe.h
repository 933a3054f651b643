/* What the generator's own files ask about a recipe. */
#ifndef SUDOKU_COMPOSE_RECIPE_H
#define SUDOKU_COMPOSE_RECIPE_H

#include "sudoku/compose/generator.h"

enum {
    HIGHEST_RATING = 119 /* in tenths; no known puzzle is harder */
};

/* Whether it asks only for a level of a variant that can be dug. */
bool recipe_is_dug(const Recipe *recipe);
/* The layout that every attempt starts from, for the caller to free. */
Layout recipe_common_layout(const Recipe *recipe);
/* The ratings that both its level and its goal allow. It is backwards if there are none. */
Range recipe_ratings(const Recipe *recipe);
/* How many givens its goal allows. */
Range recipe_givens(const Recipe *recipe);
/* Appends " with 24 clues that needs X-Wing", or nothing. */
void recipe_describe_goal(const Recipe *recipe, GString *out);
/* Appends "3.0 to 4.5", or "3.0". */
void recipe_describe_ratings(Range ratings, GString *out);

#endif
