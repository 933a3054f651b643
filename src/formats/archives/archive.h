/* A source of text in place of a source of packed bytes: what a gzip file holds, or the sheets of a
 * workbook as CSV. The rest of the reader sees only that text. */
#ifndef FORMATS_ARCHIVES_ARCHIVE_H
#define FORMATS_ARCHIVES_ARCHIVE_H

#include "sudoku/formats/reader.h"

enum {
    ARCHIVE_SIGNATURE_SIZE = 4
};

typedef struct Archive Archive;

/* NULL unless `start`, which is all that the source has given so far, opens an archive. The caller
 * frees it with archive_free, which also takes NULL. */
Archive *archive_open(const GString *start, ByteSource source, void *context);
void archive_free(Archive *archive);

/* A ByteSource, whose context is the archive. It gives all that precedes a fault before it fails.
 */
bool archive_read(void *context, char *bytes, size_t capacity, size_t *length, Error *error);
/* Why it has failed; NULL if it has not. */
const Error *archive_fault(const Archive *archive);

#endif
