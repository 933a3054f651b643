/* Where a subcommand's results go: standard output, or a file that is replaced only once all of it
 * is written. Append to `buffer`, and call output_flush now and then. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "options.h"
#include "sudoku/store/file.h"

typedef struct {
    GString *buffer;
    int descriptor;
    int failure;      /* the errno of the first write that failed */
    const char *name; /* for messages */
    bool is_file;
    FileSave save;     /* if it is */
    bool is_discarded; /* set it to leave the old file as it is */
} Output;

/* Standard output. Like every Output that was opened, it ends with output_close. */
Output output_standard(void);
/* Standard output if `path` is NULL or "-". If it fails, it prints why. */
bool output_open(Output *output, const char *path);
/* Writes and empties the buffer. False once writing has failed, when the work should stop. */
bool output_flush(Output *output);
/* Returns `status`, or STATUS_ERROR if writing failed. It prints why, unless a pipe was closed. */
ExitStatus output_close(Output *output, ExitStatus status);

/* Prints "SOURCE:LINE:COLUMN: message" on standard error. */
void output_report(const char *source, const Error *error);

#endif
