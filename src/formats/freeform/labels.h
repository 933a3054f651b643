/* Lines around a puzzle that may state a rule: "Variant: killer", "Cages:", "[Thermos]", or a list
 * of cells. Other prose is a caption. */
#ifndef FORMATS_FREEFORM_LABELS_H
#define FORMATS_FREEFORM_LABELS_H

#include "text/line.h"

/* Adds what a line of prose or a comment states to a list of unread.h, unless it is harmless. */
void labels_add_unread(const Line *line, char **names);

#endif
