/* How far custom and the rules text support a reading. */
#ifndef FORMATS_SUDOKUPAD_INFERENCE_SUPPORT_H
#define FORMATS_SUDOKUPAD_INFERENCE_SUPPORT_H

#include "sudokupad/inference/readings.h"

typedef enum {
    SUPPORT_DENIED,
    SUPPORT_NONE,
    SUPPORT_CUSTOM, /* the shape and colour usually mean this, but the text does not say so */
    SUPPORT_LOOSE,  /* the text states the rule, but nothing ties it to this colour */
    SUPPORT_NAMED,
} SupportLevel;

typedef struct {
    SupportLevel level;
    bool is_usual;    /* in this colour */
    bool is_ordinary; /* a sentence states it in ordinary words */
    uint16_t value;   /* for a whisper, the least difference */
} Support;

/* Weighs a reading for marks of this hue, which is HUE_ANY for a rule without drawings. */
Support reading_support(const Reading *reading, Hue hue, const Prose *prose, unsigned size);
/* Marks the sentences that state it for them. */
void reading_explain(const Reading *reading, Hue hue, Prose *prose);

#endif
