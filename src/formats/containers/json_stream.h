/* Cuts bracketed values out of a stream of lines and has them read. The items of a list of puzzles
 * are cut out one by one, so such a list takes constant memory and a damaged item hides no other.
 *
 * It only matches brackets and quotes, and leaves parsing to Jansson. Jansson could not do the
 * cutting too: it finds no end to a damaged item, nor to an array in Python or C. */
#ifndef FORMATS_CONTAINERS_JSON_STREAM_H
#define FORMATS_CONTAINERS_JSON_STREAM_H

#include "containers/json.h"

typedef enum {
    JSON_WHOLE,
    JSON_ITEM,         /* of a list of puzzles */
    JSON_NATIVE_ITEM,  /* of our own list */
    JSON_NATIVE_SHELL, /* what is left of our own file once its items are cut out */
} JsonRole;

/* The text of one value, which need not be valid JSON. */
typedef struct {
    JsonRole role;
    Place place;
    const char *text; /* terminated */
    size_t length;
} JsonPiece;

typedef struct {
    void (*read)(Results *results, const JsonPiece *piece);
    /* Whether the start of an object, up to the bracket of a list, is that of our own file. */
    bool (*opens_native_list)(Results *results, const JsonPiece *start);
} JsonHandlers;

/* Its first three fields are the caller's to set, and `text` to free. The rest start as zero. */
typedef struct {
    Results *results;
    const JsonHandlers *handlers;
    GString *text;
    Place place;
    unsigned depth; /* 0 between values */
    unsigned deepest;
    size_t value_count, line_count; /* of the open item, or of the whole */
    char quote;                     /* that opened the string we are in */
    bool is_escaped;
    bool has_passed_first_item;
    unsigned list_depth; /* of the list that is being cut into items; 0 if there is none */
    bool is_native;
    bool is_in_history;     /* of a puzzle in our own list */
    size_t uncounted_bytes; /* at the start of `text`: up to the history's last comma */
    size_t item_start;      /* in `text` */
    Place item_place;       /* zero between items */
    uint64_t item_count;
} JsonStream;

/* Takes the line from `offset`, which between values must be at an opening bracket. Returns the
 * offset after the closing bracket, or the line's length. */
size_t json_stream_feed(JsonStream *stream, const RawLine *line, size_t offset);
/* If the line starts just as the open value's long first line did, that one was cut short, as a
 * record of JSON Lines may be. Then it is reported and dropped, and the result is true. */
bool json_stream_drop_unclosed(JsonStream *stream, const RawLine *line);
/* The input has ended: fails the results if a value is still open. */
void json_stream_finish(JsonStream *stream);

/* Parses the piece as strict JSON. The caller frees the value; NULL comes with the error. */
json_t *json_piece_parse(const JsonPiece *piece, Error *error);

#endif
