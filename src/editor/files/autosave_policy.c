/* The timing of autosaves. */
#include "files/autosave_policy.h"

#include "sudoku/base/clock.h"
#include "sudoku/base/memory.h"

#include <stdlib.h>

enum {
    /* With the time that a write takes, this is what a kill can lose. */
    SNAPSHOT_DELAY_MS = 150,
    /* The clock alone is not worth a write each second. */
    CLOCK_SAVE_MS = 10000,
    /* Looking at a grid for this long is work, even before the first move. */
    STUDY_MS = 30000,
    /* Long enough to hear of a refusal, too short for a slow disk to be felt. */
    HAND_OVER_MS = 5,
};

struct AutosavePolicy {
    Document *document;
    Messages *messages;
    const int64_t *now_ms;
    AutosaveStore *store;
    AutosaveWriter *writer;

    uint32_t id;
    Baseline baseline;
    bool is_wanted;
    bool is_failing;
    int64_t due_ms; /* when the next snapshot is taken */
    uint64_t saved_elapsed_ms;
};

AutosavePolicy *autosave_create(Document *document, Messages *messages,
                                const Environment *environment, const int64_t *now_ms) {
    AutosavePolicy *policy = memory_allocate(1, sizeof(AutosavePolicy));
    AutosaveStore *store = autosave_store_open(environment->state_folder);
    *policy = (AutosavePolicy){.document = document,
                               .messages = messages,
                               .now_ms = now_ms,
                               .store = store,
                               .writer = autosave_writer_start(store, environment->wake_descriptor),
                               .id = autosave_store_new_id(),
                               .due_ms = NO_DEADLINE};
    return policy;
}

void autosave_free(AutosavePolicy *policy) {
    autosave_writer_stop(policy->writer);
    autosave_store_close(policy->store);
    baseline_free(&policy->baseline);
    free(policy);
}

void autosave_follow(AutosavePolicy *policy, Document *document) {
    policy->document = document;
}

AutosaveStore *autosave_store_of(const AutosavePolicy *policy) {
    return policy->store;
}

AutosaveWriter *autosave_writer_of(const AutosavePolicy *policy) {
    return policy->writer;
}

void autosave_note_change(AutosavePolicy *policy) {
    if (policy->is_wanted && policy->due_ms == NO_DEADLINE) {
        policy->due_ms = *policy->now_ms + SNAPSHOT_DELAY_MS;
    }
}

void autosave_note_work(AutosavePolicy *policy) {
    policy->is_wanted = true;
    policy->document->puzzle.origin.changed_at_ms = clock_wall_ms();
    autosave_note_change(policy);
}

void autosave_note_study(AutosavePolicy *policy) {
    const Session *session = &policy->document->puzzle.session;
    if (!policy->is_wanted &&
        (session->is_paused || session->elapsed_ms >= policy->saved_elapsed_ms + STUDY_MS)) {
        autosave_note_work(policy);
    }
}

void autosave_note_file(AutosavePolicy *policy, Baseline baseline) {
    baseline_free(&policy->baseline);
    policy->baseline = baseline;
}

void autosave_abandon(AutosavePolicy *policy) {
    policy->is_wanted = false;
}

static bool is_solved(const Document *document) {
    return document->puzzle.session.mode == MODE_SOLVE && document_is_solved(document);
}

AutosaveLabel autosave_label(const AutosavePolicy *policy) {
    const Puzzle *puzzle = &policy->document->puzzle;
    AutosaveLabel label = {.id = policy->id};
    label.key =
        puzzle->origin.path != NULL ? policy->baseline.clues : puzzle_clue_fingerprint(puzzle);
    if (is_solved(policy->document)) {
        label.state = WORK_SOLVED;
    } else if (puzzle->history->revision_count == 1) {
        label.state = WORK_UNTOUCHED;
    }
    return label;
}

static void take_snapshot(AutosavePolicy *policy) {
    /* Deleting the lock file lets another running copy take the autosave, which then stays its. */
    if (!autosave_store_claim(policy->store, policy->id)) {
        policy->id = autosave_store_new_id();
    }
    Puzzle snapshot = puzzle_copy(&policy->document->puzzle);
    policy->saved_elapsed_ms = snapshot.session.elapsed_ms;
    policy->due_ms = NO_DEADLINE;
    autosave_writer_submit(policy->writer, autosave_label(policy), &snapshot);
}

