/* Hints in stages, the solve path, and the glossary. */
#include "commands.h"
#include "dialogs.h"
#include "hints.h"
#include "jobs.h"
#include "message.h"

#include <stdio.h>

void hints_dismiss(Editor *editor) {
    hint_free(&editor->assistance.hint);
    editor->assistance = (Assistance){0};
}

bool hints_scroll(Editor *editor, Key key) {
    Assistance *assistance = &editor->assistance;
    uint64_t scroll = assistance->scroll;
    const bool scrolls =
        key == KEY_ARROW_UP || key == KEY_ARROW_DOWN || key == KEY_PAGE_UP || key == KEY_PAGE_DOWN;
    if (assistance->stage == STAGE_NONE || editor->viewport.scroll_limit == 0 || !scrolls) {
        return false;
    }
    dialog_move(editor, key, editor->viewport.scroll_limit, &scroll);
    assistance->scroll = (unsigned)scroll;
    return true;
}

static void apply_hint(Editor *editor) {
    const Hint *hint = &editor->assistance.hint;
    Puzzle *puzzle = &editor->document.puzzle;
    g_autoptr(GString) result = g_string_new(NULL);
    if (hint->kind == HINT_STEP) {
        hint_append_result(hint, puzzle->rules->size, result);
    } else {
        g_string_append(result, "mended");
    }
    if (hint->step.placements.count > 0) {
        puzzle->session.cursor = hint->step.placements.items[0].cell;
    }
    hint_apply(hint, &editor->document);
    document_commit(&editor->document, "hint");
    editor_say(editor, "%s%s%s", hint->title, result->len > 0 ? ": " : "", result->str);
    hints_dismiss(editor);
}

static void advance_stage(Editor *editor) {
    Assistance *assistance = &editor->assistance;
    assistance->scroll = 0;
    if (assistance->stage == STAGE_WHY) {
        apply_hint(editor);
    } else {
        assistance->stage++;
    }
}

typedef struct {
    Job job;
    HintList hints;
    HintRequest request;
} HintJob;

static void run_hints(Job *job) {
    HintJob *search = (HintJob *)job;
    Budget budget = job_budget(job, BUDGET_UNLIMITED);
    search->hints = hint_list_find(&job->position, search->request, &budget);
}

static void release_hints(Job *job) {
    hint_list_free(&((HintJob *)job)->hints);
}

static bool start_search(Editor *editor, const JobType *type, HintRequest request) {
    HintJob *search = job_create(type, &editor->document.puzzle);
    search->request = request;
    search->request.symbols = editor_symbols(editor);
    return jobs_start(editor, &search->job);
}

static void finish_hint(Job *job, Editor *editor) {
    Hint *found = &((HintJob *)job)->hints.items[0];
    const unsigned presses = editor->assistance.presses_waiting;
    hints_dismiss(editor);
    if (found->kind == HINT_SOLVED && editor_is_solved(editor)) {
        return;
    }
    if (found->kind >= HINT_SOLVED) {
        editor_tell(editor, found->kind == HINT_SOLVED ? TONE_GOOD : TONE_WARNING, "%s",
                    found->nudge);
        if (found->kind == HINT_NO_SOLUTION) {
            editor_say(editor, "Edit mode shows the likely typo");
        }
        return;
    }
    editor->assistance.hint = *found;
    *found = (Hint){0};
    /* Impatient presses go as far as the explanation, and never apply what was not seen. */
    editor->assistance.stage = presses < STAGE_WHY ? (HintStage)(STAGE_WHERE + presses) : STAGE_WHY;
}

bool command_hint(Editor *editor, const Call *call) {
    static const JobType type = {.activity = "Looking for a hint",
                                 .size = sizeof(HintJob),
                                 .run = run_hints,
                                 .finish = finish_hint,
                                 .release = release_hints};
    (void)call;
    if (editor->assistance.stage != STAGE_NONE) {
        advance_stage(editor);
        return true;
    }
    if (editor->job == &type) {
        editor->assistance.presses_waiting++;
        return true;
    }
    editor->assistance.presses_waiting = 0;
    return start_search(editor, &type, (HintRequest){.scope = HINTS_NEXT});
}

static void finish_path(Job *job, Editor *editor) {
    const HintList *hints = &((HintJob *)job)->hints;
    Page *page = page_open(editor, "Solve path");
    for (size_t index = 0; index < hints->count; index++) {
        const Hint *hint = &hints->items[index];
        if (hint->kind != HINT_STEP) {
            page_add(page, PARAGRAPH_TEXT, NULL, "%s", hint->explanation);
            continue;
        }
        char term[64];
        snprintf(term, sizeof term, "%3zu  %s", index + 1, hint->title);
        g_autoptr(GString) result = g_string_new(NULL);
        hint_append_result(hint, job->position.rules->size, result);
        page_add(page, PARAGRAPH_ENTRY, term, "%u.%u  %s", hint->step.rating / 10U,
                 hint->step.rating % 10U, result->str);
    }
}

bool command_path(Editor *editor, const Call *call) {
    static const JobType type = {.activity = "Finding the solve path",
                                 .size = sizeof(HintJob),
                                 .run = run_hints,
                                 .finish = finish_path,
                                 .release = release_hints};
    (void)call;
    return start_search(editor, &type,
                        (HintRequest){.scope = HINTS_PATH, .starts_from_clues = true});
}

bool command_glossary(Editor *editor, const Call *call) {
    (void)call;
    Page *page = page_open(editor, "Glossary");
    page_add(page, PARAGRAPH_HEADING, NULL, "Words");
    page_add(page, PARAGRAPH_ENTRY, "r3c5", "The cell in row 3, column 5.");
    page_add(page, PARAGRAPH_ENTRY, "House",
             "A row, column, box or other group in which no digit repeats.");
    page_add(page, PARAGRAPH_ENTRY, "Sees", "Two cells see each other when they share a house.");
    page_add(page, PARAGRAPH_ENTRY, "Candidate",
             "A digit that a cell can still take. r2c3<>7 removes one.");
    page_add(page, PARAGRAPH_HEADING, NULL, "Techniques, easiest first");
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        const TechniqueType *type = technique_type(technique);
        page_add(page, PARAGRAPH_ENTRY, type->title, "%s", type->glossary);
    }
    page->next_key = KEY_TAB;
    page->next_label = "keys";
    page->next_command = "help";
    return true;
}
