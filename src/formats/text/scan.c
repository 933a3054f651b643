/* Matches words and takes numbers from the front of a text. */
#include "text/scan.h"

enum {
    CASE_BIT = 'a' ^ 'A'
};

bool scan_starts_with(const char *text, const char *prefix) {
    return ((*text ^ *prefix) & ~CASE_BIT) == 0 && /* spares most calls */

           g_ascii_strncasecmp(text, prefix, strlen(prefix)) == 0;
}

const char *scan_find(const char *text, const char *part) {
    while (*text != '\0' && !scan_starts_with(text, part)) {
        text++;
    }
    return *text != '\0' ? text : NULL;
}

bool scan_is_listed(const char *word, size_t length, const char *list) {
    while (*list != '\0') {
        const size_t listed = strcspn(list, " ");
        if (listed == length && g_ascii_strncasecmp(word, list, length) == 0) {
            return true;
        }
        list += listed + (list[listed] == ' ');
    }
    return false;
}

bool scan_number(const char **text, uint32_t most, uint32_t *number) {
    uint64_t value = g_ascii_isdigit(**text) ? 0 : UINT64_MAX;
    for (; g_ascii_isdigit(**text); (*text)++) {
        value = value <= most ? value * 10 + (uint64_t)(**text - '0') : value;
    }
    *number = value <= most ? (uint32_t)value : 0;
    return value <= most;
}

bool scan_char(const char **text, char character) {
    const bool is_there = **text == character;
    *text += is_there;
    return is_there;
}
