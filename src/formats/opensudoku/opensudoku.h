/* OpenSudoku's XML, versions 1 to 3. freeform/xml.c passes it the elements, since other programs
 * use the same ones under roots of their own. */
#ifndef FORMATS_OPENSUDOKU_OPENSUDOKU_H
#define FORMATS_OPENSUDOKU_OPENSUDOKU_H

#include "containers/xml.h"

/* The app needs a name for every folder. */
#define OPENSUDOKU_UNTITLED "Untitled puzzles"

/* Our own attributes of a game, which the app passes over. They override its folder and its note.
 */
extern const char *const opensudoku_caption_keys[CAPTION_COUNT];

/* Updates the captions from an element that holds any. If it is a game, adds that with the
 * captions so far, and returns true. */
bool opensudoku_take(Captions *captions, const XmlEvent *event);
/* Writes version 2. */
WritePuzzle opensudoku_write;

#endif
