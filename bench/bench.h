// The benchmark harness. Each bench/NAME_bench.c defines `void NAME_bench(void)`, and may use tests/support/.
// `./build.sh bench` runs them all, and `./build.sh bench NAME` one.
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "bench_list.h"

#define BENCH_DECLARE(name) void name##_bench(void);
BENCH_LIST(BENCH_DECLARE)

// A monotonic clock, in milliseconds.
double bench_now(void);
// Sorts the samples.
double bench_median(double *samples, int count);

// One side of a comparison: does the work once and returns the milliseconds that count.
typedef double (*BenchSide)(void *context);

// Runs the two sides in turn, and reports their medians.
void bench_compare(const char *name, double target_ratio, int rounds, BenchSide ours, BenchSide baseline,
                   void *context);
void bench_report(const char *name, double target_ratio, double ours, double baseline);
// A figure without a baseline.
void bench_figure(const char *name, double value, const char *unit);

#endif
