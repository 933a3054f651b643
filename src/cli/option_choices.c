/* Lists the values of options from the tables of the generator and the formats. */
#include "option_choices.h"

#include "sudoku/compose/generator.h"
#include "sudoku/formats/format.h"

const char *option_choice_level(size_t index) {
    return level_names[index];
}

const char *option_choice_variant(size_t index) {
    return variant_names[index];
}

const char *option_choice_readable_format(size_t index) {
    return index < format_count() ? format_name(format_at(index)) : NULL;
}

const char *option_choice_writable_format(size_t index) {
    for (size_t at = 0; at < format_count(); at++) {
        if (format_can_write(format_at(at)) && index-- == 0) {
            return format_name(format_at(at));
        }
    }
    return NULL;
}
