/* Reads and writes the links of Sudoku Exchange. */
#include "sudokuexchange/sudokuexchange.h"

#include "common/symbols.h"
#include "plain/plain.h"

void sudokuexchange_read_link(Results *results, Place place, const Link *link) {
    /* A character's place here is the digit, plus ten for each empty cell after it. */
    static const char alphabet[] = DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    g_autoptr(GString) data = link_parameter(link);
    g_autoptr(GString) cells = g_string_new(NULL);
    for (const char *at = g_strdelimit(data->str, "_-", '0'); *at != '\0'; at++) {
        const char *found = strchr(alphabet, *at);
        const size_t number = found != NULL ? (size_t)(found - alphabet) : 0;
        g_string_append_c(cells, *(found != NULL ? &alphabet[number % 10] : at));
        memset(text_extend(cells, number / 10), '0', number / 10);
    }
    Puzzle puzzle = {0};
    Error error;
    const bool is_whole = cells->len == CLASSIC_CELLS
                              ? symbols_read_text(results, cells->str, &puzzle, &error)
                              : symbols_refuse_length(cells->len, &error);
    results_add_outcome(results, FORMAT_SUDOKUEXCHANGE, place, is_whole, &puzzle, &error);
}

void sudokuexchange_write(Writer *writer, const Puzzle *puzzle, GString *out) {
    g_string_append(out, "https://sudokuexchange.com/play/?s=");
    sdm_write(writer, puzzle, out);
}
