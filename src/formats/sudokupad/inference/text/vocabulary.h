/* Tells the sentences that state ordinary rules from those that state new ones, by their words. */
#ifndef FORMATS_SUDOKUPAD_INFERENCE_TEXT_VOCABULARY_H
#define FORMATS_SUDOKUPAD_INFERENCE_TEXT_VOCABULARY_H

#include "sudokupad/inference/text/prose.h"

/* Whether it keeps to the words in which the usual rules are stated. */
bool sentence_is_ordinary(const Sentence *sentence);
/* Whether it speaks of digits or the grid at all, unlike a greeting or a dedication. */
bool sentence_is_about_rules(const Sentence *sentence);
/* Whether it adds nothing to enforce: Sudoku's own rules, fog, or what is allowed. */
bool sentence_demands_nothing(const Sentence *sentence);

/* Whether there is a rules text that we can read. */
bool prose_is_english(const Prose *prose);
/* Whether the text seems to change what digits or clues are worth, as doublers and liars do. */
bool prose_bends_rules(const Prose *prose);

#endif
