/* Sends, places and removes tiles by kitty's graphics protocol. */
#include "kitty.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>
#include <zlib.h>

enum {
    CHUNK_BYTES = 4096 / 4 * 3, /* the protocol's limit, before base64 */
    /* Well under the 320 MB past which kitty drops images without a word. */
    MOST_PIXELS = 16 << 20,
    /* kitty looks through all its images for every command. */
    MOST_IMAGES = 6000,
    COMPRESSION_LEVEL = 7,
    /* Tiles are small, and a small table is quick to clear between them. */
    COMPRESSION_MEMORY_LEVEL = 6,
    PLACES_IN_A_ROW = 1000,
};

typedef struct {
    uint64_t hash; /* first, for it is the key */
    unsigned number;
    int first_place;
    unsigned most_places; /* it is shown in no more than so many */
} Image;

struct Kitty {
    GHashTable *images;
    size_t pixel_count;
    z_stream compressor;
};

Kitty *kitty_create(void) {
    Kitty *kitty = memory_allocate(1, sizeof(Kitty));
    kitty->images = g_hash_table_new_full(g_int64_hash, g_int64_equal, free, NULL);
    if (deflateInit2(&kitty->compressor, COMPRESSION_LEVEL, Z_DEFLATED, MAX_WBITS,
                     COMPRESSION_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) {
        abort(); /* out of memory */
    }
    return kitty;
}

void kitty_free(Kitty *kitty) {
    if (kitty != NULL) {
        deflateEnd(&kitty->compressor);
        g_hash_table_destroy(kitty->images);
        free(kitty);
    }
}

bool kitty_is_full(const Kitty *kitty) {
    return kitty->pixel_count > MOST_PIXELS || g_hash_table_size(kitty->images) > MOST_IMAGES;
}

/* Returns the pixels as compressed RGB. The caller frees them. */
static uint8_t *compress_pixels(z_stream *compressor, Pixels pixels, size_t *length) {
    const size_t size = (size_t)pixels.width * (size_t)pixels.height * 3;
    g_autofree uint8_t *rgb = g_malloc(size);
    uint8_t *at = rgb;
    for (int y = 0; y < pixels.height; y++) {
        const uint32_t *row = pixels.first + (ptrdiff_t)y * pixels.stride;
        for (int x = 0; x < pixels.width; x++) {
            *at++ = (uint8_t)(row[x] >> 16);
            *at++ = (uint8_t)(row[x] >> 8);
            *at++ = (uint8_t)row[x];
        }
    }
    deflateReset(compressor);
    compressor->next_in = rgb;
    compressor->avail_in = (uInt)size;
    compressor->avail_out = (uInt)deflateBound(compressor, size);
    uint8_t *compressed = compressor->next_out = g_malloc(compressor->avail_out);
    deflate(compressor, Z_FINISH);
    *length = compressor->total_out;
    return compressed;
}

/* Goes on from the keys that name the image and its place. */
static void append_pixels(Kitty *kitty, Pixels pixels, GString *out) {
    size_t length = 0;
    g_autofree uint8_t *bytes = compress_pixels(&kitty->compressor, pixels, &length);
    g_string_append_printf(out, ",f=24,o=z,s=%d,v=%d", pixels.width, pixels.height);
    for (size_t at = 0; at < length; at += CHUNK_BYTES) {
        g_autofree char *encoded = g_base64_encode(bytes + at, MIN(length - at, CHUNK_BYTES));
        if (length > CHUNK_BYTES) {
            g_string_append(out, at == 0 ? "," : "\033_Gq=2,");
            g_string_append(out, at + CHUNK_BYTES < length ? "m=1" : "m=0");
        }
        g_string_append_printf(out, ";%s\033\\", encoded);
    }
}

static int place_of(const Tile *tile) {
    return tile->area.top * PLACES_IN_A_ROW + tile->area.left;
}

/* One image may be in many places, each of which needs a number. Most only ever come back to their
 * first, so that has the shortest. */
static int placement_of(const Image *image, const Tile *tile) {
    return place_of(tile) == image->first_place ? 1 : place_of(tile) + 2;
}

/* q=2 silences the answers, and C=1 keeps the cursor from moving on, which could scroll. */
static void place_tile(Kitty *kitty, const Tile *tile, Bitmap bitmap, GString *out) {
    Image *image = g_hash_table_lookup(kitty->images, &tile->hash);
    const bool is_new = image == NULL;
    if (is_new) {
        image = memory_allocate(1, sizeof(Image));
        *image = (Image){tile->hash, g_hash_table_size(kitty->images) + 1, place_of(tile), 0};
        g_hash_table_add(kitty->images, image);
    }
    image->most_places++;
    g_string_append_printf(out, "\033_Ga=%c,i=%u,p=%d,C=1,q=2", is_new ? 'T' : 'p', image->number,
                           placement_of(image, tile));
    if (is_new) {
        const Pixels pixels = bitmap_part(bitmap, tile->area);
        kitty->pixel_count += (size_t)pixels.width * (size_t)pixels.height;
        append_pixels(kitty, pixels, out);
    } else {
        g_string_append(out, "\033\\");
    }
}

/* `previous` is the tile that was placed last, or NULL. */
static void move_to(const Tile *tile, const Tile *previous, GString *out) {
    if (previous != NULL && previous->area.top == tile->area.top) {
        g_string_append_printf(out, "\033[%dG", tile->area.left + 1);
    } else {
        g_string_append_printf(out, "\033[%d;%dH", tile->area.top + 1, tile->area.left + 1);
    }
}

/* Deleting with a small letter keeps the image for later. An only place needs no naming. */
static void remove_tile(Kitty *kitty, const Tile *tile, GString *out) {
    Image *image = g_hash_table_lookup(kitty->images, &tile->hash);
    g_string_append_printf(out, "\033_Ga=d,d=i,i=%u", image->number);
    if (--image->most_places > 0) {
        g_string_append_printf(out, ",p=%d", placement_of(image, tile));
    }
    g_string_append(out, "\033\\");
}

void kitty_update(Kitty *kitty, const Tiling *shown, const Tiling *wanted, Bitmap bitmap,
                  GString *out) {
    if (wanted->count == 0) {
        g_string_append(out, "\033_Ga=d,d=a,q=2\033\\");
        return;
    }
    const Tile *previous = NULL;
    for (size_t index = 0; index < wanted->count; index++) {
        const Tile *tile = &wanted->tiles[index];
        if (!tiling_has(shown, tile)) {
            move_to(tile, previous, out);
            place_tile(kitty, tile, bitmap, out);
            previous = tile;
        }
    }
    for (size_t index = 0; index < shown->count; index++) {
        const Tile *tile = &shown->tiles[index];
        if (!tiling_has(wanted, tile)) {
            remove_tile(kitty, tile, out);
        }
    }
}
