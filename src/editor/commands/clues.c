/* Commands that add or remove givens with the solver's help. Each is one undo step. */
#include "sudoku/compose/clues.h"
#include "commands/background.h"
#include "commands/dialogs.h"
#include "commands/handlers.h"
#include "state.h"

typedef struct {
    Job job;
    Symmetry symmetry;
    bool minimises;
    Random random;
    DigitSet clues[GRID_MAX_CELLS];
    Verdict verdict;
    bool is_minimal;
} CluesJob;

static void run(Job *job) {
    CluesJob *work = (CluesJob *)job;
    g_auto(Solver) solver = solver_make(job->position.rules);
    Budget budget = job_budget(job, BUDGET_UNLIMITED);
    if (work->minimises) {
        budget.work_limit = BUDGET_USUAL_WORK; /* what it has taken away by then is kept */
    }
    puzzle_clues(&job->position, work->clues);
    work->verdict = work->minimises ? clues_minimise(&solver, work->clues, work->symmetry,
                                                     &work->random, &budget, &work->is_minimal)
                                    : clues_make_unique(&solver, work->clues, work->symmetry,
                                                        &work->random, &budget);
}

/* Returns how many cells changed. */
static unsigned set_clues(Document *document, const DigitSet *clues) {
    DigitSet before[GRID_MAX_CELLS];
    puzzle_clues(&document->puzzle, before);
    unsigned count = 0;
    for (CellIndex index = 0; index < document->puzzle.rules->cell_count; index++) {
        if (clues[index] == before[index]) {
            continue;
        }
        Cell cell = document->puzzle.cells[index];
        cell.is_given = digit_set_count(clues[index]) == 1;
        cell.value = cell.is_given ? digit_set_first(clues[index]) : 0;
        cell.allowed = 0;
        document_set_cell(document, index, cell);
        count++;
    }
    return count;
}

static void finish(Job *job) {
    Editor *editor = job->owner;
    const CluesJob *work = (CluesJob *)job;
    if (work->verdict == VERDICT_NONE) {
        message_fail(editor->messages, "The givens have no solution; mend that first");
    } else if (work->verdict == VERDICT_SEVERAL) {
        message_fail(editor->messages,
                     "There are several solutions. :unique adds givens until there is one");
    } else if (work->verdict == VERDICT_UNKNOWN) {
        message_fail(editor->messages,
                     "The search was cut short before it could count the solutions");
    } else {
        const unsigned count = set_clues(&editor->document, work->clues);
        document_commit(&editor->document, work->minimises ? "minimise" : "make-unique");
        message_say(editor->messages, "%s %u given%s", work->minimises ? "Removed" : "Added", count,
                    plural(count));
        if (work->minimises && work->symmetry != SYMMETRY_NONE) {
            message_say(editor->messages,
                        "With the symmetry, a given goes only if its partners can too");
        }
        if (work->minimises && !work->is_minimal) {
            message_say(editor->messages, "The search was cut short, so more may be able to go");
        }
    }
}

bool command_clues(Editor *editor, const Call *call) {
    static const JobType type = {
        .activity = "Trying clues", .size = sizeof(CluesJob), .run = run, .finish = finish};
    if (!dialog_may_count(editor)) {
        return false;
    }
    const Puzzle *puzzle = &editor->document.puzzle;
    CluesJob *work = job_create(&type, editor, puzzle);
    work->symmetry = (Symmetry)editor_setting(editor, SETTING_SYMMETRY);
    work->minimises = call->command->variant == CLUES_MINIMISE;
    /* Undoing and trying again gives another result. */
    work->random = random_make(random_fresh_seed(), 0);
    return background_start(editor, &work->job);
}
