/* The options and their values, as bash, zsh and fish want them. */
#include "placeholders.h"

/* Special between double quotes, in zsh and in fish. */
#define QUOTED "\"\\$"

/* The editor's is empty. */
static const char *name_of(const Arguments *arguments) {
    return arguments->command != NULL ? arguments->command : "";
}

static bool reads_files(size_t usage) {
    return usage == 0 || subcommand_at(usage - 1)->is_batch;
}

void expand_bash_options(GString *out) {
    for (size_t usage = 0; usage < usage_count(); usage++) {
        const Arguments arguments = usage_arguments(usage);
        g_string_append_printf(out, "    '%s') options='", name_of(&arguments));
        for (size_t index = 0; index < arguments.option_count; index++) {
            g_string_append_printf(out, "%s--%s", index > 0 ? " " : "",
                                   arguments.options[index]->name);
        }
        g_string_append_printf(out, "'%s ;;\n", reads_files(usage) ? "" : " wants_files=false");
    }
}

/* An optional value must follow an equals sign; any other may also follow a space. */
static void append_bash_value(const char *command, const Option *option, GString *out) {
    g_string_append_printf(out, "    %s:--%s=", command, option->name);
    if (!option->is_argument_optional) {
        g_string_append_printf(out, " | %s:--%s", command, option->name);
    }
    if (option->letter != '\0') {
        g_string_append_printf(out, " | %s:-%c", command, option->letter);
    }
    g_string_append(out, ") words='");
    option_append_values(option, out);
    g_string_append_printf(out, "' wants_files=%s ;;\n",
                           option_takes_file(option) ? "true" : "false");
}

void expand_bash_values(GString *out) {
    for (size_t usage = 0; usage < usage_count(); usage++) {
        const Arguments arguments = usage_arguments(usage);
        for (size_t index = 0; index < arguments.option_count; index++) {
            if (arguments.options[index]->argument != NULL) {
                append_bash_value(name_of(&arguments), arguments.options[index], out);
            }
        }
    }
}

void expand_zsh_subcommands(GString *out) {
    for (size_t index = 0; subcommand_at(index) != NULL; index++) {
        g_string_append_printf(out, "    \"%s:", subcommand_at(index)->name);
        append_escaped(subcommand_at(index)->summary, QUOTED "`", out);
        g_string_append(out, "\"\n");
    }
}

static void append_zsh_value(const Option *option, GString *out) {
    g_autoptr(GString) values = g_string_new(NULL);
    g_string_append_printf(out, "%s:%s:", option->is_argument_optional ? ":" : "",
                           option->argument);
    if (option_append_values(option, values)) {
        g_string_append_printf(out, "(%s)", values->str);
    } else {
        g_string_append(out, option_takes_file(option) ? "_files" : " ");
    }
}

/* One specification for _arguments; braces make two of it for an option with a short form. */
static void append_zsh_option(const Option *option, GString *out) {
    const bool is_flag = option->argument == NULL;
    const char *equals = option->is_argument_optional ? "=-" : "=";
    const char *joint = is_flag ? "" : equals;
    if (option->letter != '\0') {
        g_string_append_printf(out, "        '(-%c --%s)'{-%c%s,--%s%s}", option->letter,
                               option->name, option->letter, is_flag ? "" : "+", option->name,
                               joint);
    } else {
        g_string_append_printf(out, "        --%s%s", option->name, joint);
    }
    g_string_append(out, "\"[");
    append_escaped(option->help, QUOTED "`[]", out);
    g_string_append_c(out, ']');
    if (!is_flag) {
        append_zsh_value(option, out);
    }
    g_string_append(out, "\"\n");
}

void expand_zsh_options(GString *out) {
    for (size_t usage = 0; usage < usage_count(); usage++) {
        const Arguments arguments = usage_arguments(usage);
        g_string_append_printf(out, "'%s')\n    specifications=(\n", name_of(&arguments));
        for (size_t index = 0; index < arguments.option_count; index++) {
            append_zsh_option(arguments.options[index], out);
        }
        g_string_append_printf(out, "%s    ) ;;\n",
                               usage > 0 && reads_files(usage) ? "        '*:file:_files'\n" : "");
    }
}

static void append_fish_description(const char *description, GString *out) {
    g_string_append(out, " -d \"");
    append_escaped(description, QUOTED, out);
    g_string_append(out, "\"\n");
}

static void append_fish_option(const char *command, const Option *option, GString *out) {
    g_string_append_printf(out, "complete -c sudoku-tui -n '__sudoku_tui_runs \"%s\"' -l %s",
                           command, option->name);
    if (option->letter != '\0') {
        g_string_append_printf(out, " -s %c", option->letter);
    }
    if (option_takes_file(option)) {
        g_string_append(out, " -r -F");
    } else if (option->argument != NULL) {
        g_string_append(out, option->is_argument_optional ? " -f -a '" : " -x -a '");
        option_append_values(option, out);
        g_string_append_c(out, '\'');
    }
    append_fish_description(option->help, out);
}

void expand_fish(GString *out) {
    for (size_t index = 0; subcommand_at(index) != NULL; index++) {
        const Subcommand *subcommand = subcommand_at(index);
        g_string_append_printf(out, "complete -c sudoku-tui -n __sudoku_tui_at_start -a %s",
                               subcommand->name);
        append_fish_description(subcommand->summary, out);
        if (!subcommand->is_batch) {
            g_string_append_printf(out, "complete -c sudoku-tui -n '__sudoku_tui_runs %s' -f\n",
                                   subcommand->name);
        }
    }
    for (size_t usage = 0; usage < usage_count(); usage++) {
        const Arguments arguments = usage_arguments(usage);
        for (size_t index = 0; index < arguments.option_count; index++) {
            append_fish_option(name_of(&arguments), arguments.options[index], out);
        }
    }
}
