/* The jobs that count, rate and find overlays, and the order in which they run. */
#include "analysis/clue_analysis.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>

/* Seconds to minutes at most, whatever the size, so that an idle editor does become idle. */
enum {
    SEARCH_NODES = 2000000,
    RATING_NODES = 30000000
};

struct ClueAnalysis {
    uint64_t clues; /* their fingerprint */
    ClueReport report;
    OverlayResult overlay;
};

/* A job adds its one part to a copy of the report, which replaces the report when it finishes. */
typedef struct {
    Job job;
    ClueReport report;
    OverlayResult overlay;
} AnalysisJob;

ClueAnalysis *clue_analysis_create(void) {
    return memory_allocate(1, sizeof(ClueAnalysis));
}

static void forget(ClueAnalysis *analysis) {
    analysis->report = (ClueReport){0};
    overlay_free(&analysis->overlay);
}

void clue_analysis_free(ClueAnalysis *analysis) {
    forget(analysis);
    free(analysis);
}

void clue_analysis_follow(ClueAnalysis *analysis, const Puzzle *puzzle) {
    const uint64_t clues = puzzle_clue_fingerprint(puzzle);
    if (clues != analysis->clues) {
        forget(analysis);
        analysis->clues = clues;
    }
}

const ClueReport *clue_analysis_report(const ClueAnalysis *analysis) {
    return &analysis->report;
}

const OverlayResult *clue_analysis_overlay(const ClueAnalysis *analysis) {
    return &analysis->overlay;
}

static void run_count(Job *job) {
    AnalysisJob *work = (AnalysisJob *)job;
    Budget budget = job_budget(job, SEARCH_NODES);
    Solutions solutions;
    solver_count_puzzle(&job->position, SOLUTION_COUNT_CAP, &budget, &solutions);
    work->report = (ClueReport){.has_count = true,
                                .verdict = solutions.verdict,
                                .solution_count = solutions.count,
                                .is_count_exact = solutions.is_exact};
}

static void run_rating(Job *job) {
    AnalysisJob *work = (AnalysisJob *)job;
    DigitSet clues[GRID_MAX_CELLS];
    puzzle_clues(&job->position, clues);
    Rater *rater = rater_create();
    Budget budget = job_budget(job, RATING_NODES);
    work->report.rating =
        rater_rate(rater, job->position.rules, clues, (RatingOptions){.is_unique = true}, &budget);
    work->report.has_rating = true;
    rater_free(rater);
}

static void run_hints(Job *job) {
    ClueReport *report = &((AnalysisJob *)job)->report;
    Budget budget = job_budget(job, RATING_NODES);
    report->do_hints_solve = hint_find_hardest(&job->position, &budget, &report->hardest_hint);
    report->has_followed_hints = true;
}

static void run_overlay(Job *job) {
    AnalysisJob *work = (AnalysisJob *)job;
    Budget budget = job_budget(job, SEARCH_NODES);
    work->overlay = overlay_find(work->overlay.kind, &job->position, &budget);
}

static void finish_report(Job *job) {
    AnalysisJob *work = (AnalysisJob *)job;
    ClueAnalysis *analysis = job->owner;
    analysis->report = work->report;
}

static void finish_overlay(Job *job) {
    AnalysisJob *work = (AnalysisJob *)job;
    ClueAnalysis *analysis = job->owner;
    overlay_free(&analysis->overlay);
    analysis->overlay = work->overlay;
    work->overlay = (OverlayResult){0};
}

static void release(Job *job) {
    AnalysisJob *work = (AnalysisJob *)job;
    overlay_free(&work->overlay);
}

#define ANALYSIS_JOB(run_it, finish_it) \
    { .size = sizeof(AnalysisJob), .run = (run_it), .finish = (finish_it), .release = release }

static const JobType count_job = ANALYSIS_JOB(run_count, finish_report);
static const JobType rating_job = ANALYSIS_JOB(run_rating, finish_report);
static const JobType hints_job = ANALYSIS_JOB(run_hints, finish_report);
static const JobType overlay_job = ANALYSIS_JOB(run_overlay, finish_overlay);

const JobType *clue_analysis_next(const ClueAnalysis *analysis, const Document *document,
                                  Overlay overlay) {
    const ClueReport *report = &analysis->report;
    if (document->puzzle.session.mode != MODE_EDIT) {
        return NULL;
    }
    if (!report->has_count) {
        return &count_job;
    }
    if (report->verdict == VERDICT_NONE) {
        return NULL;
    }
    if (overlay != OVERLAY_NONE && overlay != analysis->overlay.kind) {
        return &overlay_job;
    }
    if (report->verdict != VERDICT_ONE || report->has_followed_hints) {
        return NULL;
    }
    return report->has_rating ? &hints_job : &rating_job;
}

Job *clue_analysis_create_job(ClueAnalysis *analysis, const JobType *type, const Puzzle *puzzle,
                              Overlay overlay) {
    AnalysisJob *work = job_create(type, analysis, puzzle);
    work->report = analysis->report;
    work->overlay.kind = overlay;
    return &work->job;
}
