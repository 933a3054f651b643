/* Everything that goes to the terminal waits its turn here, so that a terminal that stops reading,
 * as on a stalled link, never blocks the program. */
#ifndef SUDOKU_TERM_OUTBOX_H
#define SUDOKU_TERM_OUTBOX_H

#include "sudoku/base/error.h"

#include <stdio.h>

typedef struct Outbox Outbox;

/* Returns NULL if the system refuses a pipe. */
Outbox *outbox_open(Error *error);
/* What was not sent is dropped. */
void outbox_close(Outbox *outbox);

/* For curses, which can only write to a descriptor. Writing to it queues, and never waits long. */
FILE *outbox_stream(const Outbox *outbox);
/* Queues the text after all that was queued before, in either way. */
void outbox_add(Outbox *outbox, const char *text);

/* Sends what the terminal will take at once. Returns whether nothing is left. */
bool outbox_send(Outbox *outbox);
/* How many bytes have ever been queued. */
uint64_t outbox_total(Outbox *outbox);
/* Sends all, unless the terminal keeps it waiting for long. Then it drops the rest, and returns
 * false. */
bool outbox_finish(Outbox *outbox);

/* Writes without waiting. If there is no room, what the terminal has not yet read makes way, so the
 * text must make sense after half a sequence. Safe in a signal handler. */
void outbox_force(const char *text);

#endif
