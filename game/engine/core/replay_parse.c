#include "engine/core/replay.h"

#include "engine/core/file.h"
#include "engine/core/json.h"
#include "engine/core/snapshot.h"
#include "engine/core/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#define REPLAY_SPACES " \t"

typedef struct ReplayParser {
    Replay *replay;
    ReplayStep *steps; // with room for one on each line
    int line;
    uint64_t ticks;
    char *rest; // of the line
    Error *error;
} ReplayParser;

static char *replay_trim(char *text) {
    text += strspn(text, REPLAY_SPACES);
    for (char *end = text + strlen(text); end > text && strchr(REPLAY_SPACES, end[-1]);)
        *--end = '\0';
    return text;
}

// Returns "" at the end of the line.
static char *replay_word(ReplayParser *parser) {
    char *word = parser->rest + strspn(parser->rest, REPLAY_SPACES);
    parser->rest = word + strcspn(word, REPLAY_SPACES);
    if (*parser->rest)
        *parser->rest++ = '\0';
    return word;
}

// Cuts off the comment, and makes plain spaces of the no-break ones that come with text copied from a page. A path
// keeps those, and in it only a # after a space starts a comment.
static void replay_clean_line(char *line) {
    bool quoted = false, is_path = strncasecmp(line + strspn(line, REPLAY_SPACES), "world", 5) == 0;
    for (char *at = line; *at; at++) {
        if (*at == '#' && !quoted && (!is_path || strchr(REPLAY_SPACES, at[-1]))) {
            *at = '\0';
            return;
        }
        if (!quoted && !is_path && at[0] == '\xc2' && at[1] == '\xa0')
            at[0] = at[1] = ' ';
        quoted ^= *at == '"';
        at += quoted && at[0] == '\\' && at[1];
    }
}

static ReplayStep *replay_add_step(ReplayParser *parser, StepKind kind) {
    ReplayStep *step = &parser->steps[parser->replay->step_count++];
    *step = (ReplayStep){.kind = kind, .line = parser->line};
    return step;
}

static bool replay_read_hash(const char *word, uint64_t *hash, Error *error) {
    char *end;
    *hash = strtoull(word, &end, 16);
    bool is_hash = isxdigit((unsigned char)*word) && !*end && strlen(word) <= 18;
    return is_hash || error_set(error, "\"%s\" is not a hash", word);
}

static bool replay_read_button(const Game *game, const char *word, Buttons *held, Error *error) {
    for (int i = 0; i < game->button_count; i++) {
        if (strcasecmp(word, game->button_names[i]) == 0) {
            *held |= (Buttons)(1 << i);
            return true;
        }
    }
    Text text = text_in(error->text, sizeof error->text);
    text_add(&text, "unknown button \"%.64s\"; the buttons are", word);
    for (int i = 0; i < game->button_count; i++)
        text_add(&text, " %s", game->button_names[i]);
    return false;
}

static bool replay_read_input(ReplayParser *parser, const char *count) {
    char *end;
    uint64_t ticks = strtoull(count, &end, 10);
    if (*end)
        return error_set(parser->error, "\"%s\" is not a whole number of ticks", count);
    if (ticks > REPLAY_TICK_LIMIT - parser->ticks)
        return error_set(parser->error, "the replay is longer than the limit of %d ticks", REPLAY_TICK_LIMIT);
    parser->ticks += ticks;
    ReplayStep *step = replay_add_step(parser, STEP_INPUT);
    step->ticks = (uint32_t)ticks;
    for (const char *word; *(word = replay_word(parser));)
        if (!replay_read_button(parser->replay->game, word, &step->held, parser->error))
            return false;
    return true;
}

// The line's text, or what it says as a JSON string when it is in quotes.
static const char *replay_text_value(ReplayParser *parser, char *text) {
    text = replay_trim(text);
    Error ignored;
    const cJSON *json = *text == '"' ? json_parse(text, strlen(text), &parser->replay->memory, &ignored) : NULL;
    return json && cJSON_IsString(json) ? json->valuestring : text;
}

static bool replay_read_expected(ReplayStep *step, Error *error) {
    bool is_equality = step->orders == ORDER_SAME || step->orders == (ORDER_LESS | ORDER_MORE);
    if (step->kind != STEP_EXPECT_FIELD) {
        if (!is_equality)
            return error_set(error, "%s takes only == and !=", step->subject);
        return step->kind == STEP_EXPECT_LEVEL || replay_read_hash(step->expected, &step->number.magnitude, error);
    }
    const Type *type = type_find(type_of_GameState, step->subject, &(size_t){0});
    if (!type)
        return error_set(error, "the state has no field \"%s\"", step->subject);
    if (type_is_text(type))
        return true;
    if (type_is_compound(type))
        return error_set(error, "\"%s\" has parts; name one of them", step->subject);
    return type_parse(type, step->expected, &step->number) ||
           error_set(error, "\"%s\" is not a value of %s", step->expected, step->subject);
}

