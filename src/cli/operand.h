/* An operand is the name of a file, or else a puzzle or a link itself. */
#ifndef CLI_OPERAND_H
#define CLI_OPERAND_H

#include <stdbool.h>

/* Whether it names no file, and was meant as a puzzle, even a mistyped one. */
bool operand_is_puzzle(const char *operand);
/* What messages call it: "<stdin>", "<argument>" or the file's name. */
const char *operand_name(const char *operand);

#endif
