/* Starting background threads, and waking the loop from them. */
#ifndef SUDOKU_BASE_THREAD_H
#define SUDOKU_BASE_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* Starts a thread that leaves signals to the main one. Returns false if the system refuses. */
bool thread_try_start(pthread_t *thread, void *(*run)(void *), void *argument);
/* The same for a thread that the program cannot do without: failing to start it aborts. */
pthread_t thread_start(void *(*run)(void *), void *argument);
/* Wakes the loop through its non-blocking pipe; -1 wakes nobody. Safe in a signal handler. */
void thread_wake(int descriptor);

#endif
