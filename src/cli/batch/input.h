/* A subcommand's input file, or standard input, as a Reader. */
#ifndef CLI_BATCH_INPUT_H
#define CLI_BATCH_INPUT_H

#include "sudoku/formats/reader.h"

typedef struct {
    /* Called while no bytes are ready. It returns whether it has more to do; if so it is called
     * again, and should itself wait a moment. */
    bool (*while_idle)(void *context);
    void *context;
    const atomic_bool *cancel; /* ends the input early */
    int descriptor;
    bool is_new; /* opened by name, and not yet read */
    Reader *reader;
} BatchInput;

/* Makes `reader`. The caller fills the first three fields. "-" is standard input, and a
 * puzzle may stand in place of the path. */
bool batch_input_open(BatchInput *input, const char *path, const Format *from, Error *error);
/* Frees the reader and closes the file, though never standard input. */
void batch_input_close(BatchInput *input);

#endif
