/* What the kinds of archive share: their packed bytes, and the limit on what those unpack to. */
#ifndef FORMATS_ARCHIVES_PACKED_H
#define FORMATS_ARCHIVES_PACKED_H

#include "sudoku/formats/reader.h"

enum {
    PACKED_BLOCK_SIZE = 1 << 16
};

typedef struct {
    ByteSource source;
    void *context;
    GString *bytes; /* read, and not yet dropped by their user */
    bool is_at_end;
    uint64_t packed_count, unpacked_count; /* bytes so far */
} Packed;

/* Appends the source's next block to `bytes`, or sets `is_at_end`. */
bool packed_read_more(Packed *packed, Error *error);
/* Counts unpacked bytes, and fails once they are past the limit. */
bool packed_charge(Packed *packed, uint64_t count, Error *error);

/* One kind of archive. */
typedef struct {
    const char *signature;
    /* Returns the state for the other two, or NULL with the error. */
    void *(*open)(Packed *packed, Error *error);
    /* Appends some more text, which may be none, or sets `*is_over`. */
    bool (*step)(void *state, GString *text, bool *is_over, Error *error);
    void (*close)(void *state);
} ArchiveKind;

#endif
