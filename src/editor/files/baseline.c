/* Compares a puzzle's clues and captions with its file's. */
#include "files/baseline.h"

Baseline baseline_of(const Puzzle *stored) {
    return (Baseline){puzzle_clue_fingerprint(stored), captions_copy(&stored->captions)};
}

Baseline baseline_recall(const Puzzle *puzzle, uint64_t clues) {
    const History *history = puzzle->history;
    const uint32_t saved = puzzle->origin.saved_revision;
    const Revision revision =
        history_revision(history, saved < history->revision_count ? saved : 0);
    return (Baseline){clues, captions_copy(&history_setup(history, revision.setup)->captions)};
}

Baseline baseline_copy(const Baseline *baseline) {
    return (Baseline){baseline->clues, captions_copy(&baseline->captions)};
}

void baseline_free(Baseline *baseline) {
    captions_free(&baseline->captions);
}

const char *baseline_describe_unsaved(const Baseline *baseline, const Puzzle *puzzle) {
    static const char *const notices[CAPTION_COUNT] = {[CAPTION_TITLE] = "Title not saved",
                                                       [CAPTION_AUTHOR] = "Author not saved",
                                                       [CAPTION_NOTES] = "Notes not saved"};
    if (puzzle->origin.path == NULL) {
        return NULL;
    }
    if (puzzle_clue_fingerprint(puzzle) != baseline->clues) {
        return "Givens not saved";
    }
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        if (g_strcmp0(puzzle->captions.texts[kind], baseline->captions.texts[kind]) != 0) {
            return notices[kind];
        }
    }
    return NULL;
}
