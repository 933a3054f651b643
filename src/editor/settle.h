/* Works out what follows from a change, after the command or job that made it. */
#ifndef SUDOKU_EDITOR_SETTLE_H
#define SUDOKU_EDITOR_SETTLE_H

#include "files/workspace.h"

/* Compares the document with how it was last seen. A new position is autosaved and ends any advice
 * about the old one, a solve is recorded, a move in an exercise is judged, and the clock runs or
 * stops. */
void editor_settle(Editor *editor);
/* A WorkspaceListener: ends whatever was under way on the document or collection before. */
void editor_follow_workspace(void *context);

#endif
