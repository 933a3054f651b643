/* The table of subcommands: finds one, shows its help, and runs it. */
#include "subcommand.h"

#include "batch/batch.h"
#include "output.h"

#include <string.h>

#define SUBCOMMAND(name) extern const Subcommand subcommand_##name;
SUBCOMMANDS
#undef SUBCOMMAND

#define SUBCOMMAND(name) &subcommand_##name,
static const Subcommand *const subcommands[] = {SUBCOMMANDS NULL};

static const Option help_options[] = {
    {"help", NULL, "show this help", .letter = 'h'},
    {0},
};

const Subcommand *subcommand_at(size_t index) {
    return subcommands[index];
}

const Subcommand *subcommand_named(const char *name) {
    size_t index = 0;
    while (subcommands[index] != NULL && strcmp(subcommands[index]->name, name) != 0) {
        index++;
    }
    return subcommands[index];
}

Arguments subcommand_arguments(const Subcommand *subcommand) {
    Arguments arguments = {.command = subcommand->name};
    arguments_add_options(&arguments, subcommand->options);
    arguments_add_options(&arguments, subcommand->is_batch ? batch_options : NULL);
    arguments_add_options(&arguments, help_options);
    return arguments;
}

ExitStatus subcommand_show_help(const Subcommand *subcommand) {
    Output output = output_standard();
    GString *out = output.buffer;
    g_string_append_printf(out, "Usage: sudoku-tui %s %s\n  %s\n\n", subcommand->name,
                           subcommand->usage, subcommand->summary);
    if (subcommand->details != NULL) {
        g_string_append(out, subcommand->details);
        g_string_append(out, out->str[out->len - 1] == '\n' ? "\n" : "\n\n");
    }
    if (subcommand->is_batch) {
        g_string_append(out, "With no FILE, or when FILE is -, it reads standard input.\n\n");
    }
    g_string_append(out, "Options:\n");
    options_describe(subcommand->options, out);
    options_describe(subcommand->is_batch ? batch_options : NULL, out);
    options_describe(help_options, out);
    return output_close(&output, STATUS_OK);
}

ExitStatus subcommand_run(const Subcommand *subcommand, int argc, char **argv) {
    Arguments arguments = subcommand_arguments(subcommand);
    if (!arguments_parse(&arguments, argc, argv)) {
        return STATUS_ERROR;
    }
    return arguments_has(&arguments, "help") ? subcommand_show_help(subcommand)
                                             : subcommand->run(&arguments);
}
