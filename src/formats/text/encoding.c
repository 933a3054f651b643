/* Drives iconv, and carries on past what it cannot decode. */
#include "text/encoding.h"

#include <errno.h>
#include <stdio.h>

size_t encoding_decode(Encoding *encoding, const char *bytes, size_t length, GString *out) {
    if (encoding->converter == NULL) {
        encoding->converter = g_iconv_open("UTF-8", encoding->name);
    }
    char *rest = (char *)bytes;
    size_t left = length;
    while (left >= encoding->unit_size) {
        char piece[BUFSIZ];
        char *end = piece;
        size_t room = sizeof piece;
        const bool is_done = g_iconv(encoding->converter, &rest, &left, &end, &room) != (size_t)-1;
        const int cause = errno;
        g_string_append_len(out, piece, end - piece);
        if (is_done || cause == EINVAL) {
            break;
        }
        if (cause != E2BIG) {
            g_string_append_unichar(out, UNICODE_REPLACEMENT);
            rest += encoding->unit_size;
            left -= encoding->unit_size;
        }
    }
    return length - left;
}

void encoding_free(Encoding *encoding) {
    if (encoding->converter != NULL) {
        g_iconv_close(encoding->converter);
    }
}
