/* Puts a puzzle together from its parts and the rules that are inferred from them. */
#include "sudokupad/sudokupad.h"

#include "sudokupad/inference/inference.h"
#include "sudokupad/parts/dialect.h"
#include "sudokupad/parts/drawings.h"
#include "sudokupad/parts/fog.h"
#include "sudokupad/parts/values.h"

static const json_t *first_in(const json_t *value, const char *key) {
    return json_array_get(json_object_get(value, key), 0);
}

bool sudokupad_is_puzzle(const json_t *value) {
    const bool has_own_part = json_object_get(value, "cellSize") != NULL ||
                              json_is_array(json_array_get(first_in(value, "regions"), 0)) ||
                              json_object_get(first_in(value, "lines"), "wayPoints") != NULL ||
                              json_object_get(first_in(value, "arrows"), "wayPoints") != NULL ||
                              json_object_get(first_in(value, "underlays"), "center") != NULL ||
                              json_object_get(first_in(value, "overlays"), "center") != NULL;
    return has_own_part && json_is_object(json_array_get(first_in(value, "cells"), 0));
}

bool sudokupad_is_short_text(const char *line) {
    line = scan_past_spaces(line);
    return line[0] == '{' && g_ascii_isalpha(line[1]) &&
           (g_str_has_prefix(line, "{ce:[[") || strstr(line, ",ce:[[") != NULL);
}

static bool is_flagged(const json_t *object, const json_t *metadata, const char *name) {
    const json_t *flags = json_object_get(object, "global");
    bool is_listed = false;
    for (size_t index = 0; index < json_array_size(flags); index++) {
        is_listed |= strcmp(json_text_of(json_array_get(flags, index)), name) == 0;
    }
    return is_listed || member_is_true(metadata, name);
}

static void read_words_and_rules(const json_t *object, const json_t *metadata, Import *import) {
    g_autofree char *title = member_text(metadata, "title");
    g_autofree char *author = member_text(metadata, "author");
    g_autofree char *rules = metadata_rules(metadata);
    captions_set(&import->captions, CAPTION_TITLE, title);
    captions_set(&import->captions, CAPTION_AUTHOR, author);
    captions_set(&import->captions, CAPTION_NOTES, rules);
    extras_set_rules_text(import->extras, rules);
    const Evidence evidence = {
        .title = captions_get(&import->captions, CAPTION_TITLE),
        .rules = rules,
        .givens = import->cells,
        .is_flagged = {[RULE_ANTI_KNIGHT] = is_flagged(object, metadata, "antiknight"),
                       [RULE_ANTI_KING] = is_flagged(object, metadata, "antiking"),
                       [RULE_NON_CONSECUTIVE] = is_flagged(object, metadata, "nonconsecutive")},
    };
    if (!infer_rules(&evidence, import->extras, &import->layout)) {
        unread_add(&import->unread, "the rules text");
    }
}

void sudokupad_read(Results *results, Place place, json_t *object) {
    json_auto_t *metadata = metadata_gather(object);
    g_auto(Import) import = {0};
    Board board = {0};
    Puzzle puzzle = {0};
    Error error;
    bool is_whole = board_read(object, metadata, &board, &import, &error) &&
                    drawings_read(&board, object, &import, &error) &&
                    fog_read(&board, object, metadata, import.extras, &error);
    if (is_whole) {
        read_words_and_rules(object, metadata, &import);
        is_whole = import_finish(&import, results, &puzzle, &error);
    }
    results_add_outcome(results, FORMAT_SUDOKUPAD, place, is_whole, &puzzle, &error);
}

void sudokupad_read_text(Results *results, Place place, const char *text) {
    Error error;
    json_auto_t *object = dialect_parse(text, &error);
    if (json_is_array(first_in(object, "cells"))) {
        sudokupad_read(results, place, object);
        return;
    }
    if (object != NULL) {
        error_set(&error, "this SudokuPad puzzle has no cells");
    }
    results_add_damage(results, FORMAT_SUDOKUPAD, place, &error);
}
