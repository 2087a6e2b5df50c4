#include "tools/headless/commands.h"
#include "tools/headless/solver/proofs.h"
#include "tools/headless/solver/replay_file.h"
#include "tools/headless/solver/solution.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { DEFAULT_POSITION_LIMIT = 5000000, DEFAULT_RANDOM_TICKS = 1000000 };

typedef struct Solver {
    const World *world;
    ReplayFolder out;
    bool takes_relics, proves, lists_moves, plays_through;
    int jobs, position_limit, random_ticks, seed;
} Solver;

// Ends the process if the file can't be written, rather than search on for nothing.
static void save_lines(const Solver *solver, const char *name, const char *suffix, const Text *lines) {
    Error error;
    if (!replay_file_save(solver->out, name, suffix, lines, &error))
        exit(bad_input(&error));
}

static void save_replay(const Solver *solver, const Question *question, const Script *script, const char *suffix) {
    Arena arena = {0};
    Text lines = replay_file_draft(&arena);
    text_add(&lines, "level %s\n", question->level->name);
    solution_add_replay(&lines, question, script);
    save_lines(solver, question->level->name, suffix, &lines);
    arena_release(&arena);
}

static Question first_question(const Solver *solver, const Level *level) {
    Run run;
    sim_start(&run.state, solver->world, level);
    return (Question){.world = solver->world,
                      .level = level,
                      .start = run_moment(&run),
                      .position_limit = solver->position_limit,
                      .jobs = solver->jobs};
}

static void print_solved(const Question *question, Answer answer, const Script *script) {
    Run run;
    solution_play(question, script, &run);
    printf("solved in %d move%s, %d ticks, %d positions", answer.moves, answer.moves == 1 ? "" : "s", script->count,
           answer.positions);
    const char *before = "; uses ";
    for (int i = 0; i < MECHANIC_COUNT; i++) {
        if (run.used >> i & 1 && i != MECHANIC_NOSE) {
            printf("%s%s", before, mechanic_names[i]);
            before = " ";
        }
    }
    puts(question->daring ? "; needs a daring jump" : "");
}

// Prints the outcome after `subject`. Returns the puzzle moves, or -1 with an empty script.
static int solve(const Solver *solver, Question *question, const char *subject, Script *script) {
    Answer answer = search(question);
    if (answer.verdict == VERDICT_NO_SOLUTION && !question->daring) {
        question->daring = true;
        answer = search(question);
    }
    *script = answer.verdict == VERDICT_SOLVED ? solution_script(question, &answer.route) : (Script){0};
    printf("%s ", subject);
    if (answer.verdict == VERDICT_SOLVED)
        print_solved(question, answer, script);
    else if (answer.verdict == VERDICT_NO_SOLUTION)
        printf("unsolved: no solution among its moves (all %d positions searched)\n", answer.positions);
    else
        printf("unsolved: gave up after %d positions, %d moves deep (see --limit)\n", answer.positions, answer.moves);
    if (solver->lists_moves)
        solution_print_moves(question, script);
    fflush(stdout);
    free(answer.route.items);
    return answer.verdict == VERDICT_SOLVED ? answer.moves : -1;
}

static bool has_entity(const Question *question, EntityKind kind) {
    Run run;
    question_begin(question, &run);
    return run_entity(&run, kind) != NULL;
}

// Returns the puzzle moves, or -1 unless it is solved without daring jumps.
static int solve_relic(const Solver *solver, Question question) {
    Script script;
    question.wants_relic = true;
    int moves = solve(solver, &question, "  relic", &script);
    if (moves >= 0)
        save_replay(solver, &question, &script, "_relic");
    free(script.items);
    return question.daring ? -1 : moves;
}

static bool prove_level(const Solver *solver, const Claim *claim) {
    Script refutation = {0};
    bool holds = prove(claim, &refutation) && !claim->question->daring;
    if (refutation.count > 0)
        save_replay(solver, claim->question, &refutation, "_shortcut");
    free(refutation.items);
    return holds;
}

static bool solve_level(const Solver *solver, const Level *level) {
    MemoBook book = {0};
    Script script;
    Question question = first_question(solver, level);
    question.book = &book;
    int moves = solve(solver, &question, level->name, &script), relic_moves = -1;
    bool ok = moves >= 0;
    if (ok)
        save_replay(solver, &question, &script, "");
    if (ok && (solver->takes_relics || solver->proves) && has_entity(&question, ENTITY_RELIC)) {
        relic_moves = solve_relic(solver, question);
        ok = relic_moves >= 0;
    }
    if (moves >= 0 && solver->proves) {
        ok &= prove_level(solver, &(Claim){&question, &script, moves, relic_moves, solver->random_ticks, solver->seed});
        puts(ok ? "  proven" : "  NOT PROVEN");
    }
    free(script.items);
    memo_book_free(&book);
    return ok;
}

