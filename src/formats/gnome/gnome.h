/* GNOME Sudoku's saved and finished games: JSON that lists the cells which hold anything. */
#ifndef FORMATS_GNOME_GNOME_H
#define FORMATS_GNOME_GNOME_H

#include "containers/json.h"

/* Whether the value is such a game, by the keys of its first cell. */
bool gnome_is_game(const json_t *value);
/* Adds its puzzle with the entries, marks and clock, or damage that names the cell at fault. */
void gnome_read(Results *results, Place place, json_t *game);

#endif
