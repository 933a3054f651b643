/* Simon Tatham's Solo: game IDs such as "3x3x:a2b...", links that end in one, and saved games. */
#ifndef FORMATS_SOLO_SOLO_H
#define FORMATS_SOLO_SOLO_H

#include "containers/links.h"
#include "text/line.h"

/* Makes the puzzle from the two halves of an ID. Each ends at the first character that is no part
 * of it. */
bool solo_decode(Results *results, const char *parameters, const char *description, Puzzle *puzzle,
                 Error *error);
/* Where the line's game ID starts, or NULL. */
const char *solo_find_id(const Line *line);
/* Adds the puzzle, whole or damaged, of the ID that solo_find_id found. */
void solo_read_id(Results *results, const Line *line, const char *id);
/* Reads the ID at the end of a link. */
ReadLink solo_read_link;

/* A saved game being read. A zeroed one is closed. */
typedef struct {
    bool is_open;
    Place place;
    char parameters[32];
    uint32_t moves_left; /* the rest were undone */
    Puzzle puzzle;
    Error fault; /* its message is empty if there is none */
} SoloSave;

/* Whether the line is the first of a saved game. */
bool solo_save_starts(const Line *line);
/* Takes a line. Returns false, and finishes the game, if the line is no part of it. */
bool solo_save_add_line(SoloSave *save, Results *results, const Line *line);
/* Adds the open game, if there is one, and closes it. */
void solo_save_finish(SoloSave *save, Results *results);

#endif
