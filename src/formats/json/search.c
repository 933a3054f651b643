#include "json/search.h"

#include "ascii.h"
#include "links/links.h"
#include "marks.h"
#include "native/native.h"
#include "text/runs.h"
#include "json/fpuzzles.h"
#include "json/grid.h"
#include "json/ipuz.h"
#include "json/text.h"

#include <string.h>

/* What an object says about the puzzles inside it. */
typedef struct {
    Findings *findings;
    Place place;
    Captions captions;      /* borrowed from the objects around */
    const json_t *progress; /* the player's grid */
    const char *order;      /* "columns" or "boxes" if the arrays are not rows */
    bool takes_solutions;
} Search;

static bool search_value(const Search *search, json_t *value);

static bool is_key(const char *key, const char *list) {
    return ascii_is_listed(key, strlen(key), list);
}

static bool is_solution_key(const char *key) {
    return ascii_find(key, "solution") != NULL || ascii_find(key, "answer") != NULL ||
           is_key(key, "solved solvedBoard solved_board output expected result mask");
}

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
    Puzzle later = {0};
    if (json_is_grid(search->progress) &&
        json_read_grid(search->findings, search->progress, &later, NULL) &&
        marks_continue(puzzle, &later)) {
        marks_take_progress(puzzle, &later);
    }
    puzzle_free(&later);
}

static void read_grid(const Search *search, const json_t *value) {
    Puzzle puzzle = {0};
    Error error;
    if (!json_read_grid(search->findings, value, &puzzle, &error)) {
        findings_add_damage(search->findings, FORMAT_JSON, search->place, &error);
        return;
    }
    if (search->order != NULL) {
        reorder(search->order, &puzzle);
    }
    take_progress(search, &puzzle);
    puzzle.captions = captions_copy(&search->captions);
    findings_add_unless_solution(search->findings, FORMAT_JSON, search->place, &puzzle);
}

/* A link, or cells that may be laid out with spaces, bars and line ends. */
static bool read_string(const Search *search, const char *string) {
    if (links_read(search->findings, search->place, string)) {
        return true;
    }
    g_autoptr(GString) cells = g_string_new(NULL);
    runs_append_cells(string, cells);
    const bool is_read = runs_read_one(search->findings, FORMAT_JSON, search->place, cells->str,
                                       cells->len, &search->captions);
    return is_read;
}

static bool is_empty(const json_t *value) {
    const bool has_content = json_array_size(value) + json_object_size(value) > 0 ||
                             json_is_true(value) ||
                             (json_string_length(value) > 0 &&
                              !is_key(json_text_of(value), "classic standard normal none regular"));
    return !has_content;
}

/* NULL if the object names none. */
static const char *find_unknown_rule(json_t *object) {
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach(object, key, value) {
        if (!is_empty(value) &&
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
        findings_add_damage(outer->findings, FORMAT_JSON, outer->place, &error);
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
    Findings *findings = search->findings;
    if (native_is_file(value)) {
        native_read_file(findings, search->place, value);
    } else if (ipuz_is_file(value)) {
        ipuz_read(findings, search->place, value);
    } else if (fpuzzles_is_puzzle(value)) {
        fpuzzles_read(findings, search->place, value);
    } else if (json_is_grid(value)) {
        read_grid(search, value);
    } else if (json_is_object(value)) {
        return search_object(search, value);
    } else if (json_is_string(value)) {
        return read_string(search, json_string_value(value));
    } else {
        bool has_any = false;
        for (size_t index = 0; index < json_array_size(value) && !findings->has_failed; index++) {
            has_any |= search_value(search, json_array_get(value, index));
        }
        return has_any;
    }
    return true;
}

bool json_search(Findings *findings, Place place, json_t *value) {
    Search search = {.findings = findings, .place = place};
    if (search_value(&search, value)) {
        return true;
    }
    search.takes_solutions = findings->total == 0;
    return search.takes_solutions && search_value(&search, value);
}
