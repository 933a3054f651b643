/* Takes in the results of the work with files, and lets the user stop it. */
#ifndef SUDOKU_EDITOR_COMMANDS_FILE_TASKS_H
#define SUDOKU_EDITOR_COMMANDS_FILE_TASKS_H

#include "sudoku/editor/command.h"

/* Finishes the tasks that are done, if the screen allows. */
void file_tasks_collect(Editor *editor);
/* Waits for every task, and for those that it leads to, and collects them. */
void file_tasks_finish(Editor *editor);
/* For Esc: stops what the user is waiting for, but only asks about a save. False if there is
 * nothing to stop. */
bool file_tasks_interrupt(Editor *editor);

#endif
