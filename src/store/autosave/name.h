/* The names of autosaves: KEY-ID-STATE.sudoku. */
#ifndef STORE_AUTOSAVE_NAME_H
#define STORE_AUTOSAVE_NAME_H

#include "sudoku/store/autosave_index.h"

enum {
    AUTOSAVE_ID_MASK = 0x7FFFFFFF
};

/* For the caller to free. */
char *autosave_name_for(AutosaveLabel label);
/* Whether a file of this name is an autosave at all. */
bool autosave_name_is_listed(const char *name);
/* Returns whether the name is one of ours. A file that the user put there under another counts as
 * unfinished work, with a key of 0 and an id that its name gives. */
bool autosave_name_parse(const char *name, AutosaveLabel *label);

#endif
