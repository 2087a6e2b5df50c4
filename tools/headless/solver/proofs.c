#include "tools/headless/solver/proofs.h"

#include "tools/headless/solver/random_play.h"
#include "tools/headless/solver/solution.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { PAUSE_TRIALS = 8, PAUSE_LIMIT = 300 };

typedef struct Prover {
    const Claim *claim;
    Question question; // the claim's, with the daring moves
    Script *refutation;
    bool all_hold;
} Prover;

// Starts the line of one proof.
static void judge(Prover *prover, bool holds) {
    fputs(holds ? "  ok    " : "  FAIL  ", stdout);
    prover->all_hold &= holds;
}

static void refute(Prover *prover, const Question *question, Script script) {
    solution_print_moves(question, &script);
    if (prover->refutation->count == 0)
        *prover->refutation = script;
    else
        free(script.items);
}

static void prove_no_solution(Prover *prover, const Question *question, const char *how, const char *what) {
    Answer answer = search(question);
    judge(prover, answer.verdict == VERDICT_NO_SOLUTION);
    printf("no solution %s%s%s\n", how, what, answer.verdict == VERDICT_GAVE_UP ? ": gave up" : "");
    if (answer.verdict == VERDICT_SOLVED)
        refute(prover, question, solution_script(question, &answer.route));
    free(answer.route.items);
}

static void prove_needs(Prover *prover, Mechanics banned, const char *how, const char *what) {
    Question question = prover->question;
    question.banned = banned;
    prove_no_solution(prover, &question, how, what);
}

static Mechanics mechanic_named(const char *name) {
    for (int i = 0; i < MECHANIC_COUNT; i++) {
        if (strcasecmp(mechanic_names[i], name) == 0)
            return (Mechanics)1 << i;
    }
    return 0;
}

static Mechanics prove_teaching(Prover *prover) {
    const Field *teaches = field_named(prover->question.level->fields, "Teaches");
    Mechanics taught = 0;
    for (int i = 0; i < int_max(1, teaches->item_count); i++) {
        const char *name = teaches->item_count ? teaches->items[i].text : teaches->text;
        Mechanics mechanic = name ? mechanic_named(name) : 0;
        taught |= mechanic;
        if (mechanic) {
            prove_needs(prover, mechanic, "without ", name);
        } else {
            judge(prover, false);
            printf("the level's Teaches field names no mechanic: \"%s\"\n", name ? name : "");
        }
    }
    return taught;
}

static void prove_no_daring_shortcut(Prover *prover, bool wants_relic, int moves) {
    Question question = prover->question;
    question.wants_relic = wants_relic;
    question.move_limit = moves;
    if (moves > 0)
        prove_no_solution(prover, &question, "is shorter by daring jumps", wants_relic ? ", with the relic" : "");
}

// The same question, started without one entity. It loses its tags, and so its behaviour, just while the level starts:
// references are pointers, which a copy of the level would break.
static Question without_entity(const Question *question, const LevelEntity *part) {
    Run run;
    int tag_count = part->tag_count;
    ((LevelEntity *)part)->tag_count = 0;
    sim_start(&run.state, question->world, question->level);
    ((LevelEntity *)part)->tag_count = tag_count;
    Question reduced = *question;
    reduced.start = run_moment(&run);
    return reduced;
}

// Returns NULL when the level is no worse off.
static const char *effect_of_removal(const Question *reduced, int moves, bool *gave_up) {
    Answer answer = search(reduced);
    free(answer.route.items);
    *gave_up |= answer.verdict == VERDICT_GAVE_UP;
    if (answer.verdict == VERDICT_NO_SOLUTION)
        return "lost";
    return answer.verdict == VERDICT_SOLVED && answer.moves < moves ? "shorter" : NULL;
}

static void prove_part_is_needed(Prover *prover, const LevelEntity *part) {
    Question reduced = without_entity(&prover->question, part);
    bool gave_up = false;
    const char *effect = effect_of_removal(&reduced, prover->claim->moves, &gave_up);
    reduced.wants_relic = !effect && prover->claim->relic_moves >= 0;
    if (reduced.wants_relic)
        effect = effect_of_removal(&reduced, prover->claim->relic_moves, &gave_up);
    const char *subject = !effect ? "" : reduced.wants_relic ? "the relic is " : "the solution is ";
    const char *failure = gave_up ? "gave up" : "nothing is lost, and nothing is shorter";
    judge(prover, effect != NULL);
    printf("without the %s at %d,%d: %s%s\n", part->type, floor_div(part->bounds.x, TILE_SIZE),
           floor_div(part->bounds.y, TILE_SIZE), subject, effect ? effect : failure);
}

static void prove_no_idle_part(Prover *prover) {
    const Level *level = prover->question.level;
    Run run;
    question_begin(&prover->question, &run);
    for (const Entity *entity = run.state.entities; entity < run.state.entities + run.state.entity_count; entity++) {
        bool is_goal = entity->kind == ENTITY_EXIT || entity->kind == ENTITY_RELIC || entity->kind == ENTITY_HOLE;
        for (int i = 0; i < level->entity_count && !is_goal && entity->kind != ENTITY_PROMPT; i++) {
            if (level->entities[i].key == entity->plan.key)
                prove_part_is_needed(prover, &level->entities[i]);
        }
    }
}

// Plays the very same buttons, but stops for a while at every rest.
static bool survives_pauses(const Claim *claim, uint64_t seed) {
    Run run;
    question_begin(claim->question, &run);
    uint32_t moves = run.state.tally.moves + claim->moves;
    for (int tick = 0; tick < claim->solution->count && !run_over(&run); tick++) {
        run_tick(&run, claim->solution->items[tick]);
        int pause = claim->solution->items[tick] == 0 && sim_at_rest(&run.state) ? random_pick(&seed, PAUSE_LIMIT) : 0;
        while (pause-- > 0)
            run_tick(&run, 0);
    }
    return run_won(&run) && run.state.tally.moves == moves;
}

static void prove_no_timing(Prover *prover) {
    bool survives = true;
    for (int trial = 0; trial < PAUSE_TRIALS; trial++)
        survives &= survives_pauses(prover->claim, prover->claim->seed + trial);
    judge(prover, survives);
    printf("the solution survives pauses\n");
}

static void prove_no_way_round(Prover *prover, Mechanics taught) {
    const Claim *claim = prover->claim;
    Script way_round = random_way_round(
        claim->question, (RandomPlay){claim->solution, claim->moves, taught, claim->random_ticks, claim->seed});
    judge(prover, way_round.count == 0);
    printf("%d ticks of random play find no way round\n", claim->random_ticks);
    if (way_round.count > 0)
        refute(prover, claim->question, way_round);
}

bool prove(const Claim *claim, Script *refutation) {
    Prover prover = {claim, *claim->question, refutation, true};
    prover.question.daring = true;
    Mechanics taught = prove_teaching(&prover);
    prove_needs(&prover, USES(PUSH) | USES(NOSE), "by running and jumping alone", "");
    prove_no_daring_shortcut(&prover, false, claim->moves);
    prove_no_daring_shortcut(&prover, true, claim->relic_moves);
    prove_no_idle_part(&prover);
    prove_no_timing(&prover);
    prove_no_way_round(&prover, taught);
    return prover.all_hold;
}
