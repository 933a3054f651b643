/* The last row: the keys that matter most just now, as they are bound. Each can be clicked. */
#include "paint.h"
#include "scene.h"
#include "sudoku/editor/queries.h"

enum {
    ITEM_LIMIT = 16,
    ITEM_GAP = 2
};

typedef struct {
    KeyName key;
    const char *label;
    Target target;
} Item;

typedef struct {
    const Editor *editor;
    Item items[ITEM_LIMIT];
    size_t count;
    bool has_panel;
    bool scrolls;         /* the screen has more text than it shows */
    bool could_show_more; /* many cells leave out their marks, and larger cells can be had */
} Bar;

static void add_command(Bar *bar, const char *name, const char *label) {
    bar->items[bar->count++] = (Item){editor_key(bar->editor, name), label, command_target(name)};
}

static void add_key(Bar *bar, Key key, const char *label) {
    bar->items[bar->count++] = (Item){key_describe(key), label, {.kind = TARGET_KEY, .value = key}};
}

static void add_drawing_keys(Bar *bar) {
    const ToolKeys keys = editor_tool_keys(bar->editor);
    const KeyName undo = editor_key(bar->editor, "undo");
    const Key undo_key = key_parse(undo.text, strlen(undo.text));
    for (unsigned index = 0; index < keys.count; index++) {
        add_key(bar, keys.items[index].key, keys.items[index].label);
    }
    /* As a key, it leaves the tool at work. */
    if (!keys.has_draft && undo_key != KEY_NONE) {
        add_key(bar, undo_key, "undo");
    }
    add_key(bar, KEY_ESCAPE, keys.has_draft ? "drop it" : "stop");
}

static void add_undo_keys(Bar *bar) {
    add_command(bar, "undo", "undo");
    /* A panel has a button for it, where it does not move the other keys under the mouse. */
    if (!bar->has_panel && editor_can_redo(bar->editor)) {
        add_command(bar, "redo", "redo");
    }
}

/* Cages, regions and diagonals need no telling, and a setter knows the rules. */
static bool has_rules_to_read(const Editor *editor) {
    const Puzzle *puzzle = editor_puzzle(editor);
    const Layout *layout = &puzzle->rules->layout;
    const bool has_own = (layout->extras != NULL && layout->extras->rules_text != NULL) ||
                         (layout_has_modern_clues(layout));
    return puzzle->session.mode == MODE_SOLVE && (has_own || editor_is_partly_understood(editor));
}

static void add_working_keys(Bar *bar) {
    const Editor *editor = bar->editor;
    const CollectionPlace place = editor_collection_place(editor);
    if (editor_puzzle(editor)->session.is_paused) {
        add_command(bar, "pause", "continue");
    } else if (editor_is_fresh(editor)) {
        if (editor_unfinished_work(editor).count > 0) {
            add_command(bar, "resume", "resume");
        }
    } else if (editor_puzzle(editor)->session.mode == MODE_EDIT) {
        const Layout *layout = &editor_puzzle(editor)->rules->layout;
        add_command(bar, "mode", "solve");
        if (layout_has(layout, RULE_CAGE) || layout->box.height == 0) {
            add_command(bar, layout->box.height == 0 ? "region" : "cage", "draw");
        }
        if (layout_has_modern_clues(layout)) {
            add_command(bar, "rule", "clues");
        }
        add_undo_keys(bar);
        add_command(bar, "write", "save");
    } else if (!editor_is_solved(editor)) {
        add_undo_keys(bar);
        add_command(bar, "hint", "hint");
        add_command(bar, "mode", "edit");
        if (bar->could_show_more) {
            add_command(bar, "larger", "show marks");
        }
    } else {
        add_undo_keys(bar);
        add_command(bar, "stats", "record");
    }
    if (!editor_puzzle(editor)->session.is_paused && has_rules_to_read(editor)) {
        add_command(bar, "rule", "rules");
    }
    if (place.index + 1 < place.count) {
        add_command(bar, "next", "next");
    }
    add_command(bar, "new-menu", "new");
    add_command(bar, "open", "open");
    add_command(bar, "menu", "more");
    add_command(bar, "help", "help");
    add_command(bar, "quit", "quit");
}

