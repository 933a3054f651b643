/* Answers the view about clues: those at the cursor, the one being placed, and what is not known.
 */
#include "state.h"
#include "sudoku/core/fog.h"

/* Regions speak for themselves, and a cage's sum has an account of its own. */
static bool is_worth_naming(const Clue *clue) {
    const RuleType *type = rule_type(clue->kind);
    return clue->is_off ||
           (!type->replaces_boxes && !(type->placement == PLACE_AREA && clue->value > 0));
}

CursorClues editor_cursor_clues(const Editor *editor) {
    const Puzzle *puzzle = &editor->document.puzzle;
    const IndexList indexes = rules_clues_of(puzzle->rules, puzzle->session.cursor);
    CursorClues clues = {0};
    for (unsigned at = 0; at < indexes.count && clues.count < MOST_CURSOR_CLUES; at++) {
        const Clue *clue = &puzzle->rules->layout.clues[indexes.items[at]];
        if (is_worth_naming(clue) && !fog_hides_clue(&editor->document.fog, clue)) {
            clues.items[clues.count++] = clue;
        }
    }
    return clues;
}

const CellSet *editor_fog(const Editor *editor) {
    return &editor->document.fog;
}

bool editor_are_peers(const Editor *editor, CellIndex a, CellIndex b) {
    return rules_are_peers(editor->document.validator.rules, a, b);
}

void editor_describe_rules(const Editor *editor, GString *out) {
    const Document *document = &editor->document;
    g_auto(Layout) seen =
        document->visible_rules != NULL ? document_seen_layout(document) : (Layout){0};
    layout_describe_rules(document->visible_rules != NULL ? &seen : &document->puzzle.rules->layout,
                          out);
}

bool editor_is_partly_understood(const Editor *editor) {
    return editor_clue_report(editor)->is_partial;
}

bool editor_is_drawing(const Editor *editor) {
    return tool_is_active(editor->tool);
}

Clue editor_draft(const Editor *editor) {
    return tool_clue(editor->tool);
}

ToolKeys editor_tool_keys(const Editor *editor) {
    return tool_keys(editor->tool);
}

Tone editor_advise_on_draft(const Editor *editor, bool lists_values, GString *out) {
    return tool_advise(editor->tool, lists_values, out);
}

const ClueValues *editor_offered_values(const Editor *editor) {
    return value_offer_values(editor->value_offer);
}
