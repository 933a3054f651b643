/* Paints a sixel image. */
#include "images.h"
#include "testing.h"

enum {
    REGISTERS = 256,
    BAND_HEIGHT = 6,
    LONGEST_SIDE = 996, /* the whole bands within the 1,000 pixels of xterm */
    MOST_NUMBERS = 5,
};

typedef struct {
    Raster window;
    int left, top, width, height; /* of the image */
    int x, y;                     /* within it */
    uint32_t registers[REGISTERS];
    uint32_t colour;
} Plotter;

/* Reads numbers between semicolons, and returns how many. */
static size_t read_numbers(const char **text, int *numbers) {
    size_t count = 0;
    for (bool has_more = true; has_more && count < MOST_NUMBERS;) {
        char *end = NULL;
        numbers[count++] = (int)strtol(*text, &end, 10);
        has_more = *end == ';';
        *text = end + has_more;
    }
    return count;
}

static unsigned byte_of_percent(int percent) {
    assert_in_range(percent, 0, 100);
    return (unsigned)(percent * UINT8_MAX + 50) / 100;
}

static void choose_colour(Plotter *plotter, const char **text) {
    int numbers[MOST_NUMBERS] = {0};
    const size_t count = read_numbers(text, numbers);
    assert_in_range(numbers[0], 0, REGISTERS - 1);
    if (count > 1) {
        assert_true(count == MOST_NUMBERS && numbers[1] == 2);
        plotter->registers[numbers[0]] = opaque_pixel(
            byte_of_percent(numbers[2]), byte_of_percent(numbers[3]), byte_of_percent(numbers[4]));
    }
    plotter->colour = plotter->registers[numbers[0]];
    assert_true(plotter->colour != 0);
}

static void paint(Plotter *plotter, char sixel, int count) {
    const int bits = sixel - '?';
    assert_true(bits >= 0 && bits < 1 << BAND_HEIGHT && plotter->x + count <= plotter->width);
    for (int bit = 0; bits >> bit != 0; bit++) {
        assert_true(plotter->y + bit < plotter->height);
        for (int x = plotter->x; (bits >> bit & 1) != 0 && x < plotter->x + count; x++) {
            *raster_at(plotter->window, plotter->left + x, plotter->top + plotter->y + bit) =
                plotter->colour;
        }
    }
    plotter->x += count;
}

void sixel_images_read(const char *text, Raster window, int x, int y) {
    int numbers[MOST_NUMBERS] = {0};
    read_numbers(&text, numbers);
    assert_int_equal(numbers[1], 1); /* what is not painted stays as it is */
    assert_int_equal(strncmp(text, "q\"1;1;", strlen("q\"1;1;")), 0);
    text += strlen("q\"1;1;");
    read_numbers(&text, numbers);
    Plotter plotter = {
        .window = window, .left = x, .top = y, .width = numbers[0], .height = numbers[1]};
    assert_true(plotter.width <= LONGEST_SIDE && x + plotter.width <= window.width);
    assert_true(plotter.height <= LONGEST_SIDE && y + plotter.height <= window.height);
    while (*text != '\0') {
        const char command = *text++;
        if (command == '#') {
            choose_colour(&plotter, &text);
        } else if (command == '$' || command == '-') {
            plotter.x = 0;
            plotter.y += command == '-' ? BAND_HEIGHT : 0;
        } else if (command == '!') {
            read_numbers(&text, numbers);
            paint(&plotter, *text++, numbers[0]);
        } else {
            paint(&plotter, command, 1);
        }
    }
}
