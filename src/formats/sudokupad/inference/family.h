/* Marks that look alike, and the clues that they would be under a rule. */
#ifndef FORMATS_SUDOKUPAD_INFERENCE_FAMILY_H
#define FORMATS_SUDOKUPAD_INFERENCE_FAMILY_H

#include "sudokupad/inference/marks/scene.h"

enum {
    MOST_FAMILIES = 48,
};

typedef struct {
    MarkShape shape;
    Hue hue;
    GPtrArray *marks; /* of the scene's Marks */
    bool is_alone;    /* no other family has this shape, so a text need not name its colour */
} Family;

/* It stands in for the marks of a rule that has none. */
#define UNDRAWN ((Family){.shape = MARK_NONE, .hue = HUE_ANY})

/* Whether marks that touch are one clue. A setter may draw a line in pieces. */
typedef enum {
    JOIN_TOUCHING, /* lines that share any cell, for a rule without order; or all the shading */
    JOIN_ENDS,     /* two lines, where no third ends in the same cell */
    JOIN_NOTHING,
} Joining;

/* The scene's marks as an array of Family, for the caller to free. Past MOST_FAMILIES,
 * marks are left out. */
GArray *families_gather(const Scene *scene);
/* Adds the family's clues of this kind to the layout. `value` is for marks that have no number.
 * Returns false if the marks cannot be such clues, or if there is nothing to join in that way. */
bool family_add_clues(const Family *family, RuleKind kind, uint16_t value, Joining joining,
                      Layout *layout);

#endif
