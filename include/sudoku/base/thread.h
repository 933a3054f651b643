/* What the background threads share. */
#ifndef SUDOKU_BASE_THREAD_H
#define SUDOKU_BASE_THREAD_H

#include <pthread.h>

/* Starts a thread that leaves signals to the main one. Like running out of memory, failing to
 * start one aborts. */
pthread_t thread_start(void *(*run)(void *), void *argument);
/* Wakes the loop through its non-blocking pipe; -1 wakes nobody. Safe in a signal handler. */
void thread_wake(int descriptor);

#endif
