/* The record of play: a file with a line of JSON for each solved puzzle and each exercise, as
 * docs/record.md describes it. Lines are only ever appended, each in one write, so running copies
 * need no lock, and a damaged line spoils no other. */
#ifndef SUDOKU_STORE_RECORD_H
#define SUDOKU_STORE_RECORD_H

#include "sudoku/core/puzzle.h"

enum {
    RECORD_NAME_SIZE = 64, /* a longer name or title is cut */
    RECORD_MAX_BYTES = 64 << 20,
};

typedef struct {
    char text[RECORD_NAME_SIZE];
} RecordName;

/* The printable start of a string. NULL gives "". */
RecordName record_name(const char *string);

typedef struct {
    int64_t at;      /* in seconds since 1970 */
    uint64_t puzzle; /* its clue fingerprint */
    RecordName title;
    unsigned size;
    RecordName variant;
    RecordName level;    /* "" if it could not be rated */
    uint64_t elapsed_ms; /* 0 if the clock missed part of the solve */
    HelpTaken help;
} SolveEntry;

typedef enum {
    EXERCISE_RIGHT,     /* at the first try, without help */
    EXERCISE_RECOVERED, /* after a wrong try, or being told where to look */
    EXERCISE_SHOWN,
    EXERCISE_RESULT_COUNT,
} ExerciseResult;

typedef struct {
    int64_t at;
    RecordName technique;
    ExerciseResult result;
} PracticeEntry;

/* What the file holds, oldest first. It owns its lists; a zeroed one is empty. */
typedef struct {
    SolveEntry *solves; /* the first of each puzzle */
    size_t solve_count, solve_capacity;
    PracticeEntry *exercises;
    size_t exercise_count, exercise_capacity;
    size_t damaged_count;
    uint64_t first_damaged_line;
} Record;

/* The file in this folder, for the caller to free. */
char *record_path(const char *folder);

/* Fills a zeroed record. A missing file is an empty one. */
bool record_read(const char *path, Record *record, Error *error);
/* Adds the entries of `additions` to the file, which is made if need be, with its folder. */
bool record_append(const char *path, const Record *additions, Error *error);

/* These add to the lists in memory. */
void record_add_solve(Record *record, const SolveEntry *solve);
void record_add_exercise(Record *record, const PracticeEntry *exercise);
/* The solve of the puzzle with this fingerprint, or NULL. */
const SolveEntry *record_find_solve(const Record *record, uint64_t puzzle);
/* Leaves it zeroed. */
void record_free(Record *record);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Record, record_free)

#endif
