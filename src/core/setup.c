#include "sudoku/core/setup.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>
#include <string.h>

static char *tidy(const char *text) {
    g_autoptr(GString) clean = g_string_new(NULL);
    text_append_printable(clean, text, strlen(text));
    const char *start = clean->str + strspn(clean->str, " ");
    size_t length = strnlen(start, CAPTION_MAX_BYTES);
    while (length > 0 && (((uint8_t)start[length] & 0xC0) == 0x80 || start[length - 1] == ' ')) {
        length--;
    }
    return length > 0 ? g_strndup(start, length) : NULL;
}

void captions_set(Captions *captions, CaptionKind kind, const char *text) {
    char *tidied = text == NULL ? NULL : tidy(text);
    free(captions->texts[kind]);
    captions->texts[kind] = tidied;
}

const char *captions_get(const Captions *captions, CaptionKind kind) {
    return captions->texts[kind] != NULL ? captions->texts[kind] : "";
}

Captions captions_copy(const Captions *captions) {
    Captions copy;
    for (unsigned kind = 0; kind < CAPTION_COUNT; kind++) {
        copy.texts[kind] = g_strdup(captions->texts[kind]);
    }
    return copy;
}

void captions_free(Captions *captions) {
    for (unsigned kind = 0; kind < CAPTION_COUNT; kind++) {
        free(captions->texts[kind]);
        captions->texts[kind] = NULL;
    }
}

Setup setup_make(const Layout *layout, const Captions *captions) {
    return (Setup){layout_copy(layout), captions_copy(captions)};
}

void setup_free(Setup *setup) {
    layout_free(&setup->layout);
    captions_free(&setup->captions);
}

bool setup_matches(const Setup *setup, const Layout *layout, const Captions *captions) {
    for (CaptionKind kind = 0; kind < CAPTION_COUNT; kind++) {
        if (strcmp(captions_get(&setup->captions, kind), captions_get(captions, kind)) != 0) {
            return false;
        }
    }
    return layout_equals(&setup->layout, layout);
}
