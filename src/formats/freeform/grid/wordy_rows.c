/* Finds the word in a line of prose that is otherwise a row of the grid beside it. */
#include "freeform/grid/wordy_rows.h"

enum {
    LONGEST_LINE = 1000,
    LONGEST_QUOTED_WORD = 40,
};

void wordy_rows_add(WordyRows *wordy, const Line *line) {
    g_free(wordy->lines[0].text);
    wordy->lines[0] = wordy->lines[1];
    wordy->lines[1] =
        (Row){.text = g_strndup(line->plain->str, MIN(line->plain->len, LONGEST_LINE)),
              .number = line->raw.number};
}

/* Its start is NULL unless the line is as wide as the grid, and is mostly cells with some value. */
static Token find_word(const Row *line, const Fit *fit) {
    Token tokens[FIT_MOST_PIECES];
    if (fit->cut == CUT_CHARACTERS ||
        row_cut(line, fit->cut, tokens, FIT_MOST_PIECES) != fit->width) {
        return (Token){0};
    }
    Token first = {0};
    unsigned words = 0;
    unsigned values = 0;
    for (unsigned at = fit->left; at < fit->left + fit->size; at++) {
        const bool is_cell = token_is_cell(tokens[at]);
        first = is_cell || words++ > 0 ? first : tokens[at];
        values += is_cell && tokens[at].length > 0;
    }
    return values > 0 && words * 2 < fit->size ? first : (Token){0};
}

bool wordy_rows_blame(WordyRows *wordy, const Fit *fit, Rows rows, unsigned extent, Error *error) {
    for (size_t index = 0; extent < fit->size && index < G_N_ELEMENTS(wordy->lines); index++) {
        const Row *line = &wordy->lines[index];
        const bool touches =
            line->text != NULL && (line->number + 1 == rows.rows[0]->number ||
                                   line->number == rows.rows[extent - 1]->number + 1);
        const Token word = touches ? find_word(line, fit) : (Token){0};
        if (word.start != NULL) {
            const bool is_new = wordy->blamed != line->number;
            wordy->blamed = line->number;
            error_set_at(error, row_place(line, word.start),
                         "this row holds \"%.*s\", which is not a cell of a %ux%u grid",
                         (int)MIN(word.length, LONGEST_QUOTED_WORD), word.start, fit->size,
                         fit->size);
            return is_new;
        }
    }
    return true;
}

void wordy_rows_free(WordyRows *wordy) {
    g_free(wordy->lines[0].text);
    g_free(wordy->lines[1].text);
}
