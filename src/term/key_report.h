/* Keys as the kitty keyboard protocol and xterm's modifyOtherKeys report them. Both tell apart keys
 * that plain terminals do not, such as Ctrl-M and Enter; all of those but Ctrl, Alt and Shift with
 * a digit are given their plain meaning, so that a key does the same on every terminal. */
#ifndef SUDOKU_TERM_KEY_REPORT_H
#define SUDOKU_TERM_KEY_REPORT_H

#include "sudoku/editor/event.h"

/* What is not reported is 0. */
typedef struct {
    uint32_t code;    /* the key's character without Shift, or kitty's number for the key */
    uint32_t shifted; /* its character with Shift */
    uint32_t base;    /* the character of the key at that place of a US keyboard */
    uint32_t text;    /* what it typed */
    unsigned held;    /* the modifiers, as bits */
} KeyReport;

/* The key that a plain terminal means by a byte below 0x80, or KEY_NONE. */
Key key_of_byte(uint8_t byte);
/* Shift, Alt and Ctrl, from the three lowest bits. */
Key key_modifiers_of(unsigned bits);

/* The event's key is KEY_NONE if the editor has no such key. */
Event key_report_from_kitty(KeyReport report);
/* xterm tells only the character, with Shift already applied. */
Event key_report_from_xterm(uint32_t character, unsigned held);

#endif
