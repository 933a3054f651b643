/* What each screen does with the user's events. A new screen has a row here, in events.c, and in
 * the view's table. */
#ifndef SUDOKU_EDITOR_SCREEN_EVENTS_H
#define SUDOKU_EDITOR_SCREEN_EVENTS_H

#include "sudoku/editor/command.h"
#include "sudoku/editor/event.h"

/* An operation that is NULL ignores its event. */
typedef struct {
    void (*press)(Editor *editor, Key key);
    /* A press or a drag on anything but a TARGET_KEY, which is a key on every screen. */
    void (*click)(Editor *editor, const Event *event);
    /* The wheel, as the up or down arrow. */
    void (*scroll)(Editor *editor, Key arrow);
    void (*paste)(Editor *editor, const char *text, size_t length);
} ScreenEvents;

extern const ScreenEvents grid_events;
extern const ScreenEvents prompt_events;
extern const ScreenEvents menu_events;
extern const ScreenEvents page_events;
extern const ScreenEvents browser_events;
extern const ScreenEvents step_list_events;

#endif
