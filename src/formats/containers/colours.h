/* Colours as web pages write them. */
#ifndef FORMATS_CONTAINERS_COLOURS_H
#define FORMATS_CONTAINERS_COLOURS_H

#include "sudoku/figure/role.h"

#include <jansson.h>

/* Reads "#RGB", "#RGBA", "#RRGGBB", "#RRGGBBAA", "rgb(...)", "rgba(...)" or a common name. It is 0
 * if it cannot be seen, and `otherwise` for any other value. */
Rgba colour_of_json(const json_t *value, Rgba otherwise);
/* A new string: "#RRGGBB", with the opacity after it unless that is full. */
json_t *colour_to_json(Rgba colour);

#endif
