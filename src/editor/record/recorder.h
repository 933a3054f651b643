/* Keeps the record of play. The file is read and written by a task, so no key waits for it. */
#ifndef SUDOKU_EDITOR_RECORD_RECORDER_H
#define SUDOKU_EDITOR_RECORD_RECORDER_H

#include "files/tasks.h"
#include "status/message.h"
#include "sudoku/store/record.h"

typedef struct Recorder Recorder;

typedef void RecorderListener(void *context);

/* The tasks and the messages outlive it. With a NULL folder nothing can be recorded. */
Recorder *recorder_create(const char *state_folder, Tasks *tasks, Messages *messages);
/* Waits until all is written, and appends a line to `farewell`, unless NULL, if it cannot be. */
void recorder_free(Recorder *recorder, GString *farewell);

/* Records a puzzle that has just been solved, unless it was solved before, and tells of a best. */
void recorder_add_solve(Recorder *recorder, const Puzzle *puzzle);
void recorder_add_exercise(Recorder *recorder, const char *technique, ExerciseResult result);

/* Reads the file afresh, for what other running copies have added, and then calls the listener,
 * which takes the place of any that is waiting. */
void recorder_refresh(Recorder *recorder, RecorderListener *listener, void *context);
/* The file as it was last read; NULL until it has been. It lasts until the next tick. */
const Record *recorder_record(const Recorder *recorder);
/* The file's path, or NULL. */
const char *recorder_path(const Recorder *recorder);

#endif
