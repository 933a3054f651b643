/* Short labels for a puzzle and for a length of time. */
#include "sudoku/base/path.h"
#include "sudoku/editor/status.h"

#include <inttypes.h>
#include <string.h>

void label_append_puzzle(const Puzzle *puzzle, GString *out) {
    const char *name = puzzle->captions.texts[CAPTION_TITLE];
    if (name == NULL && puzzle->origin.path != NULL) {
        name = path_name(puzzle->origin.path);
    }
    if (name != NULL) {
        text_append_printable(out, name, strlen(name));
    } else if (puzzle->rules->size == GRID_DEFAULT_SIZE) {
        g_string_append(out, "Untitled");
    } else {
        g_string_append_printf(out, "Untitled %ux%u", puzzle->rules->size, puzzle->rules->size);
    }
}

void label_append_duration(uint64_t milliseconds, GString *out) {
    const uint64_t minutes = milliseconds / 60000;
    if (minutes >= 60) {
        g_string_append_printf(out, "%" PRIu64 ":%02" PRIu64, minutes / 60, minutes % 60);
    } else {
        g_string_append_printf(out, "%" PRIu64, minutes);
    }
    g_string_append_printf(out, ":%02" PRIu64, milliseconds / 1000 % 60);
}
