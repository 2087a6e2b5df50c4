#include "bench/bench.h"

#include "engine/core/file.h"

#include <cjson/cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static cJSON *comparisons;

double bench_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare_samples(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double bench_median(double *samples, int count) {
    qsort(samples, (size_t)count, sizeof *samples, compare_samples);
    return (samples[(count - 1) / 2] + samples[count / 2]) / 2;
}

void bench_compare(const char *name, double target_ratio, int rounds, BenchSide ours, BenchSide baseline,
                   void *context) {
    double our_times[rounds], baseline_times[rounds];
    for (int i = 0; i < rounds; i++) {
        our_times[i] = ours(context);
        baseline_times[i] = baseline(context);
    }
    bench_report(name, target_ratio, bench_median(our_times, rounds), bench_median(baseline_times, rounds));
}

void bench_report(const char *name, double target_ratio, double ours, double baseline) {
    printf("%-36s %12.4g ms %12.4g ms %10.1f %10.1f\n", name, ours, baseline, baseline / ours, target_ratio);
    cJSON *row = cJSON_AddObjectToObject(comparisons, name);
    cJSON_AddNumberToObject(row, "ours", ours);
    cJSON_AddNumberToObject(row, "baseline", baseline);
    cJSON_AddNumberToObject(row, "ratio", baseline / ours);
}

void bench_figure(const char *name, double value, const char *unit) {
    printf("%-36s %12.4g %s\n", name, value, unit);
}

int main(int count, char **words) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    comparisons = cJSON_CreateObject();
    printf("%-36s %15s %15s %10s %10s\n", "name", "ours", "baseline", "ratio", "target");
    int ran = 0;
#define BENCH_RUN(name) \
    if (count < 2 || strcmp(words[1], #name) == 0) \
        name##_bench(), ran++;
    BENCH_LIST(BENCH_RUN)
    if (!ran) {
#define BENCH_NAME(name) " " #name
        fputs("The benchmarks are:" BENCH_LIST(BENCH_NAME) "\n", stderr);
        return 2;
    }
    const char *json = cJSON_Print(comparisons);
    Error error;
    if (file_write(SOURCE_FOLDER "/build/bench.json", json, strlen(json), &error))
        return 0;
    fprintf(stderr, "%s\n", error.text);
    return 1;
}
