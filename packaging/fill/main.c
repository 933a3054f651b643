/* fill TEMPLATE OUTPUT: copies a template, replacing each @PLACEHOLDER@. The build runs it. */
#include "fill.h"

#include "sudoku/base/memory.h"
#include "sudoku/store/file.h"

#include <stdio.h>
#include <string.h>

enum {
    TEMPLATE_MAX_BYTES = 1 << 20
};

static void fill_version(GString *out) {
    g_string_append(out, SUDOKU_VERSION);
}

static void fill_subcommand_names(GString *out) {
    for (size_t index = 0; subcommand_at(index) != NULL; index++) {
        g_string_append_printf(out, "%s%s", index > 0 ? " " : "", subcommand_at(index)->name);
    }
}

static const struct {
    const char *name;
    void (*fill)(GString *out);
} placeholders[] = {
    {"@VERSION@", fill_version},
    {"@SUBCOMMAND_NAMES@", fill_subcommand_names},
    {"@MAN_OPTIONS@\n", fill_man_options},
    {"@MAN_SUBCOMMANDS@\n", fill_man_subcommands},
    {"@MAN_COMMANDS@\n", fill_man_commands},
    {"@MAN_SETTINGS@\n", fill_man_settings},
    {"@BASH_OPTIONS@\n", fill_bash_options},
    {"@BASH_VALUES@\n", fill_bash_values},
    {"@ZSH_SUBCOMMANDS@\n", fill_zsh_subcommands},
    {"@ZSH_OPTIONS@\n", fill_zsh_options},
    {"@FISH@\n", fill_fish},
};

/* Copies one character or fills one placeholder, and returns how much of the template that was. */
static size_t fill_next(const char *rest, GString *out) {
    for (size_t index = 0; index < COUNT_OF(placeholders); index++) {
        const size_t length = strlen(placeholders[index].name);
        if (strncmp(rest, placeholders[index].name, length) == 0) {
            placeholders[index].fill(out);
            return length;
        }
    }
    g_string_append_c(out, *rest);
    return 1;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("Usage: fill TEMPLATE OUTPUT\n", stderr);
        return STATUS_ERROR;
    }
    g_autoptr(GString) template = g_string_new(NULL);
    g_autoptr(GString) out = g_string_new(NULL);
    Error error;
    const bool is_loaded = file_load(argv[1], TEMPLATE_MAX_BYTES, template, &error);
    for (const char *rest = template->str; *rest != '\0';) {
        rest += fill_next(rest, out);
    }
    const bool is_saved = is_loaded && file_save(argv[2], out->str, out->len, &error);
    if (!is_saved) {
        fprintf(stderr, "%s: %s\n", argv[is_loaded ? 2 : 1], error.message);
    }
    return is_saved ? STATUS_OK : STATUS_ERROR;
}
