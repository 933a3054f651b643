/* ipuz, the open JSON format for crosswords and other puzzles. */
#ifndef FORMATS_IPUZ_IPUZ_H
#define FORMATS_IPUZ_IPUZ_H

#include "containers/json.h"

/* The keys of the captions, whose values are HTML. */
extern const char *const ipuz_caption_keys[CAPTION_COUNT];

/* Whether the value says that it is ipuz, of any kind. */
bool ipuz_is_file(const json_t *value);
/* Adds the file's puzzle, or damage that names what is wrong or not supported. */
void ipuz_read(Results *results, Place place, json_t *file);
/* Writes a whole file of one classic puzzle. */
WritePuzzle ipuz_write;

#endif
