#include "scene.h"

enum {
    MIN_WIDTH = 24,
    MIN_HEIGHT = 10,
    FOOTER_ROWS = 2,
    NARROW_HINT_ROWS = 6
};

const Theme *view_theme(const Editor *editor, const Display *display) {
    return theme_choose((ThemeChoice)editor_setting(editor, SETTING_THEME), display);
}

/* The longest wording that fits. */
static void draw_too_small(Canvas *canvas) {
    static const char *const openings[] = {"Terminal too small: needs ", "Needs ", ""};
    const Area area = {0, 0, canvas->width, canvas->height};
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t index = 0; index < sizeof openings / sizeof openings[0]; index++) {
        g_string_truncate(text, 0);
        g_string_append_printf(text, "%s%dx%d", openings[index], MIN_WIDTH, MIN_HEIGHT);
        if (paint_wrapped(NULL, area, text->str, brush_of(INK_TEXT)) <= area.height) {
            break;
        }
    }
    paint_wrapped(canvas, area, text->str, brush_of(INK_TEXT));
}

static void draw_grid_screen(Scene *scene) {
    const Editor *editor = scene->editor;
    const Canvas *canvas = scene->canvas;
    const bool shows_hint =
        editor->assistance.stage != STAGE_NONE && !editor->document.puzzle.session.is_paused;
    board_draw(scene, FOOTER_ROWS);
    const Area panel = scene->panel;
    if (panel.width > 0) {
        (shows_hint ? hint_panel_draw : panel_draw)(scene, panel);
    } else if (shows_hint) {
        /* With no panel, the grid makes room above the hint. */
        const int rows = int_min(NARROW_HINT_ROWS, canvas->height - MIN_HEIGHT + 3);
        paint_fill(scene->canvas, canvas->clip, ' ', brush_of(INK_TEXT));
        board_draw(scene, FOOTER_ROWS + rows - 1);
        hint_panel_draw(scene, (Area){0, canvas->height - FOOTER_ROWS - rows, canvas->width, rows});
    } else {
        panel_draw_summary(scene, canvas->height - FOOTER_ROWS - 1);
    }
}

Viewport view_draw(const Editor *editor, const Display *display, Canvas *canvas) {
    const bool is_unicode = display->is_unicode && editor_setting(editor, SETTING_ASCII) == 0;
    canvas_reset(canvas, display->width, display->height, display->is_unicode);
    if (display->width < MIN_WIDTH || display->height < MIN_HEIGHT) {
        draw_too_small(canvas);
        return editor->viewport;
    }
    Scene scene = {.editor = editor,
                   .canvas = canvas,
                   .theme = view_theme(editor, display),
                   .glyphs = glyphs_for(is_unicode)};
    if (editor->screen == SCREEN_PAGE) {
        page_draw(&scene);
    } else if (editor->screen == SCREEN_BROWSER) {
        browser_draw(&scene);
    } else {
        draw_grid_screen(&scene);
    }
    if (editor->screen == SCREEN_MENU) {
        menu_draw(&scene);
    }
    if (editor->screen == SCREEN_PROMPT) {
        status_draw(&scene, canvas->height - FOOTER_ROWS - 1);
        prompt_draw(&scene);
    } else {
        status_draw(&scene, canvas->height - FOOTER_ROWS);
        key_bar_draw(&scene);
    }
    scene.viewport.screen_rows = (unsigned)display->height;
    return scene.viewport;
}
