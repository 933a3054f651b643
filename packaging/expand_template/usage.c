/* The ways to call the program and the values of their options, for the man page and the shells. */
#include "placeholders.h"

#include "cli/launch.h"
#include "sudoku/editor/settings.h"

#include <string.h>

/* The program answers these before it parses anything. */
static const Option program_options[] = {
    {"help", NULL, "show the options and subcommands", .letter = 'h'},
    {.name = "version", .help = "show the version"},
    {0},
};

size_t usage_count(void) {
    size_t count = 1;
    while (subcommand_at(count - 1) != NULL) {
        count++;
    }
    return count;
}

Arguments usage_arguments(size_t index) {
    if (index > 0) {
        return subcommand_arguments(subcommand_at(index - 1));
    }
    Arguments arguments = {0};
    arguments_add_options(&arguments, launch_options);
    arguments_add_options(&arguments, program_options);
    return arguments;
}

/* An option that is named after a setting, such as --theme, takes that setting's values. */
static const char *value_at(const Option *option, size_t index) {
    Setting setting = 0;
    if (option->choice != NULL) {
        return option->choice(index);
    }
    return option->argument != NULL && setting_named(option->name, &setting)
               ? setting_type(setting)->values[index]
               : NULL;
}

bool option_append_values(const Option *option, GString *out) {
    for (size_t index = 0; value_at(option, index) != NULL; index++) {
        g_string_append_printf(out, "%s%s", index > 0 ? " " : "", value_at(option, index));
    }
    return value_at(option, 0) != NULL;
}

bool option_takes_file(const Option *option) {
    return option->argument != NULL && strcmp(option->argument, "FILE") == 0;
}

void append_escaped(const char *words, const char *special, GString *out) {
    for (; *words != '\0'; words++) {
        g_string_append(out, strchr(special, *words) != NULL ? "\\" : "");
        g_string_append_c(out, *words);
    }
}
