/* The main screen's layout, and the open puzzle's grid within it. */
#include "grid.h"
#include "paint.h"
#include "sudoku/editor/queries.h"

#include <string.h>

enum {
    PANEL_MIN_WIDTH = 19,
    PANEL_USUAL_WIDTH = 27,
    PANEL_MAX_WIDTH = 46,
    PANEL_GAP = 2,
    PANEL_MIN_HEIGHT = 19
};

typedef struct {
    Grid grid;
    Area window;        /* where the grid shows; smaller than the grid if it scrolls */
    int label_width;    /* of the row labels, with their space */
    bool has_label_row; /* otherwise the column labels lie in the top border */
    Area panel;         /* of no width if there is no room */
} Board;

static int label_width(const Rules *rules) {
    return rules->size > 9 ? 3 : 2;
}

/* Cage sums need the top border for themselves. */
static int needed_height(const Metrics *metrics) {
    return metrics->height + metrics->has_outlines;
}

typedef enum {
    FIT_UNUSABLE,
    FIT_SCROLLING,
    FIT_ALONE,
    FIT_WITH_PANEL,
} Fit;

/* Without a panel, one row goes to its summary. */
static Fit fit_of(const Metrics *metrics, Area room) {
    const int spare_width = room.width - label_width(metrics->rules) - metrics->width;
    const int spare_height = room.height - needed_height(metrics);
    if (spare_width >= PANEL_GAP + PANEL_MIN_WIDTH && spare_height >= 0) {
        return FIT_WITH_PANEL;
    }
    return spare_width >= 0 && spare_height >= 1 ? FIT_ALONE : FIT_SCROLLING;
}

/* The largest size with the best fit, or the one asked for as far as it fits; failing all, the
 * smallest. If no size that fits can show every mark, one that scrolls may be asked for. */
static void choose_cell_size(Scene *scene, Area room, Metrics *metrics) {
    const Rules *rules = editor_puzzle(scene->editor)->rules;
    const unsigned asked = editor_setting(scene->editor, SETTING_CELLS);
    Fit fits[CELL_SIZE_COUNT + 1] = {FIT_UNUSABLE};
    unsigned chosen = 0;
    bool all_marks_fit = false;
    for (unsigned size = 1; size <= CELL_SIZE_COUNT; size++) {
        fits[size] = metrics_make(metrics, rules, size) ? fit_of(metrics, room) : FIT_UNUSABLE;
        const bool is_better =
            fits[size] > fits[chosen] || (fits[size] == fits[chosen] && fits[size] > FIT_SCROLLING);
        chosen = is_better && !metrics->shape.is_on_request ? size : chosen;
        all_marks_fit |= fits[size] > FIT_SCROLLING &&
                         metrics->shape.width * metrics->shape.height >= (int)rules->size;
    }
    const Fit least = all_marks_fit ? FIT_ALONE : FIT_SCROLLING;
    for (unsigned size = 1; size <= asked; size++) {
        chosen = fits[size] >= least ? size : chosen;
    }
    for (unsigned size = 1; size <= CELL_SIZE_COUNT; size++) {
        if (fits[size] >= least && size < chosen) {
            scene->viewport.smaller_cell_size = size;
        } else if (fits[size] >= least && size > chosen && scene->viewport.larger_cell_size == 0) {
            scene->viewport.larger_cell_size = size;
        }
    }
    metrics_make(metrics, rules, chosen);
}

/* Moves the offset as little as shows the cursor's cell with the next on each side. */
static int scroll_to(int offset, int start, int length, int window, int total) {
    const int margin = int_clamp((window - length) / 2, 0, length + 2);
    offset = int_clamp(offset, start + length + margin - window, start - margin);
    return int_clamp(offset, 0, total - window);
}

