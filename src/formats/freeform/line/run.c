/* Tells a run of cells from other long words by its length and its share of digits and blanks. */
#include "freeform/line/run.h"

#include "sukaku/sukaku.h"

enum {
    /* How much of a run is cells. The rest are slips, which are then reported. */
    SMALL_CELL_PERCENT = 90,
    LARGE_CELL_PERCENT = 95, /* stricter, as letters count too */
    SHORTEST_LARGE_RUN = 91, /* nearer to a 10x10 than to a 9x9 */
    /* A puzzle is over a third blanks, and a number is not. A large one is over an eighth blanks,
     * and a checksum, with a zero in 16 characters, is not. */
    SMALL_BLANKS_ONE_IN = 3,
    LARGE_BLANKS_ONE_IN = 8,
    LONGEST_NUMBER_IN_PROSE = 60, /* any longer run of digits is a puzzle, blanks or not */
    CELLS_6X6 = 36,
    CELLS_16X16 = 256,
    MOST_DECIMALS = 2, /* that a spreadsheet shows */
};

static Run count_kinds(const char *start, size_t length) {
    Run run = {.start = start, .length = length};
    for (size_t at = 0; at < length; at++) {
        run.digits += start[at] >= '1' && start[at] <= '9';
        run.blanks += start[at] == '0' || start[at] == '.';
    }
    const bool has_letter_blanks =
        length <= CLASSIC_CELLS + 1; /* in larger grids they are values */
    for (size_t at = 0; run.digits + run.blanks < length && at < length; at++) {
        const bool is_blank = char_is_among(start[at], has_letter_blanks ? "_*-+?xXoOe" : "_*-+?");
        run.blanks += is_blank;
        run.letters += !is_blank && g_ascii_isalpha(start[at]);
    }
    return run;
}

static bool is_made_of(const Run *run, const char *set) {
    return strspn(run->start, set) >= run->length;
}

/* A large grid has letters among its values, but unlike a checksum or Base64 it has many blanks, or
 * else is full, of the right length, and has no letter late in the alphabet. */
static bool looks_like_large_grid(const Run *run, bool is_square) {
    if ((run->digits + run->blanks + run->letters) * 100 < run->length * LARGE_CELL_PERCENT) {
        return false;
    }
    const bool is_checksum = is_made_of(run, DIGITS "abcdef") && run->length != CELLS_16X16;
    return run->blanks > run->length / LARGE_BLANKS_ONE_IN || run->letters == 0 ||
           (is_square && !is_checksum && strcspn(run->start, "zZ") >= run->length);
}

static bool is_rich_in_blanks(const Run *run) {
    return run->blanks > run->length / SMALL_BLANKS_ONE_IN;
}

/* Unlike a border, a checksum or a word, whatever its length. */
static bool looks_like_cells(const Run *run) {
    const bool is_square = symbols_size_for_cells(run->length) > 0;
    if (run->digits == 0 && run->letters == 0) {
        return is_square && is_made_of(run, ".0");
    }
    if (!is_square &&
        (run->digits == 0 || memcmp(run->start, run->start + 1, run->length - 1) == 0)) {
        return false; /* a word, or one character over and over */
    }
    if (run->length >= SHORTEST_LARGE_RUN) {
        return looks_like_large_grid(run, is_square);
    }
    const bool is_9x9_in_letters =
        run->length == CLASSIC_CELLS && run->digits == 0 && is_rich_in_blanks(run);
    return (run->digits + run->blanks) * 100 >= run->length * SMALL_CELL_PERCENT ||
           is_9x9_in_letters;
}

/* Whether a 9x9 has its solution joined to it, or a spreadsheet's ".0". */
static bool has_joined_tail(const Run *run) {
    if (run->length <= CLASSIC_CELLS + 1) {
        return false;
    }
    const Run tail = {run->start + CLASSIC_CELLS, .length = run->length - CLASSIC_CELLS};
    if (tail.length == CLASSIC_CELLS) {
        return run->letters == 0 && is_made_of(&tail, "123456789") &&
               strspn(run->start, "123456789") < CLASSIC_CELLS;
    }
    return tail.length <= 1 + MOST_DECIMALS && strspn(run->start, DIGITS) == CLASSIC_CELLS &&
           *tail.start == '.' && strspn(tail.start + 1, "0") >= tail.length - 1;
}

bool run_measure(const char *start, size_t length, Run *run) {
    *run = count_kinds(start, length);
    if (has_joined_tail(run)) {
        *run = count_kinds(start, CLASSIC_CELLS);
    }
    if (run->length == SMALLEST_CELLS) {
        return is_made_of(run, "01234._*-xX") && looks_like_cells(run);
    }
    return run->length >= SHORTEST_DAMAGED_RUN && looks_like_cells(run) &&
           (run->length > LONGEST_NUMBER_IN_PROSE || is_rich_in_blanks(run) ||
            (run->length == CELLS_6X6 && is_made_of(run, "0123456.")));
}

/* In a large grid with no other blank, as many zeros as rows are values. */
bool run_is_full(const Run *run) {
    return run->blanks == 0 ||
           (run->length > CLASSIC_CELLS && run->blanks * run->blanks == run->length &&
            strcspn(run->start, "._*-+?") >= run->length);
}

bool run_decode(Results *results, const Run *run, Place place, Puzzle *puzzle, Error *error) {
    SymbolGrid grid = {symbols_size_for_cells(run->length), .symbols = (const Symbol *)run->start};
    bool is_whole = false;
    if (run->length == SUKAKU_LENGTH) {
        is_whole = sukaku_decode(results, run->start, puzzle, &place, error);
    } else if (grid.size > 0) {
        is_whole = symbols_make_puzzle(results, &grid, puzzle, error);
        place.column += grid.fault;
    } else if (run->length >= SHORTEST_NUMBER_RUN && run->length < CLASSIC_CELLS &&
               *run->start != '0' && is_made_of(run, DIGITS)) {
        error_set(
            error,
            "the puzzle has %zu cells, not %d; a spreadsheet may have dropped zeros from its start",
            run->length, CLASSIC_CELLS);
    } else {
        symbols_refuse_length(run->length, error);
    }
    error->place = place;
    return is_whole;
}

bool run_read_string(Results *results, FormatId format, Place place, const char *text,
                     const Captions *captions) {
    g_autoptr(GString) cells = symbols_strip_layout(text);
    Run run;
    if (!run_measure(cells->str, cells->len, &run)) {
        return false;
    }
    Puzzle puzzle = {0};
    Error error;
    if (run_decode(results, &run, place, &puzzle, &error)) {
        puzzle.captions = captions_copy(captions);
        results_add_unless_solution(results, format, place, &puzzle);
    } else {
        error.place = place; /* a column within the stripped text would mislead */
        results_add_damage(results, format, place, &error);
    }
    return true;
}
