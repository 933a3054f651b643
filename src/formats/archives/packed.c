/* Reads an archive's bytes, and keeps count of them. */
#include "archives/packed.h"

bool packed_read_more(Packed *packed, Error *error) {
    const size_t kept = packed->bytes->len;
    size_t length = 0;
    const bool is_read =
        packed->source(packed->context, text_extend(packed->bytes, PACKED_BLOCK_SIZE),
                       PACKED_BLOCK_SIZE, &length, error);
    length = is_read ? length : 0;
    g_string_truncate(packed->bytes, kept + length);
    packed->packed_count += length;
    packed->is_at_end = length == 0;
    return is_read;
}

bool packed_charge(Packed *packed, uint64_t count, Error *error) {
    const uint64_t limit =
        MAX(packed->packed_count * READER_MAX_UNPACKED_RATIO, READER_UNPACKED_ALLOWANCE);
    packed->unpacked_count += MIN(count, limit + 1);
    return packed->unpacked_count <= limit ||
           error_set(error,
                     "this file unpacks to more than the limit of %d MB or %d times its size",
                     READER_UNPACKED_ALLOWANCE >> 20, READER_MAX_UNPACKED_RATIO);
}
