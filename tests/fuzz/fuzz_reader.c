/* Any bytes through every reader. What is read must be sound enough for a Document, and must come
 * back from our own format and from one other. */
#include "../unit/formats/round_trip.h"
#include "sudoku/core/document.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_ROUND_TRIPS = 2
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool is_true, const char *what) {
    if (!is_true) {
        fprintf(stderr, "%s\n", what);
        abort();
    }
}

static void check_cells(const Puzzle *puzzle) {
    const unsigned size = puzzle->rules->size;
    for (unsigned index = 0; index < puzzle->rules->cell_count; index++) {
        const Cell cell = puzzle->cells[index];
        require(cell.value <= size && (cell.value != 0 || !cell.is_given) &&
                    cell.colours <= digit_set_all(COLOUR_COUNT) &&
                    (cell.centre | cell.corner | cell.allowed | cell_coloured_marks(&cell)) <=
                        digit_set_all(size),
                "a cell is out of range");
    }
    require(strikes_fit(&puzzle->strikes, &puzzle->rules->layout), "a strike has no cage");
}

static void check_round_trip(const Format *format, const Puzzle *puzzle) {
    g_autoptr(GString) file = g_string_new(NULL);
    const char *fault = round_trip_check(format, puzzle, file);
    if (fault != NULL) {
        fprintf(stderr, "%s:\n%s\n", format_name(format), file->str);
    }
    require(fault == NULL, fault);
}

static void walk_history(Puzzle *puzzle) {
    const uint64_t fingerprint = puzzle_fingerprint(puzzle);
    Document document = document_open(puzzle);
    const uint32_t current = document.puzzle.history->current;
    for (uint32_t revision = 0; revision < document.puzzle.history->revision_count; revision++) {
        document_go_to(&document, revision);
        check_cells(&document.puzzle);
    }
    document_go_to(&document, current);
    require(puzzle_fingerprint(&document.puzzle) == fingerprint, "the history does not lead back");
    document_free(&document);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* The length picks the formats, so that the seeds can be ordinary files. */
    const Format *other = format_at(size % format_count());
    Reader *reader = reader_open_memory((const char *)data, size, size % 7 == 0 ? other : NULL);
    Puzzle puzzle = {0};
    Error error;
    unsigned count = 0;
    for (ReadStatus status; (status = reader_next(reader, &puzzle, &error)) != READ_END;) {
        if (status != READ_PUZZLE) {
            require(error.message[0] != '\0', "an error has no message");
            continue;
        }
        check_cells(&puzzle);
        if (count++ < MOST_ROUND_TRIPS) {
            check_round_trip(count == 1 ? other : format_native(), &puzzle);
        }
        if (puzzle.history != NULL) {
            check_round_trip(format_native(), &puzzle);
            walk_history(&puzzle);
        }
        puzzle_free(&puzzle);
    }
    reader_close(reader);
    return 0;
}
