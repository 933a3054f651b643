/* Walks a JSON value, carrying captions and progress down from the objects around each puzzle. */
#include "freeform/json/search.h"

#include "common/position.h"
#include "freeform/json/arrays.h"
#include "freeform/line/run.h"

/* What an object says about the puzzles inside it. */
typedef struct {
    Results *results;
    TryJsonFormats *read_specified;
    Place place;
    Captions captions;      /* borrowed from the objects around */
    const json_t *progress; /* the player's grid */
    const char *order;      /* "columns" or "boxes" if the arrays are not rows */
    bool takes_solutions;
} Search;

static bool search_value(const Search *search, json_t *value);

static bool is_key(const char *key, const char *list) {
    return scan_is_listed(key, strlen(key), list);
}

static bool is_solution_key(const char *key) {
    return scan_find(key, "solution") != NULL || scan_find(key, "answer") != NULL ||
           is_key(key, "solved solvedBoard solved_board output expected result mask");
}

/* Moves cells that were listed by columns or by boxes into reading order. */
static void reorder(const char *order, Puzzle *puzzle) {
    const Rules *rules = puzzle->rules;
    const unsigned first_house = is_key(order, "columns") ? rules->size : 2 * rules->size;
    Cell listed[GRID_MAX_CELLS];
    memcpy(listed, puzzle->cells, rules->cell_count * sizeof(Cell));
    for (unsigned at = 0; at < rules->cell_count; at++) {
        puzzle->cells[rules->houses[first_house + at / rules->size].cells[at % rules->size]] =
            listed[at];
    }
}

static void take_progress(const Search *search, Puzzle *puzzle) {
    g_auto(Puzzle) later = {0};
    if (json_is_grid(search->progress) &&
        json_read_grid(search->results, search->progress, &later, NULL) &&
        position_continues(puzzle, &later)) {
        position_take_progress(puzzle, &later);
    }
}

static void read_grid(const Search *search, const json_t *value) {
    Puzzle puzzle = {0};
    Error error;
    if (!json_read_grid(search->results, value, &puzzle, &error)) {
        results_add_damage(search->results, FORMAT_JSON, search->place, &error);
        return;
    }
    if (search->order != NULL) {
        reorder(search->order, &puzzle);
    }
    take_progress(search, &puzzle);
    puzzle.captions = captions_copy(&search->captions);
    results_add_unless_solution(search->results, FORMAT_JSON, search->place, &puzzle);
}

/* Whether a rule's value switches it on. */
static bool is_in_use(const json_t *value) {
    return json_array_size(value) + json_object_size(value) > 0 || json_is_true(value) ||
           (json_string_length(value) > 0 &&
            !is_key(json_text_of(value), "classic standard normal none regular"));
}

/* NULL if the object names none. */
static const char *find_unknown_rule(json_t *object) {
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach(object, key, value) {
        if (is_in_use(value) &&
            is_key(key,
                   "cages killer killercages killer_cages regions jigsaw thermos thermometers "
                   "arrows constraints variant variants diagonal diagonals antiknight antiking "
                   "windoku inequalities kropki")) {
            return key;
        }
    }
    return NULL;
}

static void take_context(Search *search, json_t *object) {
    static const char *const caption_keys[CAPTION_COUNT] = {"title name", "author setter creator",
                                                            "notes description comment source"};
    const char *key = NULL;
    const json_t *value = NULL;
    search->progress = NULL;
    json_object_foreach(object, key, value) {
        for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
            if (json_is_string(value) && is_key(key, caption_keys[kind])) {
                captions_set(&search->captions, kind, json_string_value(value));
            }
        }
        if (is_key(key, "data_type order") && is_key(json_text_of(value), "columns boxes")) {
            search->order = json_text_of(value);
        }
        if (is_key(key,
                   "current state progress saved entries board grid currentBoard current_board "
                   "userGrid user_grid")) {
            search->progress = value;
        }
    }
}

/* Searches the first member named as the givens that has a puzzle, or else all the others. */
static bool search_members(const Search *search, json_t *object, bool wants_givens) {
    const char *key = NULL;
    json_t *value = NULL;
    bool has_any = false;
    json_object_foreach(object, key, value) {
        const bool names_givens =
            is_key(key, "given givens clues initial original puzzle question quiz mission "
                        "initialBoard initial_board initialGrid initial_grid");
        if (names_givens == wants_givens && (search->takes_solutions || !is_solution_key(key)) &&
            !is_key(key, "id uuid hash title name author notes comment description") &&
            !(has_any && wants_givens)) {
            has_any |= search_value(search, value);
        }
    }
    return has_any;
}

static bool search_object(const Search *outer, json_t *object) {
    const char *rule = find_unknown_rule(object);
    if (rule != NULL) {
        Error error;
        error_set(&error, "\"%s\" is a rule that this kind of JSON cannot be read with", rule);
        results_add_damage(outer->results, FORMAT_JSON, outer->place, &error);
        return true;
    }
    Search search = *outer;
    search.captions = captions_copy(&outer->captions);
    take_context(&search, object);
    bool has_any = search_members(&search, object, true);
    search.progress = NULL;
    has_any = has_any || search_members(&search, object, false);
    captions_free(&search.captions);
    return has_any;
}

static bool search_value(const Search *search, json_t *value) {
    Results *results = search->results;
    if (search->read_specified(results, search->place, value)) {
        return true;
    }
    if (json_is_grid(value)) {
        read_grid(search, value);
        return true;
    }
    if (json_is_object(value)) {
        return search_object(search, value);
    }
    bool has_any =
        json_is_string(value) && run_read_string(results, FORMAT_JSON, search->place,
                                                 json_string_value(value), &search->captions);
    for (size_t index = 0; index < json_array_size(value) && !results->has_failed; index++) {
        has_any |= search_value(search, json_array_get(value, index));
    }
    return has_any;
}

bool json_search(Results *results, Place place, json_t *value, TryJsonFormats *read_specified) {
    Search search = {results, read_specified, .place = place};
    if (search_value(&search, value)) {
        return true;
    }
    search.takes_solutions = results->total == 0;
    return search.takes_solutions && search_value(&search, value);
}
