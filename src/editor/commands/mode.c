/* Commands that switch the mode, and set the puzzle's words. */
#include "commands.h"
#include "jobs.h"
#include "message.h"
#include "prompting.h"
#include "sudoku/base/memory.h"

#include <stdlib.h>

/* What Edit mode was showing must not vanish unread as the solving starts. */
static void warn_of_faulty_givens(Editor *editor) {
    const Survey *survey = &editor->survey;
    const Document *document = &editor->document;
    if (!validator_is_valid(&document->validator) ||
        document->puzzle.history->revision_count == 1) {
        return;
    }
    jobs_hurry_survey(editor);
    const KeyName key = editor_key(editor, "mode");
    if (survey->verdict == VERDICT_NONE) {
        editor_tell(editor, TONE_WARNING, "The givens have no solution; %s goes back to mend them",
                    key.text);
        editor_say(editor, "%s", survey->typo_advice->str);
    } else if (survey->verdict == VERDICT_SEVERAL &&
               (survey->is_count_exact ||
                puzzle_given_count(&document->puzzle) >= 2 * document->puzzle.rules->size)) {
        editor_tell(editor, TONE_WARNING,
                    "The givens have several solutions. If one is missing, %s goes back to add it",
                    key.text);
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
        free(editor->default_author);
        editor->default_author = g_strdup(call->argument);
        return true;
    }
    if (call->argument[0] == '\0' && !call->is_forced) {
        g_autoptr(GString) line = g_string_new(NULL);
        g_string_append_printf(line, "%s! %s", call->command->name,
                               captions_get(&editor->document.puzzle.captions, kind));
        prompt_open(editor, line->str);
        return true;
    }
    document_set_caption(&editor->document, kind, call->argument);
    document_commit(&editor->document, call->command->name);
    return true;
}
