/* The values that are offered for the clue being placed, and the job that finds them. */
#ifndef SUDOKU_EDITOR_ANALYSIS_VALUE_OFFER_H
#define SUDOKU_EDITOR_ANALYSIS_VALUE_OFFER_H

#include "analysis/worker.h"
#include "sudoku/compose/clue_values.h"

typedef struct ValueOffer ValueOffer;

/* The caller frees it, after any job that it made has ended. */
ValueOffer *value_offer_create(void);
void value_offer_free(ValueOffer *offer);

/* Asks about a clue that would join the layout `others`, at this revision of the document. Returns
 * whether that is a new question, so that a job for the one before is of no use. */
bool value_offer_ask(ValueOffer *offer, const Layout *others, const Clue *clue, uint32_t revision);
/* Forgets the question and its answer. */
void value_offer_withdraw(ValueOffer *offer);
/* The answer; NULL until a job has found it. */
const ClueValues *value_offer_values(const ValueOffer *offer);

/* Whether there is a question without an answer, and the job that answers it. */
bool value_offer_needs_search(const ValueOffer *offer);
const JobType *value_offer_job_type(void);
Job *value_offer_create_job(ValueOffer *offer, const Puzzle *puzzle);

#endif
