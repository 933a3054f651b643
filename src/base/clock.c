/* Reads the system's clocks. */
#include "sudoku/base/clock.h"

#include <glib.h>

int64_t clock_steady_us(void) {
    return g_get_monotonic_time();
}

int64_t clock_steady_ms(void) {
    return clock_steady_us() / G_TIME_SPAN_MILLISECOND;
}

int64_t clock_wall_ms(void) {
    return g_get_real_time() / G_TIME_SPAN_MILLISECOND;
}

struct timespec clock_deadline(unsigned wait_ms) {
    const int64_t deadline_ms = clock_wall_ms() + wait_ms;
    return (struct timespec){.tv_sec = (time_t)(deadline_ms / 1000),
                             .tv_nsec = (long)(deadline_ms % 1000 * 1000000)};
}
