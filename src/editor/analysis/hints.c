/* Steps a hint through its stages, and applies it. */
#include "analysis/hints.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>

struct Hints {
    Messages *messages;
    ShownHint shown;
    unsigned presses_waiting; /* made while the hint was being found */
    CellSet wrong_entries;
};

Hints *hints_create(Messages *messages) {
    Hints *hints = memory_allocate(1, sizeof(Hints));
    hints->messages = messages;
    return hints;
}

void hints_free(Hints *hints) {
    hints_dismiss(hints);
    free(hints);
}

void hints_dismiss(Hints *hints) {
    hint_free(&hints->shown.hint);
    *hints = (Hints){.messages = hints->messages};
}

const ShownHint *hints_shown(const Hints *hints) {
    return &hints->shown;
}

CellSet *hints_wrong_entries(Hints *hints) {
    return &hints->wrong_entries;
}

void hints_scroll_to(Hints *hints, unsigned scroll) {
    hints->shown.scroll = scroll;
}

void hints_expect(Hints *hints) {
    hints->presses_waiting = 0;
}

void hints_hurry(Hints *hints) {
    hints->presses_waiting++;
}

void hints_receive(Hints *hints, Hint *found) {
    const unsigned presses = hints->presses_waiting;
    hints_dismiss(hints);
    if (found->kind >= HINT_SOLVED) {
        message_tell(hints->messages, found->kind == HINT_SOLVED ? TONE_GOOD : TONE_WARNING, "%s",
                     found->nudge);
        if (found->kind == HINT_NO_SOLUTION) {
            message_say(hints->messages, "Edit mode shows the likely slip");
        }
        return;
    }
    hints->shown.hint = *found;
    *found = (Hint){0};
    /* Impatient presses go as far as the explanation, and never apply what was not seen. */
    hints->shown.stage = presses < STAGE_WHY ? (HintStage)(STAGE_WHERE + presses) : STAGE_WHY;
}

static void apply(Hints *hints, Document *document, MarkUpkeep upkeep) {
    const Hint *hint = &hints->shown.hint;
    g_autoptr(GString) result = g_string_new(NULL);
    if (hint->kind == HINT_STEP) {
        hint_append_result(hint, document->puzzle.rules->size, result);
    } else {
        g_string_append(result, "mended");
    }
    if (hint->step.placements.count > 0) {
        document->puzzle.session.cursor = hint->step.placements.items[0].cell;
    }
    hint_apply(hint, document);
    values_commit(document, upkeep, "hint");
    message_say(hints->messages, "%s%s%s", hint->title, result->len > 0 ? ": " : "", result->str);
    hints_dismiss(hints);
}

void hints_advance(Hints *hints, Document *document, MarkUpkeep upkeep) {
    hints->shown.scroll = 0;
    if (hints->shown.stage == STAGE_WHY) {
        apply(hints, document, upkeep);
    } else {
        hints->shown.stage++;
    }
}
