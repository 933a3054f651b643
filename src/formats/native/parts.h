/* The parts of a puzzle's object. Each has a file that both writes and reads it. A reader leaves
 * its first fault in the error, whose message must start out empty. */
#ifndef FORMATS_NATIVE_PARTS_H
#define FORMATS_NATIVE_PARTS_H

#include "native/fields.h"

/* The captions, box shape and rules, as fields of the object. The caller frees the setup that is
 * read, whatever happens. */
void native_write_setup(const Layout *layout, const Captions *captions, json_t *object);
Setup native_read_setup(Fields *fields, unsigned size);

/* The cells, as fields of the object. They are read into zeroed cells. */
void native_write_cells(unsigned size, const Cell *cells, json_t *object);
void native_read_cells(Fields *fields, unsigned size, Cell *cells);

/* The history, as a new object that is empty if there is none. It is read after the cells, and
 * gains a step if they are not where its steps lead. */
json_t *native_write_history(const Puzzle *puzzle);
bool native_read_history(json_t *object, Puzzle *puzzle, Error *error);

/* The session and the origin, as new objects without their defaults. NULL is read as empty. */
json_t *native_write_session(const Puzzle *puzzle);
bool native_read_session(json_t *object, Puzzle *puzzle, Error *error);
json_t *native_write_origin(const Origin *origin);
bool native_read_origin(json_t *object, Origin *origin, Error *error);

#endif
