/* Marks that look alike, and the clues that they would be under a rule. */
#ifndef FORMATS_SUDOKUPAD_INFERENCE_FAMILY_H
#define FORMATS_SUDOKUPAD_INFERENCE_FAMILY_H

#include "sudokupad/inference/marks/scene.h"

typedef struct {
    MarkShape shape;
    Hue hue;
    GPtrArray *marks; /* of the scene's Marks */
} Family;

/* Whether marks that touch are one clue. A setter may draw a line in pieces. */
typedef enum {
    JOIN_TOUCHING, /* lines that share any cell, for a rule without order; or all the shading */
    JOIN_ENDS,     /* two lines, where no third ends in the same cell */
    JOIN_NOTHING,
} Joining;

/* The scene's marks as an array of Family, for the caller to free. Past a limit on their number,
 * marks are left out. */
GArray *families_gather(const Scene *scene);
/* Adds the family's clues of this kind to the layout. `value` is for marks that have no number.
 * Returns false if the marks cannot be such clues, or if there is nothing to join in that way. */
bool family_add_clues(const Family *family, RuleKind kind, uint16_t value, Joining joining,
                      Layout *layout);

#endif
