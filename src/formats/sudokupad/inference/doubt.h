/* What the rules text says beyond the chosen readings, and which readings that puts in doubt. */
#ifndef FORMATS_SUDOKUPAD_INFERENCE_DOUBT_H
#define FORMATS_SUDOKUPAD_INFERENCE_DOUBT_H

#include "sudokupad/inference/support.h"

/* Both are for a text in which all the chosen readings have been explained. */

/* Whether the text seems to state no other rule. */
bool prose_is_explained(const Prose *prose);
/* Whether the rest of the text may change what the family's marks mean. */
bool reading_is_in_doubt(const Reading *reading, const Family *family, const Prose *prose);

#endif
