/* The lines entered at the prompt, kept between runs. The file is read when first needed, and as it
 * is a convenience, failing to read or write it is not worth a message. */
#ifndef SUDOKU_EDITOR_INPUT_PROMPT_HISTORY_H
#define SUDOKU_EDITOR_INPUT_PROMPT_HISTORY_H

#include <stddef.h>

typedef struct PromptHistory PromptHistory;

/* With a NULL folder nothing is read or written. */
PromptHistory *prompt_history_create(const char *state_folder);
/* Writes the file if there are new lines. */
void prompt_history_free(PromptHistory *history);

/* Leaves out an empty line, and one that repeats the last. */
void prompt_history_add(PromptHistory *history, const char *line);
/* The line entered `age` lines ago, from 1; NULL past the oldest. */
const char *prompt_history_recall(PromptHistory *history, size_t age);

#endif
