/* How far custom and the rules text support a reading. */
#ifndef FORMATS_SUDOKUPAD_INFERENCE_SUPPORT_H
#define FORMATS_SUDOKUPAD_INFERENCE_SUPPORT_H

#include "sudokupad/inference/family.h"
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
    bool is_usual;       /* in this colour */
    bool is_ordinary;    /* a sentence states it in ordinary words */
    bool is_passed_over; /* no sentence speaks of such marks at all */
    uint16_t value;      /* for a whisper, the least difference */
} Support;

/* Weighs a reading for a family. A rule without drawings has the family UNDRAWN. */
Support reading_support(const Reading *reading, const Family *family, const Prose *prose,
                        unsigned size);
/* Notes it in the sentences that state it. */
void reading_explain(const Reading *reading, const Family *family, Prose *prose);
/* Whether the sentence is one of those. */
bool reading_is_stated(const Reading *reading, const Family *family, const Prose *prose,
                       const Sentence *sentence);
/* Whether the sentence speaks of the family's marks, whatever it says of them. */
bool reading_is_mentioned(const Reading *reading, const Family *family, const Prose *prose,
                          const Sentence *sentence);

#endif
