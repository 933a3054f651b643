/* Reads one hint for drawing and printing, and applies it to a document. */
#include "sudoku/logic/hint.h"

#include <stdlib.h>

void hint_free(Hint *hint) {
    free(hint->nudge);
    free(hint->conclusion);
    free(hint->explanation);
    walk_free(&hint->walk);
    free(hint->values);
    free(hint->candidates);
    step_free(&hint->step);
    *hint = (Hint){0};
}

/* Of two frames that disagree about a candidate, as in a contradiction, the upper one shows. */
static void add_frames(const Walk *walk, const Frame *frame, CellIndex cell, HintCell *view) {
    for (; frame != NULL; frame = walk_beneath(walk, frame)) {
        for (uint32_t at = frame->marks.count; at-- > 0;) {
            const Mark *mark = &walk->marks.items[frame->marks.first + at];
            if (mark->cell == cell) {
                const DigitSet fresh = mark->digits & ~(view->first | view->second);
                view->is_in_pattern = true;
                *(mark->role == ROLE_BASE ? &view->first : &view->second) |= fresh;
            }
        }
    }
}

HintCell hint_cell(const Hint *hint, size_t frame, CellIndex cell) {
    const Step *step = &hint->step;
    const DigitSet placed = candidates_in_cell(&step->placements, cell);
    HintCell view = {.candidates = hint->candidates[cell],
                     .removed = candidates_in_cell(&step->eliminations, cell),
                     .placed = placed != 0 ? digit_set_first(placed) : 0};
    if (hint->walk.branch_count > 0) {
        add_frames(&hint->walk, &hint->walk.frames[frame], cell, &view);
        /* Along the way, a candidate of the result is whatever the links have made it. */
        const DigitSet decided = hint->walk.frames[frame].number > 0 ? view.first | view.second : 0;
        view.removed &= ~decided;
        view.placed = (placed & decided) != 0 ? 0 : view.placed;
        return view;
    }
    for (size_t at = 0; at < step->marks.count; at++) {
        const Mark *mark = &step->marks.items[at];
        if (mark->cell == cell) {
            view.is_in_pattern = true;
            *(mark->role == ROLE_BASE ? &view.first : &view.second) |= mark->digits;
        }
    }
    return view;
}

void hint_append_result(const Hint *hint, unsigned size, GString *out) {
    const Step *step = &hint->step;
    for (size_t at = 0; at < step->placements.count; at++) {
        const Candidate placed = step->placements.items[at];
        g_string_append_printf(out, "%s%s=%c", at > 0 ? ", " : "",
                               cell_name(size, placed.cell).text, hint->symbols[placed.digit]);
    }
    for (size_t at = 0; at < step->eliminations.count; at++) {
        const Candidate *gone = &step->eliminations.items[at];
        if (at == 0 || gone[-1].cell != gone->cell) {
            g_string_append(out, at + step->placements.count > 0 ? ", " : "");
            cell_append_name(size, gone->cell, out);
            g_string_append(out, "<>");
        }
        g_string_append_c(out, hint->symbols[gone->digit]);
    }
}

static void place(Document *document, Candidate placed) {
    const Rules *rules = document->validator.rules;
    for (CellIndex cell = 0; cell < rules->cell_count; cell++) {
        Cell content = document->seen[cell];
        if (cell == placed.cell) {
            content.value = placed.digit;
            content.centre = content.corner = 0;
        } else if (rules_are_peers(rules, cell, placed.cell)) {
            content.centre &= ~digit_set_of(placed.digit);
            content.corner &= ~digit_set_of(placed.digit);
        } else {
            continue;
        }
        document_set_cell(document, cell, content);
    }
}

/* The candidate is an entry if the hint is about a mistake. */
static void remove_candidate(const Hint *hint, Document *document, Candidate gone) {
    Cell content = document->seen[gone.cell];
    if (hint->kind == HINT_STEP) {
        content.centre =
            hint->candidates[gone.cell] & ~candidates_in_cell(&hint->step.eliminations, gone.cell);
        content.corner &= ~digit_set_of(gone.digit);
    } else {
        content.value = 0;
    }
    document_set_cell(document, gone.cell, content);
}

bool hint_apply(const Hint *hint, Document *document) {
    const Step *step = &hint->step;
    if (hint->kind == HINT_MISSING_CANDIDATE) {
        const Mark *mark = &step->marks.items[0];
        Cell content = document->seen[mark->cell];
        content.centre |= mark->digits;
        document_set_cell(document, mark->cell, content);
        return true;
    }
    for (size_t at = 0; at < step->eliminations.count; at++) {
        remove_candidate(hint, document, step->eliminations.items[at]);
    }
    for (size_t at = 0; at < step->placements.count; at++) {
        place(document, step->placements.items[at]);
    }
    return step->eliminations.count + step->placements.count > 0;
}
