/* A rules text as sentences of plain words, and patterns to look for in them.
 *
 * A pattern is alternatives between semicolons. An alternative is groups between ampersands, all of
 * which must match; a group that starts with "!" must not. A group is phrases between bars, of
 * which one must start at a word of the sentence. A space at a phrase's end makes it end with a
 * word. */
#ifndef FORMATS_SUDOKUPAD_INFERENCE_TEXT_PROSE_H
#define FORMATS_SUDOKUPAD_INFERENCE_TEXT_PROSE_H

#include "sudoku/base/text.h"
#include "sudokupad/inference/text/hue.h"
#include "sudokupad/inference/text/topics.h"

typedef struct {
    /* In lower case, each with a space on both sides. Numbers are in digits, and every negation
     * but "no" is "not". */
    char *words;
    HueSet hues; /* that it names */
    bool is_title;
    /* prose_judge fills in these four. */
    TopicSet topics;
    bool is_ordinary;          /* it keeps to the words in which the usual rules are stated */
    bool has_strange_word;     /* even the one that an ordinary sentence is allowed */
    bool demands_nothing;      /* a greeting, an example, fog, or what is allowed */
    TopicSet explained_topics; /* those of the known rules that it states; 0 if none */
} Sentence;

typedef struct {
    Sentence *sentences;
    unsigned count;
    HueSet hues; /* that any of them names */
    bool is_cut; /* the text was too long to read to its end */
} Prose;

/* Both texts are valid UTF-8. The title counts as the last sentence. */
Prose prose_make(const char *title, const char *rules);
void prose_free(Prose *prose);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Prose, prose_free)

/* Whether the sentence matches. A NULL pattern never does. */
bool sentence_says(const Sentence *sentence, const char *pattern);
/* Whether some sentence does. */
bool prose_says(const Prose *prose, const char *pattern);

#endif
