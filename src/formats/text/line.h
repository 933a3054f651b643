/* A line as the text readers see it: ASCII, with look-alike characters replaced and with the
 * quoting of mail and forums blanked out. The original stays at hand for captions. */
#ifndef FORMATS_TEXT_LINE_H
#define FORMATS_TEXT_LINE_H

#include "text/input.h"
#include "text/scan.h"

enum {
    LINE_FOREIGN = 0x7F /* stands for any character that has no look-alike */
};

/* A zeroed one is ready for line_load. In the functions below, pointers are into `plain`. */
typedef struct {
    GString *plain;
    RawLine raw;
    uint32_t *offsets; /* of each plain character in the raw line, unless they are the same */
    size_t offset_capacity;
    bool has_offsets;
} Line;

/* Replaces the content with `raw`, which is valid UTF-8 and is borrowed. */
void line_load(Line *line, const RawLine *raw);
/* Frees the line's buffers. */
void line_free(Line *line);

/* Where the character at `at` starts in the raw line. */
size_t line_raw_offset(const Line *line, const char *at);
/* The first character, from `from` on, that starts at `offset` in the raw line or later. */
const char *line_plain_at(const Line *line, const char *from, size_t offset);
/* The line and column of `at`. */
Place line_place(const Line *line, const char *at);
/* A copy of the original of a part of the line, which the caller frees. */
char *line_copy_raw(const Line *line, const char *start, const char *end);
/* Sets a caption to the original of a part of the line. */
void line_set_caption(const Line *line, const char *start, const char *end, Captions *captions,
                      CaptionKind kind);

#endif
