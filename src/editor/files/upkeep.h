/* Looks after the folder of autosaves without delaying the first screen or a key: indexes it, finds
 * the work that is left from earlier runs, and tidies it. */
#ifndef SUDOKU_EDITOR_FILES_UPKEEP_H
#define SUDOKU_EDITOR_FILES_UPKEEP_H

#include "files/tasks.h"
#include "status/message.h"
#include "sudoku/store/autosave_store.h"

typedef struct Upkeep Upkeep;

/* The arguments outlive it. */
Upkeep *upkeep_create(AutosaveStore *store, Tasks *tasks, Messages *messages);
void upkeep_free(Upkeep *upkeep);

/* Tells of unfinished work: at once, or when a large folder has been indexed. */
void upkeep_greet(Upkeep *upkeep);
/* Starts, once each, to index a large folder, and to tidy it when this run has work to keep. The
 * writer of autosaves tidies a small one. */
void upkeep_start(Upkeep *upkeep, bool has_work);
/* Looks again, without a word, after autosaves have been deleted. */
void upkeep_recount(Upkeep *upkeep);
/* What it found. */
UnfinishedWork upkeep_unfinished_work(const Upkeep *upkeep);

#endif
