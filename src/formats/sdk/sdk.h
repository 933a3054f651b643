/* The .sdk files of SadMan and SudoCue: fields such as "#ARuud", a grid, and sections such as
 * "[State]" after it. freeform/ reads the grid, and calls these for what is around it. */
#ifndef FORMATS_SDK_SDK_H
#define FORMATS_SDK_SDK_H

#include "common/format_id.h"

typedef enum {
    SDK_NO_SECTION,
    SDK_PUZZLE, /* the sections after this one add to its grid */
    SDK_STATE,
    SDK_MARKS,
    SDK_COLOURS,
} SdkSection;

/* Whether the text is a field: "#ARuud", but "#Another one" only if it `follows_field`. Its value
 * starts at `text + 2`. `*kind` becomes the caption that it holds, or CAPTION_COUNT for none. */
bool sdk_is_field(const char *text, bool follows_field, CaptionKind *kind);
/* The section that the text opens, if any. */
SdkSection sdk_section_named(const char *text);
/* Puts a section's row, counted from 0, into the cells of a 9x9. Fails unless it has nine cells. */
bool sdk_read_row(SdkSection section, unsigned row, const char *text, Cell *cells, Error *error);
/* Writes the fields and the grid, and sections if the puzzle has been worked on. */
WritePuzzle sdk_write;

#endif