/* Resetting the clock moves it back. */
static uint64_t unsaved_clock_ms(const AutosavePolicy *policy) {
    const uint64_t elapsed = policy->document->puzzle.session.elapsed_ms;
    const uint64_t saved = policy->saved_elapsed_ms;
    return elapsed > saved ? elapsed - saved : saved - elapsed;
}

int64_t autosave_deadline(const AutosavePolicy *policy) {
    return policy->due_ms;
}

void autosave_save_if_due(AutosavePolicy *policy) {
    if (policy->is_wanted &&
        (*policy->now_ms >= policy->due_ms || unsaved_clock_ms(policy) >= CLOCK_SAVE_MS)) {
        take_snapshot(policy);
    }
}

static bool is_missing(const AutosavePolicy *policy) {
    const AutosaveLabel label = autosave_label(policy);
    return !autosave_writer_is_writing(policy->writer, label) &&
           (!autosave_store_has(policy->store, label) ||
            !autosave_store_claim(policy->store, label.id));
}

static bool is_behind(const AutosavePolicy *policy) {
    return policy->is_wanted &&
           (policy->due_ms != NO_DEADLINE || unsaved_clock_ms(policy) > 0 ||
            !autosave_writer_is_working(policy->writer, NULL) || is_missing(policy));
}

void autosave_flush(AutosavePolicy *policy) {
    autosave_writer_flush(policy->writer);
    if (is_behind(policy)) {
        take_snapshot(policy);
        autosave_writer_flush(policy->writer);
    }
    autosave_report_health(policy);
}

void autosave_submit(AutosavePolicy *policy) {
    if (is_behind(policy)) {
        take_snapshot(policy);
    }
}

void autosave_hand_over(AutosavePolicy *policy) {
    autosave_submit(policy);
    autosave_writer_wait(policy->writer, HAND_OVER_MS);
    autosave_report_health(policy);
}

void autosave_report_health(AutosavePolicy *policy) {
    Error error;
    const bool is_failing = !autosave_writer_is_working(policy->writer, &error);
    if (is_failing == policy->is_failing) {
        return;
    }
    policy->is_failing = is_failing;
    if (is_failing) {
        message_tell(policy->messages, TONE_WARNING,
                     "Autosave is not working (%s). {write} saves to a file", error.message);
        message_hold(policy->messages);
    } else {
        message_tell(policy->messages, TONE_GOOD, "Autosave is working again");
    }
}

void autosave_append_farewell(const AutosavePolicy *policy, GString *out) {
    Error error;
    if (!autosave_writer_is_working(policy->writer, &error)) {
        g_string_append_printf(out, "The puzzle was not autosaved: %s\n", error.message);
    } else if (policy->is_wanted && !is_solved(policy->document)) {
        g_string_append(out, "Your work is saved. To continue: sudoku-tui --resume\n");
    }
}

void autosave_let_go(AutosavePolicy *policy, bool keeps_claim) {
    autosave_submit(policy);
    if (policy->is_wanted && !keeps_claim) {
        autosave_writer_release(policy->writer, policy->id);
    }
    policy->id = autosave_store_new_id();
    policy->is_wanted = false;
    policy->saved_elapsed_ms = policy->document->puzzle.session.elapsed_ms;
    policy->due_ms = NO_DEADLINE;
}

void autosave_begin(AutosavePolicy *policy) {
    const Puzzle *puzzle = &policy->document->puzzle;
    autosave_note_file(policy, baseline_recall(puzzle, puzzle_clue_fingerprint(puzzle)));
    policy->saved_elapsed_ms = puzzle->session.elapsed_ms;
}

bool autosave_take_over(AutosavePolicy *policy, AutosaveLabel label) {
    policy->baseline.clues = label.key;
    if (!autosave_store_claim(policy->store, label.id)) {
        return false;
    }
    policy->id = label.id;
    policy->is_wanted = true;
    autosave_note_change(policy);
    return true;
}

bool autosave_is_wanted(const AutosavePolicy *policy) {
    return policy->is_wanted;
}

bool autosave_is_failing(const AutosavePolicy *policy) {
    return policy->is_failing;
}

bool autosave_is_open(const AutosavePolicy *policy, AutosaveLabel label) {
    return label.id == policy->id;
}

const Baseline *autosave_baseline(const AutosavePolicy *policy) {
    return &policy->baseline;
}

const char *autosave_describe_unsaved(const AutosavePolicy *policy) {
    return baseline_describe_unsaved(&policy->baseline, &policy->document->puzzle);
}
