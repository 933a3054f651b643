/* Cuts bracketed values out of a stream of lines and has them read. The items of a list of puzzles
 * are cut out one by one, so such a list takes constant memory and a damaged item hides no other.
 */
#ifndef FORMATS_JSON_BLOCK_H
#define FORMATS_JSON_BLOCK_H

#include "findings.h"
#include "input.h"

/* A zeroed one is closed. */
typedef struct {
    GString *text;
    Place place;
    unsigned depth;
    unsigned deepest;
    size_t value_count, line_count; /* of the open item, or of the whole */
    char quote;                     /* that opened the string we are in */
    bool is_escaped;
    bool has_passed_first_item;
    unsigned list_depth; /* of the list that is being cut into items; 0 if there is none */
    bool is_native;
    size_t item_start; /* in `text` */
    Place item_place;
    uint64_t item_count;
} JsonBlock;

void json_block_free(JsonBlock *block);
bool json_block_is_open(const JsonBlock *block);
/* Takes the line from `offset`, where a closed block must find an opening bracket. Returns the
 * offset after the closing bracket, or the line's length. */
size_t json_block_feed(JsonBlock *block, Findings *findings, const RawLine *line, size_t offset);
/* If the line starts just as the open block's long first line did, that one was cut short: it is
 * reported, and the block closes. */
bool json_block_gives_way(JsonBlock *block, Findings *findings, const RawLine *line);
/* The input has ended. */
void json_block_finish(JsonBlock *block, Findings *findings);

#endif