static void lay_out(Scene *scene, Area room, Board *board) {
    const Editor *editor = scene->editor;
    const Metrics *metrics = &board->grid.metrics;
    choose_cell_size(scene, room, &board->grid.metrics);
    board->label_width = label_width(metrics->rules);
    const int spare = room.width - board->label_width - metrics->width - PANEL_GAP;
    const int panel_width = spare >= PANEL_MIN_WIDTH ? int_min(spare, PANEL_MAX_WIDTH) : 0;
    room.height -= panel_width == 0;
    board->has_label_row = room.height != metrics->height || metrics->has_outlines;

    /* The group is centred as if the panel had its usual width, so that a hint moves nothing. */
    const int slack =
        panel_width > 0 ? spare - int_min(panel_width, PANEL_USUAL_WIDTH) : spare + PANEL_GAP;
    Area *window = &board->window;
    window->width = int_min(metrics->width, room.width - board->label_width);
    window->height = int_min(metrics->height, room.height - board->has_label_row);
    window->left = board->label_width + int_max(slack, 0) / 2;
    window->top = board->has_label_row + (room.height - board->has_label_row - window->height) / 2;

    const Area cursor = metrics_cell_area(metrics, editor_focus(editor));
    scene->viewport.grid_left = scroll_to(editor_viewport(editor).grid_left, cursor.left,
                                          cursor.width, window->width, metrics->width);
    scene->viewport.grid_top = scroll_to(editor_viewport(editor).grid_top, cursor.top,
                                         cursor.height, window->height, metrics->height);
    board->grid.left = window->left - scene->viewport.grid_left;
    board->grid.top = window->top - scene->viewport.grid_top;

    const int panel_left = window->left + window->width + PANEL_GAP + (slack > 2);
    const int panel_top = int_clamp(room.height - PANEL_MIN_HEIGHT, 0, window->top);
    board->panel = (Area){panel_left, panel_top, int_min(panel_width, room.width - panel_left),
                          room.height - panel_top};
}

static void draw_labels(const Scene *scene, const Board *board) {
    const Puzzle *puzzle = editor_puzzle(scene->editor);
    const unsigned size = puzzle->rules->size;
    const Area window = board->window;
    const int label_row = window.top - board->has_label_row;
    for (unsigned index = 0; index < size; index++) {
        const Area area = grid_cell_area(&board->grid, cell_at(size, index, index));
        const int row = area.top + (area.height - 1) / 2;
        const bool is_cursor_column = puzzle->session.cursor % size == index;
        /* Whole numbers would run together over the narrowest cells. */
        const unsigned number = area.width > 2 || is_cursor_column ? index + 1 : (index + 1) % 10;
        const int column = area.left + area.width / 2 - (number > 9);
        const char *gap = board->has_label_row || area.width < 5 ? "" : " ";
        if (row >= window.top && row < window.top + window.height) {
            paint_format(scene->canvas, window.left - board->label_width, row,
                         brush_of(puzzle->session.cursor / size == index ? INK_ACCENT : INK_MUTED),
                         "%*u", board->label_width - 1, index + 1);
        }
        if (column >= window.left && column + (number > 9) < window.left + window.width) {
            paint_format(scene->canvas, column - (int)strlen(gap), label_row,
                         brush_of(is_cursor_column ? INK_ACCENT : INK_MUTED), "%s%u%s", gap, number,
                         gap);
        }
    }
}

static Backdrop backdrop_of(const Session *session, CellIndex cell, const CellPicture *picture) {
    if (cell == session->cursor) {
        return picture->is_in_conflict ? BACK_CURSOR_CONFLICT : BACK_CURSOR;
    }
    const struct {
        bool applies;
        Backdrop backdrop;
    } by_priority[] = {
        {picture->is_in_conflict, BACK_CONFLICT},
        {cell_set_has(&session->selection, cell), BACK_SELECTION},
        {picture->annotation.is_flagged, BACK_FLAG},
        {picture->annotation.is_tinted, BACK_TINT},
        {picture->content.colours != 0,
         (Backdrop)(BACK_COLOUR_1 + cell_first_colour(&picture->content) - 1)},
        {digit_set_has(picture->matching, picture->content.value), BACK_MATCH},
        {picture->is_in_cursor_house && picture->backdrop == BACK_PLAIN, BACK_HOUSE},
        {true, picture->backdrop},
    };
    size_t index = 0;
    while (!by_priority[index].applies) {
        index++;
    }
    return by_priority[index].backdrop;
}

