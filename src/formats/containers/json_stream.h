/* Cuts bracketed values out of a stream of lines and has them read. The items of a list of puzzles
 * are cut out one by one, so such a list takes constant memory and a damaged item hides no other.
 * So are those of a list within objects, as in {"puzzles": [...]}, once it is too long for a grid.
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

/* Where an item starts, of a list that has only objects around it. */
typedef struct {
    Place place;
    size_t offset;
} JsonItemStart;

/* What the objects around such a list have said before it, once its items are being cut out. */
typedef struct {
    Captions captions;
    char *unread;
    const char *order;  /* "columns" or "boxes" if the arrays are not rows */
    bool is_cut;        /* some list has been */
    bool has_solutions; /* the list is only those of the puzzles before it */
} JsonSurroundings;

/* The text of one value, which need not be valid JSON. */
typedef struct {
    JsonRole role;
    Place place;
    const char *text; /* terminated */
    size_t length;
    JsonSurroundings *around;
    const GArray *item_starts; /* of JsonItemStarts, until a list is too long for a grid; or NULL */
    unsigned depth;            /* for the text up to a list: how many objects are open */
} JsonPiece;

typedef struct {
    void (*read)(Results *results, const JsonPiece *piece);
    /* Whether the start of an object, up to the bracket of a list, is that of our own file. */
    bool (*opens_native_list)(Results *results, const JsonPiece *start);
    /* Whether a long list may be cut up, given the text up to its bracket and its first item. If
     * so, it reads that text and appends to `opening` the keys and brackets that stand for it. */
    bool (*opens_long_list)(Results *results, const JsonPiece *start, const JsonPiece *first,
                            GString *opening);
} JsonHandlers;

typedef struct {
    Results *results;
    const JsonHandlers *handlers;
    GString *text;
    GArray *item_starts;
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
    unsigned object_depth; /* of the open brackets, how many from the outermost on are braces */
    struct {
        unsigned depth; /* 0 if none is open */
        JsonItemStart bracket;
        unsigned first_item; /* in `item_starts` */
        bool awaits_item;
    } member;             /* the list directly within those, until it is cut up */
    unsigned uncut_lists; /* long ones that the handler turned down */
    JsonSurroundings around;
} JsonStream;

/* A stream that is between values. The caller frees it with json_stream_free. */
JsonStream json_stream_make(Results *results, const JsonHandlers *handlers);
void json_stream_free(JsonStream *stream);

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
