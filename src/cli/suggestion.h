/* Guesses which subcommand a mistyped word was meant to be. */
#ifndef CLI_SUGGESTION_H
#define CLI_SUGGESTION_H

#include "subcommand.h"

/* The subcommand that is a slip or two away, or that the word abbreviates; NULL if there is none.
 */
const Subcommand *suggestion_for(const char *word);
/* The same for a word that the editor would take for a new file; NULL if it looks like one. */
const Subcommand *suggestion_for_operand(const char *word);

#endif
