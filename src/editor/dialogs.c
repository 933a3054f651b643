#include "dialogs.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>

static uint64_t moved(uint64_t position, uint64_t last, bool is_forward, uint64_t distance) {
    if (is_forward) {
        return position < last && last - position > distance ? position + distance : last;
    }
    return position > distance ? position - distance : 0;
}

bool dialog_move(const Editor *editor, Key key, uint64_t last, uint64_t *position) {
    const unsigned page = editor->viewport.page_rows > 2 ? editor->viewport.page_rows - 1 : 1;
    if (key == KEY_ARROW_UP || key == 'k' || key == KEY_ARROW_DOWN || key == 'j') {
        *position = moved(*position, last, key == KEY_ARROW_DOWN || key == 'j', 1);
    } else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN || key == ' ') {
        *position = moved(*position, last, key != KEY_PAGE_UP, page);
    } else if (key == KEY_LINE_START || key == KEY_LINE_END) {
        *position = key == KEY_LINE_END ? last : 0;
    } else {
        return false;
    }
    return true;
}

bool dialog_is_closed_by(Key key) {
    return key == KEY_ESCAPE || key == KEY_INTERRUPT || key == 'q';
}

Menu *menu_open(Editor *editor, const char *title) {
    menu_free(&editor->menu);
    editor->menu.title = g_string_new(title);
    editor->menu.text = g_string_new(NULL);
    editor->screen = SCREEN_MENU;
    return &editor->menu;
}

void menu_add(Menu *menu, Key key, const char *label, const char *detail, const char *format, ...) {
    GString *command = g_string_new(NULL);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(command, format, arguments);
    va_end(arguments);
    menu->items = memory_reserve(menu->items, &menu->capacity, menu->count + 1, sizeof(MenuItem));
    menu->items[menu->count++] =
        (MenuItem){key, g_strdup(label), g_strdup(detail), g_string_free(command, FALSE)};
}

void menu_add_cancel(Menu *menu) {
    menu_add(menu, KEY_ESCAPE, "Go back", "", "%s", "");
}

void menu_free(Menu *menu) {
    for (size_t index = 0; index < menu->count; index++) {
        free(menu->items[index].label);
        free(menu->items[index].detail);
        free(menu->items[index].command);
    }
    free(menu->items);
    text_free(menu->title);
    text_free(menu->text);
    *menu = (Menu){0};
}

void menu_choose(Editor *editor, size_t index) {
    if (index >= editor->menu.count) {
        return;
    }
    editor->screen = SCREEN_GRID;
    command_run(editor, editor->menu.items[index].command);
}

void menu_press(Editor *editor, Key key) {
    Menu *menu = &editor->menu;
    for (size_t index = 0; index < menu->count; index++) {
        if (menu->items[index].key == key) {
            menu_choose(editor, index);
            return;
        }
    }
    uint64_t selected = menu->selected;
    if (key == KEY_RETURN) {
        menu_choose(editor, menu->selected);
    } else if (dialog_is_closed_by(key)) {
        editor->screen = SCREEN_GRID;
    } else if (dialog_move(editor, key, menu->count - 1, &selected)) {
        menu->selected = (size_t)selected;
    }
}

Page *page_open(Editor *editor, const char *title) {
    page_free(&editor->page);
    editor->page.title = g_string_new(title);
    editor->screen = SCREEN_PAGE;
    return &editor->page;
}

void page_add(Page *page, ParagraphKind kind, const char *term, const char *format, ...) {
    GString *text = g_string_new(NULL);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
    page->paragraphs =
        memory_reserve(page->paragraphs, &page->capacity, page->count + 1, sizeof(Paragraph));
    page->paragraphs[page->count++] = (Paragraph){kind, g_strdup(term), g_string_free(text, FALSE)};
}

void page_free(Page *page) {
    for (size_t index = 0; index < page->count; index++) {
        free(page->paragraphs[index].term);
        free(page->paragraphs[index].text);
    }
    free(page->paragraphs);
    text_free(page->title);
    *page = (Page){0};
}

void page_press(Editor *editor, Key key) {
    Page *page = &editor->page;
    uint64_t scroll = page->scroll;
    /* The view knows where the text ends, and brings the position back within it. */
    if (dialog_move(editor, key, UINT32_MAX, &scroll)) {
        page->scroll = (unsigned)scroll;
    } else if (key == page->next_key) {
        editor->screen = SCREEN_GRID;
        command_run(editor, page->next_command);
    } else if (dialog_is_closed_by(key) || key == KEY_RETURN || key == '?') {
        editor->screen = SCREEN_GRID;
    }
}
