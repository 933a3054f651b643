/* The generator's outer loop. An attempt lays out the rules, fills the grid and chooses the givens.
 * Attempts are repeated until one has the level asked for. Every limit in this folder decides which
 * puzzle a seed gives, so none can change. */
#include "digging.h"
#include "variant.h"

enum {
    DIGS_PER_GRID = 4, /* digging again in another order saves filling a new grid */
    /* These end the search for a level that is too rare. */
    ATTEMPT_CELLS = 400000, /* the attempts at one puzzle, times its cells */
    PUZZLE_NODES = 100000000,
};

struct Generator {
    Recipe recipe;
    Draft draft;
    atomic_uint unwatched; /* takes the progress that no caller wants */
};

Generator *generator_create(const Recipe *recipe, atomic_uint *progress, Error *error) {
    if (!recipe_check(recipe, error)) {
        return NULL;
    }
    Generator *generator = g_new0(Generator, 1);
    generator->recipe = *recipe;
    g_auto(Layout) layout = layout_classic(recipe->size);
    if (variant_type(recipe->variant)->add_rules != NULL) {
        variant_type(recipe->variant)->add_rules(&layout);
    }
    generator->draft = (Draft){.recipe = &generator->recipe,
                               .rater = rater_create(),
                               .common = draft_make_solver(&layout)};
    generator->draft.progress = progress != NULL ? progress : &generator->unwatched;
    return generator;
}

void generator_free(Generator *generator) {
    if (generator != NULL) {
        draft_free(&generator->draft);
        g_free(generator);
    }
}

static bool attempt(Draft *draft) {
    const VariantType *type = variant_type(draft->recipe->variant);
    draft_restart(draft);
    if (type->before_fill != NULL) {
        type->before_fill(draft);
    }
    if (!draft_fill(draft)) {
        return false;
    }
    if (type->after_fill != NULL) {
        type->after_fill(draft);
    }
    /* A grid is dug again in another order, unless digging it changed its rules. */
    bool is_reached = false;
    for (unsigned left = type->loosen == NULL ? DIGS_PER_GRID : 1; left > 0 && !is_reached;
         left--) {
        is_reached = digging_reach_level(draft);
    }
    /* A search that the budget cut short may have changed the result. */
    return is_reached && !budget_is_over(draft->budget);
}

static bool give_up(const Recipe *recipe, unsigned attempts, Error *error) {
    g_autoptr(GString) wanted = g_string_new(NULL);
    recipe_describe(recipe, wanted);
    return error_set(error, "found no %s in %u grids: try another level%s", wanted->str, attempts,
                     recipe->symmetry == SYMMETRY_NONE ? " or size" : ", or no symmetry");
}

bool generator_make(Generator *generator, uint64_t index, Budget *budget, Puzzle *puzzle,
                    Error *error) {
    const Recipe *recipe = &generator->recipe;
    const unsigned attempts = ATTEMPT_CELLS / (recipe->size * recipe->size);
    Budget part = budget_part(budget, PUZZLE_NODES);
    Draft *draft = &generator->draft;
    draft->random = random_make(recipe->seed, index);
    draft->budget = &part;
    bool is_made = false;
    unsigned tried = 0;
    for (; !is_made && tried < attempts && budget_spend(&part, 1); tried++) {
        is_made = attempt(draft);
    }
    draft->budget = NULL;
    const bool has_budget = budget_spend_part(budget, &part);
    if (is_made) {
        *puzzle = draft_to_puzzle(draft);
        return true;
    }
    if (has_budget) {
        return give_up(recipe, tried, error);
    }
    return error_set(error, budget_is_cancelled(budget)
                                ? "cancelled before a puzzle was found"
                                : "the search ran out of time before a puzzle was found");
}