static void add_walking_keys(Bar *bar) {
    const ShownHint *shown = editor_hint(bar->editor);
    if (!shown_hint_is_walkable(shown)) {
        return;
    }
    const bool has_begun = shown->frame > 0;
    if (shown->frame + 1 == shown->hint->walk.frame_count) {
        add_key(bar, KEY_ARROW_LEFT, "back");
        return;
    }
    if (shown_hint_frame(shown)->depth > 0) {
        add_key(bar, KEY_ARROW_DOWN, "skip inner case");
    } else if (shown->hint->walk.branch_count > 1) {
        add_key(bar, KEY_ARROW_DOWN, "next case");
    }
    if (has_begun) {
        add_key(bar, KEY_ARROW_LEFT, "back");
    }
    add_key(bar, KEY_ARROW_RIGHT, has_begun ? "next link" : "follow the chain");
}

static void add_hint_keys(Bar *bar, HintStage stage) {
    static const char *const next_stages[] = {[STAGE_WHERE] = "name the technique",
                                              [STAGE_WHAT] = "explain it",
                                              [STAGE_WHY] = "apply it"};
    add_walking_keys(bar);
    add_command(bar, "hint", next_stages[stage]);
    if (stage != STAGE_WHY) {
        add_command(bar, "apply-hint", "apply it");
    }
    add_command(bar, "cancel", "leave the hint");
}

static void add_step_list_keys(Bar *bar) {
    const StepList *list = editor_step_list(bar->editor);
    if (list->is_explaining) {
        add_walking_keys(bar);
    } else {
        add_key(bar, KEY_ARROW_DOWN, "technique");
        add_key(bar, KEY_ARROW_RIGHT, "another");
    }
    if (list->is_path) {
        add_key(bar, KEY_LATER_STEP, "next step");
    } else {
        add_command(bar, "apply-hint", "apply");
    }
    if (!list->is_explaining) {
        add_key(bar, KEY_HARDEST_STEP, "hardest");
        add_key(bar, KEY_RETURN, "explain");
    }
    add_key(bar, KEY_ESCAPE, list->is_explaining ? "list" : "close");
}

static void add_practice_keys(Bar *bar, PracticeStage stage) {
    const bool shows_hint = editor_hint(bar->editor)->stage != STAGE_NONE;
    if (stage == PRACTICE_TRYING) {
        add_command(bar, "next", "skip");
        add_command(bar, "highlight", "highlight");
        if (!shows_hint) {
            add_command(bar, "hint", "where to look");
        }
        add_command(bar, shows_hint ? "hint" : "apply-hint", "show me");
    } else if (stage == PRACTICE_LESSON) {
        add_command(bar, "next", "try one");
        add_command(bar, "next-row", "explain");
    } else {
        add_walking_keys(bar);
        add_command(bar, "next-row", stage == PRACTICE_EXAMPLE ? "try one" : "another");
    }
    /* In a narrow window it would outlast the key that goes on. */
    if (bar->has_panel) {
        add_command(bar, "menu", "more");
    }
    add_command(bar, "cancel", editor_cancel_leaves_practice(bar->editor) ? "leave" : "clear");
}

static void add_grid_keys(Bar *bar) {
    const HintStage stage = editor_hint(bar->editor)->stage;
    if (editor_is_drawing(bar->editor)) {
        add_drawing_keys(bar);
    } else if (editor_practice(bar->editor)->stage != PRACTICE_NONE) {
        add_practice_keys(bar, editor_practice(bar->editor)->stage);
    } else if (stage != STAGE_NONE) {
        add_hint_keys(bar, stage);
    } else {
        add_working_keys(bar);
    }
}

static void add_collection_keys(Bar *bar, const BrowserList *browser) {
    const bool is_arranged = !arrangement_is_plain(&browser->arrangement);
    add_key(bar, KEY_RETURN, "open");
    add_key(bar, '/', "find");
    add_key(bar, 's', "sort");
    if (is_arranged) {
        add_key(bar, 'r', "reverse");
    }
    if (is_arranged || !browser->is_editable) {
        add_key(bar, 'w', "save a copy");
    } else {
        add_key(bar, 'a', "add");
        add_key(bar, 'm', "move");
    }
    if (browser->is_editable) {
        add_key(bar, 't', "title");
        add_key(bar, 'd', "delete");
    } else {
        add_key(bar, KEY_ARROW_LEFT, "back");
    }
    add_key(bar, '?', "more");
    add_key(bar, KEY_ESCAPE, is_arranged ? "all" : "close");
}

