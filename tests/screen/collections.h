/* Collections and folders of autosaves for the tests to work on. */
#ifndef TESTS_SCREEN_COLLECTIONS_H
#define TESTS_SCREEN_COLLECTIONS_H

#include "stage.h"

/* A puzzle with clues of its own for each number, and the title "No. NUMBER". */
Puzzle collections_puzzle(unsigned number);
/* Writes those from 1 to `count`, in the format of the extension. */
void collections_write(const char *path, unsigned count);
/* Every puzzle in the file, which must read without a fault. */
GArray *collections_read(const char *path);
/* Fails unless the file's puzzle with this number has the title. */
void collections_check_title(const char *path, unsigned number, const char *title);

#endif
