/* Setters state an invented rule in sentences of its own, and name in them the marks that it
 * changes: "The digit 1 on a thermometer may stand for 10". */
#include "sudokupad/inference/doubt.h"

#include "sudokupad/inference/text/vocabulary.h"

/* Words that loosen a rule, or exempt some of its marks. */
#define LEAVE \
    "may|can |could&!not |no ;ignore|skip|exempt|wrong|broken|break|hidden|invisible|unless"
/* A rule about values, as opposed to digits, changes what every clue counts. */
#define NEW_VALUES \
    "worth|has value|have value|has a value|its value|their value;value&its digit|their digit"

static bool says_more(const Sentence *sentence) {
    const bool is_explained = sentence->explained_topics != 0 && sentence->is_ordinary &&
                              (sentence->topics & ~sentence->explained_topics) == 0;
    return !is_explained && !sentence->demands_nothing;
}

static bool is_readable(const Prose *prose) {
    return !prose->is_cut && (!prose_has_text(prose) || prose_is_english(prose));
}

bool prose_is_explained(const Prose *prose) {
    for (unsigned index = 0; index < prose->count; index++) {
        if (says_more(&prose->sentences[index])) {
            return false;
        }
    }
    return is_readable(prose);
}

/* A further demand on the same marks leaves their usual rule true, so it takes more than a mention:
 * the statement of the rule is unusual, or some other sum, order or the like is asked of them. */
static bool casts_doubt(const Sentence *sentence, const Reading *reading, const Family *family,
                        const Prose *prose) {
    if (sentence->demands_nothing) {
        return false;
    }
    if (reading_is_stated(reading, family, prose, sentence)) {
        /* In a text with a new rule, even one strange word is likely to be that rule's name. */
        return says_more(sentence) || sentence->has_strange_word;
    }
    const TopicSet other_demands = sentence->topics & TOPIC_ANY_DEMAND & ~reading_topics(reading);
    const bool changes_marks = (other_demands != 0 || sentence_says(sentence, LEAVE)) &&
                               reading_is_mentioned(reading, family, prose, sentence);
    return says_more(sentence) && (changes_marks || sentence_says(sentence, NEW_VALUES));
}

bool reading_is_in_doubt(const Reading *reading, const Family *family, const Prose *prose) {
    if (prose_is_explained(prose)) {
        return false;
    }
    bool is_in_doubt = !is_readable(prose);
    for (unsigned index = 0; index < prose->count; index++) {
        is_in_doubt |= casts_doubt(&prose->sentences[index], reading, family, prose);
    }
    return is_in_doubt;
}
