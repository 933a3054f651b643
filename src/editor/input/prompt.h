/* The `:` prompt: a line editor with history and completion. It knows no commands. */
#ifndef SUDOKU_EDITOR_INPUT_PROMPT_H
#define SUDOKU_EDITOR_INPUT_PROMPT_H

#include "sudoku/editor/event.h"
#include "sudoku/editor/prompt.h"

typedef struct Prompt Prompt;

/* Finds what could end the line. Folders are read only `with_paths`, when Tab asks for it. */
typedef Completions Completer(const void *context, const char *line, bool with_paths);

/* The history is kept in `state_folder`, which may be NULL, as may the completer. */
Prompt *prompt_create(const char *state_folder, Completer *completer, const void *context);
void prompt_free(Prompt *prompt);
/* What there is to draw. */
const PromptLine *prompt_line(const Prompt *prompt);

/* Starts a line with `typed`, and after it a `suggestion` that typing replaces; it may be "". */
void prompt_start(Prompt *prompt, const char *typed, const char *suggestion);
/* Types the text at the cursor, made printable. A line that would get too long stays as it is. */
void prompt_insert(Prompt *prompt, const char *text, size_t length);
/* Returns the line once it is entered, "" if it is cancelled, and otherwise NULL. */
const char *prompt_press(Prompt *prompt, Key key);

#endif
