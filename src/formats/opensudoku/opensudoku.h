/* OpenSudoku's XML, versions 1 and 2. freeform/xml.c passes it the elements, since other programs
 * use the same ones under roots of their own. */
#ifndef FORMATS_OPENSUDOKU_OPENSUDOKU_H
#define FORMATS_OPENSUDOKU_OPENSUDOKU_H

#include "containers/xml.h"

/* The app needs a name for every folder. */
#define OPENSUDOKU_UNTITLED "Untitled puzzles"

/* Updates the captions from an element that holds any. If it is a game, adds that with the
 * captions so far, and returns true. */
bool opensudoku_take(Captions *captions, const XmlEvent *event);
/* Writes version 2. */
WritePuzzle opensudoku_write;
/* It loses a title that is OPENSUDOKU_UNTITLED. */
FindLosses opensudoku_also_loses;

#endif
