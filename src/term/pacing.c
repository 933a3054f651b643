/* Decides when to ask the terminal for a receipt, and when to wait for it. */
#include "pacing.h"

enum {
    BYTES_WORTH_A_RECEIPT = 8 << 10,
    /* A few ordinary frames, so that a link that is distant but fast is not held up. */
    MOST_UNCONFIRMED_BYTES = 24 << 10,
    /* A receipt is given this long, and the time that the slowest likely link would need. */
    PATIENCE_MS = 1000,
    SLOWEST_BYTES_PER_MS = 10,
};

bool pacing_advance(Pacing *pacing, unsigned receipts, uint64_t total, int64_t now_ms) {
    if (receipts != pacing->receipts) {
        pacing->receipts = receipts;
        pacing->confirmed = pacing->asked_at;
        pacing->is_awaiting = false;
    }
    const uint64_t unconfirmed = total - pacing->confirmed;
    if (receipts == 0 || pacing->is_awaiting || unconfirmed < BYTES_WORTH_A_RECEIPT) {
        return false;
    }
    pacing->is_awaiting = true;
    pacing->asked_at = total;
    pacing->due_ms = now_ms + PATIENCE_MS + (int64_t)(unconfirmed / SLOWEST_BYTES_PER_MS);
    return true;
}

bool pacing_holds_back(const Pacing *pacing, uint64_t total, int64_t now_ms) {
    return pacing->is_awaiting && total - pacing->confirmed > MOST_UNCONFIRMED_BYTES &&
           now_ms < pacing->due_ms;
}
