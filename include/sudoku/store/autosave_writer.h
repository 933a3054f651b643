/* The thread that writes autosaves, so that the disk never delays a keystroke. */
#ifndef SUDOKU_STORE_AUTOSAVE_WRITER_H
#define SUDOKU_STORE_AUTOSAVE_WRITER_H

#include "sudoku/store/autosave_store.h"

typedef struct AutosaveWriter AutosaveWriter;

/* The shelf outlives it. It writes a byte to `wake_descriptor` when its health changes. */
AutosaveWriter *autosave_writer_start(AutosaveStore *shelf, int wake_descriptor);
/* Writes what is waiting first. */
void autosave_writer_stop(AutosaveWriter *autosave);

/* Takes the puzzle. It replaces a waiting one with the same id. If the write fails, it is tried
 * again after the next that succeeds, and at the end. */
void autosave_writer_submit(AutosaveWriter *autosave, AutosaveLabel label, Puzzle *puzzle);
/* Waits until nothing is left to write. */
void autosave_writer_flush(AutosaveWriter *autosave);
/* The same for at most this long. Returns whether that was enough. */
bool autosave_writer_wait(AutosaveWriter *autosave, unsigned wait_ms);
/* Whether an autosave with this key has yet to reach the shelf. */
bool autosave_writer_is_writing(AutosaveWriter *autosave, uint64_t key);
/* False, with the cause, if the latest write failed. */
bool autosave_writer_is_working(AutosaveWriter *autosave, Error *error);

#endif
