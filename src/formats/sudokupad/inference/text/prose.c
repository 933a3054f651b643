/* Cuts a rules text into sentences, evens out its spelling, and matches patterns. */
#include "sudokupad/inference/text/prose.h"

#include "text/scan.h"

enum {
    MOST_SENTENCES = 120,
    MOST_BYTES = 8000,
    LONGEST_PHRASE = 40,
    BULLET = 0x2022,
    CURLY_APOSTROPHE = 0x2019,
};

static const char *const spellings[][2] = {
    {"one", "1"},          {"two", "2"},
    {"three", "3"},        {"four", "4"},
    {"five", "5"},         {"six", "6"},
    {"seven", "7"},        {"eight", "8"},
    {"nine", "9"},         {"ten", "10"},
    {"gray", "grey"},      {"cannot", "not"},
    {"cant", "not"},       {"dont", "not"},
    {"doesnt", "not"},     {"never", "not"},
    {"mustnt", "not"},     {"arent", "not"},
    {"isnt", "not"},       {"wont", "not"},
    {"color", "colour"},   {"colored", "coloured"},
    {"colors", "colours"}, {"center", "centre"},
};

static void end_word(GString *word, GString *words) {
    for (size_t index = 0; word->len > 0 && index < G_N_ELEMENTS(spellings); index++) {
        if (strcmp(word->str, spellings[index][0]) == 0) {
            g_string_assign(word, spellings[index][1]);
        }
    }
    if (word->len > 0) {
        g_string_append_c(g_string_append(words, word->str), ' ');
    }
    g_string_truncate(word, 0);
}

/* The stop of "i.e." or of "1.5" ends nothing. */
static bool ends_sentence(const char *text, const char *at) {
    if (*at == '.') {
        const bool is_abbreviation =
            at - text >= 2 && char_is_among(at[-2], ".( ") && char_is_among(at[-1], "ieg");
        return !is_abbreviation && !g_ascii_islower(at[1]) && !g_ascii_isdigit(at[1]);
    }
    return *at == '\0' || char_is_among(*at, "\n!?;") || g_utf8_get_char(at) == BULLET;
}

static void add_sentences(Prose *prose, const char *original, bool is_title) {
    const size_t length = utf8_prefix_length(original, MOST_BYTES);
    /* This turns the bold and italic letters of mathematics, which setters use, into plain ones. */
    g_autofree char *text = g_utf8_normalize(original, (gssize)length, G_NORMALIZE_ALL_COMPOSE);
    g_autoptr(GString) word = g_string_new(NULL);
    g_autoptr(GString) words = g_string_new(" ");
    prose->is_cut |= original[length] != '\0';
    for (const char *at = text; at != NULL; at = *at != '\0' ? g_utf8_next_char(at) : NULL) {
        const gunichar letter = g_utf8_get_char(at);
        if (g_unichar_isalnum(letter)) {
            g_string_append_unichar(word, g_unichar_tolower(letter));
        } else if (letter != '\'' && letter != CURLY_APOSTROPHE) {
            end_word(word, words);
        }
        if (words->len > 1 && ends_sentence(text, at)) {
            prose->is_cut |= prose->count == MOST_SENTENCES;
            if (prose->count < MOST_SENTENCES) {
                prose->sentences[prose->count++] = (Sentence){.words = g_strdup(words->str),
                                                              .hues = hues_named_in(words->str),
                                                              .is_title = is_title};
            }
            g_string_truncate(words, 1);
        }
    }
}

Prose prose_make(const char *title, const char *rules) {
    Prose prose = {.sentences = g_new(Sentence, MOST_SENTENCES)};
    add_sentences(&prose, rules, false);
    add_sentences(&prose, title, true);
    for (unsigned index = 0; index < prose.count; index++) {
        prose.hues |= prose.sentences[index].hues;
    }
    return prose;
}

void prose_free(Prose *prose) {
    for (unsigned index = 0; index < prose->count; index++) {
        g_free(prose->sentences[index].words);
    }
    g_free(prose->sentences);
}

/* Moves `*pattern` to the end of its group. */
static bool match_group(const char *words, const char **pattern) {
    const bool is_negated = scan_char(pattern, '!');
    bool is_found = false;
    do {
        const size_t length = strcspn(*pattern, "|&;");
        char phrase[LONGEST_PHRASE + sizeof " "] = " ";
        memcpy(phrase + 1, *pattern, MIN(length, LONGEST_PHRASE));
        is_found = is_found || strstr(words, phrase) != NULL;
        *pattern += length;
    } while (scan_char(pattern, '|'));
    return is_found != is_negated;
}

bool sentence_says(const Sentence *sentence, const char *pattern) {
    while (pattern != NULL) {
        if (!match_group(sentence->words, &pattern)) {
            pattern = strchr(pattern, ';');
            pattern = pattern != NULL ? pattern + 1 : NULL;
        } else if (!scan_char(&pattern, '&')) {
            return true;
        }
    }
    return false;
}

bool prose_says(const Prose *prose, const char *pattern) {
    for (unsigned index = 0; index < prose->count; index++) {
        if (sentence_says(&prose->sentences[index], pattern)) {
            return true;
        }
    }
    return false;
}
