/* Commands that start a new puzzle, blank or generated. */
#include "commands/arguments.h"
#include "commands/dialogs.h"
#include "commands/generate.h"
#include "commands/handlers.h"
#include "input/words.h"
#include "screens/menu.h"
#include "state.h"
#include "sudoku/base/memory.h"
#include "sudoku/compose/generator.h"

#include <stdio.h>
#include <string.h>

/* The words of `:new`, in any order. */
typedef struct {
    Recipe recipe;
    BoxShape box;
    bool has_level;
    bool is_generated;
} NewRequest;

static bool take_size(NewRequest *request, const char *word) {
    uint64_t size = 0;
    BoxShape shape = {0, 0};
    if (!word_to_number(word, GRID_MAX_SIZE, &size) && argument_box_shape(word, &shape)) {
        /* 9x9 is a size and 2x3 a box shape; 4x4 and 5x5 could be either, and are sizes. */
        const bool is_size = shape.height == shape.width && shape.height >= GRID_MIN_SIZE;
        size = is_size ? shape.height : (uint64_t)shape.height * shape.width;
        request->box = is_size ? (BoxShape){0, 0} : shape;
    }
    request->recipe.size = (unsigned)size;
    return size >= GRID_MIN_SIZE && size <= GRID_MAX_SIZE;
}

static bool take_word(NewRequest *request, const char *word) {
    if (level_named(word, &request->recipe.level)) {
        request->has_level = request->is_generated = true;
        return true;
    }
    if (strcmp(word, "blank") == 0 || strcmp(word, "puzzle") == 0) {
        request->is_generated = word[0] == 'p';
        return true;
    }
    return variant_named(word, &request->recipe.variant) || take_size(request, word);
}

static bool parse_request(Editor *editor, const char *words, NewRequest *request) {
    *request =
        (NewRequest){.recipe = {.size = GRID_DEFAULT_SIZE,
                                .symmetry = (Symmetry)editor_setting(editor, SETTING_SYMMETRY),
                                .seed = random_fresh_seed()}};
    while (*words != '\0') {
        const Word word = word_take(&words);
        if (!take_word(request, word.text)) {
            return message_fail(
                editor->messages,
                "\"%s\" is no level, variant or size from %d to %d. Try :new hard, or "
                ":new 6 jigsaw",
                word.text, GRID_MIN_SIZE, GRID_MAX_SIZE);
        }
    }
    if (!request->has_level) {
        request->recipe.level = recipe_usual_level(request->recipe.size, request->recipe.variant);
    }
    return true;
}

static bool start_blank(Editor *editor, const NewRequest *request) {
    /* A rule with cells is left for the user to draw. */
    static const struct {
        Variant variant;
        RuleKind kind;
    } rules[] = {{VARIANT_X, RULE_FALLING_DIAGONAL},
                 {VARIANT_X, RULE_RISING_DIAGONAL},
                 {VARIANT_WINDOKU, RULE_WINDOKU},
                 {VARIANT_JIGSAW, RULE_REGION},
                 {VARIANT_KILLER, RULE_CAGE}};
    g_auto(Layout) layout = layout_classic(request->recipe.size);
    layout.box = request->box.height > 0 ? request->box : layout.box;
    RuleKind to_draw = layout.box.height == 0 ? RULE_REGION : RULE_KIND_COUNT;
    for (size_t index = 0; index < COUNT_OF(rules); index++) {
        if (rules[index].variant == request->recipe.variant &&
            rule_type(rules[index].kind)->placement != PLACE_GRID) {
            to_draw = rules[index].kind;
        } else if (rules[index].variant == request->recipe.variant) {
            layout_add_rule(&layout, rules[index].kind);
        }
    }
    layout.box = to_draw == RULE_REGION ? (BoxShape){0, 0} : layout.box;
    Error error;
    if (!layout_check(&layout, &error)) {
        return message_fail(editor->messages, "%s", error.message);
    }
    workspace_start_blank(editor->workspace, &layout, NULL);
    if (to_draw != RULE_KIND_COUNT) {
        tool_start(editor->tool, to_draw, editor_symbols(editor), "");
    }
    return true;
}

static bool start_generating(Editor *editor, const NewRequest *request) {
    Error error;
    if (!recipe_check(&request->recipe, &error)) {
        return message_fail(editor->messages, "%s", error.message);
    }
    if (request->box.height > 0 &&
        request->box.height != box_shape_usual(request->recipe.size).height) {
        return message_fail(editor->messages,
                            "Puzzles are generated with the usual box shape only");
    }
    g_autoptr(GString) title = g_string_new(NULL);
    recipe_describe(&request->recipe, title);
    title->str[0] = g_ascii_toupper(title->str[0]);
    return generate_start(editor, &request->recipe, title->str, EARLIER_WORK_IGNORED);
}

bool command_new(Editor *editor, const Call *call) {
    NewRequest request;
    return parse_request(editor, call->argument, &request) && dialog_may_leave(editor, call) &&
           (request.is_generated ? start_generating(editor, &request)
                                 : start_blank(editor, &request));
}

static unsigned next_size(unsigned size) {
    static const unsigned sizes[] = {4, 6, 8, 9, 12, 16, 25};
    for (size_t index = 0; index < COUNT_OF(sizes); index++) {
        if (sizes[index] > size) {
            return sizes[index];
        }
    }
    return sizes[0];
}

bool command_new_menu(Editor *editor, const Call *call) {
    static const char *const needs[LEVEL_COUNT] = {
        "hidden singles", "all singles, locked candidates", "subsets, fish, wings",
        "harder wings, at times chains", "chains, almost locked sets"};
    NewRequest request;
    if (!parse_request(editor, call->argument, &request)) {
        return false;
    }
    const unsigned size = request.recipe.size;
    const char *variant = variant_names[request.recipe.variant];
    const size_t selected = call->argument[0] != '\0' ? editor->menu.selected : 0;
    Menu *menu = dialog_open_menu(editor, "New");
    menu_add(menu, 'b', "Blank grid", "to copy a puzzle in, or to set one", "new %u %s", size,
             variant);
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        g_autofree char *label = g_strdup_printf(
            "%c%s puzzle", g_ascii_toupper(level_names[level][0]), level_names[level] + 1);
        menu_add(menu, '1' + level, label, needs[level], "new %u %s %s", size, variant,
                 level_names[level]);
    }
    g_autofree char *size_label = g_strdup_printf("Size:  %ux%u", size, size);
    menu_add(menu, 's', size_label, "press to change", "new-menu %u %s", next_size(size), variant);
    g_autofree char *rules_label = g_strdup_printf("Rules: %s", variant);
    menu_add(menu, 'r', rules_label, "press to change", "new-menu %u %s", size,
             variant_names[(request.recipe.variant + 1) % VARIANT_COUNT]);
    menu_add(menu, 'd', "Puzzle of the day", "the same for everyone", "daily choose");
    menu_add(menu, 'p', "Practice", "a lesson for each technique", "practice");
    menu->selected = selected < menu->count ? selected : 0;
    return true;
}
