/* What the prompt offers to complete a command line with. */
#ifndef SUDOKU_EDITOR_COMMANDS_COMPLETION_H
#define SUDOKU_EDITOR_COMMANDS_COMPLETION_H

#include "sudoku/editor/prompt.h"

/* A Completer, whose context is the Editor. */
Completions completions_find(const void *context, const char *line, bool with_paths);

#endif