static bool is_chamber(const Solver *solver, const Level *level) {
    Question question = first_question(solver, level);
    return has_entity(&question, ENTITY_EXIT) || has_entity(&question, ENTITY_IDOL);
}

// In a world without chambers, every level is searched for a way into a later one.
static bool solve_chambers(const Solver *solver) {
    const World *world = solver->world;
    bool has_chambers = false, ok = true;
    for (int i = 0; i < world->level_count; i++)
        has_chambers |= is_chamber(solver, &world->levels[i]);
    for (int i = 0; i < world->level_count; i++) {
        if (!has_chambers || is_chamber(solver, &world->levels[i]))
            ok &= solve_level(solver, &world->levels[i]);
    }
    return ok;
}

// Each level is searched from the very state in which the one before left him.
static bool play_through(const Solver *solver) {
    Question question = first_question(solver, solver->world->first_level);
    MemoBook book = {0};
    question.book = &book;
    Run run;
    Arena arena = {0};
    Text lines = replay_file_draft(&arena);
    for (question_begin(&question, &run); !run.state.ended; question_begin(&question, &run)) {
        Script script;
        question.level = world_level(solver->world, run.state.level);
        question.daring = false;
        int moves = solve(solver, &question, question.level->name, &script);
        memo_book_free(&book);
        if (moves < 0)
            break;
        text_add(&lines, "\n# %s\n", question.level->name);
        question.start = solution_add_replay(&lines, &question, &script);
        free(script.items);
    }
    if (run.state.ended)
        save_lines(solver, "playthrough", "", &lines);
    arena_release(&arena);
    return run.state.ended;
}

static int number_option(const char *name, const char *text, int fallback, int limit) {
    char *end;
    long number = text ? strtol(text, &end, 10) : fallback;
    if (text && (*end || number < 1 || number > limit))
        exit(wrong_call("--%s takes a whole number from 1 to %d", name, limit));
    return (int)number;
}

static int core_count(void) {
#ifdef _WIN32
    return pthread_num_processors_np();
#else
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
#endif
}

int command_solve(int count, char **words) {
    Solver solver = {0};
    const char *name = NULL, *jobs = NULL, *limit = NULL, *ticks = NULL, *seed = NULL;
    count = command_line_parse(count, words,
                               (const Option[]){{"--level", &name, NULL},
                                                {"--out", &solver.out.path, NULL},
                                                {"--moves", NULL, &solver.lists_moves},
                                                {"--relics", NULL, &solver.takes_relics},
                                                {"--prove", NULL, &solver.proves},
                                                {"--playthrough", NULL, &solver.plays_through},
                                                {"--jobs", &jobs, NULL},
                                                {"--limit", &limit, NULL},
                                                {"--random-ticks", &ticks, NULL},
                                                {"--seed", &seed, NULL},
                                                {0}});
    if (count > 1)
        return wrong_call("solve takes one world");
    if (solver.plays_through && (name || solver.proves || solver.takes_relics))
        return wrong_call("--playthrough goes with none of --level, --relics and --prove");
    solver.jobs = number_option("jobs", jobs, int_clamp(core_count(), 1, JOB_LIMIT), JOB_LIMIT);
    solver.position_limit = number_option("limit", limit, DEFAULT_POSITION_LIMIT, 500000000);
    solver.random_ticks = number_option("random-ticks", ticks, DEFAULT_RANDOM_TICKS, 2000000000);
    solver.seed = number_option("seed", seed, 1, INT32_MAX);
    solver.out.world = count ? words[0] : NULL;

    Error error;
    World *world = headless_world(solver.out.world, &error);
    if (!world)
        return bad_input(&error);
    solver.world = world;
    const Level *level = name ? game_find_level(world, name, &error) : NULL;
    int status = name && !level ? bad_input(&error) : EXIT_SUCCESS;
    if (status == EXIT_SUCCESS && !(level                  ? solve_level(&solver, level)
                                    : solver.plays_through ? play_through(&solver)
                                                           : solve_chambers(&solver)))
        status = EXIT_BAD_INPUT;
    world_free(world);
    return status;
}
