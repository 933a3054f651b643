/* Cuts rows as a fit says, into cells and margins. */
#include "freeform/grid/fit.h"

static void cut_row(const Fit *fit, const Row *row, Token *tokens) {
    for (unsigned at = row_cut(row, fit->cut, tokens, FIT_MOST_PIECES); at < fit->width; at++) {
        tokens[at] = (Token){row->text + strlen(row->text), 0};
    }
}

bool fit_cut_out(const Fit *fit, Rows rows, CellGrid *grid) {
    grid->size = fit->size;
    for (unsigned row = 0; row < fit->size; row++) {
        if (row >= rows.count || !fit_matches(fit, rows.rows[row])) {
            return false;
        }
        Token tokens[FIT_MOST_PIECES];
        cut_row(fit, rows.rows[row], tokens);
        grid->rows[row] = rows.rows[row];
        memcpy(&grid->cells[row * fit->size], tokens + fit->left, fit->size * sizeof(Token));
    }
    return true;
}

bool fit_is_consistent(const Fit *fit, Rows rows) {
    CellGrid grid;
    return fit_cut_out(fit, rows, &grid) && cell_grid_is_consistent(&grid);
}

/* `row` counts from 0. Labels count from 0 or 1, and may be one more if a row above is missing. */
static bool labels_row(int number, int row) {
    return number >= row && number <= row + 1 + (row > 0);
}

static Margin margin_of(Token token, int row) {
    if (token.length == 0) {
        return MARGIN_EMPTY;
    }
    if (token.length == 1 && char_is_among(*token.start, ".-*+")) {
        return *token.start == '.' ? MARGIN_DOTS : MARGIN_SIGNS;
    }
    /* Letters label the rows from the first, or go on after 9. */
    const int label = token_label(token);
    const int letter = label - TOKEN_LETTER_LABEL;
    const bool is_label = letter > 0 ? labels_row(letter, row) || labels_row(letter + 9, row)
                                     : labels_row(label, row);
    return is_label ? MARGIN_LABELS : MARGIN_NONE;
}

void fit_find_margins(const Fit *fit, Rows rows, Margin *margins) {
    bool is_first = true;
    bool has_any = true;
    for (unsigned row = 0; has_any && row < fit->size && row < rows.count; row++) {
        if (!fit_matches(fit, rows.rows[row])) {
            continue;
        }
        Token tokens[FIT_MOST_PIECES];
        cut_row(fit, rows.rows[row], tokens);
        has_any = false;
        for (unsigned at = 0; at < fit->width; at++) {
            if (is_first || margins[at] != MARGIN_NONE) {
                const Margin margin = margin_of(tokens[at], (int)row);
                margins[at] = is_first || margin == margins[at] ? margin : MARGIN_NONE;
                has_any |= margins[at] != MARGIN_NONE;
            }
        }
        is_first = false;
    }
}
