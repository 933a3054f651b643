/* Remembers which warnings have been given. */
#include "warnings.h"

#include "sudoku/core/understanding.h"
#include "sudoku/formats/reader.h"

enum {
    MOST_WARNINGS = 20
};

bool warnings_take_unread(Warnings *warnings, const char *names, Error *warning) {
    if (names == NULL) {
        return false;
    }
    if (warnings->said == NULL) {
        warnings->said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    }
    const unsigned count = g_hash_table_size(warnings->said);
    if (count > MOST_WARNINGS || g_hash_table_contains(warnings->said, names)) {
        return false;
    }
    g_hash_table_add(warnings->said, g_strdup(names));
    if (count < MOST_WARNINGS) {
        reader_describe_unread(names, warning);
        error_set(warning, "warning: %s", warning->message);
    } else {
        error_set(warning,
                  "warning: from here on, further parts are not understood, and are not listed");
    }
    return true;
}

bool warnings_take_unknowns(Warnings *warnings, const Puzzle *puzzle, Error *warning) {
    g_autoptr(GString) unknowns = g_string_new(NULL);
    puzzle_describe_unknowns(puzzle, unknowns);
    return warnings_take_unread(
        warnings, unknowns->len > 0 ? unknowns->str : "rules that are given only in words",
        warning);
}

bool warnings_take_candidates(Warnings *warnings, Error *warning) {
    const bool is_new = !warnings->has_mentioned_sukaku;
    warnings->has_mentioned_sukaku = true;
    error_set(warning, "warning: the candidates were ignored; if they are clues, as in a sukaku, "
                       "use --from sukaku");
    return is_new;
}

void warnings_free(Warnings *warnings) {
    g_clear_pointer(&warnings->said, g_hash_table_unref);
}
