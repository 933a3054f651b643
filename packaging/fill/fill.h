/* What the placeholders of the man page and the completions stand for. Each function appends whole
 * lines made from the program's own tables, so that no copy of them can fall behind. */
#ifndef PACKAGING_FILL_H
#define PACKAGING_FILL_H

#include "cli/subcommand.h"

/* A usage is one way to call the program: 0 is the editor, and the subcommands follow. */
size_t usage_count(void);
Arguments usage_arguments(size_t index);

/* Appends the values worth completing, with spaces between, and says whether there are any. */
bool option_append_values(const Option *option, GString *out);
bool option_takes_file(const Option *option);

/* Appends `words` with a backslash before each character that is in `special`. */
void append_escaped(const char *words, const char *special, GString *out);

void fill_man_options(GString *out);
void fill_man_subcommands(GString *out);
void fill_man_commands(GString *out);
void fill_man_settings(GString *out);

void fill_bash_options(GString *out);
void fill_bash_values(GString *out);
void fill_zsh_subcommands(GString *out);
void fill_zsh_options(GString *out);
void fill_fish(GString *out);

#endif