static void add_browser_keys(Bar *bar) {
    const BrowserList *browser = editor_browser(bar->editor);
    if (browser->question == ASKING_TO_DELETE) {
        add_key(bar, 'y', browser->file != NULL ? "delete it" : "delete it for good");
        add_key(bar, 'n', "keep it");
        return;
    }
    if (browser->question == ASKING_PLACE) {
        add_key(bar, KEY_ARROW_UP, "earlier");
        add_key(bar, KEY_ARROW_DOWN, "later");
        add_key(bar, KEY_RETURN, "put it here");
        add_key(bar, KEY_ESCAPE, "leave it");
        return;
    }
    if (browser->file != NULL) {
        add_collection_keys(bar, browser);
        return;
    }
    add_key(bar, KEY_RETURN, "open");
    add_key(bar, KEY_TAB, "next tab");
    if (browser->tab == TAB_SAVED) {
        add_key(bar, 'd', "delete");
    } else if (browser->tab == TAB_FILES) {
        add_key(bar, KEY_ARROW_LEFT, "back");
    }
    add_key(bar, KEY_ESCAPE, "close");
}

static void add_page_keys(Bar *bar) {
    const Page *page = editor_page(bar->editor);
    if (bar->scrolls) {
        add_key(bar, KEY_ARROW_DOWN, "scroll");
        add_key(bar, ' ', "next page");
    }
    if (page->next_key != KEY_NONE) {
        add_key(bar, page->next_key, page->next_label);
    }
    add_key(bar, KEY_ESCAPE, "close");
}

static void add_menu_keys(Bar *bar) {
    add_key(bar, KEY_RETURN, editor_menu(bar->editor)->action);
    add_key(bar, KEY_ESCAPE, "close");
}

static int bar_width(const Bar *bar) {
    int width = -ITEM_GAP;
    for (size_t index = 0; index < bar->count; index++) {
        width += text_width(bar->items[index].key.text) + 1 + text_width(bar->items[index].label) +
                 ITEM_GAP;
    }
    return width;
}

/* A row's worth of them: an odd one is no reason to change the bar. */
static bool hides_many_marks(const Scene *scene) {
    const Area grid = scene->grid;
    unsigned count = 0;
    for (int row = grid.top; row < grid.top + grid.height; row++) {
        const CanvasCell *cells = canvas_at(scene->canvas, grid.left, row);
        for (int column = 0; column < grid.width; column++) {
            count += cells[column].character == scene->glyphs->more;
        }
    }
    return count >= editor_puzzle(scene->editor)->rules->size;
}

static void draw(Scene *scene, void (*add_keys)(Bar *)) {
    Bar bar = {.editor = scene->editor,
               .has_panel = scene->panel.width > 0,
               .scrolls = scene->viewport.scroll_limit > 0,
               .could_show_more = scene->viewport.larger_cell_size > 0 && hides_many_marks(scene)};
    add_keys(&bar);
    /* The last three, such as the menu, help and quit, are the last to give way. */
    for (; bar.count > 2 && bar_width(&bar) > scene->canvas->width - scene->margin; bar.count--) {
        if (bar.count > 3) {
            bar.items[bar.count - 4] = bar.items[bar.count - 3];
        }
        bar.items[bar.count - 3] = bar.items[bar.count - 2];
        bar.items[bar.count - 2] = bar.items[bar.count - 1];
    }
    const int row = scene->bottom - 1;
    int column = scene->margin;
    for (size_t index = 0; index < bar.count; index++) {
        const Item *item = &bar.items[index];
        column = paint_text(scene->canvas, column, row, item->key.text,
                            (Brush){.ink = INK_ACCENT, .target = item->target});
        column =
            paint_format(scene->canvas, column, row,
                         (Brush){.ink = INK_MUTED, .target = item->target}, " %s", item->label);
        column += ITEM_GAP;
    }
}

void key_bar_draw_for_grid(Scene *scene) {
    draw(scene, add_grid_keys);
}

void key_bar_draw_for_menu(Scene *scene) {
    draw(scene, add_menu_keys);
}

void key_bar_draw_for_page(Scene *scene) {
    draw(scene, add_page_keys);
}

void key_bar_draw_for_browser(Scene *scene) {
    draw(scene, add_browser_keys);
}

void key_bar_draw_for_step_list(Scene *scene) {
    draw(scene, add_step_list_keys);
}
