/* Keeps frames from piling up on a slow link. The buffers along it take megabytes before a write
 * has to wait, so after large frames the terminal is asked for a receipt, and while too much is
 * unconfirmed no more are made. */
#ifndef SUDOKU_TERM_PACING_H
#define SUDOKU_TERM_PACING_H

#include <stdbool.h>
#include <stdint.h>

/* A zeroed one asks for nothing, until a first receipt shows that the terminal gives them. Amounts
 * are totals of the bytes ever queued. */
typedef struct {
    unsigned receipts; /* how many have come */
    bool is_awaiting;
    uint64_t confirmed, asked_at;
    int64_t due_ms; /* when the awaited one is taken for lost */
} Pacing;

/* Takes the count of receipts so far. Returns whether one is to be asked for at this point. */
bool pacing_advance(Pacing *pacing, unsigned receipts, uint64_t total, int64_t now_ms);
/* Whether the next frame must wait for the receipt, or until that is due. */
bool pacing_holds_back(const Pacing *pacing, uint64_t total, int64_t now_ms);

#endif
