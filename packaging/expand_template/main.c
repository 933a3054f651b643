/* expand_template TEMPLATE OUTPUT: copies a template, replacing each @PLACEHOLDER@. The build runs
 * it. */
#include "placeholders.h"

#include "sudoku/base/memory.h"
#include "sudoku/store/file.h"

#include <stdio.h>

enum {
    TEMPLATE_MAX_BYTES = 1 << 20
};

static void expand_version(GString *out) {
    g_string_append(out, SUDOKU_VERSION);
}

static void expand_subcommand_names(GString *out) {
    for (size_t index = 0; subcommand_at(index) != NULL; index++) {
        g_string_append_printf(out, "%s%s", index > 0 ? " " : "", subcommand_at(index)->name);
    }
}

static const struct {
    const char *name;
    void (*expand)(GString *out);
} placeholders[] = {
    {"@VERSION@", expand_version},
    {"@SUBCOMMAND_NAMES@", expand_subcommand_names},
    {"@MAN_OPTIONS@\n", expand_man_options},
    {"@MAN_SUBCOMMANDS@\n", expand_man_subcommands},
    {"@MAN_COMMANDS@\n", expand_man_commands},
    {"@MAN_SETTINGS@\n", expand_man_settings},
    {"@BASH_OPTIONS@\n", expand_bash_options},
    {"@BASH_VALUES@\n", expand_bash_values},
    {"@ZSH_SUBCOMMANDS@\n", expand_zsh_subcommands},
    {"@ZSH_OPTIONS@\n", expand_zsh_options},
    {"@FISH@\n", expand_fish},
};

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("Usage: expand_template TEMPLATE OUTPUT\n", stderr);
        return STATUS_ERROR;
    }
    g_autoptr(GString) out = g_string_new(NULL);
    Error error;
    const bool is_loaded = file_load(argv[1], TEMPLATE_MAX_BYTES, out, &error);
    for (size_t index = 0; index < COUNT_OF(placeholders); index++) {
        g_autoptr(GString) expansion = g_string_new(NULL);
        placeholders[index].expand(expansion);
        g_string_replace(out, placeholders[index].name, expansion->str, 0);
    }
    const bool is_saved = is_loaded && file_save(argv[2], out->str, out->len, &error);
    if (!is_saved) {
        fprintf(stderr, "%s: %s\n", argv[is_loaded ? 2 : 1], error.message);
    }
    return is_saved ? STATUS_OK : STATUS_ERROR;
}
