/* The keys that are bound before the config file has its say. */
#ifndef SUDOKU_EDITOR_COMMANDS_DEFAULT_KEYS_H
#define SUDOKU_EDITOR_COMMANDS_DEFAULT_KEYS_H

#include "input/keymap.h"
#include "sudoku/editor/settings.h"

/* Those of the command table, and the digits. */
Keymap default_keys_make(void);
/* Adds or removes the digit row of a French keyboard. */
void default_keys_set_keyboard(Keymap *keymap, Keyboard keyboard);

#endif
