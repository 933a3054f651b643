#include "text/runs.h"

#include "ascii.h"
#include "marks.h"
#include "shapes.h"
#include "symbols.h"
#include "text/sukaku.h"

#include <string.h>

enum {
    SHORTEST_RUN = GRID_MIN_SIZE * GRID_MIN_SIZE,
    SHORTEST_DAMAGED_RUN = 24,
    CLASSIC_CELLS = 81,
    SPREADSHEET_DIGITS = 15, /* that a number keeps */
};

#define SEPARATORS " \t,;:|\"'`=#&/\\()[]{}<>!"

static Run measure(const char *start, size_t length) {
    Run run = {.start = start, .length = length};
    for (size_t at = 0; at < length; at++) {
        run.digits += start[at] >= '1' && start[at] <= '9';
        run.blanks += start[at] == '0' || start[at] == '.';
    }
    for (size_t at = 0; run.digits + run.blanks < length && at < length; at++) {
        const char character = start[at];
        const bool is_blank = ascii_is_among(character, "_*-+?") ||
                              (length <= CLASSIC_CELLS + 1 && ascii_is_among(character, "xXoOe"));
        run.blanks += is_blank;
        run.letters += !is_blank && ascii_is_letter(character);
    }
    return run;
}

static bool is_uniform(const Run *run) {
    return memcmp(run->start, run->start + 1, run->length - 1) == 0;
}

/* A large grid has letters among its values, but unlike a checksum or Base64 it has many blanks, or
 * else is full, of the right length, and has no letter late in the alphabet. */
static bool looks_like_large_grid(const Run *run) {
    if ((run->digits + run->blanks + run->letters) * 20 < run->length * 19) {
        return false;
    }
    const bool is_checksum =
        strspn(run->start, "0123456789abcdef") >= run->length && run->length != 256;
    return run->blanks > run->length / 8 || run->letters == 0 ||
           (symbols_size_for_cells(run->length) > 0 && !is_checksum &&
            strcspn(run->start, "zZ") >= run->length);
}

/* Unlike a border, a checksum or a word, whatever its length. */
static bool looks_like_cells(const Run *run) {
    const bool is_square = symbols_size_for_cells(run->length) > 0;
    if (run->digits == 0 && run->letters == 0) {
        return is_square && strspn(run->start, ".0") >= run->length;
    }
    if (!is_square && (run->digits == 0 || is_uniform(run))) {
        return false;
    }
    if (run->length >= CLASSIC_CELLS + 10) {
        return looks_like_large_grid(run);
    }
    const bool is_in_letters = run->digits == 0 && run->blanks > run->length / 3;
    return (run->digits + run->blanks) * 10 >= run->length * 9 ||
           (is_in_letters && run->length == CLASSIC_CELLS);
}

/* In a large grid with no other blank, as many zeros as rows are values. */
static bool is_full(const Run *run) {
    return run->blanks == 0 ||
           (run->length > CLASSIC_CELLS && run->blanks * run->blanks == run->length &&
            strcspn(run->start, "._*-+?") >= run->length);
}

void runs_describe_length(size_t length, Error *error) {
    static const unsigned usual[] = {16, 36, 81, 144, 256, 625, SUKAKU_LENGTH};
    size_t index = length >= 14 && length <= 18 ? 0 : 2;
    index = length >= 33 && length <= 38 ? 1 : index;
    while (index >= 2 && usual[index] < SUKAKU_LENGTH &&
           length > usual[index + 1] - usual[index + 1] / 12) {
        index++;
    }
    error_set(error, "the puzzle has %zu cells, not %u", length, usual[index]);
}

static bool decode(Findings *findings, const Run *run, Place place, Puzzle *puzzle, Error *error) {
    SymbolGrid grid = {.size = symbols_size_for_cells(run->length),
                       .symbols = (const Symbol *)run->start};
    bool is_whole = false;
    if (run->length == SUKAKU_LENGTH) {
        is_whole = sukaku_decode(findings, run->start, puzzle, &place, error);
    } else if (grid.size > 0) {
        is_whole = symbols_make_puzzle(findings, &grid, puzzle, error);
        place.column += grid.fault;
    } else {
        runs_describe_length(run->length, error);
        if (run->length < CLASSIC_CELLS && run->length > 70 && *run->start != '0' &&
            strspn(run->start, ASCII_DIGITS) >= run->length) {
            error_set(error, "%s; a spreadsheet may have dropped zeros from its start",
                      error->message);
        }
    }
    error->place = place;
    return is_whole;
}

