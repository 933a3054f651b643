/* Collects measurements, and gives their percentiles and mean. */
#include "samples.h"

#include "sudoku/base/clock.h"

#include <stdlib.h>

double samples_now_ms(void) {
    return (double)clock_steady_us() / 1e3;
}

void samples_add(Samples *samples, double value) {
    if (samples->count == SAMPLE_LIMIT) {
        abort();
    }
    samples->values[samples->count++] = value;
}

static int compare(const void *left, const void *right) {
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

double samples_percentile(Samples *samples, unsigned percent) {
    qsort(samples->values, samples->count, sizeof(double), compare);
    return samples->count == 0 ? 0 : samples->values[(samples->count - 1) * percent / 100];
}

double samples_median(Samples *samples) {
    return samples_percentile(samples, 50);
}

double samples_mean(const Samples *samples) {
    double mean = 0;
    for (size_t index = 0; index < samples->count; index++) {
        mean += samples->values[index] / (double)samples->count;
    }
    return mean;
}