static bool replay_read_expect(ReplayParser *parser) {
    static const struct {
        const char *text;
        unsigned orders;
    } comparisons[] = {
        {"==", ORDER_SAME},
        {"!=", ORDER_LESS | ORDER_MORE},
        {"<=", ORDER_LESS | ORDER_SAME},
        {">=", ORDER_MORE | ORDER_SAME},
        {"<", ORDER_LESS},
        {">", ORDER_MORE},
    };
    char *sign = parser->rest + strcspn(parser->rest, "=!<>");
    for (int i = 0; i < COUNT_OF(comparisons); i++) {
        size_t length = strlen(comparisons[i].text);
        if (strncmp(sign, comparisons[i].text, length) != 0)
            continue;
        *sign = '\0';
        const char *subject = replay_trim(parser->rest);
        bool is_level = strcasecmp(subject, "level") == 0, is_hash = strcasecmp(subject, "hash") == 0;
        ReplayStep *step = replay_add_step(parser, is_level  ? STEP_EXPECT_LEVEL
                                                   : is_hash ? STEP_EXPECT_HASH
                                                             : STEP_EXPECT_FIELD);
        step->subject = subject;
        step->comparison = arena_string(&parser->replay->memory, comparisons[i].text);
        step->orders = comparisons[i].orders;
        step->expected = replay_text_value(parser, sign + length);
        return replay_read_expected(step, parser->error);
    }
    return error_set(parser->error, "write `expect FIELD == VALUE`, with one of == != < <= > >=, not \"%s\"",
                     replay_trim(parser->rest));
}

static bool replay_read_recorded(ReplayParser *parser) {
    Replay *replay = parser->replay;
    replay->is_recorded = true;
    error_set(parser->error, "write `recorded rules HASH levels HASH`");
    return strcasecmp(replay_word(parser), "rules") == 0 &&
           replay_read_hash(replay_word(parser), &replay->recorded_rules, parser->error) &&
           strcasecmp(replay_word(parser), "levels") == 0 &&
           replay_read_hash(replay_word(parser), &replay->recorded_levels, parser->error);
}

static bool replay_may_set(ReplayParser *parser, const char *word, const void *earlier) {
    if (parser->ticks)
        return error_set(parser->error, "`%s` must come before the first input", word);
    if (earlier)
        return error_set(parser->error, "`%s` is given twice", word);
    return *replay_trim(parser->rest) || error_set(parser->error, "`%s` needs a value", word);
}

static bool replay_read_line(ReplayParser *parser) {
    Replay *replay = parser->replay;
    const char *word = replay_word(parser);
    if (!*word)
        return true;
    if (isdigit((unsigned char)*word))
        return replay_read_input(parser, word);
    if (strcasecmp(word, "expect") == 0)
        return replay_read_expect(parser);
    if (strcasecmp(word, "recorded") == 0)
        return replay_read_recorded(parser);
    if (strcasecmp(word, "check") == 0) {
        Number *hash = &replay_add_step(parser, STEP_CHECK)->number;
        return replay_read_hash(replay_trim(parser->rest), &hash->magnitude, parser->error);
    }
    if (strcasecmp(word, "level") == 0) {
        replay->level_line = parser->line;
        return replay_may_set(parser, word, replay->level) && (replay->level = replay_text_value(parser, parser->rest));
    }
    if (strcasecmp(word, "world") == 0) {
        if (!replay_may_set(parser, word, replay->world_path))
            return false;
        Path path = path_join(path_folder(replay->path).text, replay_text_value(parser, parser->rest));
        replay->world_path = arena_string(&replay->memory, path.text);
        return true;
    }
    if (strcasecmp(word, "state") == 0) {
        replay->state_line = parser->line;
        if (!replay_may_set(parser, word, replay->state))
            return false;
        replay->state = json_parse(parser->rest, strlen(parser->rest), &replay->memory, parser->error);
        return replay->state || error_within(parser->error, "state");
    }
    return error_set(parser->error,
                     "unknown word \"%.64s\"; a line starts with a number of ticks, level, world, state or expect",
                     word);
}

static int replay_count_lines(const char *text, size_t size) {
    int count = 0;
    for (size_t i = 0; i < size && count <= REPLAY_LINE_LIMIT; i++)
        count += i + 1 == size || text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n');
    return count;
}

Replay *replay_parse(const Game *game, const char *path, const char *text, size_t size, Error *error) {
    if (memchr(text, '\0', size)) {
        error_set(error, "%s:1: this is not UTF-8 text", path);
        return NULL;
    }
    int line_count = replay_count_lines(text, size);
    if (line_count > REPLAY_LINE_LIMIT) {
        error_set(error, "%s:1: the replay has more than the limit of %d lines", path, REPLAY_LINE_LIMIT);
        return NULL;
    }
    Arena arena = {0};
    Replay *replay = ARENA_NEW(&arena, Replay, 1);
    char *line = memcpy(arena_alloc(&arena, size + 1), text, size);
    const char *own_path = arena_string(&arena, path);
    ReplayStep *steps = ARENA_NEW(&arena, ReplayStep, line_count);
    *replay = (Replay){.game = game, .path = own_path, .steps = steps, .memory = arena};

    ReplayParser parser = {.replay = replay, .steps = steps, .error = error};
    for (line += strncmp(line, "\xef\xbb\xbf", 3) == 0 ? 3 : 0; *line;) {
        char *end = line + strcspn(line, "\r\n");
        parser.rest = line;
        parser.line++;
        line = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
        *end = '\0';
        replay_clean_line(parser.rest);
        if (!replay_read_line(&parser)) {
            error_within(error, "%s:%d", path, parser.line);
            replay_free(replay);
            return NULL;
        }
    }
    return replay;
}

Replay *replay_load(const Game *game, const char *path, Error *error) {
    Arena arena = {0};
    size_t size;
    const char *text = file_read(path, REPLAY_BYTE_LIMIT, &arena, &size, error);
    Replay *replay = text ? replay_parse(game, path, text, size, error) : NULL;
    arena_release(&arena);
    return replay;
}

void replay_free(Replay *replay) {
    if (replay) {
        Arena arena = replay->memory;
        arena_release(&arena);
    }
}
