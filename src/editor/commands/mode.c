/* Commands that switch the mode, and set the puzzle's words. */
#include "commands/background.h"
#include "commands/dialogs.h"
#include "commands/handlers.h"
#include "state.h"

/* Too short for Tab to feel slow, and enough for any 9x9. */
enum {
    HURRY_MS = 8
};

/* Gives the count, and then the search for a typo, a moment to finish. */
static void hurry_analysis(Editor *editor) {
    const ClueReport *report = editor_clue_report(editor);
    for (int part = 0; part < 2 && (!report->has_count || (report->verdict == VERDICT_NONE &&
                                                           report->typo_advice == NULL));
         part++) {
        background_schedule(editor);
        background_collect(editor, HURRY_MS);
    }
}

/* What Edit mode was showing must not vanish unread as the solving starts. */
static void warn_of_faulty_givens(Editor *editor) {
    const ClueReport *report = editor_clue_report(editor);
    const Document *document = &editor->document;
    if (!validator_is_valid(&document->validator) ||
        document->puzzle.history->revision_count == 1) {
        return;
    }
    hurry_analysis(editor);
    if (report->verdict == VERDICT_NONE) {
        message_tell(editor->messages, TONE_WARNING,
                     "The givens have no solution; {mode} goes back to mend them");
        message_say(editor->messages, "%s", report->typo_advice != NULL ? report->typo_advice : "");
    } else if (report->verdict == VERDICT_SEVERAL &&
               (report->is_count_exact ||
                puzzle_given_count(&document->puzzle) >= 2 * document->puzzle.rules->size)) {
        message_tell(
            editor->messages, TONE_WARNING,
            "The givens have several solutions. If one is missing, {mode} goes back to add it");
    }
}

bool command_mode(Editor *editor, const Call *call) {
    Session *session = &editor->document.puzzle.session;
    const bool was_editing = session->mode == MODE_EDIT;
    const bool edits =
        call->command->variant < 0 ? !was_editing : call->command->variant == MODE_EDIT;
    if (!edits && was_editing) {
        warn_of_faulty_givens(editor);
    }
    session->mode = edits ? MODE_EDIT : MODE_SOLVE;
    session->pen = PEN_VALUE;
    return true;
}

bool command_caption(Editor *editor, const Call *call) {
    const CaptionKind kind = (CaptionKind)call->command->variant;
    if (editor->is_configuring) {
        workspace_set_author(editor->workspace, call->argument);
        return true;
    }
    if (call->argument[0] == '\0' && !call->is_forced) {
        g_autofree char *line = g_strdup_printf(
            "%s! %s", call->command->name, captions_get(&editor->document.puzzle.captions, kind));
        return dialog_open_prompt(editor, line);
    }
    document_set_caption(&editor->document, kind, call->argument);
    document_commit(&editor->document, call->command->name);
    return true;
}
