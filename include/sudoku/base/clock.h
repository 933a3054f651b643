/* The system's clocks. */
#ifndef SUDOKU_BASE_CLOCK_H
#define SUDOKU_BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

/* Milliseconds on a clock that never jumps, and since 1970. */
int64_t clock_steady_ms(void);
int64_t clock_wall_ms(void);
/* For a timed wait that ends this long from now. */
struct timespec clock_deadline(unsigned wait_ms);

#endif
