/* Running command lines. */
#ifndef SUDOKU_EDITOR_COMMANDS_RUN_H
#define SUDOKU_EDITOR_COMMANDS_RUN_H

#include "sudoku/editor/command.h"

#include <glib.h>

/* Runs a line if the editor's state allows its command. Returns false after telling the user why it
 * was not done. The line may be one that the command itself frees. */
bool command_run(Editor *editor, const char *line);
bool command_run_formatted(Editor *editor, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
