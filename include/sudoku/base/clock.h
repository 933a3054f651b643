/* The system's clocks. */
#ifndef SUDOKU_BASE_CLOCK_H
#define SUDOKU_BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

/* The time on a clock that never jumps, for measuring intervals. */
int64_t clock_steady_us(void);
int64_t clock_steady_ms(void);
/* The time since 1970. */
int64_t clock_wall_ms(void);
/* The moment this long from now, as pthread_cond_timedwait takes it. */
struct timespec clock_deadline(unsigned wait_ms);

#endif
