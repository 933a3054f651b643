/* The techniques that can be practised, in the order in which to learn them. */
#ifndef SUDOKU_COMPOSE_LESSON_H
#define SUDOKU_COMPOSE_LESSON_H

#include "sudoku/compose/generator.h"

typedef enum {
    SOURCE_GENERATED,
    SOURCE_SHIPPED, /* a position takes too long to find, so some come with the program */
} LessonSource;

typedef struct {
    Technique technique;
    /* Of the puzzles that its positions are found in. */
    Variant variant;
    Level level;
    LessonSource source;
    const char *advice; /* how to spot it, and what follows */
} Lesson;

size_t lesson_count(void);
const Lesson *lesson_at(size_t index);
/* NULL if the technique has none. */
const Lesson *lesson_for(Technique technique);

/* The easiest technique that may have a step in its positions. That is its own, unless hints all
 * but always reach the same results by an earlier one. */
Technique lesson_easiest_allowed(const Lesson *lesson);
/* The file of its shipped positions within the folder of packs, for the caller to free. */
char *lesson_positions_path(const Lesson *lesson, const char *packs_folder);

#endif
