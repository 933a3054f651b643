/* The parts of a puzzle's object. Each has a file that both writes and reads it. A reader leaves
 * its first fault in the error, whose message must start out empty. */
#ifndef FORMATS_NATIVE_PARTS_H
#define FORMATS_NATIVE_PARTS_H

#include "native/steps.h"

typedef enum {
    VERSION_1 = 1,
    VERSION_2,
    VERSION_LATEST = VERSION_2,
} NativeVersion;

/* The key under which that version writes the steps. */
static inline const char *native_steps_key(NativeVersion version) {
    return version == VERSION_1 ? SPELLED_STEPS_KEY : PACKED_STEPS_KEY;
}

/* The captions, box shape and rules, as fields of the object. The caller frees the setup that is
 * read, whatever happens. */
void native_write_setup(const Layout *layout, const Captions *captions, json_t *object);
Setup native_read_setup(Fields *fields, unsigned size);
/* One rule as its string. What is parsed is normalised, and not yet checked. */
void native_append_rule(unsigned size, const Clue *clue, GString *out);
bool native_parse_rule(unsigned size, const char *text, ClueDraft *draft, Error *error);
/* Whether it has anything that version 1 does not know. */
bool native_layout_needs_version_2(const Layout *layout);

/* A layout's extras, as a field of the object. `known` has those of the puzzle so far, and gains
 * these; any that it has already are written as their number there. */
void native_write_extras(const Layout *layout, GPtrArray *known, json_t *object);
void native_read_extras(Fields *fields, GPtrArray *known, Layout *layout);
/* A list for `known`, with the layout's extras if it has any. It borrows all that it holds. */
GPtrArray *native_list_extras(const Layout *layout);

/* The cells, as fields of the object. They are read into zeroed cells. */
void native_write_cells(unsigned size, const Cell *cells, json_t *object);
void native_read_cells(Fields *fields, unsigned size, Cell *cells);

/* The strikes, as a field of the object. They are read into an empty set. */
void native_write_strikes(const Layout *layout, const Strikes *strikes, json_t *object);
void native_read_strikes(Fields *fields, const Layout *layout, Strikes *strikes);

/* The history, as a new object that is empty if there is none. Its list of steps is left empty, and
 * the items for it are appended to `steps`. NULL if the version is 1 and cannot hold the history,
 * or would take more than `most_bytes` for the steps. */
json_t *native_write_history(const Puzzle *puzzle, NativeVersion version, size_t most_bytes,
                             GString *steps);
/* It is read after the cells and strikes, and gains a step if they are not where its steps lead.
 * `steps` has the text of the list of steps, if that was cut out of the object. */
bool native_read_history(json_t *object, StringList steps, Puzzle *puzzle, Error *error);

/* The session and the origin, as new objects without their defaults. NULL is read as empty. */
json_t *native_write_session(const Puzzle *puzzle, NativeVersion version);
bool native_read_session(json_t *object, Puzzle *puzzle, Error *error);
json_t *native_write_origin(const Origin *origin);
bool native_read_origin(json_t *object, Origin *origin, Error *error);
/* Whether writing the session as version 1 leaves anything out. */
bool native_session_needs_version_2(const Session *session);

#endif
