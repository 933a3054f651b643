/* What `convert` and `select` share: writing puzzles in a format, with warnings of what it drops.
 */
#ifndef CLI_CONVERSION_H
#define CLI_CONVERSION_H

#include "batch/batch.h"

/* Start with the writer's format and the three fields after it. */
typedef struct {
    Writer writer;
    bool flattens, cleans;
    PuzzleParts wanted; /* what the user asked for, whose loss is worth a warning too */
    bool has_any;
    bool has_lacked_solution;
    bool is_overfull;   /* a second puzzle came for a format that holds one */
    PuzzleParts warned; /* each loss is mentioned once */
} Conversion;

/* Appends the item's puzzle to its `out`, or fills its error. */
ExitStatus conversion_add(Conversion *conversion, const BatchItem *item);
/* Ends the file and closes the output. An old file stays if there was nothing to write, or if a
 * `status` other than STATUS_OK would have it replaced by a part of itself. */
ExitStatus conversion_close(Conversion *conversion, const Arguments *arguments, Output *output,
                            ExitStatus status);

#endif