/* As digits alone, a puzzle and then its solution without a space between them. */
static bool is_glued_pair(const Run *run) {
    return run->length == 2 * CLASSIC_CELLS && run->letters == 0 &&
           strspn(run->start + CLASSIC_CELLS, "123456789") >= CLASSIC_CELLS &&
           strspn(run->start, "123456789") < CLASSIC_CELLS;
}

/* A spreadsheet's ".0" after 81 digits. */
static bool has_decimal_zeros(const Run *run) {
    return run->length > CLASSIC_CELLS + 1 && run->length <= CLASSIC_CELLS + 3 &&
           strspn(run->start, ASCII_DIGITS) == CLASSIC_CELLS && run->start[CLASSIC_CELLS] == '.' &&
           strspn(run->start + CLASSIC_CELLS + 1, "0") >= run->length - CLASSIC_CELLS - 1;
}

static bool is_candidate(Run *run) {
    if (is_glued_pair(run) || has_decimal_zeros(run)) {
        *run = measure(run->start, CLASSIC_CELLS);
    }
    if (run->length == SHORTEST_RUN) {
        return strspn(run->start, "01234._*-xX") >= run->length && looks_like_cells(run);
    }
    if (run->length < SHORTEST_DAMAGED_RUN || !looks_like_cells(run)) {
        return false;
    }
    /* A long number in prose is no damaged puzzle. */
    return run->length > 60 || run->blanks > run->length / 3 ||
           (run->length == 36 && strspn(run->start, "0123456.") >= run->length);
}

void runs_append_cells(const char *text, GString *out) {
    const bool has_borders = strstr(text, "---") != NULL && strchr(text, '|') != NULL;
    for (; *text != '\0'; text++) {
        if (!ascii_is_among(*text, has_borders ? " \t\r\n|-+=" : " \t\r\n|,")) {
            g_string_append_c(out, (char)((uint8_t)*text < SYMBOL_NUMBER ? *text : LINE_FOREIGN));
        }
    }
}

bool runs_read_one(Findings *findings, FormatId format, Place place, const char *text,
                   size_t length, const Captions *captions) {
    Run run = measure(text, length);
    if (!is_candidate(&run)) {
        return false;
    }
    Puzzle puzzle = {0};
    Error error;
    if (decode(findings, &run, place, &puzzle, &error)) {
        puzzle.captions = captions_copy(captions);
        findings_add_unless_solution(findings, format, place, &puzzle);
    } else {
        error.place = place;
        findings_add_damage(findings, format, place, &error);
    }
    return true;
}

/* Returns the end of the map, if one follows the run. */
static const char *take_region_map(Findings *findings, const Run *run, Puzzle *puzzle) {
    const char *start = run->start + run->length + strspn(run->start + run->length, SEPARATORS);
    const Run map = {.start = start, .length = strcspn(start, SEPARATORS)};
    Layout layout;
    Puzzle jigsaw;
    if (map.length != run->length || run->length == SUKAKU_LENGTH ||
        !shapes_read_map(start, symbols_size_for_cells(run->length), &layout) ||
        !findings_make_puzzle(findings, &layout, &jigsaw, NULL)) {
        return run->start + run->length;
    }
    memcpy(jigsaw.cells, puzzle->cells, map.length * sizeof(Cell));
    puzzle_free(puzzle);
    *puzzle = jigsaw;
    return start + map.length;
}

static bool has_word(const char *start, const char *end) {
    for (const char *at = start; at < end; at++) {
        if (*at == LINE_FOREIGN || (ascii_is_letter(*at) && (*at | 0x20) > 'f')) {
            return true;
        }
    }
    return false;
}

/* In a sentence, a full stop after 81 cells is no cell, provided that those make sense. */
static bool ends_sentence(const Line *line, const char *run, size_t length) {
    return length == CLASSIC_CELLS + 1 && ascii_is_among(run[CLASSIC_CELLS], ".?") &&
           has_word(line->plain->str, run) && run[-1] == ' ' &&
           symbols_are_consistent(GRID_DEFAULT_SIZE, (const Symbol *)run);
}

