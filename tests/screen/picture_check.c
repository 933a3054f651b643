/* Compares what a terminal would show after each frame with the canvas. */
#include "picture_check.h"

#include "graphics.h"
#include "term/screen.h"
#include "testing.h"

#include <locale.h>
#include <unistd.h>

enum {
    /* Sixel rounds the colours of edges: by half a step of lightness and of hue, and to a percent.
     */
    SIXEL_TOLERANCE = 26 + 20 + 2
};

struct PictureCheck {
    Protocol protocol;
    FILE *stream;
    Screen *screen;
    Display display;
    Pictures *pictures;
    Graphics *terminal;
    Renderer *renderer;
    Pictures *whole_pictures; /* which start from nothing in every frame */
};

PictureCheck *picture_check_open(Protocol protocol) {
    if (!HAS_RENDER_MODULE) {
        skip();
    }
    Error error;
    PictureCheck *check = memory_allocate(1, sizeof(PictureCheck));
    setenv("TERM", "xterm-256color", 1);
    setlocale(LC_CTYPE, "C.UTF-8");
    check->protocol = protocol;
    check->stream = tmpfile();
    check->screen = screen_open(check->stream, stdin, &check->display, &error);
    check->pictures = pictures_create(&error);
    check->whole_pictures = pictures_create(&error);
    check->renderer = renderer_create(&error);
    assert_true(check->screen != NULL && check->renderer != NULL);
    screen_enter();
    return check;
}

void picture_check_close(PictureCheck *check) {
    screen_leave();
    screen_close(check->screen);
    fclose(check->stream);
    pictures_free(check->pictures);
    pictures_free(check->whole_pictures);
    renderer_free(check->renderer);
    graphics_free(check->terminal);
    free(check);
}

static Graphics *terminal_for(const Display *display) {
    return graphics_create(display->width, display->height, display->character.width,
                           display->character.height);
}

static void follow_size(PictureCheck *check, const Display *display) {
    if (display->width == check->display.width && display->height == check->display.height &&
        memcmp(&display->character, &check->display.character, sizeof(PixelSize)) == 0) {
        return;
    }
    g_autoptr(GString) removal = g_string_new(NULL);
    pictures_remove(check->pictures, removal);
    if (check->terminal != NULL) {
        graphics_free(check->terminal);
    }
    check->terminal = terminal_for(display);
    check->display = *display;
    screen_resize(check->screen, &check->display);
}

/* Returns whether curses wrote anything. */
static bool pass_on_text(const PictureCheck *check) {
    const int descriptor = fileno(check->stream);
    const size_t length = (size_t)lseek(descriptor, 0, SEEK_CUR);
    g_autofree char *bytes = g_malloc(length + 1);
    assert_int_equal(pread(descriptor, bytes, length, 0), length);
    lseek(descriptor, 0, SEEK_SET);
    graphics_feed(check->terminal, bytes, length);
    return length > 0;
}

static int difference(uint32_t a, uint32_t b) {
    int most = 0;
    for (unsigned shift = 0; a != b && shift < 32; shift += 8) {
        most = MAX(most, abs((int)(a >> shift & UINT8_MAX) - (int)(b >> shift & UINT8_MAX)));
    }
    return most;
}

/* Where the canvas has no picture, or covers it, no pixel may be left. */
static void compare_with_drawing(const PictureCheck *check, const Canvas *canvas, Raster window) {
    const CanvasPicture *picture = &canvas->picture;
    const PixelSize size = check->display.character;
    const int tolerance = check->protocol.kind == PROTOCOL_SIXEL ? SIXEL_TOLERANCE : 0;
    g_autofree uint32_t *drawn = memory_allocate(
        (size_t)picture->frame.width * (size_t)picture->frame.height, sizeof(uint32_t));
    if (canvas_has_picture(canvas)) {
        render_pixels(check->renderer, &picture->figure, &picture->palette, picture->frame, drawn);
    }
    for (int y = 0; y < canvas->height * size.height; y++) {
        const CanvasCell *cells = canvas_at(canvas, 0, y / size.height);
        const int start = (y - picture->area.top * size.height) * picture->frame.width -
                          picture->area.left * size.width;
        for (int x = 0; x < canvas->width * size.width; x++) {
            const uint32_t expected = cells[x / size.width].is_picture ? drawn[start + x] : 0;
            const uint32_t shown = window.pixels[y * window.width + x];
            if (difference(shown, expected) > tolerance) {
                fail_msg("by protocol %d, pixel %d,%d is %08x, not %08x", check->protocol.kind, x,
                         y, shown, expected);
            }
        }
    }
}

/* The tolerance could hide a faint tint that was left behind. */
static void compare_with_whole_sending(const PictureCheck *check, const Canvas *canvas,
                                       Raster window) {
    g_autoptr(GString) bytes = g_string_new(NULL);
    pictures_remove(check->whole_pictures, bytes);
    pictures_prepare(check->whole_pictures, canvas, check->protocol);
    pictures_update(check->whole_pictures, canvas, false, bytes);
    Graphics *fresh = terminal_for(&check->display);
    graphics_feed(fresh, bytes->str, bytes->len);
    assert_true(memcmp(graphics_look(fresh).pixels, window.pixels,
                       (size_t)window.width * (size_t)window.height * sizeof(uint32_t)) == 0);
    graphics_free(fresh);
}

/* The text would be out of place if a picture had moved the cursor. */
static void compare_text(const PictureCheck *check, const Canvas *canvas) {
    for (int at = 0; at < canvas->width * canvas->height; at++) {
        const uint32_t character = canvas->cells[at].character;
        if (character != 0 && character < 0x80 && canvas_has_picture(canvas)) {
            assert_int_equal(
                graphics_character(check->terminal, at % canvas->width, at / canvas->width),
                character);
        }
    }
}

size_t picture_check_frame(PictureCheck *check, const Canvas *canvas, const Display *display,
                           const Theme *theme) {
    follow_size(check, display);
    pictures_prepare(check->pictures, canvas, check->protocol);
    screen_draw(check->screen, canvas, theme);
    g_autoptr(GString) bytes = g_string_new(NULL);
    pictures_update(check->pictures, canvas, pass_on_text(check), bytes);
    graphics_feed(check->terminal, bytes->str, bytes->len);
    const Raster window = graphics_look(check->terminal);
    compare_with_drawing(check, canvas, window);
    if (check->protocol.kind == PROTOCOL_SIXEL) {
        compare_with_whole_sending(check, canvas, window);
    }
    compare_text(check, canvas);
    return bytes->len;
}
