#include "survey.h"

#include "message.h"
#include "sudoku/base/memory.h"
#include "sudoku/compose/analysis.h"
#include "typos.h"

#include <stdlib.h>

/* Seconds to minutes at most, whatever the size, so that an idle editor does become idle. */
enum {
    SEARCH_NODES = 2000000,
    RATING_NODES = 30000000
};

/* What a job found is in its own Survey, from which `finish` takes the one part. */
typedef struct {
    Job job;
    Survey found;
    Solver solver;
    DigitSet clues[GRID_MAX_CELLS];
    const char *symbols;
} SurveyJob;

void survey_clear(Survey *survey) {
    text_free(survey->typo_advice);
    text_free(survey->overlay_summary);
    free(survey->annotations);
    *survey = (Survey){0};
}

void survey_follow_clues(Editor *editor) {
    const uint64_t clues = puzzle_clue_fingerprint(&editor->document.puzzle);
    if (clues != editor->survey.clues) {
        survey_clear(&editor->survey);
        editor->survey.clues = clues;
    }
}

static void release(Job *job) {
    SurveyJob *survey = (SurveyJob *)job;
    solver_free(&survey->solver);
    survey_clear(&survey->found);
}

static void run_count(Job *job) {
    SurveyJob *survey = (SurveyJob *)job;
    Budget budget = job_budget(job, SEARCH_NODES);
    Solutions solutions;
    survey->found.verdict =
        solver_count(&survey->solver, survey->clues, SOLUTION_COUNT_CAP, &budget, &solutions);
    survey->found.solution_count = solutions.count;
    survey->found.is_count_exact = solutions.is_exact;
}

static void finish_count(Job *job, Editor *editor) {
    const Survey *found = &((SurveyJob *)job)->found;
    editor->survey.has_count = true;
    editor->survey.verdict = found->verdict;
    editor->survey.solution_count = found->solution_count;
    editor->survey.is_count_exact = found->is_count_exact;
}

static void run_rating(Job *job) {
    SurveyJob *survey = (SurveyJob *)job;
    Rater *rater = rater_create();
    Budget budget = job_budget(job, RATING_NODES);
    survey->found.rating = rater_rate(rater, job->position.rules, survey->clues,
                                      (RatingOptions){.is_unique = true}, &budget);
    rater_free(rater);
}

static void finish_rating(Job *job, Editor *editor) {
    editor->survey.has_rating = true;
    editor->survey.rating = ((SurveyJob *)job)->found.rating;
}

static void run_typos(Job *job) {
    SurveyJob *survey = (SurveyJob *)job;
    Budget budget = job_budget(job, SEARCH_NODES);
    survey->found.typo_advice = g_string_new(NULL);
    typos_find(&job->position, survey->symbols, &budget, &survey->found.typos,
               survey->found.typo_advice);
}

static void finish_typos(Job *job, Editor *editor) {
    Survey *found = &((SurveyJob *)job)->found;
    editor->survey.has_typos = true;
    editor->survey.typos = found->typos;
    editor->survey.typo_advice = found->typo_advice;
    found->typo_advice = NULL;
}

static bool find_candidates(SurveyJob *survey, Budget *budget) {
    const Puzzle *puzzle = &survey->job.position;
    TrueCandidates candidates;
    const bool is_complete =
        analysis_deciding_candidates(&survey->solver, survey->clues, budget, &candidates);
    unsigned deciding = 0;
    for (unsigned cell = 0; cell < puzzle->rules->cell_count; cell++) {
        if (!puzzle->cells[cell].is_given) {
            survey->found.annotations[cell].shown =
                candidates.possible[cell] | candidates.undecided[cell];
            survey->found.annotations[cell].placed = candidates.deciding[cell];
            deciding += digit_set_count(candidates.deciding[cell]);
        }
    }
    g_string_append(survey->found.overlay_summary, "True candidates: each is in some solution");
    if (deciding > 0) {
        g_string_append_printf(survey->found.overlay_summary, ". %u marked would make it unique",
                               deciding);
    }
    return is_complete;
}

