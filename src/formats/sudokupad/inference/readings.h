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
    const char *premise;  /* and for what some sentence must say besides */
} Reading;

/* It ends with a row that has no words. */
extern const Reading readings[];

/* The topics by which a text would refer to the reading's marks, or to its rule if it has none. */
TopicSet reading_subject(const Reading *reading);
/* All that a statement of it may speak of. It is never empty. */
TopicSet reading_topics(const Reading *reading);

#endif
