/* Writes rows of text into the side panel. */
#include "panel/writer.h"

#include "paint.h"
#include "sudoku/editor/queries.h"

#include <stdarg.h>

void panel_add_line(Panel *panel, Ink ink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const Area area = {panel->area.left, panel->row, panel->area.width, 0};
    panel->row += paint_wrapped(panel->scene->canvas, area, text, brush_of(ink));
}

void panel_add_fitted(Panel *panel, Ink ink, const char *text) {
    paint_fitted(panel->scene->canvas, panel->area.left, panel->row++, panel->area.width, text,
                 brush_of(ink));
}

void panel_add_key(Panel *panel, const char *command, const char *label) {
    Brush brush = {.ink = INK_ACCENT, .target = command_target(command)};
    const int column = paint_format(panel->scene->canvas, panel->area.left, panel->row, brush,
                                    "%s ", editor_key(panel->editor, command).text);
    const Area rest = {column, panel->row, panel->area.left + panel->area.width - column, 0};
    brush.ink = INK_MUTED;
    panel->row += paint_wrapped(panel->scene->canvas, rest, label, brush);
}
