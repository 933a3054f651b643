/* The options of `generate` that say which puzzles to make. */
#ifndef CLI_RECIPE_OPTIONS_H
#define CLI_RECIPE_OPTIONS_H

#include "options.h"
#include "sudoku/compose/generator.h"

/* A recipe for each level, in the order given. A zeroed list may be freed. */
typedef struct {
    Recipe items[LEVEL_COUNT];
    size_t count;
    Puzzle pattern, layout; /* which the recipes borrow from */
} RecipeList;

/* Fills a zeroed list with recipes that recipe_check accepts, or prints why it cannot. */
bool recipe_list_read(const Arguments *arguments, RecipeList *list);
void recipe_list_free(RecipeList *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RecipeList, recipe_list_free)

#endif
