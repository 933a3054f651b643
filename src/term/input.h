/* Bytes from the terminal to events. It is a state machine of our own because getch turns keypad 1
 * into q, passes unknown sequences on as digits, and blocks where it should not. A sequence is
 * always consumed whole, however it is split between reads, and dropped if it is unknown. */
#ifndef SUDOKU_TERM_INPUT_H
#define SUDOKU_TERM_INPUT_H

#include "answers.h"
#include "sudoku/editor/event.h"

#include <glib.h>

enum {
    INPUT_PASTE_LIMIT = 16 << 20,
    INPUT_SEQUENCE_LIMIT = 64
};

typedef enum {
    INPUT_GROUND,
    INPUT_UTF8,
    INPUT_ESCAPE,
    INPUT_CSI,
    INPUT_SS3,
    INPUT_CONSOLE_FUNCTION, /* after the Linux console's ESC [ [ */
    INPUT_OLD_MOUSE,
    INPUT_STRING, /* OSC, DCS and their kin */
    INPUT_PASTE,
    /* The wait ran out, but on a slow link the rest may yet come. */
    INPUT_OVERDUE_ESCAPE,
    INPUT_OVERDUE_PASTE,
} InputState;

typedef void EventHandler(void *context, const Event *event);

/* Zeroed but for the handler, it is ready. */
typedef struct {
    EventHandler *handler;
    void *context;
    InputState state;
    char sequence[INPUT_SEQUENCE_LIMIT];
    size_t length;
    GString *paste;
    bool is_paste_lost;
    bool is_dragging;
    Answers answers;
} Decoder;

/* Takes what one read gave. */
void decoder_feed(Decoder *decoder, const char *bytes, size_t length);
/* How long to wait for the rest of a sequence before calling decoder_expire; -1 for ever. */
int decoder_patience_ms(const Decoder *decoder, int escape_delay_ms);
/* Gives up on the sequence that has begun: a lone Esc becomes a key. */
void decoder_expire(Decoder *decoder);
void decoder_free(Decoder *decoder);

#endif
