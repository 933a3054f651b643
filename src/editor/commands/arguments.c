/* Reads digits and box shapes from a command line. */
#include "commands/arguments.h"

#include "input/words.h"
#include "state.h"

Digit argument_symbol(const Editor *editor, char symbol) {
    for (Digit digit = 1; digit <= editor->document.puzzle.rules->size; digit++) {
        if (editor_symbol(editor, digit) == g_ascii_toupper(symbol)) {
            return digit;
        }
    }
    return 0;
}

bool argument_digit(Editor *editor, const Call *call, Digit *digit) {
    const unsigned size = editor->document.puzzle.rules->size;
    const char *word = call->argument;
    uint64_t number = word[0] != '\0' && word[1] == '\0' ? argument_symbol(editor, word[0]) : 0;
    if (number == 0 && !word_to_number(word, size, &number)) {
        return message_fail(editor->messages, "The digits of this grid are %c to %c",
                            editor_symbol(editor, 1), editor_symbol(editor, size));
    }
    *digit = (Digit)number;
    return true;
}

bool argument_box_shape(const char *word, BoxShape *shape) {
    g_auto(GStrv) parts = g_strsplit(word, "x", 0);
    uint64_t height = 0;
    uint64_t width = 0;
    const bool is_shape = g_strv_length(parts) == 2 &&
                          word_to_number(parts[0], GRID_MAX_SIZE, &height) &&
                          word_to_number(parts[1], GRID_MAX_SIZE, &width);
    *shape = (BoxShape){(uint8_t)height, (uint8_t)width};
    return is_shape;
}

bool argument_colour(Editor *editor, const Call *call, Digit *colour) {
    uint64_t number = 0;
    const bool is_colour = word_to_number(call->argument, COLOUR_COUNT, &number);
    *colour = (Digit)number;
    return is_colour || message_fail(editor->messages, "The colours are 1 to %d", COLOUR_COUNT);
}
