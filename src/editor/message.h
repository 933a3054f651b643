/* Talking to the user. What is said during one event is joined into one message. */
#ifndef SUDOKU_EDITOR_MESSAGE_H
#define SUDOKU_EDITOR_MESSAGE_H

#include "sudoku/editor/editor.h"

/* These return true, for a command to end with. Text given as "%s" alone gets a capital. */
bool editor_say(Editor *editor, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool editor_tell(Editor *editor, Tone tone, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* These return false. */
bool editor_fail(Editor *editor, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* "SOURCE:LINE:COLUMN: message". */
bool editor_fail_at(Editor *editor, const char *source, const Error *error);

/* Keeps the message up for a few seconds, however fast the user is typing. */
void message_hold(Editor *editor);
/* Removes it unless it is held. */
void message_expire(Editor *editor);

#endif
