#include "sudoku/editor/keymap.h"

#include "sudoku/base/memory.h"
#include "sudoku/core/grid.h"
#include "words.h"

#include <stdlib.h>
#include <string.h>

/* The unshifted keys for 0 to 9: a-grave, &, e-acute, ", ', (, -, e-grave, _ and c-cedilla. */
static const Key azerty_digits[] = {0xE0, '&', 0xE9, '"', '\'', '(', '-', 0xE8, '_', 0xE7};

static void bind_digit(Keymap *keymap, Key key, char symbol) {
    char line[] = "digit ?";
    line[sizeof line - 2] = symbol;
    keymap_bind(keymap, key, line);
}

Keymap keymap_default(void) {
    Keymap keymap = {0};
    for (size_t index = 0; index < command_count(); index++) {
        const Command *command = command_at(index);
        for (const char *keys = command->keys; keys != NULL && *keys != '\0';) {
            const Word name = word_take(&keys);
            keymap_bind(&keymap, key_parse(name.text, strlen(name.text)), command->name);
        }
    }
    bind_digit(&keymap, '0', '0');
    for (unsigned digit = 1; digit <= GRID_MAX_SIZE; digit++) {
        bind_digit(&keymap, (Key)digit_symbol(digit), digit_symbol(digit));
    }
    return keymap;
}

void keymap_free(Keymap *keymap) {
    for (size_t index = 0; index < keymap->count; index++) {
        free(keymap->bindings[index].line);
    }
    free(keymap->bindings);
    *keymap = (Keymap){0};
}

static void unbind(Keymap *keymap, Key key) {
    for (size_t index = 0; index < keymap->count; index++) {
        if (keymap->bindings[index].key == key) {
            char *line = keymap->bindings[index].line;
            memmove(&keymap->bindings[index], &keymap->bindings[index + 1],
                    (--keymap->count - index) * sizeof(Binding));
            free(line);
            return;
        }
    }
}

void keymap_bind(Keymap *keymap, Key key, const char *line) {
    unbind(keymap, key);
    if (line != NULL) {
        keymap->bindings =
            memory_reserve(keymap->bindings, &keymap->capacity, keymap->count + 1, sizeof(Binding));
        keymap->bindings[keymap->count++] =
            (Binding){key, command_parse(line).command, g_strdup(line)};
    }
}

void keymap_set_keyboard(Keymap *keymap, Keyboard keyboard) {
    const bool is_azerty = keyboard == KEYBOARD_AZERTY;
    for (size_t digit = 0; digit < COUNT_OF(azerty_digits); digit++) {
        keymap_bind(keymap, azerty_digits[digit], NULL);
        if (is_azerty) {
            bind_digit(keymap, azerty_digits[digit], (char)('0' + digit));
        }
    }
    /* The hyphen is the 6 there, so its command moves to the key beside the plus. */
    keymap_bind(keymap, ')', NULL);
    keymap_bind(keymap, is_azerty ? ')' : '-', "smaller");
}

const Binding *keymap_find(const Keymap *keymap, Key key) {
    for (size_t index = 0; index < keymap->count; index++) {
        if (keymap->bindings[index].key == key) {
            return &keymap->bindings[index];
        }
    }
    return NULL;
}

bool binding_is_plain(const Binding *binding, const Command *command) {
    return binding->command == command && strpbrk(binding->line, " !") == NULL;
}

Key keymap_key_of(const Keymap *keymap, const Command *command) {
    for (size_t index = 0; index < keymap->count; index++) {
        if (binding_is_plain(&keymap->bindings[index], command)) {
            return keymap->bindings[index].key;
        }
    }
    return KEY_NONE;
}

void keymap_prefer(Keymap *keymap, Key key) {
    const Binding *found = keymap_find(keymap, key);
    if (found != NULL) {
        const Binding preferred = *found;
        memmove(keymap->bindings + 1, keymap->bindings,
                (size_t)(found - keymap->bindings) * sizeof(Binding));
        keymap->bindings[0] = preferred;
    }
}
