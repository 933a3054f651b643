/* Captions that are written in HTML, as plain text. */
#ifndef FORMATS_TEXT_HTML_H
#define FORMATS_TEXT_HTML_H

#include "sudoku/base/text.h"

/* Appends the text without its tags of formatting, and with numeric references and the entities of
 * Latin-1, Greek and punctuation decoded. Anything else stays as it is. */
void html_append_text(const char *html, GString *out);

#endif
