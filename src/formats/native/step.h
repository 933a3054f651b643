/* One step of the history as one string, since an object for each would take many times the memory:
 *
 *     "12 corner-mark r3c5 setup=1 r3c5=x27 r3c6=v4p2"
 *
 * That is the parent, the label, the cursor, the setup if it is not the parent's, and all that each
 * changed cell holds afterwards. */
#ifndef FORMATS_NATIVE_STEP_H
#define FORMATS_NATIVE_STEP_H

#include "native/fields.h"

/* Appends the string of a revision other than the first. */
void step_append(const History *history, uint32_t revision, unsigned size, GString *out);
/* Adds the step to the history, without the `before` of its changes. */
bool step_read(const char *text, unsigned size, History *history, Error *error);

#endif
