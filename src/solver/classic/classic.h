/* The search for classic 9x9 grids. It is written once, in propagate.h, guess.h and search.h, and
 * compiled for each instruction set, so all of them take exactly the same steps.
 *
 * A band is a row of three boxes and a stack is a column of three. A triad is the three cells that
 * a box shares with a row or a column. A set of digits is nine bits, and the search keeps sets in
 * planes of 27 lanes, a lane being (band, stack, slot): a box and one of three slots. Three planes
 * hold the cells. In its box, a cell is in plane (row + column) % 3 and its slot is its column, so
 * each plane has exactly one cell of every triad:
 *
 *                   column 0 1 2      cells in a box         plane and slot of each
 *                    row 0  a b c                              0:0  1:1  2:2
 *                    row 1  d e f                              1:0  2:1  0:2
 *                    row 2  g h i                              2:0  0:1  1:2
 *
 *                     slot  0 1 2                        slot  0 1 2
 *                  plane 0  a h f         plane 0              a h f
 *                  plane 1  d b i         plane 1, turned 1    b i d
 *                  plane 2  g e c         plane 2, turned 2    c g e
 *                           -----                              -----
 *     OR: triads of columns 0 1 2            OR: triads of rows 0 2 1
 *
 * So one plane holds all 27 column triads, another all 27 row triads, and each rule is applied to
 * the whole grid and all nine digits by a few instructions, without a branch. "Turned" means that
 * each slot takes the set from that many slots further on. The row triads come out in the order
 * 0 2 1, which does no harm: it is the same in every box, and no rule cares which row is which.
 *
 * A file for an instruction set lays a plane out in PARTS values of its type Vector, defines the
 * following, and includes search.h. Indexes wrap round, and spare lanes hold no digits.
 *
 *     TARGET, KERNEL                          what precedes a function, and an inlined one
 *     shift_stacks(vector, stacks, slots)     each lane takes the one that many further on
 *     shift_bands(plane, part, bands, slots)
 *     keep_singles(sets)                      empties the sets of two or more digits
 *     narrow_if_any(sets, by)                 sets & by, in the lanes where `by` has a digit
 *     narrow_if_three(sets, by)               sets & by, in the lanes where `by` has 3 or more
 *     mark_empty(a, b, c)                     some bits, in the lanes where any of them is empty
 *     has_any(vector)                         whether a lane that is not spare has a digit
 *     one_lane(part, lane, digits)            a plane that is empty elsewhere; lanes count to 27
 *     read_box(plane, band, stack)            its three sets, FIELD_BITS apart
 *     write_box(plane, band, stack, sets) */
#ifndef SOLVER_CLASSIC_CLASSIC_H
#define SOLVER_CLASSIC_CLASSIC_H

#include "query.h"

#if defined(__x86_64__)
#define CLASSIC_HAS_X86_PATHS 1
#else
#define CLASSIC_HAS_X86_PATHS 0
#endif

enum {
    SIDE = 3,
    CLASSIC_SIZE = SIDE * SIDE,
    CLASSIC_CELLS = CLASSIC_SIZE * CLASSIC_SIZE,
    ALL_DIGITS = (1 << CLASSIC_SIZE) - 1,
};

/* Planes stay in registers only if every loop over them is unrolled. */
#define UNROLLED _Pragma("GCC unroll 9")

/* The general search, which takes over a part of the work in which guessing gets nowhere. */
typedef struct {
    bool (*search)(Solver *solver, const DigitSet *allowed, Query *query);
    Solver *solver;
} Fallback;

/* Adds the solutions to the query, and returns whether it saw them all. */
typedef bool ClassicSearch(const DigitSet *allowed, Query *query, Fallback fallback);

/* One for each SolverPath. The last two exist only if CLASSIC_HAS_X86_PATHS, and the caller checks
 * that the processor has their instructions. */
ClassicSearch classic_search_portable;
ClassicSearch classic_search_avx2;
ClassicSearch classic_search_avx512;

#endif
