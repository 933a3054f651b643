/* Names what a reader did not understand. No list of rules could be complete, so the list here is
 * of what is harmless: any other part of a file may be a rule, and the user is told.
 *
 * The names gather in a string such as Puzzle.unread, which is NULL at first and is the caller's to
 * free. It holds each name once, and ends in an ellipsis when it has no room for more. */
#ifndef FORMATS_COMMON_UNREAD_H
#define FORMATS_COMMON_UNREAD_H

#include <stdbool.h>

/* What the name of a key, an element, a column or a parameter says about its content. */
typedef enum {
    NAME_UNKNOWN,  /* it may be a rule */
    NAME_SELECTOR, /* such as "type": its value may name a rule */
    NAME_GENERIC,  /* such as "data" or "size": harmless for one value, but may hold anything */
    NAME_HARMLESS, /* a caption, bookkeeping or the player's work, whatever it holds */
} NameKind;

/* Judges a name by its words, however they are joined and in either case. */
NameKind unread_judge_name(const char *name);
/* Whether a value says that its setting is not in use: "", "false", "0", "classic" and the like. */
bool unread_is_off(const char *value);

/* Adds a name, whatever it is. */
void unread_add(char **names, const char *name);
/* Adds each name of a list with commas, as a file of ours has them. */
void unread_add_list(char **names, const char *list);
/* Adds the name of a single value, unless that is harmless or not in use. */
void unread_add_setting(char **names, const char *name, const char *value);
/* Does so for each parameter of a link, other than the one that `data` points into. */
void unread_add_parameters(char **names, const char *link, const char *data);
/* Adds all the names of another such string, which may be NULL. */
void unread_merge(char **names, const char *others);

#endif
