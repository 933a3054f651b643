/* f-puzzles: its JSON, and its links, which carry that packed with lz-string. */
#ifndef FORMATS_FPUZZLES_FPUZZLES_H
#define FORMATS_FPUZZLES_FPUZZLES_H

#include "containers/json.h"
#include "containers/links.h"

/* The keys that rules and captions are kept under; NULL for a rule that has none of its own. */
extern const char *const fpuzzles_rule_keys[RULE_KIND_COUNT];
extern const char *const fpuzzles_caption_keys[CAPTION_COUNT];

/* Whether the value has a size and a grid of objects. */
bool fpuzzles_is_puzzle(const json_t *value);
/* Adds the puzzle, or damage that names what is wrong or not supported. */
void fpuzzles_read(Results *results, Place place, json_t *object);
/* Where packed JSON starts in a word, whatever address is before it; or NULL. */
const char *fpuzzles_find_data(const char *word);
/* Unpacks the link and reads its JSON. */
ReadLink fpuzzles_read_link;
/* Writes a link. */
WritePuzzle fpuzzles_write;
/* It loses a rule that has no key, and disjoint groups in a jigsaw. */
FindLosses fpuzzles_also_loses;

#endif
