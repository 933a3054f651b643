/* Text in another encoding as UTF-8, through iconv. */
#ifndef FORMATS_TEXT_ENCODING_H
#define FORMATS_TEXT_ENCODING_H

#include "sudoku/base/text.h"

/* One zeroed but for its name and unit is ready. iconv is opened on first use. */
typedef struct {
    const char *name;   /* as iconv knows it */
    unsigned unit_size; /* in bytes */
    GIConv converter;
} Encoding;

/* Appends the bytes as UTF-8, with U+FFFD for each bad unit. Returns how many it took: all but a
 * character that is cut off at the end. */
size_t encoding_decode(Encoding *encoding, const char *bytes, size_t length, GString *out);
/* Closes iconv, if it was opened. */
void encoding_free(Encoding *encoding);

#endif
