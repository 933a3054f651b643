/* The thread that writes autosaves, so that the disk never delays a keystroke. */
#ifndef SUDOKU_STORE_AUTOSAVE_WRITER_H
#define SUDOKU_STORE_AUTOSAVE_WRITER_H

#include "sudoku/store/autosave_store.h"

typedef struct AutosaveWriter AutosaveWriter;

/* The store must outlive the writer. It writes a byte to `wake_descriptor` when writing starts to
 * fail, or works again. After its first write it tidies the folder, unless that is large. */
AutosaveWriter *autosave_writer_start(AutosaveStore *store, int wake_descriptor);
/* Writes what is waiting, then frees the writer. */
void autosave_writer_stop(AutosaveWriter *writer);

/* Takes the puzzle. It replaces a waiting one with the same id. If the write fails, it is tried
 * again after the next that succeeds, and at the end. */
void autosave_writer_submit(AutosaveWriter *writer, AutosaveLabel label, Puzzle *puzzle);
/* Gives up the claim on the id, once what was submitted for it has been written. */
void autosave_writer_release(AutosaveWriter *writer, uint32_t id);
/* Waits until nothing is left to write. */
void autosave_writer_flush(AutosaveWriter *writer);
/* The same for at most this long. Returns whether that was enough. */
bool autosave_writer_wait(AutosaveWriter *writer, unsigned wait_ms);
/* Whether an autosave with this key or this id has yet to reach the store. */
bool autosave_writer_is_writing(AutosaveWriter *writer, AutosaveLabel label);
/* False, with the cause, if the latest write failed. */
bool autosave_writer_is_working(AutosaveWriter *writer, Error *error);

#endif
