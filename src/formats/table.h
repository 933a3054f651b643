/* A row of the table of formats. Many formats share a reader, since they differ only in what
 * surrounds the cells; each that can be written has a writer of its own. */
#ifndef FORMATS_TABLE_H
#define FORMATS_TABLE_H

#include "sudoku/formats/format.h"

typedef enum {
    FORMAT_SUDOKU,
    FORMAT_LINE,
    FORMAT_GRID,
    FORMAT_SDK,
    FORMAT_SDM,
    FORMAT_SDX,
    FORMAT_SS,
    FORMAT_CSV,
    FORMAT_PENCILMARKS,
    FORMAT_SUKAKU,
    FORMAT_HODOKU,
    FORMAT_JSON,
    FORMAT_IPUZ,
    FORMAT_OPENSUDOKU,
    FORMAT_KSUDOKU,
    FORMAT_NUDOKU,
    FORMAT_SOLO,
    FORMAT_SUDOKUWIKI,
    FORMAT_SUDOKUEXCHANGE,
    FORMAT_FPUZZLES,
    FORMAT_ID_COUNT,
} FormatId;

/* The general readers, as bits. Naming a format switches off those that it does not use. */
typedef enum {
    READS_LINES = 1 << 0,
    READS_GRIDS = 1 << 1,
    READS_JSON = 1 << 2,
    READS_XML = 1 << 3,
    READS_LINKS = 1 << 4,
    READS_SOLO = 1 << 5,
    READS_HODOKU = 1 << 6,
    READS_NUDOKU = 1 << 7,
} ReaderKind;

/* Appends a puzzle, after the file's opening or a separator. */
typedef void WritePuzzle(Writer *writer, const Puzzle *puzzle, GString *out);
typedef PuzzleParts FindLosses(const Puzzle *puzzle);

struct Format {
    const char *name;
    const char *description;
    const char *extension; /* may be NULL */
    unsigned readers;
    WritePuzzle *write;                              /* NULL if it is only read */
    const char *ending;                              /* of a file; may be NULL */
    void (*end)(const Writer *writer, GString *out); /* for an ending that varies; may be NULL */
    bool holds_one;
    uint8_t only_size; /* 0 if it holds every size */
    PuzzleParts holds;
    FindLosses *also_loses; /* of the parts that it holds only sometimes; may be NULL */
};

WritePuzzle native_write, line_write, sdm_write, exchange_write, csv_write, json_write, grid_write,
    pencilmarks_write, sdk_write, ss_write, ipuz_write, opensudoku_write, sudokuwiki_write,
    fpuzzles_write;
FindLosses loses_unless_boxes_inferred, loses_marks_under_values, opensudoku_also_loses,
    fpuzzles_also_loses;
void json_end(const Writer *writer, GString *out);
void line_append_with_zeros(const Puzzle *puzzle, GString *out);

#endif
