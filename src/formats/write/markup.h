/* Users' text inside XML or HTML. */
#ifndef FORMATS_WRITE_MARKUP_H
#define FORMATS_WRITE_MARKUP_H

#include "sudoku/base/text.h"

/* Safe both as content and within double quotes. */
void markup_append_escaped(const char *text, GString *out);

#endif
