/* The tool that places clues of one rule, one after another. How it works depends on the rule's
 * Placement alone. The cells of the clue so far are the selection. */
#ifndef SUDOKU_EDITOR_TOOLS_TOOL_H
#define SUDOKU_EDITOR_TOOLS_TOOL_H

#include "analysis/value_offer.h"
#include "grid/cursor.h"
#include "status/message.h"
#include "sudoku/core/document.h"
#include "sudoku/editor/tool_keys.h"

typedef struct Tool Tool;

/* The arguments outlive it. */
Tool *tool_create(Document *document, Cursor *cursor, Messages *messages, ValueOffer *offer);
void tool_free(Tool *tool);
/* Whether a clue is being placed. */
bool tool_is_active(const Tool *tool);

/* Starts placing clues of a rule that has cells. `value` is "", or the value for each as it would
 * be typed, with `symbols` for the digits. If that or the selection leaves nothing to ask, the clue
 * is made at once instead. Returns false after saying what is wrong. */
bool tool_start(Tool *tool, RuleKind kind, const char *symbols, const char *value);
/* Starts again with the same rule, after a step of the history has stopped it. */
void tool_resume(Tool *tool);
/* These do nothing unless it is active. After the cursor or the selection has changed, the tool
 * must follow. */
void tool_stop(Tool *tool);
void tool_follow_cursor(Tool *tool);
/* The mouse has ended a drag. */
void tool_let_go(Tool *tool);
/* Brings the preview and the question for the offer up to date. Returns whether that question has
 * changed. */
bool tool_settle(Tool *tool);
/* The rules with the clue as it would be; NULL if there is none to show. */
const Rules *tool_preview(const Tool *tool);

/* The rest are for while it is active. These return false if the key, the step of the cursor or
 * the click is to have its usual effect. */
bool tool_press(Tool *tool, Key key);
bool tool_step(Tool *tool, Heading heading);
bool tool_point(Tool *tool, Target target, bool is_drag);
/* Whether the key would use the values that are offered. */
bool tool_needs_offer(const Tool *tool, Key key);
/* Drops a clue that is half drawn. Returns false if there is none. */
bool tool_drop_draft(Tool *tool);
/* The next figure or digit of the clue's value, and a value that was offered. */
void tool_type(Tool *tool, char symbol);
void tool_choose_value(Tool *tool, unsigned value);

/* Appends what is being placed, and what to do next. */
void tool_describe(const Tool *tool, GString *out);
/* As editor_advise_on_draft. */
Tone tool_advise(const Tool *tool, bool lists_values, GString *out);
/* The clue so far, which may be unfinished. */
Clue tool_clue(const Tool *tool);
ToolKeys tool_keys(const Tool *tool);

#endif
