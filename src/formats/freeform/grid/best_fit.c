/* The search over rows to skip, cuts, widths, sizes and margins, and the scores that steer it. */
#include "freeform/grid/best_fit.h"

enum {
    /* A gap after the last row. It outweighs two bad rows of nine, so a damaged grid beats a whole
     * but smaller one that stops in mid-air. */
    BONUS_CLEAR_END = 30,
    /* No gap, but the next row is of another kind. It outweighs one bad row of nine. */
    BONUS_LIKELY_END = 20,
    /* Where a fit ends is chance unless it has more than half of its rows. */
    LEAST_SCORE_FOR_END = SCORE_WHOLE / 2 + 1,
    /* Labels that count up beside every row. Like one row of a 25x25, it only breaks near ties. */
    BONUS_LABELS = 4,
    /* Sizes above 12, other than 16 and 25, are more often a common size with margins. */
    PENALTY_RARE_SIZE = 15,
    LARGEST_EVERYDAY_SIZE = 12,
    HEXADECIMAL_SIZE = 16,

    /* Above a grid there may be its size, a date, the labels of its columns and a spacer. */
    MOST_SKIPPED_ROWS = 4,
    /* The widths of so many rows are tried, since the first two may be damaged. */
    WIDTH_SAMPLES = 3,
    /* Fewer rows may have a label or an empty field in one column by chance. */
    FEWEST_ROWS_FOR_MARGINS = 3,
    /* Where pieces cannot be empty, margins are at most a label, its dot, and one at the end. */
    MOST_LABEL_PIECES = 3,
    /* One damaged row changes the width twice. More changes are a sign of dropped fields. */
    FEWEST_RAGGED_CHANGES = 3,
};

/* Counts the fit's `matches`, and scores them: a row has half marks for its width, and the other
 * half if all its pieces could be cells. Without one such row it is no grid. */
static unsigned score_rows(Fit *fit, Rows rows) {
    unsigned clean = 0;
    for (unsigned row = 0; row < fit->size && row < rows.count; row++) {
        if (fit_matches(fit, rows.rows[row])) {
            fit->matches++;
            clean += row_cuts_cleanly(rows.rows[row], fit->cut);
        }
    }
    const unsigned score = (fit->matches + clean) * SCORE_WHOLE / (2 * fit->size);
    const bool is_rare = fit->size > LARGEST_EVERYDAY_SIZE && fit->size != HEXADECIMAL_SIZE &&
                         fit->size != GRID_MAX_SIZE;
    const unsigned penalty = is_rare ? PENALTY_RARE_SIZE : 0;
    return clean > 0 && score > penalty ? score - penalty : 0;
}

static unsigned end_bonus(const Fit *fit, Rows rows) {
    if (rows_end_clearly(rows, fit->size)) {
        return BONUS_CLEAR_END;
    }
    const Row *next = fit->size < rows.count ? rows.rows[fit->size] : NULL;
    const bool is_other =
        next != NULL && (next->kind == ROW_VOID || next->counts_up || !fit_matches(fit, next));
    return is_other ? BONUS_LIKELY_END : 0;
}

/* A first row may count up by chance, but is then neither set off nor shorter than the others. */
static bool starts_with_header(const Fit *fit, Rows rows) {
    const Row *row = rows.rows[0];
    return row->counts_up && ((rows_gap(rows, 1) > 0 && rows_gap(rows, 2) == 0) ||
                              row->counts[CUT_CHARACTERS] < fit->size);
}

/* Whether the fit skips the right rows. Headers and rows of under half its width may be skipped; a
 * row that could be the grid's own only if a whole grid follows it. */
