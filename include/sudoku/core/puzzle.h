/* A puzzle and the work on it, as plain data: what readers make, writers take and threads are
 * handed. Any content is legal, duplicates included. A Puzzle owns all that it points to; a zeroed
 * one holds nothing and may be freed. To edit one with undo, open it as a Document. */
#ifndef SUDOKU_CORE_PUZZLE_H
#define SUDOKU_CORE_PUZZLE_H

#include "sudoku/core/help_taken.h"
#include "sudoku/core/history.h"
#include "sudoku/core/rules.h"

typedef enum {
    MODE_SOLVE,
    MODE_EDIT,
} PlayMode;

/* What the digit keys write. */
typedef enum {
    PEN_VALUE,
    PEN_CORNER,
    PEN_CENTRE,
    PEN_COLOUR,
    PEN_MARK_COLOUR, /* the digit chooses a candidate, which takes the session's ink */
} Pen;

/* Where the player was. It is outside the history, and all zero for a fresh puzzle. */
typedef struct {
    uint64_t elapsed_ms;
    bool is_time_partial; /* the clock was reset with entries on the grid */
    HelpTaken help;
    bool is_paused;
    PlayMode mode;
    Pen pen;
    CellIndex cursor;
    Digit highlight;
    bool shows_pairs; /* cells with two candidates are picked out */
    uint8_t ink;      /* the colour of PEN_MARK_COLOUR, up to COLOUR_COUNT; 0 means 1 */
    CellSet selection;
} Session;

/* What an autosave knows about where its puzzle came from. All zero elsewhere. */
typedef struct {
    char *path;              /* absolute; NULL if the puzzle has no file */
    uint64_t index;          /* in that file, from 0 */
    uint64_t fingerprint;    /* puzzle_work_fingerprint of what was opened or last saved */
    uint32_t saved_revision; /* the revision that this was */
    int64_t changed_at_ms;   /* the last change, since 1970 */
} Origin;

typedef struct {
    const Rules *rules;
    Cell *cells;
    Captions captions;
    Strikes strikes;  /* for the layout of `rules` */
    History *history; /* may be NULL; its current revision is the content above */
    Session session;
    Origin origin;
    /* Names the parts of its file that were not understood and may be rules, as in "thermo, dots".
     * It is printable, and NULL if there are none. */
    char *unread;
} Puzzle;

/* Parts of a puzzle, as bits: what it has, or what a format can hold. */
typedef enum {
    PART_ENTRIES = 1 << 0,
    PART_CENTRE_MARKS = 1 << 1,
    PART_CORNER_MARKS = 1 << 2,
    PART_COLOURS = 1 << 3,
    PART_CANDIDATE_CLUES = 1 << 4,
    PART_TITLE = 1 << 5,
    PART_AUTHOR = 1 << 6,
    PART_NOTES = 1 << 7,
    PART_HISTORY = 1 << 8,
    PART_CLOCK = 1 << 9,
    PART_BOX_SHAPE = 1 << 10, /* one that is not the usual */
    PART_VARIANT_RULES = 1 << 11,
    PART_SEVERAL_COLOURS = 1 << 12, /* in one cell */
    PART_MARK_COLOURS = 1 << 13,
    PART_STRIKES = 1 << 14,
    PART_DRAWINGS = 1 << 15,
    PART_FOG = 1 << 16,
    PART_SOLUTION = 1 << 17, /* the published one */
} PuzzlePart;
typedef uint32_t PuzzleParts;

/* An empty grid. It retains `rules`. */
Puzzle puzzle_make(const Rules *rules);
/* A copy of everything, which another thread may take. */
Puzzle puzzle_copy(const Puzzle *puzzle);
/* The rules, cells, strikes and captions alone. */
Puzzle puzzle_copy_position(const Puzzle *puzzle);
/* The rules, clues and captions alone, without the player's work. */
Puzzle puzzle_copy_clues(const Puzzle *puzzle);
/* Leaves the puzzle zeroed. */
void puzzle_free(Puzzle *puzzle);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Puzzle, puzzle_free)

/* How many cells hold a given. */
unsigned puzzle_given_count(const Puzzle *puzzle);
/* Whether the player has struck out this combination for the cage. */
bool puzzle_is_struck(const Puzzle *puzzle, const Clue *cage, DigitSet digits);
/* The parts that it has besides the givens. */
PuzzleParts puzzle_parts(const Puzzle *puzzle);
/* "entries, centre marks and the title". */
void puzzle_describe_parts(PuzzleParts parts, GString *out);

/* For each cell, the digits that the clues alone leave: its given, its sukaku clue, or all. */
void puzzle_clues(const Puzzle *puzzle, DigitSet *allowed);
/* The givens in line format, without a line end. */
void puzzle_append_line(const Puzzle *puzzle, GString *out);

/* Hashes that are the same on every machine: of the rules and clues alone, and of the rules, cells,
 * strikes and captions. */
uint64_t puzzle_clue_fingerprint(const Puzzle *puzzle);
uint64_t puzzle_fingerprint(const Puzzle *puzzle);
/* The same with the history and its checkpoints: all the work that a file can hold. */
uint64_t puzzle_work_fingerprint(const Puzzle *puzzle);

#endif
