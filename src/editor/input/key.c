/* Names keys, and reads their names. */
#include "sudoku/base/memory.h"
#include "sudoku/base/text.h"
#include "sudoku/editor/event.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Key key;
    const char *name;
} NamedKey;

/* The first name of a key is the one shown. */
static const NamedKey named_keys[] = {
    {KEY_ARROW_UP, "Up"},
    {KEY_ARROW_DOWN, "Down"},
    {KEY_ARROW_RIGHT, "Right"},
    {KEY_ARROW_LEFT, "Left"},
    {KEY_LINE_START, "Home"},
    {KEY_LINE_END, "End"},
    {KEY_PAGE_UP, "PgUp"},
    {KEY_PAGE_UP, "PageUp"},
    {KEY_PAGE_DOWN, "PgDn"},
    {KEY_PAGE_DOWN, "PageDown"},
    {KEY_INSERT, "Insert"},
    {KEY_DELETE, "Delete"},
    {KEY_ERASE, "Backspace"},
    {KEY_RETURN, "Enter"},
    {KEY_RETURN, "Return"},
    {KEY_TAB, "Tab"},
    {KEY_ESCAPE, "Esc"},
    {KEY_ESCAPE, "Escape"},
    {' ', "Space"},
    {KEY_FUNCTION_1, "F1"},
    {KEY_FUNCTION_1 + 1, "F2"},
    {KEY_FUNCTION_1 + 2, "F3"},
    {KEY_FUNCTION_1 + 3, "F4"},
    {KEY_FUNCTION_1 + 4, "F5"},
    {KEY_FUNCTION_1 + 5, "F6"},
    {KEY_FUNCTION_1 + 6, "F7"},
    {KEY_FUNCTION_1 + 7, "F8"},
    {KEY_FUNCTION_1 + 8, "F9"},
    {KEY_FUNCTION_1 + 9, "F10"},
    {KEY_FUNCTION_1 + 10, "F11"},
    {KEY_FUNCTION_1 + 11, "F12"},
};

static const NamedKey modifiers[] = {
    {KEY_MOD_CTRL, "Ctrl"}, {KEY_MOD_CTRL, "C"},      {KEY_MOD_ALT, "Alt"},
    {KEY_MOD_ALT, "M"},     {KEY_MOD_SHIFT, "Shift"}, {KEY_MOD_SHIFT, "S"},
};

static const char *name_of(const NamedKey *table, size_t count, Key key) {
    for (size_t index = 0; index < count; index++) {
        if (table[index].key == key) {
            return table[index].name;
        }
    }
    return NULL;
}

static Key key_of(const NamedKey *table, size_t count, const char *name, size_t length) {
    for (size_t index = 0; index < count; index++) {
        if (strlen(table[index].name) == length &&
            g_ascii_strncasecmp(table[index].name, name, length) == 0) {
            return table[index].key;
        }
    }
    return KEY_NONE;
}

KeyName key_describe(Key key) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (Key modifier = KEY_MOD_CTRL; modifier >= KEY_MOD_SHIFT; modifier >>= 1) {
        if ((key & modifier) != 0) {
            g_string_append_printf(text, "%s-", name_of(modifiers, COUNT_OF(modifiers), modifier));
        }
    }
    const Key code = key & KEY_CODE_MASK;
    const char *name = name_of(named_keys, COUNT_OF(named_keys), code);
    if (name != NULL) {
        g_string_append(text, name);
    } else if ((key & KEY_MOD_CTRL) != 0 && code < 0x80) {
        g_string_append_c(text, g_ascii_toupper((char)code));
    } else {
        g_string_append_unichar(text, code);
    }
    KeyName result;
    snprintf(result.text, sizeof result.text, "%s", text->str);
    return result;
}

/* Terminals send Shift with a character as another character, and some control keys as Tab, Enter
 * or Backspace, so those cannot be bound. Digits take any modifier, which some terminals report. */
static Key character_key(uint32_t code, Key held) {
    if (code >= '0' && code <= '9') {
        return code | held;
    }
    if ((held & KEY_MOD_SHIFT) != 0 || unicode_is_control(code) || code == UNICODE_REPLACEMENT) {
        return KEY_NONE;
    }
    if ((held & KEY_MOD_CTRL) == 0) {
        return code | held;
    }
    const Key letter = code | 0x20;
    const bool is_sent = letter >= 'a' && letter <= 'z' && strchr("hijm", (int)letter) == NULL;
    return is_sent ? letter | held : KEY_NONE;
}

Key key_parse(const char *name, size_t length) {
    Key held = 0;
    for (size_t at = 1; at + 1 < length; at++) {
        if (name[at] == '-' || name[at] == '+') {
            const Key modifier = key_of(modifiers, COUNT_OF(modifiers), name, at);
            if (modifier == KEY_NONE) {
                return KEY_NONE;
            }
            held |= modifier;
            name += at + 1;
            length -= at + 1;
            at = 0;
        }
    }
    uint32_t code = 0;
    if (length > 0 && utf8_decode(name, length, &code) == length) {
        return character_key(code, held);
    }
    const Key named = key_of(named_keys, COUNT_OF(named_keys), name, length);
    return named == KEY_NONE ? KEY_NONE : named | held;
}
