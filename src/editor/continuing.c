#include "continuing.h"

#include "keeper.h"
#include "message.h"
#include "sudoku/base/memory.h"
#include "sudoku/store/file.h"

#include <stdlib.h>
#include <string.h>

static bool is_same_place(const Origin *a, const Origin *b) {
    return a->path != NULL && b->path != NULL && a->index == b->index &&
           strcmp(a->path, b->path) == 0;
}

/* Whether it has nothing that continuing from `saved` would hide. */
static bool adds_nothing(const Puzzle *opened, const Puzzle *saved) {
    const PuzzleParts work = PART_ENTRIES | PART_CENTRE_MARKS | PART_CORNER_MARKS | PART_COLOURS;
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

static ContinuationKind compare(const Puzzle *saved, const Puzzle *opened) {
    if (!is_same_place(&saved->origin, &opened->origin)) {
        return is_same_puzzle(saved, opened) ? CONTINUATION_FOUND : CONTINUATION_NONE;
    }
    /* A file that was only touched, or changed in another of its puzzles, has nothing newer. */
    if (saved->origin.fingerprint == opened->origin.fingerprint) {
        return CONTINUATION_FOUND;
    }
    return saved->origin.changed_at_ms > file_changed_at(opened->origin.path)
               ? CONTINUATION_NEWER_THAN_FILE
               : CONTINUATION_OLDER_THAN_FILE;
}

/* The latest work on this very file comes before any other on the same puzzle. */
Continuation continuing_find(Editor *editor, const AutosaveListing *listing, const Puzzle *opened) {
    const uint64_t key = puzzle_clue_fingerprint(opened);
    Continuation best = {0};
    bool is_settled = false;
    for (size_t index = 0; index < listing->count; index++) {
        const AutosaveEntry *entry = &listing->entries[index];
        Puzzle saved = {0};
        Error error;
        if (entry->label.key != key || (is_settled && best.kind != CONTINUATION_NEWER_THAN_FILE)) {
            continue;
        }
        if (!autosave_store_load(editor->keeper.shelf, entry, &saved, &error)) {
            editor_notify(editor, &error);
            continue;
        }
        best.file_is_on_shelf |= puzzle_work_fingerprint(&saved) == opened->origin.fingerprint;
        const ContinuationKind kind = is_settled ? CONTINUATION_NONE : compare(&saved, opened);
        const bool is_here = is_same_place(&saved.origin, &opened->origin);
        if (kind != CONTINUATION_NONE && (is_here || best.kind == CONTINUATION_NONE)) {
            puzzle_free(&best.puzzle);
            best = (Continuation){kind, entry->label, saved, best.file_is_on_shelf};
            is_settled = is_here;
        } else {
            puzzle_free(&saved);
        }
    }
    return best;
}

static Continuation find_on_shelf(Editor *editor, const Puzzle *opened) {
    AutosaveListing listing = autosave_store_list(editor->keeper.shelf);
    const Continuation found = continuing_find(editor, &listing, opened);
    autosave_listing_free(&listing);
    return found;
}

/* A slow disk is waited for only if it may be about to change the answer. */
Continuation continuing_look_up(Editor *editor, const Puzzle *opened) {
    if (keeper_hand_over(editor)) {
        return find_on_shelf(editor, opened);
    }
    const bool is_coming =
        autosave_writer_is_writing(editor->keeper.writer, puzzle_clue_fingerprint(opened));
    Continuation found = find_on_shelf(editor, opened);
    if (is_coming || found.kind != CONTINUATION_NONE) {
        puzzle_free(&found.puzzle);
        keeper_flush(editor);
        found = find_on_shelf(editor, opened);
    }
    return found;
}

bool continuing_move_origin(Puzzle *saved, const Puzzle *opened) {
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

void continuing_shelve_file_version(Editor *editor, const Puzzle *opened) {
    Puzzle copy = puzzle_copy(opened);
    free(copy.origin.path);
    copy.origin.path = NULL;
    const AutosaveLabel label = {.key = puzzle_clue_fingerprint(&copy),
                                 .id = autosave_store_new_id()};
    autosave_writer_submit(editor->keeper.writer, label, &copy);
}

void continuing_report(Editor *editor, ContinuationKind kind) {
    const KeyName open = editor_key(editor, "open");
    if (kind == CONTINUATION_OLDER_THAN_FILE) {
        editor_say(editor, "The file is newer than your autosave, which %s still lists", open.text);
    } else if (kind == CONTINUATION_NEWER_THAN_FILE) {
        editor_say(editor, "Your autosave is newer than the file, whose version %s lists",
                   open.text);
    } else if (kind == CONTINUATION_FOUND && editor_has_unsaved_clues(editor)) {
        editor_say(editor, "Continuing with your unsaved changes. :revert goes back to the file");
    } else if (kind == CONTINUATION_FOUND && editor_is_modified(editor) &&
               !editor_is_solved(editor)) {
        editor_say(editor, "Continuing where you left off. :restart begins again");
    }
}
