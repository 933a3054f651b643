/* An expected failure. The function that fails fills the caller's Error and returns false or NULL;
 * only the fronts print it. The message is printable, starts in lower case and has no full stop. */
#ifndef SUDOKU_BASE_ERROR_H
#define SUDOKU_BASE_ERROR_H

#include "sudoku/base/text.h"

/* A place in an input, counted from 1. Zero means that it is not known. */
typedef struct {
    uint64_t line;
    uint32_t column;
} Place;

enum {
    ERROR_MESSAGE_SIZE = 400
};

typedef struct {
    Place place;
    char message[ERROR_MESSAGE_SIZE];
} Error;

/* Both return false, so that a caller can `return error_set(...)`. `error` may be NULL, and its
 * old message may be among the arguments. */
bool error_set(Error *error, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool error_set_at(Error *error, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Gives errno's cause, and returns false too. */
bool error_from_errno(Error *error);

/* Appends "SOURCE:LINE:COLUMN: message", without the parts that are not known. */
void error_describe(const Error *error, const char *source, GString *out);

#endif
