/* The table of file formats, and writing. Formats work on memory and know nothing of files. */
#ifndef SUDOKU_FORMATS_FORMAT_H
#define SUDOKU_FORMATS_FORMAT_H

#include "sudoku/core/puzzle.h"

typedef struct Format Format;

/* The formats by index, from 0 to below their count. They last as long as the program. */
size_t format_count(void);
const Format *format_at(size_t index);
/* The format of this name, in either case; NULL if there is none. */
const Format *format_named(const char *name);
/* The format that a file of this name is written in, by its extension; NULL if there is none. */
const Format *format_for_path(const char *path);
/* Our own lossless format, "sudoku". */
const Format *format_native(void);

/* The name that --from and --to take. */
const char *format_name(const Format *format);
/* Whether it is written as well as read. */
bool format_can_write(const Format *format);
/* The parts of this puzzle that would not come back if it were written and read again. That
 * includes a usual box shape if the givens, by repeating in its boxes, would be read with another.
 */
PuzzleParts format_losses(const Format *format, const Puzzle *puzzle);

/* Appends a whole file. It drops what format_losses names, but refuses to drop a variant's rules,
 * and refuses a size or a number of puzzles that the format cannot hold. */
bool format_write(const Format *format, const Puzzle *puzzles, size_t count, GString *out,
                  Error *error);

/* Appends a .sudoku file that holds the whole session too, and is quick to write and read. */
void format_write_autosave(const Puzzle *puzzle, GString *out);

/* Writing a puzzle at a time, for collections of any length. Start with the format alone. */
typedef struct {
    const Format *format;
    uint64_t count;   /* written so far */
    bool is_autosave; /* so that speed and the session count for more than older programs do */
    /* The format's own. */
    GString *held;
    uint64_t length;
    bool has_raised_header;
} Writer;

/* Appends nothing if it refuses the puzzle. */
bool writer_add(Writer *writer, const Puzzle *puzzle, GString *out, Error *error);
/* Appends the end of the file, if any puzzle was added, and frees what the writer holds. */
void writer_finish(Writer *writer, GString *out);

/* Whether it is a link for players, whose site checks their work against a solution in it. */
bool format_wants_solution(const Format *format);
/* Whether a file of this format holds several puzzles. */
bool format_holds_many(const Format *format);

/* The position as a puzzle of its own: entries become givens, so that any format holds them. */
Puzzle format_flatten_position(const Puzzle *puzzle);
/* The format for sharing this puzzle as text that loses no rule, digit or centre mark. */
const Format *format_for_sharing(const Puzzle *puzzle);

/* Appends a field of a CSV file that a spreadsheet takes as text, never as a formula. */
void format_append_csv_text(const char *text, GString *out);

/* Whether the bytes are a .sudoku file from a newer version, which must never be overwritten. */
bool format_is_newer_native(const char *bytes, size_t length);

#endif
