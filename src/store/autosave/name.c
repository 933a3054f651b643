/* Turns a label into a file's name, and back. */
#include "autosave/name.h"

#include "sudoku/base/random.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

enum {
    KEY_DIGITS = 16,
    ID_DIGITS = 8
};

static const char *const endings[WORK_STATE_COUNT] = {[WORK_UNFINISHED] = "unfinished.sudoku",
                                                      [WORK_UNTOUCHED] = "untouched.sudoku",
                                                      [WORK_SOLVED] = "solved.sudoku"};

char *autosave_name_for(AutosaveLabel label) {
    return g_strdup_printf("%016" PRIx64 "-%08" PRIx32 "-%s", label.key, label.id,
                           endings[label.state]);
}

bool autosave_name_is_listed(const char *name) {
    return g_str_has_suffix(name, ".sudoku");
}

/* Takes just so many lower-case hexadecimal digits, and the hyphen after them. */
static bool take_number(const char **text, unsigned digits, uint64_t *number) {
    *number = 0;
    for (unsigned count = 0; count < digits; count++, (*text)++) {
        if (!g_ascii_isxdigit(**text) || g_ascii_isupper(**text)) {
            return false;
        }
        *number = *number << 4 | (unsigned)g_ascii_xdigit_value(**text);
    }
    return *(*text)++ == '-';
}

bool autosave_name_parse(const char *name, AutosaveLabel *label) {
    const char *rest = name;
    uint64_t key = 0;
    uint64_t id = 0;
    const bool has_numbers = take_number(&rest, KEY_DIGITS, &key) &&
                             take_number(&rest, ID_DIGITS, &id) && id <= AUTOSAVE_ID_MASK;
    for (WorkState state = 0; has_numbers && state < WORK_STATE_COUNT; state++) {
        if (strcmp(rest, endings[state]) == 0) {
            *label = (AutosaveLabel){key, (uint32_t)id, state};
            return true;
        }
    }
    Random hash = {0};
    for (size_t at = 0; name[at] != '\0'; at++) {
        hash = random_make(hash.state, (uint8_t)name[at]);
    }
    *label = (AutosaveLabel){.id = random_below(&hash, AUTOSAVE_ID_MASK) + 1};
    return false;
}