static void draw_cells(const Scene *scene, const Grid *grid) {
    const Editor *editor = scene->editor;
    const Puzzle *puzzle = editor_puzzle(editor);
    const DigitSet matching = digit_set_of(editor_highlighted_digit(editor));
    const bool shows_houses =
        editor_setting(editor, SETTING_HOUSES) != 0 && !editor_is_solved(editor) &&
        editor_hint(editor)->stage == STAGE_NONE && !editor_is_drawing(editor);
    CellPicture pictures[GRID_MAX_CELLS];
    grid_start_pictures(puzzle, pictures);
    for (CellIndex cell = 0; cell < puzzle->rules->cell_count; cell++) {
        CellPicture *picture = &pictures[cell];
        picture->annotation = editor_annotation(editor, cell);
        picture->target = (Target){TARGET_CELL, cell};
        picture->matching =
            editor_hint(editor)->stage == STAGE_WHY && picture->content.value == 0 ? 0 : matching;
        picture->clashing =
            picture->annotation.shown == 0 ? editor_clashing_marks(editor, cell) : 0;
        picture->is_in_conflict = editor_is_in_conflict(editor, cell);
        picture->is_in_cursor_house =
            shows_houses ? rules_are_peers(puzzle->rules, puzzle->session.cursor, cell)
                         : picture->annotation.is_nearby;
        picture->backdrop = backdrop_of(&puzzle->session, cell, picture);
        grid_draw_cell(scene, grid, cell, picture);
    }
}

/* Where the selection looks like the cursor, brackets in the lines tell them apart. */
static void bracket_cursor(const Scene *scene, const Grid *grid) {
    const Session *session = &editor_puzzle(scene->editor)->session;
    if (theme_needs_signs(scene->theme) && cell_set_count(&session->selection) > 0) {
        const Area area = grid_cell_area(grid, session->cursor);
        paint_fill(scene->canvas, (Area){area.left - 1, area.top, 1, area.height}, '[',
                   brush_of(INK_TITLE));
        paint_fill(scene->canvas, (Area){area.left + area.width, area.top, 1, area.height}, ']',
                   brush_of(INK_TITLE));
    }
}

static void draw_pause(const Scene *scene, Area window) {
    const Brush brush = {.ink = INK_MUTED, .target = command_target("pause")};
    const int middle = window.top + window.height / 2;
    frame_draw(scene, window, "");
    paint_text(scene->canvas, window.left + (window.width - 6) / 2, middle - 1, "Paused",
               brush_of(INK_TITLE));
    const KeyName key = editor_key(scene->editor, "pause");
    const int width = text_width(key.text) + (int)strlen(" continues");
    paint_format(scene->canvas, window.left + (window.width - width) / 2, middle + 1, brush,
                 "%s continues", key.text);
}

void board_draw(Scene *scene, int footer_rows) {
    const Editor *editor = scene->editor;
    const Area room = {0, 0, scene->canvas->width, scene->canvas->height - footer_rows};
    Board board;
    lay_out(scene, room, &board);
    const Area clip = paint_clip(scene->canvas, board.window);
    if (editor_puzzle(editor)->session.is_paused) {
        draw_pause(scene, board.window);
    } else {
        grid_draw_lines(scene, &board.grid, editor_is_solved(editor) ? INK_GOOD : INK_BOX_LINE);
        draw_cells(scene, &board.grid);
        bracket_cursor(scene, &board.grid);
    }
    scene->canvas->clip = clip;
    if (!editor_puzzle(editor)->session.is_paused) {
        draw_labels(scene, &board);
    }
    scene->margin =
        int_min(board.window.left - board.label_width, int_max(room.width - 80, 0) / 2 + 1);
    scene->grid = board.window;
    scene->panel = board.panel;
}
