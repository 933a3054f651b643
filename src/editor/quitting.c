/* Waits, after the user has quit, for a job that outlives the editor. */
#include "quitting.h"

#include "state.h"

bool quitting_is_waiting(const Editor *editor) {
    const JobType *job = jobs_running(editor->jobs);
    return editor->has_quit && job != NULL && job->outlives_editor;
}

static void press(Editor *editor, Key key) {
    if (key == KEY_ESCAPE || key == KEY_INTERRUPT) {
        jobs_cancel(editor->jobs);
    }
}

const ScreenEvents quitting_events = {.press = press};

void quitting_settle(Editor *editor) {
    if (quitting_is_waiting(editor)) {
        editor->screen = SCREEN_GRID;
        editor->has_waited_to_quit = true;
    }
}

void quitting_append_farewell(Editor *editor, GString *farewell) {
    if (editor->has_waited_to_quit) {
        jobs_cancel(editor->jobs);
        g_string_append_printf(farewell, "%s\n", messages_current(editor->messages).text);
    }
}
