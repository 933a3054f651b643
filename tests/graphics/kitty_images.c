/* Reads the commands of kitty's graphics protocol that send, place and delete images. */
#include "images.h"
#include "testing.h"

#include <zlib.h>

enum {
    LONGEST_CHUNK = 4096
};

typedef struct {
    int image, number, x, y;
} ImagePlacement;

struct KittyImages {
    GHashTable *images; /* a Raster for each number */
    GArray *placements;
    char *first_keys; /* of the command whose chunks are coming */
    GString *payload;
};

static void free_image(void *image) {
    free(((Raster *)image)->pixels);
    free(image);
}

KittyImages *kitty_images_create(void) {
    KittyImages *kitty = memory_allocate(1, sizeof(KittyImages));
    kitty->images = g_hash_table_new_full(NULL, NULL, NULL, free_image);
    kitty->placements = g_array_new(FALSE, FALSE, sizeof(ImagePlacement));
    kitty->payload = g_string_new(NULL);
    return kitty;
}

void kitty_images_free(KittyImages *kitty) {
    g_hash_table_destroy(kitty->images);
    g_array_free(kitty->placements, TRUE);
    g_string_free(kitty->payload, TRUE);
    g_free(kitty->first_keys);
    free(kitty);
}

void kitty_images_clear(KittyImages *kitty) {
    g_hash_table_remove_all(kitty->images);
    g_array_set_size(kitty->placements, 0);
}

/* `keys` is such as ",a=T,i=5". A key that is absent has the value "". */
static const char *value_of(const char *keys, char name) {
    const char *found = strstr(keys, (const char[]){',', name, '=', '\0'});
    return found != NULL ? found + strlen(",a=") : "";
}

static int number_of(const char *keys, char name) {
    return (int)strtol(value_of(keys, name), NULL, 10);
}

static Raster *image_numbered(const KittyImages *kitty, int number) {
    return g_hash_table_lookup(kitty->images, GINT_TO_POINTER(number));
}

static void store(KittyImages *kitty, const char *keys) {
    assert_true(number_of(keys, 'f') == 24 && *value_of(keys, 'o') == 'z');
    assert_null(image_numbered(kitty, number_of(keys, 'i')));
    Raster *image = memory_allocate(1, sizeof(Raster));
    *image = raster_make(number_of(keys, 's'), number_of(keys, 'v'));
    const size_t count = (size_t)image->width * (size_t)image->height;
    gsize length = 0;
    g_autofree guchar *compressed = g_base64_decode(kitty->payload->str, &length);
    uLongf size = count * 3;
    g_autofree uint8_t *rgb = memory_allocate(size, 1);
    assert_int_equal(uncompress(rgb, &size, compressed, length), Z_OK);
    assert_int_equal(size, count * 3);
    for (size_t at = 0; at < count; at++) {
        image->pixels[at] = opaque_pixel(rgb[at * 3], rgb[at * 3 + 1], rgb[at * 3 + 2]);
    }
    g_hash_table_insert(kitty->images, GINT_TO_POINTER(number_of(keys, 'i')), image);
}

/* Without a number, all of the image's go. */
static void remove_placement(KittyImages *kitty, int image, int number) {
    for (guint index = kitty->placements->len; index-- > 0;) {
        const ImagePlacement *placement = &g_array_index(kitty->placements, ImagePlacement, index);
        if (placement->image == image && (number == 0 || placement->number == number)) {
            g_array_remove_index(kitty->placements, index);
        }
    }
}

static void run(KittyImages *kitty, const char *keys, int x, int y) {
    const char action = *value_of(keys, 'a');
    const char scope = *value_of(keys, 'd');
    const ImagePlacement placement = {number_of(keys, 'i'), number_of(keys, 'p'), x, y};
    if (action == 'T') {
        store(kitty, keys);
    }
    if (action == 'T' || action == 'p') {
        assert_true(number_of(keys, 'q') == 2 && number_of(keys, 'C') == 1);
        assert_non_null(image_numbered(kitty, placement.image));
        remove_placement(kitty, placement.image, placement.number);
        g_array_append_val(kitty->placements, placement);
    } else if (action == 'd' && scope == 'i') {
        remove_placement(kitty, placement.image, placement.number);
    } else if (action == 'd' && scope == 'a') {
        g_array_set_size(kitty->placements, 0);
    } else if (action == 'd' && scope == 'A') {
        kitty_images_clear(kitty);
    } else {
        assert_int_equal(action, 'q');
    }
}

void kitty_images_read(KittyImages *kitty, const char *text, int x, int y) {
    assert_int_equal(text[0], 'G');
    const size_t key_length = strcspn(text, ";");
    g_autofree char *keys = g_strndup(text, key_length);
    keys[0] = ',';
    const char *chunk = text + key_length + (text[key_length] == ';');
    assert_true(strlen(chunk) <= LONGEST_CHUNK && strlen(chunk) % 4 == 0);
    g_string_append(kitty->payload, chunk);
    if (kitty->first_keys == NULL) {
        kitty->first_keys = g_strdup(keys);
    }
    if (number_of(keys, 'm') == 0) {
        run(kitty, kitty->first_keys, x, y);
        g_free(g_steal_pointer(&kitty->first_keys));
        g_string_truncate(kitty->payload, 0);
    }
}

void kitty_images_paint(const KittyImages *kitty, Raster window) {
    for (guint index = 0; index < kitty->placements->len; index++) {
        const ImagePlacement at = g_array_index(kitty->placements, ImagePlacement, index);
        const Raster *image = image_numbered(kitty, at.image);
        assert_true(at.x + image->width <= window.width && at.y + image->height <= window.height);
        for (int y = 0; y < image->height; y++) {
            memcpy(raster_at(window, at.x, at.y + y), raster_at(*image, 0, y),
                   (size_t)image->width * sizeof(uint32_t));
        }
    }
}
