/* The table of what each shape may mean. */
#ifndef FORMATS_SUDOKUPAD_INFERENCE_READINGS_H
#define FORMATS_SUDOKUPAD_INFERENCE_READINGS_H

#include "sudokupad/inference/marks/scene.h"

typedef struct {
    MarkShape shape;
    RuleKind kind;
    HueSet usual_hues;    /* in which the shape means this by custom; 0 if it never does */
    const char *words;    /* a pattern of prose.h for a sentence that states the rule */
    const char *contrary; /* and for one of those that states some other rule after all */
} Reading;

/* It ends with a row that has no words. */
extern const Reading readings[];

#endif
