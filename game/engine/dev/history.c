#include "engine/dev/history.h"

#include "engine/core/migrate.h"

enum { HISTORY_CHUNK_MOMENTS = 512, HISTORY_SKIP_BLOCK = 128 };

// A record is this and then its patch: pairs of numbers (bytes to skip, bytes to copy), each followed by those bytes.
typedef struct HistoryRecord {
    uint32_t size;
    Buttons held;
    uint16_t is_jump;
} HistoryRecord;

static uint8_t *history_put_number(uint8_t *out, size_t number) {
    for (; number >= 128; number >>= 7)
        *out++ = (uint8_t)(number | 128);
    *out++ = (uint8_t)number;
    return out;
}

static size_t history_take_number(const uint8_t **in) {
    size_t number = 0;
    for (int shift = 0;; shift += 7) {
        uint8_t byte = *(*in)++;
        number |= (size_t)(byte & 127) << shift;
        if (byte < 128)
            return number;
    }
}

// Appends the patch that turns `base` into `data`, and does so to `base`.
static void history_write(History *history, HistoryChunk *chunk, uint8_t *base, const uint8_t *data, size_t size,
                          HistoryRecord record) {
    uint8_t *patch = history->bytes + chunk->end + sizeof(HistoryRecord), *out = patch;
    for (size_t at = 0, done = 0; at < size;) {
        if (at % HISTORY_SKIP_BLOCK == 0 && size - at >= HISTORY_SKIP_BLOCK &&
            memcmp(base + at, data + at, HISTORY_SKIP_BLOCK) == 0) {
            at += HISTORY_SKIP_BLOCK;
        } else if (base[at] == data[at]) {
            at++;
        } else {
            size_t start = at;
            while (at < size && base[at] != data[at])
                at++;
            out = history_put_number(history_put_number(out, start - done), at - start);
            memcpy(out, data + start, at - start);
            memcpy(base + start, data + start, at - start);
            out += at - start;
            done = at;
        }
    }
    record.size = (uint32_t)(out - patch);
    memcpy(history->bytes + chunk->end, &record, sizeof record);
    chunk->end = (uint32_t)(out - history->bytes);
}

// Moves `offset` past a record, and applies its patch where there is a `target`.
static HistoryRecord history_next(const History *history, uint32_t *offset, void *target) {
    HistoryRecord record;
    memcpy(&record, history->bytes + *offset, sizeof record);
    const uint8_t *in = history->bytes + *offset + sizeof record, *end = in + record.size;
    for (uint8_t *out = target; out && in < end;) {
        out += history_take_number(&in);
        size_t count = history_take_number(&in);
        memcpy(out, in, count);
        out += count;
        in += count;
    }
    *offset = (uint32_t)(end - history->bytes);
    return record;
}

#define HISTORY_CHUNK(history, number) (&(history)->chunks[(number) % HISTORY_CHUNK_LIMIT])

static uint32_t history_chunk_of(const History *history, uint32_t moment) {
    uint32_t number = history->end_chunk - 1;
    while (number > history->first_chunk && HISTORY_CHUNK(history, number)->first_moment > moment)
        number--;
    return number;
}

// Forgets the oldest chunks until no chunk but the newest starts in these bytes.
static void history_make_room(History *history, uint32_t from, uint32_t to) {
    while (history->end_chunk - history->first_chunk > 1) {
        uint32_t offset = HISTORY_CHUNK(history, history->first_chunk)->offset;
        if ((offset < from || offset >= to) && history->end_chunk - history->first_chunk < HISTORY_CHUNK_LIMIT)
            break;
        history->first = HISTORY_CHUNK(history, ++history->first_chunk)->first_moment;
    }
}

static void history_append(History *history, Slot state, HistoryRecord record) {
    uint32_t table_size = state.type->span * sizeof(Type);
    uint32_t worst_size = 2 * (table_size + state.type->size) + 64;
    HistoryChunk *chunk = HISTORY_CHUNK(history, history->end_chunk - 1);
    uint32_t offset = chunk->end;
    bool wraps = offset + worst_size > HISTORY_BYTES;
    bool starts_chunk = wraps || !history->chunk_is_open || !type_equal(history->newest_type, state.type) ||
                        history->end - chunk->first_moment == HISTORY_CHUNK_MOMENTS;
    if (starts_chunk) {
        chunk = HISTORY_CHUNK(history, history->end_chunk++);
        *chunk = (HistoryChunk){history->end, wraps ? 0 : offset, wraps ? 0 : offset};
    }
    if (wraps)
        history_make_room(history, offset, HISTORY_BYTES);
    history_make_room(history, chunk->end, chunk->end + worst_size);
    if (starts_chunk) {
        memset(history->newest_type, 0, table_size);
        memset(&history->newest, 0, state.type->size);
        history_write(history, chunk, (uint8_t *)history->newest_type, (const uint8_t *)state.type, table_size,
                      (HistoryRecord){0});
        history->chunk_is_open = true;
    }
    history_write(history, chunk, (uint8_t *)&history->newest, state.data, state.type->size, record);
    history->end++;
}

void history_add(History *history, Slot state, Buttons held) {
    history_append(history, state, (HistoryRecord){.held = held});
}

void history_add_jump(History *history, Slot state) {
    history_append(history, state, (HistoryRecord){.is_jump = true});
}

void history_mark(History *history, MarkKind kind) {
    history->marks[history->mark_count++ % HISTORY_MARK_LIMIT] = (HistoryMark){kind, history->end - 1};
}

// The offset of a moment's record.
static uint32_t history_find(const History *history, const HistoryChunk *chunk, uint32_t moment) {
    uint32_t offset = chunk->offset;
    for (uint32_t records = moment - chunk->first_moment + 1; records > 0; records--)
        history_next(history, &offset, NULL);
    return offset;
}

void history_truncate(History *history, uint32_t moment) {
    history->end_chunk = history_chunk_of(history, moment) + 1;
    HistoryChunk *chunk = HISTORY_CHUNK(history, history->end_chunk - 1);
    chunk->end = history_find(history, chunk, moment + 1);
    history->end = moment + 1;
    history->chunk_is_open = false;
    for (HistoryMark *mark = history->marks; mark < history->marks + HISTORY_MARK_LIMIT; mark++)
        if (mark->moment >= moment)
            *mark = mark->kind == MARK_RELOAD ? (HistoryMark){MARK_RELOAD, moment} : (HistoryMark){0};
}

void history_read(History *history, uint32_t moment, Slot state) {
    const HistoryChunk *chunk = HISTORY_CHUNK(history, history_chunk_of(history, moment));
    uint32_t offset = chunk->offset;
    memset(history->read_type, 0, sizeof history->read_type);
    history_next(history, &offset, history->read_type);
    bool same_layout = type_equal(history->read_type, state.type);
    void *target = same_layout ? state.data : &history->read;
    memset(target, 0, history->read_type->size);
    for (uint32_t at = chunk->first_moment; at <= moment; at++)
        history_next(history, &offset, target);
    if (!same_layout)
        migrate(state, (Slot){history->read_type, target});
}

uint32_t history_inputs(const History *history, uint32_t moment, uint32_t count, Buttons *inputs) {
    for (uint32_t done = 0; done < count;) {
        const HistoryChunk *chunk = HISTORY_CHUNK(history, history_chunk_of(history, moment + 1 + done));
        for (uint32_t offset = history_find(history, chunk, moment + 1 + done); offset < chunk->end && done < count;) {
            HistoryRecord record = history_next(history, &offset, NULL);
            if (record.is_jump)
                return done;
            inputs[done++] = record.held;
        }
    }
    return count;
}
