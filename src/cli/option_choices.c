/* Lists the values of options from the tables of the generator and the formats. */
#include "option_choices.h"

#include "sudoku/compose/generator.h"

const char *option_choice_level(size_t index) {
    return level_names[index];
}

const char *option_choice_variant(size_t index) {
    return variant_names[index];
}

const char *option_choice_technique(size_t index) {
    return index < TECHNIQUE_COUNT ? technique_type((Technique)index)->name : NULL;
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

const Format *option_output_format(const Arguments *arguments) {
    const char *name = arguments_value(arguments, "to");
    const char *path = arguments_value(arguments, "output");
    if (name != NULL) {
        return format_named(name);
    }
    return path != NULL ? format_for_path(path) : NULL;
}
