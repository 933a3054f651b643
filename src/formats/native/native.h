/* Our own format, described in docs/sudoku-format.md. Reading checks everything, because a
 * Document trusts its puzzle. Each part has a file that both writes and reads it. */
#ifndef FORMATS_NATIVE_H
#define FORMATS_NATIVE_H

#include "ascii.h"
#include "findings.h"
#include "json/text.h"

#define NATIVE_NAME "sudoku-tui"

enum {
    NATIVE_VERSION = 1
};

bool native_is_file(const json_t *value);
/* Fails the findings unless this version can read the file. */
bool native_check_header(Findings *findings, Place place, json_t *file);
void native_read_file(Findings *findings, Place place, json_t *file);
void native_read_puzzle(Findings *findings, Place place, json_t *object);

/* Reading removes each field that it knows, so what is left over is unknown. The first fault stays
 * in `error`, and from then on every field counts as absent. */
typedef struct {
    json_t *object; /* NULL counts as empty */
    json_t *taken;  /* keeps the removed fields alive */
    Error *error;   /* its message is empty until there is a fault */
} Fields;

Fields fields_open(json_t *object, const char *what, Error *error);
/* Returns whether all went well, and no field was left. */
bool fields_close(Fields *fields);
bool fields_are_sound(const Fields *fields);
/* NULL if it is absent or of another type. */
json_t *fields_take(Fields *fields, const char *key, json_type type);
/* From 0 to `most`. */
uint64_t fields_take_number(Fields *fields, const char *key, uint64_t most, uint64_t absent);

/* Cell names with spaces between them. */
void native_append_cells(unsigned size, const CellIndex *cells, size_t count, GString *out);
/* Moves `*text` past a name and the spaces after it. */
bool native_parse_cell(unsigned size, const char **text, CellIndex *cell, Error *error);
/* Moves `*text` past the symbols of this size that it starts with. */
DigitSet native_parse_digits(unsigned size, const char **text);

void native_write_setup(const Layout *layout, const Captions *captions, json_t *object);
/* The caller frees the setup, whatever happens. */
Setup native_read_setup(Fields *fields, unsigned size);
void native_write_cells(unsigned size, const Cell *cells, json_t *object);
void native_read_cells(Fields *fields, unsigned size, Cell *cells);

json_t *native_write_history(const Puzzle *puzzle);
bool native_read_history(json_t *object, Puzzle *puzzle, Error *error);

json_t *native_write_session(const Puzzle *puzzle);
bool native_read_session(json_t *object, Puzzle *puzzle, Error *error);
json_t *native_write_origin(const Origin *origin);
bool native_read_origin(json_t *object, Origin *origin, Error *error);

#endif
