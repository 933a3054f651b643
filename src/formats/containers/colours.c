/* Reads and writes colours in hexadecimal. */
#include "containers/colours.h"

#include "containers/json.h"

enum {
    CHANNELS = 4,
    CHANNEL_BITS = 8,
    OPACITY_SHIFT = 24,
};

Rgba colour_of_json(const json_t *value, Rgba otherwise) {
    const char *text = json_text_of(value);
    if (!scan_char(&text, '#')) {
        return scan_is_listed(text, strlen(text), "none transparent") ? 0 : otherwise;
    }
    const size_t length = strspn(text, DIGITS "abcdefABCDEF");
    const size_t step = length > CHANNELS ? 2 : 1;
    if (text[length] != '\0' || (length != step * CHANNELS && length != step * (CHANNELS - 1))) {
        return otherwise;
    }
    uint32_t channels = 0;
    for (size_t at = 0; at < step * CHANNELS; at += step) {
        const int channel = at < length ? g_ascii_xdigit_value(text[at]) << 4 |
                                              g_ascii_xdigit_value(text[at + step - 1])
                                        : UINT8_MAX;
        channels = channels << CHANNEL_BITS | (uint32_t)channel;
    }
    return (channels & UINT8_MAX) != 0 ? channels >> CHANNEL_BITS | channels << OPACITY_SHIFT : 0;
}

json_t *colour_to_json(Rgba colour) {
    const uint32_t opacity = colour >> OPACITY_SHIFT;
    const uint32_t rgb = colour & ~(UINT32_MAX << OPACITY_SHIFT);
    return opacity == UINT8_MAX ? json_sprintf("#%06X", rgb)
                                : json_sprintf("#%06X%02X", rgb, opacity);
}
