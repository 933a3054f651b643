/* The side panel of an exercise, and the heading that a lesson puts over a hint. */
#include "paint.h"
#include "panel/writer.h"
#include "sudoku/editor/queries.h"

void practice_panel_draw(Scene *scene, Area area) {
    const PracticeProgress *progress = editor_practice(scene->editor);
    Panel panel = {scene, scene->editor, editor_puzzle(scene->editor), area, area.top};
    const Area clip = paint_clip(scene->canvas, area);
    panel_add_line(&panel, INK_TITLE, "%s", technique_type(progress->lesson->technique)->title);
    panel_add_line(&panel, INK_MUTED,
                   progress->right_count > 0 ? "Exercise %u, %u right" : "Exercise %u",
                   progress->number, progress->right_count);
    panel.row++;
    panel_add_line(&panel, INK_ACCENT, "%s",
                   progress->asks_for_placement ? "Place a digit" : "Remove a candidate");
    panel.row++;
    panel_add_pens(&panel);
    panel.row++;
    panel_add_pad(&panel);
    panel.row += panel.puzzle->rules->relation_count == 0;
    panel_add_cursor_cell(&panel);
    scene->canvas->clip = clip;
}

Area practice_heading_draw(Scene *scene, Area area) {
    static const char *const headings[] = {[PRACTICE_LESSON] = "Lesson",
                                           [PRACTICE_EXAMPLE] = "Example",
                                           [PRACTICE_TRYING] = "Where to look",
                                           [PRACTICE_RIGHT] = " Right! ",
                                           [PRACTICE_SHOWN] = "The answer"};
    const PracticeStage stage = editor_practice(scene->editor)->stage;
    if (stage == PRACTICE_NONE || scene->panel.width == 0) {
        return area;
    }
    const Brush brush = stage == PRACTICE_RIGHT ? (Brush){.ink = INK_TITLE, .backdrop = BACK_BANNER}
                                                : brush_of(INK_TITLE);
    paint_text(scene->canvas, area.left, area.top, headings[stage], brush);
    return (Area){area.left, area.top + 1, area.width, area.height - 1};
}
