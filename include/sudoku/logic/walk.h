/* A step's argument as frames to be shown one after another, each with its words and what to draw.
 * The first is an outline. A chain goes on with a frame for each link, case by case, and ends with
 * one that draws the conclusion. A Walk owns its lists and texts; a zeroed one is empty. */
#ifndef SUDOKU_LOGIC_WALK_H
#define SUDOKU_LOGIC_WALK_H

#include "sudoku/logic/step.h"

enum {
    NO_FRAME = 0 /* nothing builds on the outline, so its index is free to mean this */
};

/* A strong link leads from a false candidate to a true one, and a weak link the other way. */
typedef struct {
    Candidate from, to;
    bool is_strong;
} Link;

/* A stretch of one of the walk's lists. */
typedef struct {
    uint32_t first, count;
} WalkRange;

typedef struct {
    char *text;
    uint32_t previous; /* the frame that stays on the grid beneath this one, with its own */
    uint16_t number;   /* of a link within its case, from 1; 0 in the first and the last frame */
    uint16_t branch;   /* a link's case, from 1 */
    uint8_t depth;     /* how many inner chains a link is within */
    CellIndex cell;    /* that a link decides */
    uint16_t house;    /* that it is decided in, or NO_HOUSE */
    WalkRange marks;   /* ROLE_BASE is true and ROLE_OTHER false; the last are what it decides */
    WalkRange links;
} Frame;

typedef struct {
    Frame *frames;
    size_t frame_count, frame_capacity;
    MarkList marks;
    Link *links;
    size_t link_count, link_capacity;
    unsigned branch_count; /* 0 if there is only the outline */
    bool is_colouring;     /* its two roles are colours, of which either may be the true one */
    size_t ending;         /* where the words of the last frame begin in the explanation */
    char *notation;        /* in Eureka notation, with a line for each case; or NULL */
} Walk;

/* Frees what it owns, and leaves it empty. */
void walk_free(Walk *walk);

/* The frame that begins the case after or before the one that `frame` is in. Beyond the cases lie
 * the last frame and the first. */
size_t walk_next_branch(const Walk *walk, size_t frame);
size_t walk_previous_branch(const Walk *walk, size_t frame);

/* The frame that stays on the grid beneath this one, or NULL. */
static inline const Frame *walk_beneath(const Walk *walk, const Frame *frame) {
    return frame->previous != NO_FRAME ? &walk->frames[frame->previous] : NULL;
}

#endif
