/* Words for the status line and the panel. */
#ifndef SUDOKU_EDITOR_STATUS_H
#define SUDOKU_EDITOR_STATUS_H

#include "sudoku/core/puzzle.h"

/* From the mildest. */
typedef enum {
    TONE_PLAIN,
    TONE_GOOD,
    TONE_WARNING,
    TONE_ERROR,
} Tone;

typedef struct {
    const char *text;
    Tone tone;
} Message;

/* Appends its title, or else the name of its file, or else what kind of grid it is. */
void label_append_puzzle(const Puzzle *puzzle, GString *out);
/* Appends "4:07", or "1:04:07". */
void label_append_duration(uint64_t milliseconds, GString *out);

#endif
