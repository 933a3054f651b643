/* All that a puzzle has besides its cells: the layout and the words. A Setup owns both. */
#ifndef SUDOKU_CORE_SETUP_H
#define SUDOKU_CORE_SETUP_H

#include "sudoku/core/layout.h"

typedef enum {
    CAPTION_TITLE,
    CAPTION_AUTHOR,
    CAPTION_NOTES, /* a description, a source, the rules in words */
    CAPTION_COUNT,
} CaptionKind;

enum {
    CAPTION_MAX_BYTES = 4000
};

/* Each is NULL or one line of printable UTF-8 that is not empty. */
typedef struct {
    char *texts[CAPTION_COUNT];
} Captions;

typedef struct {
    Layout layout;
    Captions captions;
} Setup;

/* Makes the text printable, trims its ends and cuts it to CAPTION_MAX_BYTES. NULL removes it. */
void captions_set(Captions *captions, CaptionKind kind, const char *text);
/* "" if there is none. */
const char *captions_get(const Captions *captions, CaptionKind kind);
/* A copy with strings of its own. */
Captions captions_copy(const Captions *captions);
/* Leaves every caption NULL. */
void captions_free(Captions *captions);

/* Copies both. */
Setup setup_make(const Layout *layout, const Captions *captions);
/* Frees both parts. */
void setup_free(Setup *setup);
/* Whether the setup has this layout and these captions. */
bool setup_matches(const Setup *setup, const Layout *layout, const Captions *captions);

#endif
