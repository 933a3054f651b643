/* Tells the sentences that state ordinary rules from those that state new ones, by their words. */
#ifndef FORMATS_SUDOKUPAD_INFERENCE_TEXT_VOCABULARY_H
#define FORMATS_SUDOKUPAD_INFERENCE_TEXT_VOCABULARY_H

#include "sudokupad/inference/text/prose.h"

/* Fills in what each sentence speaks of and in what words, and explains the rules of Sudoku itself.
 */
void prose_judge(Prose *prose);

/* Whether there is more than a title, and whether that is in a language that we can read. */
bool prose_has_text(const Prose *prose);
bool prose_is_english(const Prose *prose);
/* Whether the text seems to change the digits, or what they or clues are worth, as doublers and
 * liars do. */
bool prose_bends_rules(const Prose *prose, unsigned size);

#endif
