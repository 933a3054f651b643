#include "keeper.h"

#include "message.h"
#include "sudoku/base/clock.h"

enum {
    /* With the time that a write takes, this is what a kill can lose. */
    SNAPSHOT_DELAY_MS = 150,
    /* The clock alone is not worth a write each second. */
    CLOCK_SAVE_MS = 10000,
    /* Long enough to hear of a refusal, too short for a slow disk to be felt. */
    HAND_OVER_MS = 15,
};

void keeper_start(Editor *editor, int wake_descriptor) {
    AutosaveStore *shelf = autosave_store_open(editor->state_folder);
    editor->keeper = (Keeper){.shelf = shelf,
                              .writer = autosave_writer_start(shelf, wake_descriptor),
                              .due_ms = NO_DEADLINE};
}

void keeper_stop(Editor *editor) {
    autosave_writer_stop(editor->keeper.writer);
    autosave_store_close(editor->keeper.shelf);
}

void keeper_touch(Editor *editor) {
    Keeper *keeper = &editor->keeper;
    if (keeper->is_kept && keeper->due_ms == NO_DEADLINE) {
        keeper->due_ms = editor->now_ms + SNAPSHOT_DELAY_MS;
    }
}

void keeper_keep(Editor *editor) {
    editor->keeper.is_kept = true;
    editor->document.puzzle.origin.changed_at_ms = clock_wall_ms();
    keeper_touch(editor);
}

static AutosaveLabel label_of(const Editor *editor) {
    const Puzzle *puzzle = &editor->document.puzzle;
    AutosaveLabel label = {.id = editor->keeper.id};
    label.key =
        puzzle->origin.path != NULL ? editor->keeper.file_clues : puzzle_clue_fingerprint(puzzle);
    if (editor_is_solved(editor)) {
        label.state = WORK_SOLVED;
    } else if (puzzle->history->revision_count == 1) {
        label.state = WORK_UNTOUCHED;
    }
    return label;
}

static void take_snapshot(Editor *editor) {
    Keeper *keeper = &editor->keeper;
    Puzzle snapshot = puzzle_copy(&editor->document.puzzle);
    keeper->saved_elapsed_ms = snapshot.session.elapsed_ms;
    keeper->due_ms = NO_DEADLINE;
    autosave_writer_submit(keeper->writer, label_of(editor), &snapshot);
}

static uint64_t unsaved_clock_ms(const Editor *editor) {
    const uint64_t elapsed = editor->document.puzzle.session.elapsed_ms;
    const uint64_t saved = editor->keeper.saved_elapsed_ms;
    return elapsed > saved ? elapsed - saved : saved - elapsed;
}

void keeper_report_health(Editor *editor) {
    Error error;
    const bool is_failing = !autosave_writer_is_working(editor->keeper.writer, &error);
    if (is_failing == editor->keeper.is_failing) {
        return;
    }
    editor->keeper.is_failing = is_failing;
    if (is_failing) {
        editor_tell(editor, TONE_WARNING, "Autosave is not working (%s). %s saves to a file",
                    error.message, editor_key(editor, "write").text);
        message_hold(editor);
    } else {
        editor_tell(editor, TONE_GOOD, "Autosave is working again");
    }
}

void keeper_save_if_due(Editor *editor) {
    const Keeper *keeper = &editor->keeper;
    if (keeper->is_kept &&
        (editor->now_ms >= keeper->due_ms || unsaved_clock_ms(editor) >= CLOCK_SAVE_MS)) {
        take_snapshot(editor);
    }
}

static bool is_behind(const Editor *editor) {
    const Keeper *keeper = &editor->keeper;
    return keeper->is_kept && (keeper->due_ms != NO_DEADLINE || unsaved_clock_ms(editor) > 0 ||
                               !autosave_writer_is_working(keeper->writer, NULL));
}

void keeper_flush(Editor *editor) {
    autosave_writer_flush(editor->keeper.writer);
    if (is_behind(editor)) {
        take_snapshot(editor);
        autosave_writer_flush(editor->keeper.writer);
    }
    keeper_report_health(editor);
}

bool keeper_hand_over(Editor *editor) {
    if (is_behind(editor)) {
        take_snapshot(editor);
    }
    const bool is_written = autosave_writer_wait(editor->keeper.writer, HAND_OVER_MS);
    keeper_report_health(editor);
    return is_written;
}

void keeper_let_go(Editor *editor) {
    Keeper *keeper = &editor->keeper;
    /* While a write is still to come, the claim has to stay. */
    if (keeper->is_kept && keeper_hand_over(editor) && !keeper->is_failing) {
        autosave_store_release(keeper->shelf, keeper->id);
    }
    keeper->id = autosave_store_new_id();
    keeper->is_kept = false;
    keeper->saved_elapsed_ms = editor->document.puzzle.session.elapsed_ms;
    keeper->due_ms = NO_DEADLINE;
}

bool editor_has_unsaved_clues(const Editor *editor) {
    const Puzzle *puzzle = &editor->document.puzzle;
    return puzzle->origin.path != NULL &&
           puzzle_clue_fingerprint(puzzle) != editor->keeper.file_clues;
}

void editor_abandon(Editor *editor) {
    editor->keeper.is_kept = false;
}
