/* A line as the text readers see it: ASCII, with look-alike characters replaced and with the
 * quoting of mail and forums blanked out. The original stays at hand for captions. */
#ifndef FORMATS_TEXT_LINE_H
#define FORMATS_TEXT_LINE_H

#include "input.h"

enum {
    LINE_FOREIGN = 0x7F /* stands for any character that has no look-alike */
};

/* A zeroed one is ready for use. */
typedef struct {
    GString *plain;
    RawLine raw;
    uint32_t *offsets; /* of each plain character in the raw line, unless they are the same */
    size_t offset_capacity;
    bool has_offsets;
} Line;

void line_load(Line *line, const RawLine *raw);
void line_free(Line *line);

/* `at` points into the plain text. */
size_t line_raw_offset(const Line *line, const char *at);
Place line_place(const Line *line, const char *at);
/* Appends the original of a part of the plain text. */
void line_append_raw(const Line *line, const char *start, const char *end, GString *out);
void line_set_caption(const Line *line, const char *start, const char *end, Captions *captions,
                      CaptionKind kind);

#endif
