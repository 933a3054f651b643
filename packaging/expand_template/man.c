/* The reference sections of the man page, in roff. */
#include "placeholders.h"

#include "cli/batch/batch.h"
#include "sudoku/editor/command.h"
#include "sudoku/editor/settings.h"

/* Hyphens and quotes must come out as ASCII, so that they can be copied and searched for. */
static const char *const escapes[UINT8_MAX + 1] = {
    ['-'] = "\\-", ['\\'] = "\\e", ['\''] = "\\(aq", ['`'] = "\\(aq"};

static void append_roff(const char *words, GString *out) {
    for (; *words != '\0'; words++) {
        const bool looks_like_request = *words == '.' && out->str[out->len - 1] == '\n';
        g_string_append(out, looks_like_request ? "\\&" : "");
        if (escapes[(uint8_t)*words] != NULL) {
            g_string_append(out, escapes[(uint8_t)*words]);
        } else {
            g_string_append_c(out, *words);
        }
    }
}

/* `font` is 'B', 'I' or 'R'; `before` is roff already. */
static void append_in_font(char font, const char *before, const char *words, GString *out) {
    g_string_append_printf(out, "\\f%c%s", font, before);
    append_roff(words, out);
    g_string_append(out, "\\fR");
}

static void append_line(const char *words, GString *out) {
    append_roff(words, out);
    g_string_append(out, out->str[out->len - 1] == '\n' ? "" : "\n");
}

static void append_option(const Option *option, GString *out) {
    g_string_append(out, ".TP\n");
    if (option->letter != '\0') {
        g_string_append_printf(out, "\\fB\\-%c\\fR, ", option->letter);
    }
    append_in_font('B', "\\-\\-", option->name, out);
    if (option->argument != NULL) {
        g_string_append(out, option->is_argument_optional ? "[=" : " ");
        append_in_font('I', "", option->argument, out);
        g_string_append(out, option->is_argument_optional ? "]" : "");
    }
    g_string_append_c(out, '\n');
    append_roff(option->help, out);
    for (size_t index = 0; option->choice != NULL && option->choice(index) != NULL; index++) {
        g_string_append(out, index == 0 ? ":\n" : ",\n");
        append_in_font('B', "", option->choice(index), out);
    }
    g_string_append_c(out, '\n');
}

static void append_options(const Option *table, GString *out) {
    for (; table != NULL && table->name != NULL; table++) {
        append_option(table, out);
    }
}

void expand_man_options(GString *out) {
    const Arguments arguments = usage_arguments(0);
    for (size_t index = 0; index < arguments.option_count; index++) {
        append_option(arguments.options[index], out);
    }
}

void expand_man_subcommands(GString *out) {
    append_options(batch_options, out);
    for (size_t index = 0; subcommand_at(index) != NULL; index++) {
        const Subcommand *subcommand = subcommand_at(index);
        g_string_append_printf(out, ".SS %s\n", subcommand->name);
        append_in_font('B', "sudoku\\-tui ", subcommand->name, out);
        g_string_append_c(out, ' ');
        append_line(subcommand->usage, out);
        g_string_append(out, ".RS\n");
        append_line(subcommand->summary, out);
        g_string_append(out, ".RE\n");
        if (subcommand->details != NULL) {
            g_string_append(out, ".PP\n");
            append_line(subcommand->details, out);
        }
        append_options(subcommand->options, out);
    }
}

static void append_command(const Command *command, GString *out) {
    g_string_append(out, ".TP 24\n");
    append_in_font('B', ":", command->name, out);
    if (command->usage != NULL) {
        g_string_append_c(out, ' ');
        append_in_font('I', "", command->usage, out);
    }
    g_string_append_c(out, '\n');
    append_roff(command->summary, out);
    if (command->keys != NULL) {
        g_string_append(out, "\n(");
        append_in_font('B', "", command->keys, out);
        g_string_append_c(out, ')');
    }
    g_string_append_c(out, '\n');
}

void expand_man_commands(GString *out) {
    for (size_t index = 0; index < command_count(); index++) {
        const Command *command = command_at(index);
        if (index == 0 || command->group != command_at(index - 1)->group) {
            g_string_append_printf(out, ".PD\n.SS %s\n.PD 0\n",
                                   command_group_title(command->group));
        }
        append_command(command, out);
    }
    g_string_append(out, ".PD\n");
}

void expand_man_settings(GString *out) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingType *type = setting_type(setting);
        g_string_append(out, ".TP\n");
        append_in_font('B', "", type->name, out);
        for (size_t index = 0; type->values[index] != NULL; index++) {
            g_string_append(out, index == 0 ? " " : " | ");
            append_in_font(index == type->initial ? 'I' : 'R', "", type->values[index], out);
        }
        g_string_append_c(out, '\n');
        append_line(type->summary, out);
    }
}
