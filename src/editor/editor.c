/* The editor's life and its time. */
#include "browsing.h"
#include "dialogs.h"
#include "hints.h"
#include "jobs.h"
#include "keeper.h"
#include "message.h"
#include "opening.h"
#include "prompting.h"
#include "series.h"
#include "settle.h"
#include "sudoku/base/memory.h"
#include "survey.h"

#include <stdlib.h>

enum {
    HIDDEN_CLOCK_TICK_MS = 10000,
    STUDY_MS = 30000
};

Editor *editor_create(const Environment *environment) {
    Editor *editor = memory_allocate(1, sizeof(Editor));
    editor->now_ms = environment->now_ms;
    editor->message.text = g_string_new(NULL);
    editor->effects.clipboard = g_string_new(NULL);
    editor->prompt = (Prompt){.line = g_string_new(NULL),
                              .typed = g_string_new(NULL),
                              .history = g_ptr_array_new_with_free_func(g_free),
                              .completions.words = g_ptr_array_new_with_free_func(g_free)};
    editor->settings = settings_initial();
    editor->keymap = keymap_default();
    editor->state_folder = g_strdup(environment->state_folder);
    editor->packs_folder = g_strdup(environment->packs_folder);
    editor->worker = worker_create(environment->wake_descriptor);
    keeper_start(editor, environment->wake_descriptor);
    const Layout layout = layout_classic(GRID_DEFAULT_SIZE);
    opening_start_blank(editor, &layout, NULL);
    return editor;
}

static void say_farewell(Editor *editor, GString *farewell) {
    Error error;
    if (!autosave_writer_is_working(editor->keeper.writer, &error)) {
        g_string_append_printf(farewell, "The puzzle was not autosaved: %s\n", error.message);
    } else if (!editor_is_solved(editor)) {
        g_string_append(farewell, "Your work is saved. To continue: sudoku-tui --resume\n");
    }
}

void editor_destroy(Editor *editor, GString *farewell) {
    keeper_flush(editor);
    if (farewell != NULL && (editor->keeper.is_kept || editor->keeper.is_failing)) {
        say_farewell(editor, farewell);
    }
    while (editor->effects.quit && jobs_can_finish(editor) && editor->job->outlives_editor) {
        jobs_collect(editor, 100);
    }
    worker_destroy(editor->worker);
    keeper_stop(editor);
    prompt_free(editor);
    menu_free(&editor->menu);
    page_free(&editor->page);
    browser_free(&editor->browser);
    hints_dismiss(editor);
    survey_clear(&editor->survey);
    series_close(&editor->series);
    document_free(&editor->document);
    keymap_free(&editor->keymap);
    text_free(editor->message.text);
    text_free(editor->effects.clipboard);
    free(editor->state_folder);
    free(editor->packs_folder);
    free(editor->default_author);
    free(editor);
}

static bool sessions_differ(const Session *a, const Session *b) {
    bool differ = a->is_paused != b->is_paused || a->mode != b->mode || a->pen != b->pen ||
                  a->cursor != b->cursor || a->highlight != b->highlight;
    for (unsigned word = 0; word < CELL_SET_WORDS; word++) {
        differ |= a->selection.words[word] != b->selection.words[word];
    }
    return differ;
}

static Observed observe(const Editor *editor) {
    const Puzzle *puzzle = &editor->document.puzzle;
    return (Observed){puzzle->history->current, puzzle->history->revision_count, puzzle->session};
}

static void drop_stale_advice(Editor *editor) {
    hints_dismiss(editor);
    if (editor->job != NULL && !editor->job->outlives_changes) {
        jobs_cancel(editor);
    }
    survey_follow_clues(editor);
}

void editor_restart_watching(Editor *editor) {
    jobs_cancel(editor);
    drop_stale_advice(editor);
    editor->observed = observe(editor);
    editor_settle(editor);
}

void editor_settle(Editor *editor) {
    const Observed now = observe(editor);
    const Observed *before = &editor->observed;
    if (now.revision != before->revision || now.revision_count != before->revision_count) {
        keeper_keep(editor);
        drop_stale_advice(editor);
    } else if (sessions_differ(&now.session, &before->session)) {
        keeper_touch(editor);
    }
    editor->observed = now;
    /* Studying a grid is work too, even before the first move. */
    if (!editor->keeper.is_kept &&
        (now.session.is_paused ||
         (now.session.elapsed_ms >= editor->keeper.saved_elapsed_ms + STUDY_MS))) {
        keeper_keep(editor);
    }
    editor->is_clock_running =
        now.session.mode == MODE_SOLVE && !now.session.is_paused && !editor_is_solved(editor);
}

bool editor_run(Editor *editor, const char *line) {
    const bool is_done = command_run(editor, line);
    editor_settle(editor);
    return is_done;
}

void editor_tick(Editor *editor, int64_t now_ms) {
    if (editor->is_clock_running && now_ms > editor->now_ms) {
        editor->document.puzzle.session.elapsed_ms += (uint64_t)(now_ms - editor->now_ms);
    }
    editor->now_ms = now_ms;
    jobs_collect(editor, 0);
    editor_settle(editor);
    keeper_report_health(editor);
}

void editor_start_background_work(Editor *editor) {
    jobs_schedule(editor);
    keeper_save_if_due(editor);
}

void editor_finish_jobs(Editor *editor) {
    for (jobs_schedule(editor); jobs_can_finish(editor); jobs_schedule(editor)) {
        jobs_collect(editor, 100);
        editor_settle(editor);
    }
}

static int64_t clock_deadline(const Editor *editor) {
    const bool is_shown = editor_setting(editor, SETTING_CLOCK) != 0;
    if (!editor->is_clock_running || (!is_shown && !editor->keeper.is_kept)) {
        return NO_DEADLINE;
    }
    const uint64_t step = is_shown ? 1000 : HIDDEN_CLOCK_TICK_MS;
    return editor->now_ms + (int64_t)(step - editor->document.puzzle.session.elapsed_ms % step);
}

static int64_t earlier(int64_t a, int64_t b) {
    return a < b ? a : b;
}

int64_t editor_deadline(const Editor *editor) {
    return earlier(clock_deadline(editor), earlier(editor->keeper.due_ms, jobs_deadline(editor)));
}

void editor_sleep(Editor *editor) {
    keeper_flush(editor);
}

void editor_wake(Editor *editor, int64_t now_ms) {
    editor->now_ms = now_ms;
}

void editor_set_viewport(Editor *editor, Viewport viewport) {
    editor->viewport = viewport;
    unsigned *scroll =
        editor->screen == SCREEN_PAGE ? &editor->page.scroll : &editor->assistance.scroll;
    *scroll = *scroll < viewport.scroll_limit ? *scroll : viewport.scroll_limit;
}
