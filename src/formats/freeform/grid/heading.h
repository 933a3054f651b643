/* Captions from the comments and prose above a grid. */
#ifndef FORMATS_FREEFORM_GRID_HEADING_H
#define FORMATS_FREEFORM_GRID_HEADING_H

#include "text/line.h"

/* A zeroed one is empty. */
typedef struct {
    Captions captions;
    bool has_named_title; /* a line said that it is the title, so no later line is guessed to be */
    bool has_sdk_fields;
} PuzzleHeading;

/* Whether a line with this plain text is a comment. */
bool heading_is_comment(const char *text);
/* Takes what a line of prose or a comment says about the next puzzle. */
void heading_add_line(PuzzleHeading *heading, const Line *line);
/* Frees the captions, and leaves the heading empty. */
void heading_clear(PuzzleHeading *heading);

#endif