static bool skips_rightly(const Fit *fit, Rows all) {
    const bool has_end = end_bonus(fit, rows_from(all, fit->skip)) > 0;
    const bool is_whole = has_end && fit->matches == fit->size;
    for (unsigned index = 0; index < fit->skip; index++) {
        const Row *row = all.rows[index];
        const bool differs = !fit_matches(fit, row);
        const bool is_header = row->counts_up && (has_end || differs ||
                                                  starts_with_header(fit, rows_from(all, index)));
        const bool is_short =
            row->kind == ROW_VALUES && differs && row->counts[fit->cut] * 2 < fit->width;
        if (!is_header && !is_short && !(is_whole && (row->kind == ROW_VOID || differs))) {
            return false;
        }
    }
    return !starts_with_header(fit, rows_from(all, fit->skip));
}

static bool is_consistent(const Fit *fit, Rows all) {
    return fit_is_consistent(fit, rows_from(all, fit->skip));
}

/* Of two that score alike, the one that makes sense as a puzzle wins. Failing that the larger does,
 * unless they are cut alike: then the smaller has told labels from cells. */
static bool is_better(const Fit *fit, const Fit *best, Rows all) {
    const bool is_same =
        fit->size == best->size && fit->skip == best->skip && fit->left == best->left;
    if (fit->score != best->score || is_same) {
        return fit->score > best->score;
    }
    const bool makes_sense = is_consistent(fit, all);
    if (makes_sense != is_consistent(best, all)) {
        return makes_sense;
    }
    const bool is_cut_alike = fit->width == best->width && fit->cut == best->cut;
    return is_cut_alike ? fit->skip > best->skip && fit->size < best->size : fit->size > best->size;
}

/* Whether all outside the fit's cells is margin. Dots are one only after a number or a bar. */
static bool has_clear_margins(const Fit *fit, const Margin *margins, bool *has_labels) {
    for (unsigned at = 0; at < fit->width; at++) {
        if (at >= fit->left && at < fit->left + fit->size) {
            continue;
        }
        const bool may_be_dots = (at == 1 && margins[0] == MARGIN_LABELS) ||
                                 (at == fit->width - 1 && fit->cut >= CUT_BARS);
        if (margins[at] == MARGIN_NONE || (margins[at] == MARGIN_DOTS && !may_be_dots)) {
            return false;
        }
        *has_labels |= margins[at] == MARGIN_LABELS;
    }
    return true;
}

/* Whether it takes the outside of a frame for cells, or makes a 10x10 of a 9x9 and its margin. */
static bool takes_margin_for_cells(const Fit *fit, const Margin *margins, Rows all) {
    const unsigned last = fit->left + fit->size - 1;
    if (fit->cut >= CUT_BARS && (fit->left == 0 || last == fit->width - 1) &&
        margins[0] == MARGIN_EMPTY && margins[fit->width - 1] == MARGIN_EMPTY) {
        return true;
    }
    const bool has_margin = (margins[fit->left] != MARGIN_NONE &&
                             (margins[fit->left] != MARGIN_DOTS || fit->left > 0)) ||
                            margins[last] == MARGIN_EMPTY || margins[last] == MARGIN_SIGNS;
    return fit->size == CLASSIC_SIZE + 1 && has_margin && !is_consistent(fit, all);
}

/* Leaves out the next grid, if this one stops short of `size` rows, in its second half, at a gap
 * wider than any in it. */
static Rows own_rows(Rows rows, unsigned size) {
    unsigned widest = 0;
    for (unsigned index = 1; index < size && index < rows.count; index++) {
        const unsigned gap = rows_gap(rows, index);
        if (index >= size / 2 && gap > widest && gap >= GAP_BLANK_LINE &&
            !rows_end_clearly(rows, size)) {
            return (Rows){rows.rows, index, gap};
        }
        widest = MAX(gap, widest);
    }
    return rows;
}

