/* The kinds of help that a player can have. */
#include "sudoku/core/help_taken.h"

const char *const help_names[HELP_KIND_COUNT] = {
    [HELP_HINTS] = "hints",   [HELP_SINGLES] = "singles", [HELP_REVEALS] = "reveals",
    [HELP_CHECKS] = "checks", [HELP_PATH] = "path",       [HELP_SOLUTION] = "solution",
};

bool help_is_taken(const HelpTaken *help) {
    for (HelpKind kind = 0; kind < HELP_KIND_COUNT; kind++) {
        if (help->counts[kind] > 0) {
            return true;
        }
    }
    return false;
}
