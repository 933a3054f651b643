/* Keeps the prompt's lines in a file, one a line. */
#include "input/prompt_history.h"

#include "sudoku/base/memory.h"
#include "sudoku/base/path.h"
#include "sudoku/store/file.h"

#include <stdlib.h>
#include <string.h>

enum {
    LINES_KEPT = 100,
    FILE_MAX_BYTES = 4 << 20
};

struct PromptHistory {
    char *path;       /* may be NULL */
    GPtrArray *lines; /* oldest first; NULL until loaded */
    bool has_new_lines;
};

PromptHistory *prompt_history_create(const char *state_folder) {
    PromptHistory *history = memory_allocate(1, sizeof(PromptHistory));
    if (state_folder != NULL) {
        history->path = g_build_filename(state_folder, "prompt-history", NULL);
    }
    return history;
}

static GPtrArray *loaded_lines(PromptHistory *history) {
    if (history->lines != NULL) {
        return history->lines;
    }
    history->lines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) text = g_string_new(NULL);
    if (history->path != NULL && file_load(history->path, FILE_MAX_BYTES, text, NULL)) {
        char *rest = NULL;
        for (char *line = strtok_r(text->str, "\n", &rest); line != NULL;
             line = strtok_r(NULL, "\n", &rest)) {
            g_ptr_array_add(history->lines, g_strdup(line));
        }
    }
    return history->lines;
}

static void save(const PromptHistory *history) {
    const GPtrArray *lines = history->lines;
    g_autofree char *folder = g_path_get_dirname(history->path);
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t index = lines->len - MIN(lines->len, LINES_KEPT); index < lines->len; index++) {
        g_string_append_printf(text, "%s\n", (const char *)lines->pdata[index]);
    }
    if (path_make_folder(folder, NULL)) {
        file_save(history->path, text->str, text->len, NULL);
    }
}

void prompt_history_free(PromptHistory *history) {
    if (history->has_new_lines && history->path != NULL) {
        save(history);
    }
    g_clear_pointer(&history->lines, g_ptr_array_unref);
    free(history->path);
    free(history);
}

void prompt_history_add(PromptHistory *history, const char *line) {
    if (line[0] != '\0' && g_strcmp0(prompt_history_recall(history, 1), line) != 0) {
        g_ptr_array_add(history->lines, g_strdup(line));
        history->has_new_lines = true;
    }
}

const char *prompt_history_recall(PromptHistory *history, size_t age) {
    const GPtrArray *lines = loaded_lines(history);
    return age <= lines->len ? lines->pdata[lines->len - age] : NULL;
}
