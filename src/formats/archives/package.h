/* A zip file of XML parts, as both kinds of workbook are. minizip unpacks a part, and Expat parses
 * it, a block at a time. */
#ifndef FORMATS_ARCHIVES_PACKAGE_H
#define FORMATS_ARCHIVES_PACKAGE_H

#include "archives/packed.h"

typedef struct Package Package;

/* An element's start or end, or some text. Names come without their namespace's prefix. */
typedef struct {
    const char *name;        /* NULL for text */
    const char **attributes; /* NULL unless it is a start */
    const char *text;
    size_t length;
} PartEvent;

/* Returns false, with the error, to stop the reading. */
typedef bool TakePartEvent(void *state, const PartEvent *event, Error *error);

/* Reads all the packed bytes. The caller frees it with package_free. NULL comes with the error. */
Package *package_open(Packed *packed, Error *error);
void package_free(Package *package);

/* Whether it has a part of this name. It must not be in the middle of one. */
bool package_has(Package *package, const char *name);
/* Begins a part, for package_step to read. */
bool package_begin(Package *package, const char *name, TakePartEvent *take, void *state,
                   Error *error);
/* Parses the part's next block, and sets `*is_over` after the last. */
bool package_step(Package *package, bool *is_over, Error *error);
/* Both of them, for a whole part. */
bool package_read(Package *package, const char *name, TakePartEvent *take, void *state,
                  Error *error);

/* Whether it is the start, or the end, of an element of this name. */
bool part_starts(const PartEvent *event, const char *name);
bool part_ends(const PartEvent *event, const char *name);
/* An attribute of a start, whatever its prefix; "" if it has none such. */
const char *part_attribute(const PartEvent *event, const char *name);

#endif
