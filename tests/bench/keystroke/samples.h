/* Repeated measurements of one quantity. A zeroed Samples is empty. */
#ifndef TESTS_BENCH_KEYSTROKE_SAMPLES_H
#define TESTS_BENCH_KEYSTROKE_SAMPLES_H

#include <stddef.h>

enum {
    SAMPLE_LIMIT = 1024
};

typedef struct {
    double values[SAMPLE_LIMIT];
    size_t count;
} Samples;

/* The steady clock, with fractions of a millisecond. */
double samples_now_ms(void);
/* Aborts past SAMPLE_LIMIT. */
void samples_add(Samples *samples, double value);
/* These give 0 if there are none. */
double samples_percentile(Samples *samples, unsigned percent);
double samples_median(Samples *samples);
double samples_mean(const Samples *samples);

#endif
