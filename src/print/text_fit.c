/* Shrinks, wraps and cuts text so that it fits a width. */
#include "text_fit.h"

#include <string.h>

#define SMALLEST_SHRINK 0.75F

static const char ellipsis[] = "\xE2\x80\xA6";

/* How many bytes of the string fit: whole characters, and at least one. */
static size_t length_that_fits(Lettering *lettering, const char *string, Style style, float width) {
    const size_t length = strlen(string);
    g_autoptr(GString) character = g_string_new(NULL);
    size_t fitted = 0;
    while (fitted < length) {
        uint32_t code_point = 0;
        const size_t size = utf8_decode(string + fitted, length - fitted, &code_point);
        g_string_truncate(character, 0);
        g_string_append_unichar(character, code_point);
        width -= lettering_width(lettering, character->str, style);
        if (width < 0 && fitted > 0) {
            break;
        }
        fitted += size;
    }
    return fitted;
}

/* The same, but backed up to the end of a word unless that wastes half of the line. */
static size_t break_length(Lettering *lettering, const char *string, Style style, float width) {
    const size_t length = length_that_fits(lettering, string, style, width);
    for (size_t at = length; at > length / 2; at--) {
        if (string[at] == ' ' || string[at] == '\0') {
            return at;
        }
    }
    return length;
}

static void append_cut(Lettering *lettering, const char *string, Style style, float width,
                       GString *out) {
    if (lettering_width(lettering, string, style) <= width) {
        g_string_append(out, string);
        return;
    }
    width -= lettering_width(lettering, ellipsis, style);
    g_string_append_len(out, string, (gssize)break_length(lettering, string, style, width));
    g_string_append(out, ellipsis);
}

float text_fit_draw_line(Lettering *lettering, HPDF_Page page, HPDF_Point at, const char *string,
                         Style style, float width) {
    const float natural = lettering_width(lettering, string, style);
    if (natural > width) {
        /* Just under the width, so that rounding does not get it cut. */
        const float shrink = 0.999F * width / natural;
        style.size *= MAX(shrink, SMALLEST_SHRINK);
    }
    g_autoptr(GString) line = g_string_new(NULL);
    append_cut(lettering, string, style, width, line);
    lettering_draw(lettering, page, at, line->str, style);
    return lettering_width(lettering, line->str, style);
}

unsigned text_fit_wrap(Lettering *lettering, const char *string, Style style, float width,
                       unsigned limit, GString *lines) {
    unsigned count = 0;
    for (; count < limit && *string != '\0'; count++) {
        if (count + 1 == limit) {
            append_cut(lettering, string, style, width, lines);
        } else {
            const size_t length = break_length(lettering, string, style, width);
            g_string_append_len(lines, string, (gssize)length);
            string += length + strspn(string + length, " ");
        }
        g_string_append_c(lines, '\n');
    }
    return count;
}
