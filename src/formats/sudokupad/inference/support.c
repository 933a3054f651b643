/* Looks through a rules text for the sentences that state a reading, and the colours that they
 * name. */
#include "sudokupad/inference/support.h"

#include "text/scan.h"

/* The colour of these shapes tells their rules apart. That of the others is a matter of taste. */
static bool goes_by_colour(MarkShape shape) {
    return shape == MARK_LINE || shape == MARK_BULB_LINE || shape == MARK_CIRCLED_LINE ||
           shape == MARK_DOT || shape == MARK_DISC || shape == MARK_SQUARE || shape == MARK_SHADING;
}

static HueSet hues_named(const Reading *reading, const Sentence *sentence) {
    /* A white line cannot be seen, so such a sentence speaks of the circles on it. */
    const HueSet ignored = rule_type(reading->kind)->placement == PLACE_PATH ? HUE_WHITE : 0;
    return goes_by_colour(reading->shape) ? (HueSet)(sentence->hues & ~ignored) : 0;
}

/* The names that this text would give the hue. */
static HueSet names_for(Hue hue, const Prose *prose) {
    return hue == HUE_ANY ? HUE_ANY : hue_as_named(hue, prose->hues);
}

static SupportLevel weigh(const Reading *reading, const Family *family, HueSet names,
                          const Sentence *sentence) {
    const HueSet named = hues_named(reading, sentence);
    if ((named != 0 && (named & names) == 0) || !sentence_says(sentence, reading->words)) {
        return SUPPORT_NONE;
    }
    if (sentence_says(sentence, reading->contrary)) {
        return SUPPORT_DENIED;
    }
    const bool is_only_one = family->is_alone && (sentence->topics & reading_subject(reading)) != 0;
    const bool is_tied = named != 0 || is_only_one || !goes_by_colour(reading->shape);
    return is_tied || (reading->usual_hues & family->hue) != 0 ? SUPPORT_NAMED : SUPPORT_LOOSE;
}

/* The least difference in "at least 5", "5 or more" or "more than 4"; 0 if there is none. */
static unsigned stated_difference(const char *words) {
    for (const char *at = words; (at = strpbrk(at, DIGITS)) != NULL;) {
        const size_t start = (size_t)(at - words);
        g_autofree char *before = g_strndup(words, start);
        uint32_t number = 0;
        scan_number(&at, GRID_MAX_SIZE, &number);
        at += strspn(at, DIGITS);
        if (g_str_has_suffix(before, " least ") || g_str_has_suffix(before, " minimum of ") ||
            g_str_has_suffix(before, " minimum difference of ") || g_str_has_prefix(at, " or ")) {
            return number;
        }
        if (g_str_has_suffix(before, " than ")) {
            return number + 1;
        }
    }
    return 0;
}

/* A Dutch whisper, which is orange by custom, needs one less than a German one. The sentence that
 * names the line's colour knows best. */
static uint16_t whisper_difference(const Reading *reading, const Family *family, const Prose *prose,
                                   unsigned size) {
    const unsigned german = clue_value(size, &(Clue){.kind = RULE_WHISPER});
    const bool is_dutch = family->is_alone && prose_says(prose, "dutch|german")
                              ? !prose_says(prose, "german")
                              : family->hue == HUE_ORANGE;
    const unsigned by_custom = is_dutch ? german - 1 : german;
    const HueSet names = names_for(family->hue, prose);
    unsigned loosely_stated = by_custom;
    bool is_custom_stated = false;
    for (unsigned index = 0; index < prose->count; index++) {
        const Sentence *sentence = &prose->sentences[index];
        if (weigh(reading, family, names, sentence) < SUPPORT_LOOSE) {
            continue;
        }
        const unsigned stated = stated_difference(sentence->words);
        if (stated > 0 && hues_named(reading, sentence) != 0) {
            return (uint16_t)stated;
        }
        is_custom_stated |= stated == by_custom;
        loosely_stated = stated > 0 ? stated : loosely_stated;
    }
    return (uint16_t)(is_custom_stated ? by_custom : loosely_stated);
}

bool reading_is_mentioned(const Reading *reading, const Family *family, const Prose *prose,
                          const Sentence *sentence) {
    const HueSet named = hues_named(reading, sentence);
    return !sentence->is_title && (named == 0 || (named & names_for(family->hue, prose)) != 0) &&
           (sentence->topics & reading_subject(reading)) != 0;
}

Support reading_support(const Reading *reading, const Family *family, const Prose *prose,
                        unsigned size) {
    const HueSet names = names_for(family->hue, prose);
    const bool has_premise = reading->premise == NULL || prose_says(prose, reading->premise);
    Support support = {.is_usual = (reading->usual_hues & family->hue) != 0,
                       .is_passed_over = true};
    support.level = support.is_usual ? SUPPORT_CUSTOM : SUPPORT_NONE;
    for (unsigned index = 0; index < prose->count; index++) {
        const Sentence *sentence = &prose->sentences[index];
        const SupportLevel level =
            has_premise ? weigh(reading, family, names, sentence) : SUPPORT_NONE;
        if (level == SUPPORT_DENIED) {
            return (Support){.level = SUPPORT_DENIED};
        }
        support.level = MAX(support.level, level);
        support.is_ordinary |= level == SUPPORT_NAMED && sentence->is_ordinary;
        support.is_passed_over &= !reading_is_mentioned(reading, family, prose, sentence);
    }
    if (reading->kind == RULE_WHISPER) {
        support.value = whisper_difference(reading, family, prose, size);
    }
    return support;
}

bool reading_is_stated(const Reading *reading, const Family *family, const Prose *prose,
                       const Sentence *sentence) {
    return weigh(reading, family, names_for(family->hue, prose), sentence) >= SUPPORT_LOOSE;
}

void reading_explain(const Reading *reading, const Family *family, Prose *prose) {
    for (unsigned index = 0; index < prose->count; index++) {
        Sentence *sentence = &prose->sentences[index];
        if (reading_is_stated(reading, family, prose, sentence)) {
            sentence->explained_topics |= reading_topics(reading);
        }
    }
}