static bool find_redundant(SurveyJob *survey, Budget *budget) {
    Redundancy redundancy;
    const bool is_complete =
        analysis_redundancy(&survey->solver, survey->clues, budget, &redundancy);
    for (unsigned cell = 0; cell < survey->job.position.rules->cell_count; cell++) {
        survey->found.annotations[cell].is_flagged = cell_set_has(&redundancy.redundant, cell);
    }
    const unsigned count = cell_set_count(&redundancy.redundant);
    g_string_append_printf(survey->found.overlay_summary, "%u redundant clue%s%s", count,
                           plural(count), count > 0 ? ": any one of those marked can go" : "");
    return is_complete;
}

static bool find_differences(SurveyJob *survey, Budget *budget) {
    TrueCandidates candidates;
    const bool is_complete =
        analysis_candidates(&survey->solver, survey->clues, budget, &candidates);
    unsigned count = 0;
    for (unsigned cell = 0; cell < survey->job.position.rules->cell_count; cell++) {
        if (digit_set_count(candidates.possible[cell]) > 1) {
            survey->found.annotations[cell] =
                (Annotation){.is_tinted = true, .shown = candidates.possible[cell]};
            count++;
        }
    }
    g_string_append_printf(survey->found.overlay_summary,
                           count > 0 ? "The solutions differ in the %u marked cells"
                                     : "No cell differs between solutions",
                           count);
    return is_complete;
}

static void run_overlay(Job *job) {
    static bool (*const finders[OVERLAY_COUNT])(SurveyJob *, Budget *) = {
        [OVERLAY_CANDIDATES] = find_candidates,
        [OVERLAY_REDUNDANT] = find_redundant,
        [OVERLAY_DIFFERENCES] = find_differences};
    SurveyJob *survey = (SurveyJob *)job;
    Budget budget = job_budget(job, SEARCH_NODES);
    survey->found.annotations =
        memory_allocate(job->position.rules->cell_count, sizeof(Annotation));
    survey->found.overlay_summary = g_string_new(NULL);
    if (!finders[survey->found.overlay](survey, &budget)) {
        g_string_append(survey->found.overlay_summary, " (incomplete: the search was cut short)");
    }
}

static void finish_overlay(Job *job, Editor *editor) {
    Survey *found = &((SurveyJob *)job)->found;
    Survey *survey = &editor->survey;
    free(survey->annotations);
    text_free(survey->overlay_summary);
    survey->overlay = found->overlay;
    survey->annotations = found->annotations;
    survey->overlay_summary = found->overlay_summary;
    *found = (Survey){0};
}

#define SURVEY_JOB(name) \
    { .size = sizeof(SurveyJob), .run = run_##name, .finish = finish_##name, .release = release }

static const JobType count_job = SURVEY_JOB(count);
static const JobType rating_job = SURVEY_JOB(rating);
static const JobType typos_job = SURVEY_JOB(typos);
static const JobType overlay_job = SURVEY_JOB(overlay);

const JobType *survey_wanted(const Editor *editor) {
    const Survey *survey = &editor->survey;
    const Overlay overlay = (Overlay)editor_setting(editor, SETTING_OVERLAY);
    if (editor->document.puzzle.session.mode != MODE_EDIT) {
        return NULL;
    }
    if (!survey->has_count) {
        return &count_job;
    }
    if (survey->verdict == VERDICT_NONE) {
        /* A conflict shows where the trouble is already. */
        return survey->has_typos || !validator_is_valid(&editor->document.validator) ? NULL
                                                                                     : &typos_job;
    }
    if (overlay != OVERLAY_NONE && overlay != survey->overlay) {
        return &overlay_job;
    }
    return survey->verdict == VERDICT_ONE && !survey->has_rating ? &rating_job : NULL;
}

Job *survey_create_job(const Editor *editor, const JobType *type) {
    SurveyJob *survey = job_create(type, &editor->document.puzzle);
    survey->found.overlay = (Overlay)editor_setting(editor, SETTING_OVERLAY);
    survey->solver = solver_make(survey->job.position.rules);
    puzzle_clues(&survey->job.position, survey->clues);
    survey->symbols = editor_symbols(editor);
    return &survey->job;
}
