/* Finds simple colouring and remote pairs. Both sort some cells into two colours, such that all the
 * cells of one colour hold a digit and none of the other does.
 *
 * So a cell that sees both colours loses the digit: a trap. And if two cells of one colour see each
 * other, that colour is the one without it: a wrap. */
#include "finders.h"

enum {
    SHORTEST_REMOTE_PAIR = 4, /* a shorter one is just a naked pair */
    LONGEST_REMOTE_PAIR = 12  /* bounds the search, which tries every path */
};

/* Colours the cells that strong links join to `start`, as the draft's chain: each inference is a
 * cell, with the cell and house that gave it its colour. */
static void colour_cluster(Search *search, Candidate start, CellSet *coloured) {
    const Board *board = &search->board;
    Step *step = search_draft(search, digit_set_of(start.digit));
    step_add_inference(step, (Inference){.candidate = start, .is_true = true});
    cell_set_add(coloured, start.cell);
    for (size_t next = 0; next < step->chain.count; next++) {
        const Inference from = step->chain.items[next];
        const IndexList houses = cell_table_row(&board->geometry->full_houses, from.candidate.cell);
        for (unsigned at = 0; at < houses.count; at++) {
            StrongLink link;
            if (!board_strong_link(board, houses.items[at], start.digit, &link)) {
                continue;
            }
            const CellIndex cell = link.ends[link.ends[0] == from.candidate.cell];
            if (!cell_set_has(coloured, cell)) {
                cell_set_add(coloured, cell);
                step_add_inference(
                    step, (Inference){.candidate = {cell, start.digit},
                                      .is_true = !from.is_true,
                                      .reason = from.is_true ? REASON_SEES : REASON_LAST_PLACE,
                                      .cause = from.candidate,
                                      .house = link.house});
            }
        }
    }
}

typedef struct {
    CellSet cells[2]; /* of ROLE_BASE and ROLE_OTHER */
    CellSet seen[2];
} Colours;

static Colours colours_of_draft(const Search *search) {
    Colours colours = {0};
    for (size_t at = 0; at < search->draft.marks.count; at++) {
        const Mark *mark = &search->draft.marks.items[at];
        cell_set_add(&colours.cells[mark->role], mark->cell);
        cells_join(&colours.seen[mark->role], &search->board.rules->peers[mark->cell]);
    }
    return colours;
}

static void offer_trap(Search *search, const Colours *colours) {
    CellSet victims = colours->seen[0];
    cells_keep(&victims, &colours->seen[1]);
    cells_drop(&victims, &colours->cells[0]);
    cells_drop(&victims, &colours->cells[1]);
    search_remove_cells(search, &victims, search->draft.digits);
    search->draft.cost = search->draft.marks.count;
    search_offer(search);
}

static void offer_wraps(Search *search, const Colours *colours) {
    for (unsigned colour = 0; colour < 2; colour++) {
        if (cells_meet(&colours->cells[colour], &colours->seen[colour])) {
            search->draft.eliminations.count = 0;
            search->draft.form = FORM_WRAP;
            search_remove_cells(search, &colours->cells[colour], search->draft.digits);
            search_offer(search);
        }
    }
}

/* Exactly one end of a strong link holds the digit, so the colours alternate along such links. A
 * cluster of just one link is left to simpler techniques.
 *
 * Marks and chain: the coloured cells. */
void find_simple_colouring(Search *search) {
    const Board *board = &search->board;
    for (Digit digit = 1; digit <= board->size && search_spend(search, board->cell_count);
         digit++) {
        CellSet coloured = {0};
        for (CellIndex cell = 0; cell < board->cell_count; cell++) {
            if (!digit_set_has(board->candidates[cell], digit) || cell_set_has(&coloured, cell)) {
                continue;
            }
            colour_cluster(search, (Candidate){cell, digit}, &coloured);
            if (search->draft.marks.count > 2) {
                const Colours colours = colours_of_draft(search);
                offer_trap(search, &colours);
                offer_wraps(search, &colours);
            }
        }
    }
}

static void extend_remote_pair(Search *search, CellIndex *path, unsigned length, CellSet *used) {
    const Board *board = &search->board;
    const CellIndex last = path[length - 1];
    if (length >= SHORTEST_REMOTE_PAIR && path[0] < last) {
        search_draft(search, board->candidates[last]);
        for (unsigned at = 0; at < length; at++) {
            search_mark(search, path[at], ~0U, at % 2 == 0 ? ROLE_BASE : ROLE_OTHER);
        }
        const Colours colours = colours_of_draft(search);
        offer_trap(search, &colours);
    }
    const IndexList peers = cell_table_row(&board->geometry->peers, last);
    if (length == LONGEST_REMOTE_PAIR || !search_spend(search, peers.count)) {
        return;
    }
    for (unsigned at = 0; at < peers.count; at++) {
        const CellIndex next = peers.items[at];
        if (board->candidates[next] == board->candidates[last] && !cell_set_has(used, next)) {
            path[length] = next;
            cell_set_add(used, next);
            extend_remote_pair(search, path, length + 1, used);
            cell_set_remove(used, next);
        }
    }
}

/* Two cells that have the same two candidates and see each other hold one each. So the digits
 * alternate along a path of such cells, and the colouring holds for both digits.
 *
 * Marks: the cells of the chain, in order and in alternate roles. */
void find_remote_pair(Search *search) {
    for (CellIndex cell = 0; cell < search->board.cell_count; cell++) {
        if (bits_are_two(search->board.candidates[cell])) {
            CellIndex path[LONGEST_REMOTE_PAIR] = {cell};
            CellSet used = {0};
            cell_set_add(&used, cell);
            extend_remote_pair(search, path, 1, &used);
        }
    }
}
