/* KSudoku's saved game, which is XML. */
#ifndef FORMATS_KSUDOKU_KSUDOKU_H
#define FORMATS_KSUDOKU_KSUDOKU_H

#include "containers/xml.h"

/* Reads the puzzle with its groups and cages, and replays the moves. */
extern const XmlFormat ksudoku_xml;

#endif
