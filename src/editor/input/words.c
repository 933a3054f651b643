/* Takes a command's argument apart. */
#include "input/words.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

Word word_take(const char **rest) {
    const char *start = *rest + strspn(*rest, " \t");
    const size_t length = strcspn(start, " \t");
    Word word;
    snprintf(word.text, sizeof word.text, "%.*s", (int)length, start);
    *rest = start + length + strspn(start + length, " \t");
    return word;
}

bool word_to_number(const char *word, uint64_t limit, uint64_t *number) {
    guint64 parsed = 0;
    const bool is_number = g_ascii_string_to_unsigned(word, 10, 0, limit, &parsed, NULL);
    *number = parsed;
    return is_number;
}

int word_find(const char *const *words, const char *word) {
    for (int index = 0; words[index] != NULL; index++) {
        if (strcmp(words[index], word) == 0) {
            return index;
        }
    }
    return -1;
}
