/* Commands that ask for a hint, the solve path and the glossary. */
#include "commands/background.h"
#include "commands/dialogs.h"
#include "commands/handlers.h"
#include "screens/page.h"
#include "state.h"

#include <stdio.h>

typedef struct {
    Job job;
    HintList hints;
    HintRequest request;
} HintJob;

static void run_hints(Job *job) {
    HintJob *search = (HintJob *)job;
    Budget budget = job_budget(job, BUDGET_UNLIMITED);
    budget.work_limit = BUDGET_USUAL_WORK; /* or a count without end would hold up an easy step */
    search->hints = hint_list_find(&job->position, search->request, &budget);
}

static void release_hints(Job *job) {
    hint_list_free(&((HintJob *)job)->hints);
}

static bool start_search(Editor *editor, const JobType *type, HintRequest request) {
    HintJob *search = job_create(type, editor, &editor->document.puzzle);
    search->request = request;
    search->request.symbols = editor_symbols(editor);
    return background_start(editor, &search->job);
}

static void finish_hint(Job *job) {
    Editor *editor = job->owner;
    Hint *found = &((HintJob *)job)->hints.items[0];
    /* The screen says so already. */
    if (found->kind == HINT_SOLVED && editor_is_solved(editor)) {
        hints_dismiss(editor->hints);
    } else {
        hints_receive(editor->hints, found);
    }
}

bool command_hint(Editor *editor, const Call *call) {
    static const JobType type = {.activity = "Looking for a hint",
                                 .size = sizeof(HintJob),
                                 .run = run_hints,
                                 .finish = finish_hint,
                                 .release = release_hints};
    (void)call;
    if (editor_hint(editor)->stage != STAGE_NONE) {
        hints_advance(editor->hints, &editor->document, values_upkeep(&editor->settings));
        return true;
    }
    if (jobs_running(editor->jobs) == &type) {
        hints_hurry(editor->hints);
        return true;
    }
    hints_expect(editor->hints);
    return start_search(editor, &type, (HintRequest){.scope = HINTS_NEXT});
}

static void finish_path(Job *job) {
    Editor *editor = job->owner;
    const HintList *hints = &((HintJob *)job)->hints;
    Page *page = dialog_open_page(editor, "Solve path");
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
    Page *page = dialog_open_page(editor, "Glossary");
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
