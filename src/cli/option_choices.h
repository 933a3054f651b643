/* The values of options that several commands take, as an Option's `choice`. */
#ifndef CLI_OPTION_CHOICES_H
#define CLI_OPTION_CHOICES_H

#include "options.h"
#include "sudoku/formats/format.h"

/* Each gives the name at that index, and NULL just past the last. */
const char *option_choice_level(size_t index);
const char *option_choice_variant(size_t index);
const char *option_choice_technique(size_t index);
const char *option_choice_readable_format(size_t index);
const char *option_choice_writable_format(size_t index);

/* The format that --to names, or else that of the extension of --output; NULL if neither tells. */
const Format *option_output_format(const Arguments *arguments);

#endif
