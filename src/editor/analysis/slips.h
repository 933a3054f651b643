/* What went wrong in copying a puzzle in, and mending it. Besides the slips that compose/repairs.h
 * finds, there is starting to solve without leaving Edit mode, so that answers become givens. */
#ifndef SUDOKU_EDITOR_ANALYSIS_SLIPS_H
#define SUDOKU_EDITOR_ANALYSIS_SLIPS_H

#include "analysis/worker.h"
#include "status/message.h"
#include "sudoku/editor/analysis.h"

typedef struct Slips Slips;

/* The messages outlive it. */
Slips *slips_create(Messages *messages);
void slips_free(Slips *slips);
/* Forgets everything, for another document. */
void slips_reset(Slips *slips);
/* Call when the puzzle may have changed. */
void slips_follow(Slips *slips, const Puzzle *puzzle);
/* Call while the puzzle is typed to its end and has one solution. */
void slips_note_whole(Slips *slips, const Puzzle *puzzle);
/* Call when a key comes after that of the last cell; 0 is an empty cell. */
void slips_note_extra_key(Slips *slips, const Puzzle *puzzle, Digit key);

/* Whether the present clues have yet to be searched. */
bool slips_need_search(const Slips *slips);
/* The type of the job that searches unasked. */
const JobType *slips_job_type(void);
/* Makes that job, or one that `is_asked` for and tells what it found. */
Job *slips_create_job(Slips *slips, const Document *document, const char *symbols, bool is_asked);

/* What is wrong and which key mends it, for the caller to free; NULL if nothing is known to be. */
char *slips_describe(const Slips *slips);
/* How that shows in a cell. */
Annotation slips_annotation(const Slips *slips, const Puzzle *puzzle, CellIndex cell);
/* Whether givens have been added since the puzzle was whole. */
bool slips_has_added_givens(const Slips *slips);
/* Whether slips_fix has something to do. */
bool slips_can_fix(const Slips *slips, const Document *document);
/* Applies the likeliest repair as one undo step. Straight after one, it tries the next instead. */
void slips_fix(Slips *slips, Document *document);

#endif
