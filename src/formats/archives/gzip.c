/* Drives zlib a block at a time. */
#include "archives/gzip.h"

#include <stdlib.h>
#include <zlib.h>

enum {
    GZIP_WINDOW_BITS = MAX_WBITS + 16 /* how zlib is told to expect gzip's header */
};

typedef struct {
    Packed *packed;
    z_stream stream;
    bool is_between_members;
    uint64_t last_progress; /* the packed count, when text last came */
} Gzip;

static void *open_gzip(Packed *packed, Error *error G_GNUC_UNUSED) {
    Gzip *gzip = g_new0(Gzip, 1);
    gzip->packed = packed;
    gzip->stream.next_in = (Bytef *)packed->bytes->str;
    gzip->stream.avail_in = (uInt)packed->bytes->len;
    if (inflateInit2(&gzip->stream, GZIP_WINDOW_BITS) != Z_OK) {
        abort();
    }
    return gzip;
}

static void close_gzip(void *state) {
    inflateEnd(&((Gzip *)state)->stream);
    g_free(state);
}

static bool refill(Gzip *gzip, Error *error) {
    Packed *packed = gzip->packed;
    g_string_truncate(packed->bytes, 0);
    const bool is_read = packed_read_more(packed, error);
    gzip->stream.next_in = (Bytef *)packed->bytes->str;
    gzip->stream.avail_in = (uInt)packed->bytes->len;
    return is_read &&
           (packed->packed_count - gzip->last_progress <= READER_MAX_GAP_BYTES ||
            error_set(error,
                      "this gzip file goes on without any text for longer than the limit of %d MB",
                      READER_MAX_GAP_BYTES >> 20));
}

/* Tapes and downloads pad a file with zeros. Returns whether anything else follows. */
static bool pass_padding(z_stream *stream) {
    while (stream->avail_in > 0 && *stream->next_in == 0) {
        stream->next_in++;
        stream->avail_in--;
    }
    return stream->avail_in > 0;
}

static bool step(void *state, GString *text, bool *is_over, Error *error) {
    Gzip *gzip = state;
    z_stream *stream = &gzip->stream;
    /* After a full block, zlib may have more to give without more input. */
    const bool may_have_more = stream->avail_out == 0 && stream->total_out > 0;
    if (stream->avail_in == 0 && !may_have_more) {
        *is_over = gzip->packed->is_at_end && gzip->is_between_members;
        return gzip->packed->is_at_end ? *is_over || error_set(error, "this gzip file is cut short")
                                       : refill(gzip, error);
    }
    if (gzip->is_between_members && !pass_padding(stream)) {
        return true;
    }
    stream->next_out = (Bytef *)text_extend(text, PACKED_BLOCK_SIZE);
    stream->avail_out = PACKED_BLOCK_SIZE;
    const int status = inflate(stream, Z_NO_FLUSH);
    const size_t count = PACKED_BLOCK_SIZE - stream->avail_out;
    g_string_truncate(text, text->len - stream->avail_out);
    gzip->last_progress = count > 0 ? gzip->packed->packed_count : gzip->last_progress;
    gzip->is_between_members = status == Z_STREAM_END;
    if (gzip->is_between_members) {
        inflateReset(stream);
    } else if (status != Z_OK && status != Z_BUF_ERROR) {
        return error_set(error, "this gzip file is damaged, so what came from it may be wrong");
    }
    return packed_charge(gzip->packed, count, error);
}

const ArchiveKind gzip_archive = {"\x1F\x8B", open_gzip, step, close_gzip};
