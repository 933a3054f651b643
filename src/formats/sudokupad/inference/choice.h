/* Chooses the reading of one family. */
#ifndef FORMATS_SUDOKUPAD_INFERENCE_CHOICE_H
#define FORMATS_SUDOKUPAD_INFERENCE_CHOICE_H

#include "sudokupad/inference/family.h"
#include "sudokupad/inference/support.h"
#include "sudokupad/inference/trial.h"

typedef struct {
    const Reading *reading; /* NULL if none holds */
    Support support;
    Joining joining;
    double chance;        /* that it holds though it is not the rule; 1 without a solution */
    bool is_ambiguous;    /* another reading, or another way of joining, has as much support */
    bool is_contradicted; /* the text names a reading, but none holds */
} Choice;

/* The best of the readings that hold. `bare` has the grid's boxes or regions, and no other clue. */
Choice choice_make(const Family *family, const Prose *prose, const Layout *bare, Trial *trial);
/* Whether it is sure enough to enforce. `trusts_words` is false if the text may not mean what it
 * seems to say. */
bool choice_is_sure(const Choice *choice, const Trial *trial, bool trusts_words);

#endif
