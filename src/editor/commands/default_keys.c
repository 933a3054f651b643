/* Binds the keys that the command table lists, and those that type digits. */
#include "commands/default_keys.h"

#include "input/words.h"
#include "sudoku/base/memory.h"
#include "sudoku/core/grid.h"

#include <string.h>

/* The unshifted keys for 0 to 9: a-grave, &, e-acute, ", ', (, -, e-grave, _ and c-cedilla. */
static const Key azerty_digits[] = {0xE0, '&', 0xE9, '"', '\'', '(', '-', 0xE8, '_', 0xE7};

static void bind_line(Keymap *keymap, Key key, const char *line) {
    keymap_bind(keymap, key, command_parse(line).command, line);
}

static void bind_digit(Keymap *keymap, Key key, char symbol) {
    char line[] = "digit ?";
    line[sizeof line - 2] = symbol;
    bind_line(keymap, key, line);
}

/* Shift and a digit is a key of its own only with the sudokupad key set. */
static void bind_modified_digits(Keymap *keymap) {
    static const struct {
        Key modifiers;
        const char *command;
    } pens[] = {{KEY_MOD_CTRL, "centre-mark"},
                {KEY_MOD_ALT, "corner-mark"},
                {KEY_MOD_SHIFT, "corner-mark"},
                {KEY_MOD_CTRL | KEY_MOD_SHIFT, "paint"}};
    for (size_t index = 0; index < COUNT_OF(pens); index++) {
        for (Key digit = '1'; digit <= '9'; digit++) {
            g_autofree char *line = g_strdup_printf("%s %c", pens[index].command, (char)digit);
            bind_line(keymap, digit | pens[index].modifiers, line);
        }
    }
}

Keymap default_keys_make(void) {
    Keymap keymap = {0};
    for (size_t index = 0; index < command_count(); index++) {
        const Command *command = command_at(index);
        for (const char *keys = command->keys; keys != NULL && *keys != '\0';) {
            const Word name = word_take(&keys);
            keymap_bind(&keymap, key_parse(name.text, strlen(name.text)), command, command->name);
        }
    }
    bind_modified_digits(&keymap);
    bind_digit(&keymap, '0', '0');
    for (unsigned digit = 1; digit <= GRID_MAX_SIZE; digit++) {
        bind_digit(&keymap, (Key)digit_symbol(digit), digit_symbol(digit));
    }
    return keymap;
}

void default_keys_set_keyboard(Keymap *keymap, Keyboard keyboard) {
    const bool is_azerty = keyboard == KEYBOARD_AZERTY;
    for (size_t digit = 0; digit < COUNT_OF(azerty_digits); digit++) {
        keymap_unbind(keymap, azerty_digits[digit]);
        if (is_azerty) {
            bind_digit(keymap, azerty_digits[digit], (char)('0' + digit));
        }
    }
    /* The hyphen is the 6 there, so its command moves to the key beside the plus. */
    keymap_unbind(keymap, ')');
    bind_line(keymap, is_azerty ? ')' : '-', "smaller");
}
