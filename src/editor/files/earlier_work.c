/* Compares a puzzle with the autosaves that have its clues. */
#include "files/earlier_work.h"

#include "sudoku/store/file.h"

#include <stdlib.h>
#include <string.h>

static bool is_same_place(const Origin *a, const Origin *b) {
    return a->path != NULL && b->path != NULL && a->index == b->index &&
           strcmp(a->path, b->path) == 0;
}

/* Whether it has nothing that continuing from `saved` would hide. */
static bool adds_nothing(const Puzzle *opened, const Puzzle *saved) {
    const PuzzleParts work = PART_ENTRIES | PART_CENTRE_MARKS | PART_CORNER_MARKS | PART_COLOURS |
                             PART_MARK_COLOURS | PART_STRIKES;
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        const char *text = opened->captions.texts[kind];
        if (text != NULL && strcmp(text, captions_get(&saved->captions, kind)) != 0) {
            return false;
        }
    }
    return (puzzle_parts(opened) & work) == 0 &&
           puzzle_work_fingerprint(opened) == puzzle_fingerprint(opened);
}

/* The same puzzle, met in another file or pasted again. */
static bool is_same_puzzle(const Puzzle *saved, const Puzzle *opened) {
    const bool has_clues =
        puzzle_given_count(opened) > 0 ||
        (puzzle_parts(opened) & (PART_VARIANT_RULES | PART_CANDIDATE_CLUES)) != 0;
    return has_clues && puzzle_clue_fingerprint(saved) == puzzle_clue_fingerprint(opened) &&
           (saved->origin.fingerprint == opened->origin.fingerprint || adds_nothing(opened, saved));
}

static EarlierKind compare(const Puzzle *saved, const Puzzle *opened) {
    if (!is_same_place(&saved->origin, &opened->origin)) {
        return is_same_puzzle(saved, opened) ? EARLIER_FOUND : EARLIER_NONE;
    }
    /* A file that was only touched, or changed in another of its puzzles, has nothing newer. */
    if (saved->origin.fingerprint == opened->origin.fingerprint) {
        return EARLIER_FOUND;
    }
    return saved->origin.changed_at_ms > file_changed_at(opened->origin.path)
               ? EARLIER_NEWER_THAN_FILE
               : EARLIER_OLDER_THAN_FILE;
}

/* The latest work on this very file comes before any other on the same puzzle. It takes the
 * listing. */
static EarlierWork choose(const AutosaveStore *store, AutosaveListing listing, const Puzzle *opened,
                          Messages *messages) {
    EarlierWork best = {0};
    bool is_settled = false;
    for (size_t index = 0; index < listing.count; index++) {
        const AutosaveEntry *entry = &listing.entries[index];
        Puzzle saved = {0};
        Error error;
        if (is_settled && best.kind != EARLIER_NEWER_THAN_FILE) {
            break;
        }
        if (!autosave_store_load(store, entry, &saved, &error)) {
            message_warn_of(messages, &error);
            continue;
        }
        best.is_file_autosaved |= puzzle_work_fingerprint(&saved) == opened->origin.fingerprint;
        const EarlierKind kind = is_settled ? EARLIER_NONE : compare(&saved, opened);
        const bool is_here = is_same_place(&saved.origin, &opened->origin);
        if (kind != EARLIER_NONE && (is_here || best.kind == EARLIER_NONE)) {
            puzzle_free(&best.puzzle);
            best = (EarlierWork){kind, entry->label, saved, best.is_file_autosaved};
            is_settled = is_here;
        } else {
            puzzle_free(&saved);
        }
    }
    autosave_listing_free(&listing);
    return best;
}

EarlierWork earlier_work_find(const AutosaveStore *store, const Puzzle *opened,
                              Messages *messages) {
    const uint64_t key = puzzle_clue_fingerprint(opened);
    return choose(store, autosave_index_find(autosave_store_index(store), key), opened, messages);
}

/* A slow disk is waited for only if it may be about to change the answer. */
EarlierWork earlier_work_look_up(AutosavePolicy *autosave, const Puzzle *opened,
                                 Messages *messages) {
    const AutosaveStore *store = autosave_store_of(autosave);
    AutosaveIndex *index = autosave_store_index(store);
    AutosaveWriter *writer = autosave_writer_of(autosave);
    const AutosaveLabel wanted = {.key = puzzle_clue_fingerprint(opened)};
    autosave_submit(autosave);
    if (autosave_writer_is_writing(writer, wanted)) {
        autosave_flush(autosave);
    }
    autosave_index_try_refresh(index);
    /* A write under another key may be taking one of these away. */
    AutosaveListing listing = autosave_index_find(index, wanted.key);
    bool is_changing = false;
    for (size_t place = 0; place < listing.count; place++) {
        const AutosaveLabel label = listing.entries[place].label;
        is_changing |=
            autosave_writer_is_writing(writer, label) || !autosave_store_has(store, label);
    }
    if (!is_changing) {
        return choose(store, listing, opened, messages);
    }
    autosave_listing_free(&listing);
    autosave_flush(autosave);
    return earlier_work_find(store, opened, messages);
}

bool earlier_work_move_origin(Puzzle *saved, const Puzzle *opened) {
    const Origin old = saved->origin;
    if (opened->origin.path == NULL) {
        return true;
    }
    const bool is_same_content = old.fingerprint == opened->origin.fingerprint;
    const bool is_free = is_same_content || old.path == NULL || !file_exists(old.path);
    saved->origin = opened->origin;
    saved->origin.path = g_strdup(opened->origin.path);
    saved->origin.changed_at_ms = old.changed_at_ms;
    saved->origin.saved_revision = is_same_content ? old.saved_revision : 0;
    free(old.path);
    return is_free;
}