static void collect(Runs *runs, const char *start, const char *end) {
    const bool has_link = strstr(runs->line->plain->str, "://") != NULL;
    const char *separators = has_link ? SEPARATORS "?" : SEPARATORS;
    runs->count = 0;
    for (const char *at = start; (at += strspn(at, separators)) < end && runs->count < RUNS_MOST;) {
        const size_t length = strcspn(at, separators);
        /* Markdown's emphasis is no part of the run. */
        const size_t stars = length == CLASSIC_CELLS + 4 && strspn(at, "*") == 2 ? 2 : 0;
        if (length >= SHORTEST_RUN) {
            runs->runs[runs->count] =
                measure(at + stars, length - 2 * stars - ends_sentence(runs->line, at, length));
            runs->count += is_candidate(&runs->runs[runs->count]);
        }
        at += length;
    }
}

/* The first that has empty cells, unless it is much shorter than another, as an id may be. */
static const Run *choose(const Runs *runs) {
    const Run *best = &runs->runs[0];
    for (const Run *run = best + 1; run < runs->runs + runs->count; run++) {
        const bool is_id = best->length < SHORTEST_DAMAGED_RUN && run->length > best->length;
        if (is_id || (is_full(best) && !is_full(run) && run->length * 2 > best->length)) {
            best = run;
        }
    }
    return best;
}

/* Words after the last run, or else before the first. Other fields of a sheet are no title. */
static void take_title(const Runs *runs, const char *after, Captions *captions) {
    const Line *line = runs->line;
    const Run *last = &runs->runs[runs->count - 1];
    const char *start = after > last->start ? after : last->start + last->length;
    const char *end = line->plain->str + line->plain->len;
    if (ascii_is_among(*start, " \t#") && has_word(start, end)) {
        start += strspn(start, " \t#/%-;");
        line_set_caption(line, start, end, captions, CAPTION_TITLE);
        return;
    }
    start = line->plain->str + strspn(line->plain->str, " ");
    end = runs->runs[0].start;
    if (end > start && ascii_is_among(end[-1], " \t") && has_word(start, end)) {
        while (ascii_is_among(end[-1], " \t:=")) {
            end--;
        }
        line_set_caption(line, start, end, captions, CAPTION_TITLE);
    }
}

static bool is_rounded(const Run *run) {
    return run->length > 70 && run->length <= CLASSIC_CELLS && *run->start != '0' &&
           strspn(run->start + SPREADSHEET_DIGITS + 2, "0") >= run->length - SPREADSHEET_DIGITS - 2;
}

/* "4.30021E+78". Returns where it starts, or NULL. */
static const char *find_exponent(const char *text) {
    for (const char *sign = text; (sign = strchr(sign, '+')) != NULL; sign++) {
        const char *after = sign + 1;
        uint32_t exponent = 0;
        if (sign - text >= 2 && (sign[-1] | 0x20) == 'e' && ascii_is_digit(sign[-2]) &&
            ascii_take_number(&after, CLASSIC_CELLS, &exponent) && exponent >= 50) {
            const char *start = sign - 2;
            while (start > text && (ascii_is_digit(start[-1]) || start[-1] == '.')) {
                start--;
            }
            return start;
        }
    }
    return NULL;
}

/* Further puzzles on the line, as against its solution, a position in it or a mask of its clues. */
static void read_others(Findings *findings, const Runs *runs, const Run *first, const char *after,
                        const Puzzle *puzzle) {
    for (const Run *run = first + 1; run < runs->runs + runs->count; run++) {
        Puzzle other = {0};
        Error error;
        const Place place = line_place(runs->line, run->start);
        if (run->start >= after && !is_full(run) && run->length * 2 > first->length &&
            strspn(run->start, "01") < run->length) {
            const bool is_whole = decode(findings, run, place, &other, &error);
            if (!is_whole || !marks_continue(puzzle, &other)) {
                findings_add_result(findings, FORMAT_LINE, place, is_whole, &other, &error);
            }
            puzzle_free(&other);
        }
    }
}

