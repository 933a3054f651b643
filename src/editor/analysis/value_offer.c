/* Keeps the question of which values a clue may take, and answers it on the worker. */
#include "analysis/value_offer.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>

/* The setter is about to type, so a rougher answer is better than a late one. */
#define SEARCH_WORK (300 * BUDGET_WORK_IN_MS)

typedef struct {
    Layout others;
    Layout alone; /* owns the clue, which is its only one; empty if nothing is asked */
    uint32_t revision;
} Question;

struct ValueOffer {
    Question question;
    bool is_answered;
    ClueValues values;
};

typedef struct {
    Job job;
    Question question;
    ClueValues values;
} OfferJob;

static void free_question(Question *question) {
    layout_free(&question->others);
    layout_free(&question->alone);
}

ValueOffer *value_offer_create(void) {
    return memory_allocate(1, sizeof(ValueOffer));
}

void value_offer_free(ValueOffer *offer) {
    free_question(&offer->question);
    free(offer);
}

void value_offer_withdraw(ValueOffer *offer) {
    free_question(&offer->question);
    offer->is_answered = false;
}

bool value_offer_ask(ValueOffer *offer, const Layout *others, const Clue *clue, uint32_t revision) {
    const Question *old = &offer->question;
    Layout alone = {.size = others->size};
    layout_add(&alone, clue);
    if (revision == old->revision && layout_equals(&alone, &old->alone) &&
        layout_equals(others, &old->others)) {
        layout_free(&alone);
        return false;
    }
    value_offer_withdraw(offer);
    offer->question = (Question){layout_copy(others), alone, revision};
    return true;
}

const ClueValues *value_offer_values(const ValueOffer *offer) {
    return offer->is_answered ? &offer->values : NULL;
}

bool value_offer_needs_search(const ValueOffer *offer) {
    return offer->question.alone.clue_count > 0 && !offer->is_answered;
}

static void run(Job *job) {
    OfferJob *search = (OfferJob *)job;
    const Puzzle position = {.rules = rules_create(&search->question.others, NULL),
                             .cells = job->position.cells};
    Budget budget = job_budget(job, BUDGET_UNLIMITED);
    budget.work_limit = SEARCH_WORK;
    if (position.rules != NULL) {
        clue_values_find(&position, &search->question.alone.clues[0], &budget, &search->values);
    }
    rules_release(position.rules);
}

static void finish(Job *job) {
    ValueOffer *offer = job->owner;
    offer->values = ((OfferJob *)job)->values;
    offer->is_answered = value_offer_needs_search(offer);
}

static void release(Job *job) {
    free_question(&((OfferJob *)job)->question);
}

const JobType *value_offer_job_type(void) {
    static const JobType type = {
        .size = sizeof(OfferJob), .run = run, .finish = finish, .release = release};
    return &type;
}

Job *value_offer_create_job(ValueOffer *offer, const Puzzle *puzzle) {
    OfferJob *search = job_create(value_offer_job_type(), offer, puzzle);
    search->question.others = layout_copy(&offer->question.others);
    search->question.alone = layout_copy(&offer->question.alone);
    return &search->job;
}
