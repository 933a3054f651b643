/* What the placeholders of the man page and the completions stand for. Each function appends whole
 * lines made from the program's own tables, so that no copy of them can fall behind. */
#ifndef PACKAGING_PLACEHOLDERS_H
#define PACKAGING_PLACEHOLDERS_H

#include "cli/subcommand.h"

/* A usage is one way to call the program: 0 is the editor, and the subcommands follow. */
size_t usage_count(void);
/* The options of that usage, with nothing parsed. */
Arguments usage_arguments(size_t index);

/* Appends the values worth completing, with spaces between, and says whether there are any. */
bool option_append_values(const Option *option, GString *out);
/* Whether its argument is the name of a file. */
bool option_takes_file(const Option *option);

/* Appends `words` with a backslash before each character that is in `special`. */
void append_escaped(const char *words, const char *special, GString *out);

/* Sections of the man page. */
void expand_man_options(GString *out);
void expand_man_subcommands(GString *out);
void expand_man_commands(GString *out);
void expand_man_settings(GString *out);

/* Parts of the completions. */
void expand_bash_options(GString *out);
void expand_bash_values(GString *out);
void expand_zsh_subcommands(GString *out);
void expand_zsh_options(GString *out);
void expand_fish(GString *out);

#endif
