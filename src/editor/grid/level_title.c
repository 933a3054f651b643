/* The title changes in the same undo step as the clues, so that no save can come between them. That
 * takes a brief rating on the main thread, but only while the title still names a level. */
#include "grid/level_title.h"

#include "sudoku/logic/rating.h"

#define RATING_WORK (25 * BUDGET_WORK_IN_MS)

/* The titles of new puzzles, of those in packs and of the day's: a level, and then the rest. */
#define GIVEN_TITLE                                                               \
    "^(?:Daily )?(\\w+) (\\d+x\\d+ \\w+(?: Sudoku)?|(?:\\w+ )?(?:Sudoku )?#\\d+|" \
    "\\d{4}-\\d\\d-\\d\\d)$"

typedef enum {
    HAS_LEVEL,
    MAY_HAVE_LEVEL, /* it takes too long to tell */
    LACKS_LEVEL,
} LevelTest;

static LevelTest test_level(const Puzzle *puzzle, Level level) {
    DigitSet clues[GRID_MAX_CELLS];
    puzzle_clues(puzzle, clues);
    Budget budget = budget_make_with_work(BUDGET_UNLIMITED, RATING_WORK, NULL);
    const RatingOptions options = {.ceiling = level_ceiling(MIN(level, LEVEL_EXPERT))};
    Rater *rater = rater_create();
    const Rating rating = rater_rate(rater, puzzle->rules, clues, options, &budget);
    rater_free(rater);
    if (budget_is_over(&budget)) {
        return MAY_HAVE_LEVEL;
    }
    /* A rating that gets as far as the top level has counted the solutions. */
    const bool is_rated = rating.outcome == RATING_DONE ||
                          (rating.outcome == RATING_TOO_HARD && level == LEVEL_EXTREME);
    return is_rated && rating.level == level ? HAS_LEVEL : LACKS_LEVEL;
}

static bool has_new_clues(const Document *document, const Setup *committed) {
    for (unsigned at = 0; at < document->pending_count; at++) {
        const CellChange *change = &document->pending[at];
        if (!cell_equals(cell_clue(change->before),
                         cell_clue(document->puzzle.cells[change->cell]))) {
            return true;
        }
    }
    return !layout_equals(&committed->layout, &document->puzzle.rules->layout);
}

/* A setter may name the level that they are still working towards. */
static bool had_level(const Document *document, const Setup *committed, Level level) {
    Cell cells[GRID_MAX_CELLS];
    document_committed_cells(document, cells);
    const Puzzle before = {.rules = rules_create(&committed->layout, NULL), .cells = cells};
    const bool had = before.rules != NULL && test_level(&before, level) != LACKS_LEVEL;
    rules_release(before.rules);
    return had;
}

void level_title_follow(Document *document) {
    const History *history = document->puzzle.history;
    const Setup *committed = history_setup(history, history_setup_index(history, history->current));
    const char *title = captions_get(&document->puzzle.captions, CAPTION_TITLE);
    if (*title == '\0' || !has_new_clues(document, committed) ||
        strcmp(title, captions_get(&committed->captions, CAPTION_TITLE)) != 0) {
        return;
    }
    g_autoptr(GRegex) regex = g_regex_new(GIVEN_TITLE, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, title, 0, &match)) {
        return;
    }
    g_autofree char *word = g_match_info_fetch(match, 1);
    g_autofree char *rest = g_match_info_fetch(match, 2);
    word[0] = g_ascii_tolower(word[0]);
    Level level = LEVEL_EASY;
    if (level_named(word, &level) && test_level(&document->puzzle, level) != HAS_LEVEL &&
        had_level(document, committed, level)) {
        g_autofree char *edited = g_strdup_printf("Edited %s", rest);
        document_set_caption(document, CAPTION_TITLE, edited);
    }
}
