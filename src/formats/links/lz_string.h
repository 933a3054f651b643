/* The Base64 form of lz-string, a variant of LZW in which literals join the dictionary on first
 * use. Codes are written lowest bit first into a stream that is cut into characters highest bit
 * first. */
#ifndef FORMATS_LINKS_LZ_STRING_H
#define FORMATS_LINKS_LZ_STRING_H

#include "sudoku/base/error.h"

/* `text` is ASCII, and not empty. */
void lz_string_pack(const char *text, GString *out);
/* Appends UTF-8. A space counts as '+', and whatever follows the end of the data is ignored. */
bool lz_string_unpack(const char *packed, GString *out, Error *error);

#endif
