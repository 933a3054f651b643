/* Counts a puzzle's clues, retitles it, and sorts puzzles by rating, clues or title. */
#include "sudoku/compose/listing.h"

#include "sudoku/core/document.h"

enum {
    NODES_FOR_RATING = 30000000 /* the hardest 9x9 need a tenth of it */
};

const char *const sort_order_names[SORT_COUNT + 1] = {"rating", "clues", "title", "number", NULL};

unsigned listing_clue_count(const Puzzle *puzzle) {
    const DigitSet all = digit_set_all(puzzle->rules->size);
    DigitSet allowed[GRID_MAX_CELLS];
    puzzle_clues(puzzle, allowed);
    unsigned count = 0;
    for (unsigned cell = 0; cell < puzzle->rules->cell_count; cell++) {
        count += allowed[cell] != all;
    }
    return count;
}

void listing_retitle(Puzzle *puzzle, const char *title) {
    if (puzzle->history == NULL) {
        captions_set(&puzzle->captions, CAPTION_TITLE, title);
        return;
    }
    Document document = document_open(puzzle);
    document_set_caption(&document, CAPTION_TITLE, title);
    document_commit(&document, "title");
    *puzzle = puzzle_copy(&document.puzzle);
    document_free(&document);
}

Budget listing_rating_budget(const atomic_bool *cancel) {
    return budget_make_with_work(NODES_FOR_RATING, BUDGET_USUAL_WORK, cancel);
}

/* Accents are split from their letters, so that they sort beside them whatever the locale. */
static char *collation_key(const char *title) {
    g_autofree char *folded = g_utf8_casefold(title, -1);
    g_autofree char *split = g_utf8_normalize(folded, -1, G_NORMALIZE_NFKD);
    return g_utf8_collate_key_for_filename(split, -1);
}

SortKey sort_key_make(SortOrder order, uint64_t index, const Puzzle *puzzle, const Rating *rating) {
    const char *title = puzzle->captions.texts[CAPTION_TITLE];
    SortKey key = {.index = index};
    if (order == SORT_RATING) {
        key.is_missing = rating->outcome != RATING_DONE;
        key.value = key.is_missing ? 0 : rating->tenths;
    } else if (order == SORT_CLUES) {
        key.value = listing_clue_count(puzzle);
    } else if (order == SORT_TITLE) {
        key.is_missing = title == NULL;
        key.title = key.is_missing ? NULL : collation_key(title);
    }
    return key;
}

void sort_key_free(SortKey *key) {
    g_clear_pointer(&key->title, g_free);
}

static int compare_numbers(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

static int compare_keys(const void *left, const void *right, void *is_reversed) {
    const SortKey *a = left;
    const SortKey *b = right;
    if (a->is_missing != b->is_missing) {
        return a->is_missing ? 1 : -1;
    }
    int order = a->title != NULL ? strcmp(a->title, b->title) : compare_numbers(a->value, b->value);
    order = order != 0 ? order : compare_numbers(a->index, b->index);
    return *(const bool *)is_reversed ? -order : order;
}

void sort_by_keys(GArray *items, bool is_reversed) {
    g_array_sort_with_data(items, compare_keys, &is_reversed);
}
