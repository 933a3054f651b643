/* Traces cages and regions with the cursor. */
#include "tools/area_tool.h"

#include "sudoku/base/memory.h"
#include "tools/layout_edits.h"

#include <string.h>

struct AreaTool {
    Document *document;
    Cursor *cursor;
    Messages *messages;

    bool is_active;
    RuleKind kind;
    unsigned value;
    bool has_typed_value;
    /* It began on an existing area, or on a selection, and may take cells from others. */
    bool is_replacing;
    /* The selection in the order of drawing, for Backspace to retrace. */
    CellIndex trail[GRID_MAX_CELLS];
    unsigned trail_length;
};

AreaTool *area_tool_create(Document *document, Cursor *cursor, Messages *messages) {
    AreaTool *tool = memory_allocate(1, sizeof(AreaTool));
    *tool = (AreaTool){.document = document, .cursor = cursor, .messages = messages};
    return tool;
}

bool area_tool_is_active(const AreaTool *tool) {
    return tool->is_active;
}

void area_tool_describe(const AreaTool *tool, GString *out) {
    const RuleType *type = rule_type(tool->kind);
    const unsigned size = tool->document->puzzle.rules->size;
    g_string_append_printf(out, "Drawing a%s %s: %u cell%s", type->noun[0] == 'e' ? "n" : "",
                           type->noun, tool->trail_length, plural(tool->trail_length));
    if (type->value_use != VALUE_NONE && tool->value > 0) {
        g_string_append_printf(out, ", sum %u", tool->value);
    } else if (type->value_use != VALUE_NONE) {
        g_string_append(out, ". Trace it with the arrows, then type its sum");
    } else {
        g_string_append_printf(out, " of %u. %s", size,
                               tool->trail_length < size ? "Trace it with the arrows"
                                                         : "Enter makes it");
    }
}

static const Clue *area_at(const AreaTool *tool, CellIndex cell) {
    return layout_find(&tool->document->puzzle.rules->layout, tool->kind, cell);
}

bool area_tool_add(AreaTool *tool, RuleKind kind, unsigned value) {
    const unsigned size = tool->document->puzzle.rules->size;
    const RuleType *type = rule_type(kind);
    CellIndex cells[GRID_MAX_CELLS];
    const unsigned count = cursor_targets(tool->cursor, cells);
    if (count > size) {
        return message_fail(tool->messages, "That is %u cells, and a %s has at most %u", count,
                            type->may_overlap ? "region" : type->noun, size);
    }
    const Clue area = {
        .kind = kind, .value = (uint16_t)value, .cell_count = (uint16_t)count, .cells = cells};
    const bool is_added = layout_edit_add_area(tool->document, tool->messages, &area);
    if (is_added) {
        cursor_clear_selection(tool->cursor);
    }
    return is_added;
}

bool area_tool_remove(AreaTool *tool, RuleKind kind) {
    CellIndex cells[GRID_MAX_CELLS];
    CellSet set = {0};
    cell_set_add_all(&set, cells, cursor_targets(tool->cursor, cells));
    const bool is_removed = layout_edit_remove_areas(tool->document, tool->messages, kind, &set);
    if (is_removed) {
        cursor_clear_selection(tool->cursor);
    }
    return is_removed;
}

static bool selection_overlaps_area(const AreaTool *tool) {
    CellIndex cells[GRID_MAX_CELLS];
    bool overlaps = false;
    for (unsigned at = cell_set_list(&tool->cursor->session->selection, cells); at-- > 0;) {
        overlaps |= area_at(tool, cells[at]) != NULL;
    }
    return overlaps;
}

void area_tool_start(AreaTool *tool, RuleKind kind) {
    Session *session = tool->cursor->session;
    *tool =
        (AreaTool){tool->document, tool->cursor, tool->messages, .is_active = true, .kind = kind};
    const Clue *existing = area_at(tool, session->cursor);
    if (cell_set_count(&session->selection) == 0 && existing != NULL) {
        cell_set_add_all(&session->selection, existing->cells, existing->cell_count);
        tool->value = existing->value;
    }
    tool->is_replacing = existing != NULL || selection_overlaps_area(tool);
    tool->cursor->moves = MOVES_EXTEND;
    cursor_move(tool->cursor, session->cursor);
    area_tool_follow_cursor(tool);
}

void area_tool_stop(AreaTool *tool) {
    if (tool->is_active) {
        tool->is_active = false;
        tool->cursor->moves = MOVES_CLEAR;
    }
}