static void read_chosen(Findings *findings, const Runs *runs, const Captions *heading) {
    const SheetHeader *header = runs->header;
    const Run *run = runs->chosen;
    const Place place = line_place(runs->line, run->start);
    const bool is_sheet =
        header->separator != '\0' && strchr(runs->line->plain->str, header->separator) != NULL;
    const FormatId format = run->length == SUKAKU_LENGTH ? FORMAT_SUKAKU
                            : is_sheet                   ? FORMAT_CSV
                                                         : FORMAT_LINE;
    Puzzle puzzle = {0};
    Error error;
    if (!decode(findings, run, place, &puzzle, &error)) {
        findings_add_damage(findings, format, place, &error);
        return;
    }
    const char *after = take_region_map(findings, run, &puzzle);
    puzzle.captions = captions_copy(heading);
    if (is_sheet) {
        sheet_take_captions(header, runs->line, &puzzle.captions);
        findings_add(findings, format, place, &puzzle);
        return;
    }
    take_title(runs, after, &puzzle.captions);
    const Run *last = &runs->runs[runs->count - 1];
    Puzzle first =
        last > run && (runs->count > 2 || !is_full(last)) ? puzzle_copy(&puzzle) : (Puzzle){0};
    findings_add_unless_solution(findings, format, place, &puzzle);
    if (first.rules != NULL) {
        read_others(findings, runs, run, after, &first);
        puzzle_free(&first);
    }
}

/* A row of a large grid, or a piece of a line that was wrapped or has a slip in it. */
static bool may_be_row(const Runs *runs, const Run *run) {
    const char *text = runs->line->plain->str;
    const bool is_whole = symbols_size_for_cells(run->length) > GRID_MIN_SIZE;
    const size_t rest = runs->line->plain->len - strspn(text, " \t|\"'`[") - run->length;
    const size_t after = strspn(run->start + run->length, " \t|\"'`],");
    return !is_whole && run->length < CLASSIC_CELLS &&
           (rest == after || (run->length == GRID_MAX_SIZE && runs->count == 1));
}

bool runs_find(Runs *runs, const SheetHeader *header, const Line *line, bool spares_rows) {
    const char *text = line->plain->str;
    runs->line = line;
    runs->header = header;
    runs->count = 0;
    const char *label = text + (*text == '"');
    const size_t label_length = strcspn(label, "\",;\t");
    if (label[label_length] != '\0' && ascii_is_listed(label, label_length, "total totals sum")) {
        return false; /* a spreadsheet's last row */
    }
    const Span field =
        header->puzzle_field != 0 ? sheet_field(header, line, header->puzzle_field) : (Span){0};
    if (field.start != NULL) {
        collect(runs, field.start, field.end);
    }
    const bool is_in_field = runs->count > 0 && *(field.start + strspn(field.start, " \"")) != '[';
    if (runs->count == 0 || is_rounded(&runs->runs[0])) {
        collect(runs, text, text + line->plain->len);
    }
    runs->chosen = runs->count > 0 ? choose(runs) : NULL;
    runs->is_foremost = runs->chosen != NULL && symbols_size_for_cells(runs->chosen->length) > 0 &&
                        (is_in_field ? strcspn(field.start, "/:") > runs->chosen->length
                                     : runs->chosen->letters == 0 &&
                                           text + strcspn(text, "[{(</:=") > runs->chosen->start);
    runs->mangled = runs->chosen == NULL || is_full(runs->chosen) ? find_exponent(text) : NULL;
    if (runs->count > 1 && is_rounded(&runs->runs[0]) && is_rounded(&runs->runs[1]) &&
        strspn(runs->runs[1].start, "123456789") >= SPREADSHEET_DIGITS - 1) {
        runs->mangled = runs->runs[0].start;
    }
    return runs->mangled != NULL ||
           (runs->chosen != NULL && !(spares_rows && may_be_row(runs, runs->chosen)));
}

void runs_read(Findings *findings, const Runs *runs, const Captions *heading) {
    if (runs->mangled == NULL) {
        read_chosen(findings, runs, heading);
        return;
    }
    const int length = (int)strspn(runs->mangled, ASCII_DIGITS ".eE+");
    Error error;
    error_set(&error,
              "a spreadsheet has rounded this puzzle to the number %.*s%s, so its digits are lost; "
              "import the original with that column as text",
              length, runs->mangled, length < SHORTEST_DAMAGED_RUN ? " (scientific notation)" : "");
    findings_add_damage(findings, FORMAT_CSV, line_place(runs->line, runs->mangled), &error);
}
