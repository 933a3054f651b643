/* Shows the editor on the terminal: asks the terminal what it can do, lays the editor out to suit,
 * and sends frames of characters and pictures as fast as they are taken. */
#ifndef SUDOKU_TERM_PRESENTER_H
#define SUDOKU_TERM_PRESENTER_H

#include "answers.h"
#include "sudoku/editor/editor.h"
#include "terminal.h"

typedef struct Presenter Presenter;

/* It borrows all but `display`. The decoder fills in `answers` as they come. */
Presenter *presenter_create(Editor *editor, Terminal *terminal, Display display, Answers *answers);
void presenter_free(Presenter *presenter);

/* Lays the editor out, and tells it what is in view. */
void presenter_lay_out(Presenter *presenter);
/* What a mouse event points at. */
Target presenter_target_of(const Presenter *presenter, const Event *event);

/* Makes the next frame a whole one, at the size that the terminal has then. */
void presenter_start_afresh(Presenter *presenter);
/* Lays out, and sends a frame unless the terminal is behind with those before: a slow link gets
 * fewer frames, and never a backlog. */
void presenter_draw(Presenter *presenter);
/* Whether to draw again as soon as the outbox is empty. */
bool presenter_awaits_room(const Presenter *presenter);
/* When to draw again though nothing has happened, or NO_DEADLINE. */
int64_t presenter_deadline(const Presenter *presenter);

/* Whether the terminal has yet to answer a question, and is likely to. */
bool presenter_expects_answers(const Presenter *presenter);
/* Takes the picture away, before the terminal is given back. */
void presenter_withdraw(Presenter *presenter);

#endif
