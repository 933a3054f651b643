/* Parts the pictures from the text, which libvterm follows to tell where the cursor is. */
#include "graphics.h"

#include "images.h"
#include "testing.h"

#include <vterm.h>

struct Graphics {
    VTerm *emulator;
    int character_width, character_height;
    GString *pending;
    Raster sixels, window;
    KittyImages *kitty;
};

static int erase_sixels(VTermRect area, void *context) {
    const Graphics *graphics = context;
    const size_t width =
        (size_t)(area.end_col - area.start_col) * (size_t)graphics->character_width;
    for (int y = area.start_row * graphics->character_height;
         y < MIN(area.end_row * graphics->character_height, graphics->sixels.height); y++) {
        memset(raster_at(graphics->sixels, area.start_col * graphics->character_width, y), 0,
               width * sizeof(uint32_t));
    }
    return 1;
}

Graphics *graphics_create(int columns, int rows, int character_width, int character_height) {
    static const VTermScreenCallbacks callbacks = {.damage = erase_sixels};
    /* libvterm cannot do with a single row or column. */
    columns = MAX(columns, 2);
    rows = MAX(rows, 2);
    Graphics *graphics = memory_allocate(1, sizeof(Graphics));
    *graphics = (Graphics){vterm_new(rows, columns),
                           character_width,
                           character_height,
                           g_string_new(NULL),
                           raster_make(columns * character_width, rows * character_height),
                           raster_make(columns * character_width, rows * character_height),
                           kitty_images_create()};
    VTermScreen *screen = vterm_obtain_screen(graphics->emulator);
    vterm_set_utf8(graphics->emulator, 1);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_set_callbacks(screen, &callbacks, graphics);
    vterm_screen_reset(screen, 1);
    return graphics;
}

void graphics_free(Graphics *graphics) {
    vterm_free(graphics->emulator);
    g_string_free(graphics->pending, TRUE);
    free(graphics->sixels.pixels);
    free(graphics->window.pixels);
    kitty_images_free(graphics->kitty);
    free(graphics);
}

static void read_image(Graphics *graphics, char kind, const char *text) {
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(graphics->emulator), &cursor);
    const int x = cursor.col * graphics->character_width;
    const int y = cursor.row * graphics->character_height;
    if (kind == '_') {
        kitty_images_read(graphics->kitty, text, x, y);
        return;
    }
    /* One that reached the last row would scroll the screen. */
    Raster safe = graphics->sixels;
    safe.height -= graphics->character_height;
    sixel_images_read(text, safe, x, y);
    /* Terminals differ in where they leave the cursor. */
    vterm_input_write(graphics->emulator, "\033[H", strlen("\033[H"));
}

/* Reads an image, or text up to the next escape. Returns its end, or NULL if that is yet to come.
 */
static const char *read_piece(Graphics *graphics, const char *start) {
    if (start[0] == '\033' && (start[1] == '_' || start[1] == 'P')) {
        const char *end = strstr(start, "\033\\");
        if (end != NULL) {
            g_autofree char *text = g_strndup(start + 2, (size_t)(end - start) - 2);
            read_image(graphics, start[1], text);
        }
        return end != NULL ? end + 2 : NULL;
    }
    const char *end = start + 1 + strcspn(start + 1, "\033");
    const bool is_cut =
        *end == '\0' && (!g_utf8_validate(start, -1, NULL) ||
                         (strlen(start) < strlen("\033[2J") && g_str_has_prefix("\033[2J", start)));
    if (is_cut) {
        return NULL;
    }
    if (strncmp(start, "\033[2J", strlen("\033[2J")) == 0) {
        kitty_images_clear(graphics->kitty);
    }
    vterm_input_write(graphics->emulator, start, (size_t)(end - start));
    return end;
}

void graphics_feed(Graphics *graphics, const char *bytes, size_t length) {
    GString *pending = g_string_append_len(graphics->pending, bytes, (gssize)length);
    const char *at = pending->str;
    for (const char *end = at; end != NULL && *at != '\0';) {
        end = read_piece(graphics, at);
        at = end != NULL ? end : at;
    }
    g_string_erase(pending, 0, at - pending->str);
}

Raster graphics_look(Graphics *graphics) {
    const Raster window = graphics->window;
    memcpy(window.pixels, graphics->sixels.pixels,
           (size_t)window.width * (size_t)window.height * sizeof(uint32_t));
    kitty_images_paint(graphics->kitty, window);
    return window;
}

size_t graphics_covered(Graphics *graphics) {
    const Raster window = graphics_look(graphics);
    size_t count = 0;
    for (int at = 0; at < window.width * window.height; at++) {
        count += window.pixels[at] != 0;
    }
    return count;
}

uint32_t graphics_character(const Graphics *graphics, int column, int row) {
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(graphics->emulator), (VTermPos){row, column}, &cell);
    return cell.chars[0] != 0 ? cell.chars[0] : ' ';
}
