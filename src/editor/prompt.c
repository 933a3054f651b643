#include "prompting.h"

#include "sudoku/base/path.h"
#include "sudoku/store/file.h"

#include <stdlib.h>
#include <string.h>

enum {
    LINE_MAX_BYTES = 1 << 14,
    HISTORY_LIMIT = 100,
    HISTORY_MAX_BYTES = 4 << 20
};

static char *history_path(const Editor *editor) {
    return editor->state_folder == NULL
               ? NULL
               : g_build_filename(editor->state_folder, "prompt-history", NULL);
}

/* The history is a convenience, so failing to read or write it is not worth a message. */
static void load_history(Editor *editor) {
    char *path = history_path(editor);
    g_autoptr(GString) text = g_string_new(NULL);
    if (path != NULL && file_load(path, HISTORY_MAX_BYTES, text, NULL) && text->len > 0) {
        char *rest = NULL;
        for (char *line = strtok_r(text->str, "\n", &rest); line != NULL;
             line = strtok_r(NULL, "\n", &rest)) {
            g_ptr_array_add(editor->prompt.history, g_strdup(line));
        }
    }
    editor->prompt.has_loaded_history = true;
    free(path);
}

static void save_history(const Editor *editor) {
    const GPtrArray *history = editor->prompt.history;
    char *path = history_path(editor);
    g_autoptr(GString) text = g_string_new(NULL);
    const size_t first = history->len > HISTORY_LIMIT ? history->len - HISTORY_LIMIT : 0;
    for (size_t index = first; index < history->len; index++) {
        g_string_append_printf(text, "%s\n", ((char **)history->pdata)[index]);
    }
    if (path != NULL && path_make_folder(editor->state_folder, NULL)) {
        file_save(path, text->str, text->len, NULL);
    }
    free(path);
}

void prompt_free(Editor *editor) {
    Prompt *prompt = &editor->prompt;
    if (prompt->has_new_history) {
        save_history(editor);
    }
    text_free(prompt->line);
    text_free(prompt->typed);
    g_ptr_array_unref(prompt->completions.words);
    g_ptr_array_unref(prompt->history);
}

/* Replaces the bytes from `start` to `end`, and leaves the cursor after the new ones. */
static void splice(Prompt *prompt, size_t start, size_t end, const char *text, size_t length) {
    GString *line = g_string_new(NULL);
    g_string_append_len(line, prompt->line->str, (gssize)start);
    text_append_printable(line, text, length);
    prompt->cursor = line->len;
    g_string_append(line, prompt->line->str + end);
    text_free(prompt->line);
    prompt->line = line;
}

static void suggest(Editor *editor, bool with_paths) {
    Prompt *prompt = &editor->prompt;
    g_ptr_array_unref(prompt->completions.words);
    prompt->completions = completions_find(editor, prompt->line->str, with_paths);
}

static void replace(Editor *editor, size_t start, size_t end, const char *text, size_t length) {
    splice(&editor->prompt, start, end, text, length);
    suggest(editor, false);
}

bool prompt_open(Editor *editor, const char *start) {
    editor->screen = SCREEN_PROMPT;
    editor->prompt.recalled = 0;
    editor->prompt.suggestion_start = 0;
    replace(editor, 0, editor->prompt.line->len, start, strlen(start));
    return true;
}

void prompt_insert(Editor *editor, const char *text, size_t length) {
    Prompt *prompt = &editor->prompt;
    const size_t start = prompt->suggestion_start > 0 ? prompt->suggestion_start : prompt->cursor;
    prompt->suggestion_start = 0;
    if (prompt->line->len + length <= LINE_MAX_BYTES) {
        replace(editor, start, prompt->cursor, text, length);
    }
}

static void submit(Editor *editor) {
    Prompt *prompt = &editor->prompt;
    const char *line = prompt->line->str;
    if (!prompt->has_loaded_history) {
        load_history(editor);
    }
    const GPtrArray *history = prompt->history;
    if (line[0] != '\0' &&
        (history->len == 0 || strcmp(((char **)history->pdata)[history->len - 1], line) != 0)) {
        g_ptr_array_add(prompt->history, g_strdup(line));
        prompt->has_new_history = true;
    }
    editor->screen = SCREEN_GRID;
    command_run(editor, line);
}

static void recall(Editor *editor, bool is_older) {
    Prompt *prompt = &editor->prompt;
    if (!prompt->has_loaded_history) {
        load_history(editor);
    }
    if (prompt->recalled == (is_older ? prompt->history->len : 0)) {
        return;
    }
    if (prompt->recalled == 0) {
        g_string_truncate(prompt->typed, 0);
        g_string_append(prompt->typed, prompt->line->str);
    }
    prompt->recalled = is_older ? prompt->recalled + 1 : prompt->recalled - 1;
    const char *line =
        prompt->recalled == 0
            ? prompt->typed->str
            : ((char **)prompt->history->pdata)[prompt->history->len - prompt->recalled];
    replace(editor, 0, prompt->line->len, line, strlen(line));
}

