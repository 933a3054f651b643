#include "jobs.h"

#include "message.h"
#include "series.h"
#include "survey.h"

enum {
    GRACE_MS = 40,
    HURRY_MS = 8,
    ANNOUNCE_MS = 120
};

bool jobs_start(Editor *editor, Job *job) {
    jobs_cancel(editor);
    editor->job = job->type;
    editor->job_started_ms = editor->now_ms;
    worker_submit(editor->worker, job);
    if (jobs_are_busy(editor)) {
        jobs_collect(editor, GRACE_MS);
    }
    return true;
}

void jobs_cancel(Editor *editor) {
    if (jobs_are_busy(editor)) {
        editor_say(editor, "%s was cancelled", editor->job->activity);
    }
    if (editor->job != NULL) {
        worker_submit(editor->worker, NULL);
        editor->job = NULL;
    }
}

bool jobs_are_busy(const Editor *editor) {
    return editor->job != NULL && editor->job->activity != NULL;
}

/* A result must not change the puzzle behind a question about it, nor replace a dialog. */
bool jobs_can_finish(const Editor *editor) {
    return editor->job != NULL && (editor->screen == SCREEN_GRID || !jobs_are_busy(editor));
}

void jobs_collect(Editor *editor, unsigned wait_ms) {
    Job *job = jobs_can_finish(editor) ? worker_take(editor->worker, wait_ms) : NULL;
    if (job != NULL) {
        editor->job = NULL;
        job->type->finish(job, editor);
        job_free(job);
    }
}

void jobs_schedule(Editor *editor) {
    if (jobs_are_busy(editor)) {
        return;
    }
    const JobType *wanted = survey_wanted(editor);
    if (wanted != NULL && wanted != editor->job) {
        jobs_start(editor, survey_create_job(editor, wanted));
    } else if (editor->job == NULL) {
        series_count_in_background(editor);
    }
}

void jobs_hurry_survey(Editor *editor) {
    const Survey *survey = &editor->survey;
    for (int part = 0; part < 2 && (!survey->has_count ||
                                    (survey->verdict == VERDICT_NONE && !survey->has_typos));
         part++) {
        jobs_schedule(editor);
        jobs_collect(editor, HURRY_MS);
    }
}

int64_t jobs_deadline(const Editor *editor) {
    return jobs_are_busy(editor) ? editor->now_ms + ANNOUNCE_MS : NO_DEADLINE;
}

bool editor_describe_activity(const Editor *editor, GString *out) {
    const int64_t running_ms = editor->now_ms - editor->job_started_ms;
    if (!jobs_are_busy(editor) || running_ms < ANNOUNCE_MS) {
        return false;
    }
    const unsigned attempts = worker_progress(editor->worker);
    g_string_append_printf(out, "%s... ", editor->job->activity);
    duration_append((uint64_t)running_ms, out);
    if (attempts > 0) {
        g_string_append_printf(out, ", %u tried", attempts);
    }
    return true;
}
