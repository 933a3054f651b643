/* The entry point: runs a subcommand, answers --help or --version, or starts the editor. */
#include "launch.h"
#include "output.h"
#include "subcommand.h"

#include <signal.h>
#include <string.h>

static const Option program_options[] = {
    {"help", NULL, "show this help", .letter = 'h'},
    {.name = "version", .help = "show the version"},
    {0},
};

static void describe_program(GString *out) {
    g_string_append(out,
                    "Usage: sudoku-tui [OPTION]... [FILE | PUZZLE | -]\n"
                    "       sudoku-tui SUBCOMMAND [OPTION]... [FILE]...\n\n"
                    "Enter, solve and set Sudoku in the terminal. Without a subcommand it opens\n"
                    "the editor, where ? shows the keys.\n\nOptions:\n");
    options_describe(launch_options, out);
    options_describe(program_options, out);
    g_string_append(out, "\nSubcommands, each with its own --help:\n");
    for (size_t index = 0; subcommand_at(index) != NULL; index++) {
        g_string_append_printf(out, "  %-10s%s\n", subcommand_at(index)->name,
                               subcommand_at(index)->summary);
    }
    g_string_append(out,
                    "\nExit status: 0 all is well; 1 some puzzle fails the question asked; 2 bad\n"
                    "usage, or input that cannot be read.\n");
}

static bool has_flag(int argc, char **argv, const char *flag) {
    for (int index = 1; index < argc && strcmp(argv[index], "--") != 0; index++) {
        if (strcmp(argv[index], flag) == 0) {
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv) {
    g_set_prgname(argv[0]);
    /* A write past the limit on file size then fails like any other. */
    signal(SIGXFSZ, SIG_IGN);
    const Subcommand *subcommand = argc > 1 ? subcommand_named(argv[1]) : NULL;
    if (subcommand != NULL) {
        return (int)subcommand_run(subcommand, argc - 1, argv + 1);
    }
    const bool wants_help = (argc == 2 && strcmp(argv[1], "help") == 0) ||
                            has_flag(argc, argv, "--help") || has_flag(argc, argv, "-h");
    if (!wants_help && !has_flag(argc, argv, "--version")) {
        return launch_editor(argc, argv);
    }
    Output output = output_standard();
    if (wants_help) {
        describe_program(output.buffer);
    } else {
        g_string_append(output.buffer, "sudoku-tui " SUDOKU_VERSION "\n");
    }
    return (int)output_close(&output, STATUS_OK);
}
