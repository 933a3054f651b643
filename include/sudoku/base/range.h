/* Ranges of numbers as people write them: "20-24", "4.2", or "7-" and "-7" for one with an open
 * end. */
#ifndef SUDOKU_BASE_RANGE_H
#define SUDOKU_BASE_RANGE_H

#include <stdbool.h>
#include <stdint.h>

/* Both ends are included. An open end is 0 or UINT64_MAX. */
typedef struct {
    uint64_t least, most;
} Range;

/* Reads whole numbers, or numbers with up to one decimal as tenths. Both return false if the text
 * is no range, or runs backwards. */
bool range_parse(const char *text, Range *range);
bool range_parse_tenths(const char *text, Range *range);

/* Whether the number is within it. */
static inline bool range_has(Range range, uint64_t number) {
    return range.least <= number && number <= range.most;
}

#endif