static size_t common_length(const GPtrArray *words) {
    const char *first = ((char **)words->pdata)[0];
    size_t length = strlen(first);
    for (size_t index = 1; index < words->len; index++) {
        while (strncmp(first, ((char **)words->pdata)[index], length) != 0 ||
               ((uint8_t)first[length] & 0xC0) == 0x80) {
            length--;
        }
    }
    return length;
}

/* Completes as far as all the words agree, and from there steps through them. */
static void complete(Editor *editor, bool is_forward) {
    Prompt *prompt = &editor->prompt;
    Completions *completions = &prompt->completions;
    if (completions->chosen == 0) {
        suggest(editor, true);
    }
    const size_t count = completions->words->len;
    if (count == 0) {
        return;
    }
    const char *word = ((char **)completions->words->pdata)[0];
    size_t length = common_length(completions->words);
    if (count > 1 &&
        (completions->chosen > 0 || completions->start + length <= prompt->line->len)) {
        const size_t before = completions->chosen > 1 ? completions->chosen - 1 : count;
        completions->chosen = is_forward ? completions->chosen % count + 1 : before;
        word = ((char **)completions->words->pdata)[completions->chosen - 1];
        length = strlen(word);
    }
    splice(prompt, completions->start, prompt->line->len, word, length);
    if (count == 1) {
        const Command *command = command_parse(word).command;
        const bool takes_more =
            completions->start == 0 && command != NULL && command->usage != NULL;
        replace(editor, prompt->cursor, prompt->cursor, " ", takes_more ? 1 : 0);
    }
}

static size_t character_before(const Prompt *prompt) {
    size_t at = prompt->cursor;
    while (at > 0 && ((uint8_t)prompt->line->str[--at] & 0xC0) == 0x80) {
    }
    return at;
}

static size_t character_after(const Prompt *prompt) {
    uint32_t code_point = 0;
    const size_t left = prompt->line->len - prompt->cursor;
    return prompt->cursor +
           (left == 0 ? 0 : utf8_decode(prompt->line->str + prompt->cursor, left, &code_point));
}

static size_t word_before(const Prompt *prompt) {
    size_t at = character_before(prompt);
    while (at > 0 && strchr(" /", prompt->line->str[at - 1]) == NULL) {
        at--;
    }
    return at;
}

static void edit(Editor *editor, Key key) {
    Prompt *prompt = &editor->prompt;
    switch (key) {
    case KEY_ARROW_LEFT:
        prompt->cursor = character_before(prompt);
        break;
    case KEY_ARROW_RIGHT:
        prompt->cursor = character_after(prompt);
        break;
    case KEY_LINE_START:
    case 'a' | KEY_MOD_CTRL:
        prompt->cursor = 0;
        break;
    case KEY_LINE_END:
    case 'e' | KEY_MOD_CTRL:
        prompt->cursor = prompt->line->len;
        break;
    case KEY_ERASE:
        replace(editor, character_before(prompt), prompt->cursor, "", 0);
        break;
    case KEY_DELETE:
        replace(editor, prompt->cursor, character_after(prompt), "", 0);
        break;
    case 'w' | KEY_MOD_CTRL:
        replace(editor, word_before(prompt), prompt->cursor, "", 0);
        break;
    case 'u' | KEY_MOD_CTRL:
        replace(editor, 0, prompt->cursor, "", 0);
        break;
    case 'k' | KEY_MOD_CTRL:
        replace(editor, prompt->cursor, prompt->line->len, "", 0);
        break;
    default:
        break;
    }
}

void prompt_press(Editor *editor, Key key) {
    if (key_is_character(key)) {
        g_autoptr(GString) character = g_string_new(NULL);
        g_string_append_unichar(character, key);
        prompt_insert(editor, character->str, character->len);
        return;
    }
    editor->prompt.suggestion_start = 0;
    if (key == KEY_RETURN) {
        submit(editor);
    } else if (key == KEY_ESCAPE || key == KEY_INTERRUPT ||
               (key == KEY_ERASE && editor->prompt.line->len == 0)) {
        editor->screen = SCREEN_GRID;
    } else if (key == KEY_ARROW_UP || key == KEY_ARROW_DOWN) {
        recall(editor, key == KEY_ARROW_UP);
    } else if ((key & ~(Key)KEY_MOD_SHIFT) == KEY_TAB) {
        complete(editor, key == KEY_TAB);
    } else {
        edit(editor, key);
    }
}
