/* Commands that change the rules. Each is one undo step. */
#include "commands/arguments.h"
#include "commands/dialogs.h"
#include "commands/handlers.h"
#include "input/words.h"
#include "screens/menu.h"
#include "state.h"
#include "tools/layout_edits.h"

#include <string.h>

/* `twin` is switched along with `kind`. */
static bool switch_rule(Editor *editor, RuleKind kind, RuleKind twin) {
    Layout layout = layout_copy(&editor->document.puzzle.rules->layout);
    const bool was_on = layout_has(&layout, kind) && layout_has(&layout, twin);
    layout_remove_kind(&layout, kind);
    layout_remove_kind(&layout, twin);
    if (!was_on) {
        layout_add_rule(&layout, kind);
        layout_add_rule(&layout, twin);
    }
    return layout_edit_commit(&editor->document, editor->messages, &layout, "rule") &&
           message_say(editor->messages, "Rule %s: %s", was_on ? "removed" : "added",
                       rule_type(kind)->statement);
}

/* With a value or a selection the clue is made at once; otherwise it is drawn. */
static bool make_clue(Editor *editor, RuleKind kind, const char *value_word) {
    const RuleType *type = rule_type(kind);
    Puzzle *puzzle = &editor->document.puzzle;
    CellSet *selection = &puzzle->session.selection;
    uint64_t value = 0;
    if (value_word[0] != '\0' &&
        (type->value_use == VALUE_NONE || !word_to_number(value_word, AREA_VALUE_LIMIT, &value))) {
        return message_fail(editor->messages, "\"%s\" is no value for %s", value_word, type->label);
    }
    if (value_word[0] == '\0' &&
        (type->value_use != VALUE_NONE || cell_set_count(selection) == 0)) {
        area_tool_start(editor->area_tool, kind);
        return true;
    }
    const Clue *existing = layout_find(&puzzle->rules->layout, kind, puzzle->session.cursor);
    if (cell_set_count(selection) == 0 && existing != NULL) {
        cell_set_add_all(selection, existing->cells, existing->cell_count);
    }
    return area_tool_add(editor->area_tool, kind, (unsigned)value);
}

bool command_draw(Editor *editor, const Call *call) {
    return make_clue(editor, (RuleKind)call->command->variant, call->argument);
}

bool command_diagonals(Editor *editor, const Call *call) {
    (void)call;
    return switch_rule(editor, RULE_FALLING_DIAGONAL, RULE_RISING_DIAGONAL);
}

static bool list_rules(Editor *editor) {
    const Layout *layout = &editor->document.puzzle.rules->layout;
    Menu *menu = dialog_open_menu(editor, "Rules");
    g_string_append(menu->text, "Rules combine freely. Choose one to switch it, or to draw it.");
    for (RuleKind kind = 0; kind < RULE_KIND_COUNT; kind++) {
        const RuleType *type = rule_type(kind);
        g_autofree char *label =
            g_strdup_printf("[%c] %s", layout_has(layout, kind) ? 'x' : ' ', type->name);
        menu_add(menu, kind < 9 ? '1' + kind : KEY_NONE, label, type->statement, "rule %s",
                 type->name);
    }
    menu_add(menu, 'x', "    both diagonals", "", "diagonals");
    menu_add(menu, 'b', "    boxes", "Choose their shape, in place of any regions", "prompt boxes");
    menu_add(menu, 'd', "    remove", "The cage or region at the cursor", "remove");
    return true;
}

static bool refuse_rule(Editor *editor, const char *name) {
    return message_fail(editor->messages, "There is no rule \"%s\". :rule alone lists them", name);
}

bool command_rule(Editor *editor, const Call *call) {
    const char *rest = call->argument;
    const Word name = word_take(&rest);
    RuleKind kind = 0;
    if (name.text[0] == '\0') {
        return list_rules(editor);
    }
    if (!rule_kind_named(name.text, &kind)) {
        return refuse_rule(editor, name.text);
    }
    return rule_type(kind)->placement != PLACE_GRID ? make_clue(editor, kind, rest)
                                                    : switch_rule(editor, kind, kind);
}

bool command_remove(Editor *editor, const Call *call) {
    RuleKind kind = RULE_KIND_COUNT;
    return call->argument[0] == '\0' || rule_kind_named(call->argument, &kind)
               ? area_tool_remove(editor->area_tool, kind)
               : refuse_rule(editor, call->argument);
}

bool command_boxes(Editor *editor, const Call *call) {
    const Rules *rules = editor->document.puzzle.rules;
    BoxShape shape = box_shape_usual(rules->size);
    if (strcmp(call->argument, "none") == 0) {
        shape = (BoxShape){0, 0};
    } else if (call->argument[0] != '\0' && !argument_box_shape(call->argument, &shape)) {
        return message_fail(editor->messages,
                            "Give rows by columns, such as 2x3, or \"none\" for a jigsaw");
    }
    Layout layout = layout_copy(&rules->layout);
    layout.box = shape;
    if (shape.height > 0) {
        layout_remove_kind(&layout, RULE_REGION);
    }
    return layout_edit_commit(&editor->document, editor->messages, &layout, "boxes");
}
