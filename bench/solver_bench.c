// The time that a designer waits for the solver, on every core.
#include "bench/bench.h"
#include "tests/support/support.h"

static void time_solver(const char *name, const char *option) {
    double start = bench_now();
    assert_int_equal(RUN(HEADLESS, "solve", option).status, 0);
    bench_figure(name, (bench_now() - start) / 1000, "s");
}

void solver_bench(void) {
    time_solver("solve_all_chambers", "--relics");
    time_solver("prove_all_chambers", "--prove");
}