/* A stray step into a finished cage or region must not cost it. */
static void leave_taken_cell(AreaTool *tool) {
    Session *session = tool->cursor->session;
    const RuleType *type = rule_type(tool->kind);
    if (!tool->is_replacing && !type->may_overlap &&
        cell_set_has(&session->selection, session->cursor) &&
        area_at(tool, session->cursor) != NULL) {
        cell_set_remove(&session->selection, session->cursor);
        message_say(tool->messages, "That cell is in another %s, so it is not taken", type->noun);
    }
}

void area_tool_follow_cursor(AreaTool *tool) {
    if (!tool->is_active) {
        return;
    }
    leave_taken_cell(tool);
    CellSet unlisted = tool->cursor->session->selection;
    unsigned length = 0;
    for (unsigned at = 0; at < tool->trail_length; at++) {
        if (cell_set_has(&unlisted, tool->trail[at])) {
            cell_set_remove(&unlisted, tool->trail[at]);
            tool->trail[length++] = tool->trail[at];
        }
    }
    tool->trail_length = length + cell_set_list(&unlisted, tool->trail + length);
}

void area_tool_start_next(AreaTool *tool) {
    Puzzle *puzzle = &tool->document->puzzle;
    const RuleType *type = rule_type(tool->kind);
    CellIndex free_cells[GRID_MAX_CELLS];
    unsigned count = 0;
    for (CellIndex cell = 0; cell < puzzle->rules->cell_count; cell++) {
        if (area_at(tool, cell) == NULL) {
            free_cells[count++] = cell;
        }
    }
    area_tool_stop(tool);
    cursor_clear_selection(tool->cursor);
    if (count == 0) {
        message_tell(tool->messages, TONE_GOOD, "Every cell is in a %s", type->noun);
    } else if (!type->may_overlap) {
        puzzle->session.cursor = free_cells[0];
        /* The last region draws itself. */
        if (type->replaces_boxes && count == puzzle->rules->size) {
            cell_set_add_all(&puzzle->session.selection, free_cells, count);
        }
        area_tool_start(tool, tool->kind);
    }
}

static void finish(AreaTool *tool) {
    const bool needs_value = rule_type(tool->kind)->value_use != VALUE_NONE && tool->value == 0;
    if (tool->trail_length == 0 || (tool->trail_length == 1 && needs_value)) {
        message_say(tool->messages, "Nothing is drawn yet. Esc stops drawing");
    } else if (!area_tool_add(tool, tool->kind, tool->value)) {
        return;
    } else if (tool->is_replacing) {
        area_tool_stop(tool);
    } else {
        area_tool_start_next(tool);
    }
}

/* Takes back the last figure of the value, or else the last cell. */
static void retract(AreaTool *tool) {
    Session *session = tool->cursor->session;
    const unsigned shortest = cell_set_has(&session->selection, session->cursor) ? 1 : 0;
    if (tool->has_typed_value && tool->value > 0) {
        tool->value /= 10;
    } else if (tool->trail_length > shortest) {
        cell_set_remove(&session->selection, session->cursor);
        area_tool_follow_cursor(tool);
        session->cursor = tool->trail[tool->trail_length - 1];
    }
}

/* Lifted, the cursor moves without taking cells. A lone cell was only the starting point. */
static void lift_or_lower(AreaTool *tool) {
    Session *session = tool->cursor->session;
    const bool lifts = tool->cursor->moves == MOVES_EXTEND;
    if (lifts && cell_set_count(&session->selection) == 1) {
        session->selection = (CellSet){0};
    }
    tool->cursor->moves = lifts ? MOVES_KEEP : MOVES_EXTEND;
    cursor_move(tool->cursor, session->cursor);
    area_tool_follow_cursor(tool);
}

bool area_tool_press(AreaTool *tool, Key key) {
    if (key == KEY_RETURN) {
        finish(tool);
    } else if (key == KEY_ERASE) {
        retract(tool);
    } else if (key == ' ') {
        lift_or_lower(tool);
    } else if (key == KEY_DELETE) {
        area_tool_stop(tool);
        area_tool_remove(tool, tool->kind);
    } else if (key == KEY_ESCAPE || key == KEY_INTERRUPT) {
        area_tool_stop(tool);
        cursor_clear_selection(tool->cursor);
    } else {
        return false;
    }
    return true;
}

void area_tool_type(AreaTool *tool, char symbol) {
    const unsigned before = tool->has_typed_value ? tool->value : 0;
    if (rule_type(tool->kind)->value_use != VALUE_NONE && g_ascii_isdigit(symbol) &&
        before <= AREA_VALUE_LIMIT / 10) {
        tool->value = before * 10 + (unsigned)(symbol - '0');
        tool->has_typed_value = true;
    }
}
