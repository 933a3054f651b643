/* Opening a list of steps, and choosing from it. A zeroed StepList is closed. */
#ifndef SUDOKU_EDITOR_SCREENS_STEP_LIST_H
#define SUDOKU_EDITOR_SCREENS_STEP_LIST_H

#include "sudoku/editor/step_list.h"

/* Takes the hints, of which the first is a step, and selects the first. The list is closed. */
void step_list_open(StepList *list, HintList *hints, bool is_path);
void step_list_close(StepList *list);

/* Selects the first step of a group. */
void step_list_select_group(StepList *list, size_t group);
/* Moves the selection. Returns false if that is not what the key does. */
bool step_list_press(StepList *list, Key key, unsigned page_rows);

#endif
