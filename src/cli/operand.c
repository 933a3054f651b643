/* Tells a puzzle on the command line from the name of a file. */
#include "operand.h"

#include "sudoku/formats/reader.h"

#include <sys/stat.h>

enum {
    SHORTEST_PUZZLE = GRID_MIN_SIZE * GRID_MIN_SIZE
};

static bool reads_as_puzzle(const char *text) {
    Reader *reader = reader_open_memory(text, strlen(text), NULL);
    g_auto(Puzzle) puzzle = {0};
    Error error;
    const bool is_puzzle = reader_next(reader, &puzzle, &error) == READ_PUZZLE;
    reader_close(reader);
    return is_puzzle;
}

static bool is_puzzle_text(const char *word) {
    const size_t length = strlen(word);
    if (strstr(word, "://") != NULL || strchr(word, '\n') != NULL || strspn(word, "[{") > 0) {
        return true;
    }
    size_t cells = 0;
    for (size_t at = 0; at < length; at++) {
        cells += strchr("0123456789._*", word[at]) != NULL;
    }
    return format_for_path(word) == NULL &&
           (reader_finds_link(word) || reads_as_puzzle(word) ||
            (strchr(word, '/') == NULL && cells >= SHORTEST_PUZZLE - 2 && cells * 2 > length));
}

bool operand_is_puzzle(const char *operand) {
    struct stat status;
    return strcmp(operand, "-") != 0 && stat(operand, &status) != 0 && is_puzzle_text(operand);
}

const char *operand_name(const char *operand) {
    if (strcmp(operand, "-") == 0) {
        return "<stdin>";
    }
    return operand_is_puzzle(operand) ? "<argument>" : operand;
}