/* Scores the fit, and tries its cells at each place within its width. */
static void try_size(Fit *best, Fit fit, Rows all) {
    const Rows rows = own_rows(rows_from(all, fit.skip), fit.size);
    unsigned score = score_rows(&fit, rows);
    score += score >= LEAST_SCORE_FOR_END ? end_bonus(&fit, rows) : 0;
    if (score == 0 || score + BONUS_LABELS < best->score ||
        (fit.width > fit.size && fit.matches < FEWEST_ROWS_FOR_MARGINS)) {
        return;
    }
    /* Above a whole grid with labelled rows, any one row is the header. */
    const bool needs_labels = !skips_rightly(&fit, all);
    if (needs_labels && !(fit.skip == 1 && score > SCORE_WHOLE && fit.matches == fit.size)) {
        return;
    }
    Margin margins[FIT_MOST_PIECES] = {MARGIN_NONE};
    if (fit.width > fit.size || fit.size == CLASSIC_SIZE + 1 || fit.cut >= CUT_BARS) {
        fit_find_margins(&fit, rows, margins);
    }
    for (; fit.left + fit.size <= fit.width; fit.left++) {
        bool has_labels = false;
        if (has_clear_margins(&fit, margins, &has_labels) && (has_labels || !needs_labels) &&
            !takes_margin_for_cells(&fit, margins, all)) {
            fit.score = score + (has_labels && fit.matches == fit.size ? BONUS_LABELS : 0);
            *best = is_better(&fit, best, all) ? fit : *best;
        }
    }
}

static void try_width(Fit *best, Fit fit, Rows all) {
    for (fit.size = fit.width; fit.width <= FIT_MOST_PIECES && fit.size >= GRID_MIN_SIZE;
         fit.size--) {
        if (symbols_size_is_known(fit.size) &&
            (fit.cut >= CUT_TABS || fit.size + MOST_LABEL_PIECES >= fit.width)) {
            try_size(best, fit, all);
        }
    }
}

/* Editors and mail drop the tabs at the end of a line. Returns the longest row's width if so. */
static unsigned ragged_width(Rows rows, Cut cut) {
    const char delimiter = "\t,;"[cut - CUT_TABS];
    unsigned widest = 0;
    unsigned changes = 0;
    for (unsigned index = 0;
         index < MIN(rows.count, GRID_MAX_SIZE) && (index == 0 || rows_gap(rows, index) == 0);
         index++) {
        const Row *row = rows.rows[index];
        if (row->signs != 0 || row->text[strlen(row->text) - 1] == delimiter) {
            return 0;
        }
        changes += index > 0 && row->counts[cut] != rows.rows[index - 1]->counts[cut];
        widest = MAX(row->counts[cut], widest);
    }
    return changes >= FEWEST_RAGGED_CHANGES ? widest : 0;
}

static void try_cut(Fit *best, Fit fit, Rows all) {
    const Rows rows = rows_from(all, fit.skip);
    for (unsigned sample = 0; sample < WIDTH_SAMPLES && sample < rows.count; sample++) {
        if (rows.rows[sample]->counts[fit.cut] != fit.width) {
            fit.width = rows.rows[sample]->counts[fit.cut];
            try_width(best, fit, all);
        }
    }
    if (cut_is_sheet(fit.cut) && rows.count >= GRID_MIN_SIZE &&
        (rows.rows[0]->counts[fit.cut] > 1 || rows.rows[1]->counts[fit.cut] > 1)) {
        fit.width = ragged_width(rows, fit.cut);
        fit.is_ragged = true;
        try_width(best, fit, all);
    }
}

Fit best_fit(Rows rows) {
    Fit best = {0};
    for (unsigned skip = 0; skip <= MOST_SKIPPED_ROWS && skip < rows.count; skip++) {
        for (Cut cut = 0; cut < CUT_COUNT; cut++) {
            try_cut(&best, (Fit){.skip = skip, .cut = cut}, rows);
        }
        /* A perfect fit ends the search, unless this row may be a header: one that counts up, is
         * empty, or tops a grid of another size than the classic one. */
        const Row *row = rows.rows[skip];
        if (best.score >= SCORE_WHOLE + BONUS_CLEAR_END && !row->counts_up &&
            row->kind != ROW_VOID && (best.size == CLASSIC_SIZE || skip > 0)) {
            break;
        }
    }
    return best;
}
