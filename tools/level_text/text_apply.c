#include "engine/core/file.h"
#include "tools/level_text/entities.h"
#include "tools/level_text/fields.h"
#include "tools/level_text/level.h"
#include "tools/level_text/line.h"
#include "tools/level_text/rules.h"
#include "tools/level_text/text.h"

#include <string.h>

enum { TEXT_SIZE_LIMIT = 16 << 20, ENTITY_LIMIT = 4096 };

// A line whose fields wait for the end of the level, because they may refer to labels further down.
typedef struct Waiting {
    cJSON *holder, *line;
    int line_number;
} Waiting;

typedef struct Reader {
    cJSON *project, *level, *layer;
    cJSON *entities; // read so far for the layer
    cJSON *values;   // likewise, for an IntGrid
    int line_number, layer_line_number;
    Waiting *waiting;
    int waiting_count;
    Error *error;
} Reader;

static const cJSON *first_word(const cJSON *line) {
    return first_item(member(line, "words"));
}

static bool has_label(const cJSON *line) {
    const char *word = text_of(first_word(line));
    return strlen(word) > 1 && word[strlen(word) - 1] == ':';
}

static bool wait_for_fields(Reader *reader, cJSON *holder, const cJSON *line) {
    if (reader->waiting_count > ENTITY_LIMIT)
        return error_set(reader->error, "a level's text has at most %d entities", ENTITY_LIMIT);
    reader->waiting[reader->waiting_count++] = (Waiting){holder, cJSON_Duplicate(line, true), reader->line_number};
    return true;
}

static bool end_layer(Reader *reader) {
    int rows = cJSON_GetArraySize(reader->values) / int_max(1, int_at(reader->layer, "__cWid"));
    if (reader->values && rows != int_at(reader->layer, "__cHei")) {
        reader->line_number = reader->layer_line_number;
        return error_set(reader->error, "%d rows follow, but the level's height takes %d", rows,
                         int_at(reader->layer, "__cHei"));
    }
    if (reader->values)
        put(reader->layer, "intGridCsv", reader->values);
    if (reader->entities)
        entities_replace(reader->project, reader->layer, reader->entities);
    reader->layer = reader->values = reader->entities = NULL;
    return true;
}

static bool collect_labels(Reader *reader, cJSON *labels) {
    for (const Waiting *waiting = reader->waiting; waiting < reader->waiting + reader->waiting_count; waiting++) {
        if (!has_label(waiting->line))
            continue;
        char *label = first_word(waiting->line)->valuestring;
        label[strlen(label) - 1] = '\0';
        if (member(labels, label)) {
            reader->line_number = waiting->line_number;
            return error_set(reader->error, "the label %s is used twice", label);
        }
        put_copy(labels, label, waiting->holder, "iid");
    }
    return true;
}

static bool set_waiting_fields(Reader *reader, const cJSON *labels) {
    const cJSON *project = reader->project, *level_fields = project_definitions(project, "levelFields");
    for (const Waiting *waiting = reader->waiting; waiting < reader->waiting + reader->waiting_count; waiting++) {
        const cJSON *settings = member(waiting->line, "settings");
        if (!(waiting->holder == reader->level
                  ? fields_set(project, reader->level, level_fields, settings, labels, reader->error)
                  : entity_set_fields(project, waiting->holder, settings, labels, reader->error))) {
            reader->line_number = waiting->line_number;
            return false;
        }
    }
    return true;
}

static void forget_waiting(Reader *reader) {
    while (reader->waiting_count > 0)
        cJSON_Delete(reader->waiting[--reader->waiting_count].line);
}

static bool end_level(Reader *reader) {
    cJSON *labels = cJSON_CreateObject();
    bool ok = end_layer(reader) && collect_labels(reader, labels) && set_waiting_fields(reader, labels) &&
              rules_bake(reader->project, reader->level, reader->error);
    cJSON_Delete(labels);
    forget_waiting(reader);
    return ok;
}

// The editor would rename anything else.
static bool is_identifier(const char *name) {
    size_t length = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_0123456789");
    return length > 0 && name[length] == '\0' && strspn(name, "0123456789") == 0 && !strstr(name, "__");
}

static bool start_level(Reader *reader, const cJSON *line) {
    const cJSON *name = first_word(line)->next;
    if (!name || !is_identifier(text_of(name)))
        return error_set(reader->error, "expected a name of letters, digits and single underscores after \"level\"");
    cJSON *level = find_text(member(reader->project, "levels"), "identifier", text_of(name));
    reader->level = level = level ? level : level_add(reader->project, text_of(name));
    Point size = {int_at(level, "pxWid"), int_at(level, "pxHei")};
    for (const cJSON *word = name->next; word; word = word->next) {
        int pair[2];
        if (line_whole_numbers(text_of(word), ',', pair, 2)) {
            put_number(level, "worldX", pair[0]);
            put_number(level, "worldY", pair[1]);
        } else if (line_whole_numbers(text_of(word), 'x', pair, 2)) {
            size = (Point){pair[0], pair[1]};
        } else if (color_from_text(text_of(word)) >= 0) {
            put(level, "bgColor", color_to_json(color_from_text(text_of(word))));
        } else {
            return error_set(reader->error, "\"%s\" is not a place (0,0), a size (640x360) or a colour (#203040)",
                             text_of(word));
        }
    }
    return level_resize(reader->project, level, size, reader->error) && wait_for_fields(reader, level, line);
}

static bool set_tileset(Reader *reader, const cJSON *name) {
    const cJSON *tileset = find_text(project_definitions(reader->project, "tilesets"), "identifier", text_of(name));
    put_copy(reader->layer, "overrideTilesetUid", tileset, "uid");
    return tileset || cJSON_IsNull(name) ||
           error_set(reader->error, "the project has no tileset \"%s\"", text_of(name));
}

static bool set_optional_rules(Reader *reader, const cJSON *names) {
    const cJSON *groups = member(project_layer_definition(reader->project, reader->layer), "autoRuleGroups");
    cJSON *uids = put(reader->layer, "optionalRules", cJSON_CreateArray());
    FOR_EACH(name, names) {
        const cJSON *group = find_text(groups, "name", text_of(name));
        if (!group)
            return error_set(reader->error, "this layer has no rule group \"%s\"", text_of(name));
        cJSON_AddItemToArray(uids, cJSON_CreateNumber(int_at(group, "uid")));
    }
    return true;
}

static bool start_layer(Reader *reader, const cJSON *line) {
    const cJSON *name = first_word(line)->next, *settings = member(line, "settings");
    const cJSON *tileset = member(settings, "tileset"), *rules = member(settings, "rules");
    reader->layer = find_text(member(reader->level, "layerInstances"), "__identifier", text_of(name));
    reader->layer_line_number = reader->line_number;
    if (!name || !reader->layer)
        return error_set(reader->error, "the project has no layer \"%s\"", text_of(name));
    if (text_is(reader->layer, "__type", "Tiles"))
        return error_set(reader->error, "hand-placed tiles can be edited only in LDtk");
    if (name->next || cJSON_GetArraySize(settings) != (tileset != NULL) + cJSON_IsArray(rules))
        return error_set(reader->error, "a layer takes only tileset=NAME and rules=[NAME...]");
    for (int i = 0; i < reader->waiting_count; i++) {
        if (project_owner(reader->project, text_at(reader->waiting[i].holder, "iid")).layer == reader->layer)
            return error_set(reader->error, "the layer %s is given twice", text_of(name));
    }
    reader->entities = text_is(reader->layer, "__type", "Entities") ? cJSON_CreateArray() : NULL;
    return (!tileset || set_tileset(reader, tileset)) && (!rules || set_optional_rules(reader, rules));
}

static bool read_row(Reader *reader, const char *row) {
    const cJSON *definition = project_layer_definition(reader->project, reader->layer);
    int length = (int)strcspn(row, " \t/");
    const char *rest = row + length + strspn(row + length, " \t");
    if (*rest && strncmp(rest, "//", 2) != 0)
        return error_set(reader->error, "column %d: a row has no gaps; an empty cell is a dot", length);
    reader->values = reader->values ? reader->values : cJSON_CreateArray();
    for (int column = 0; column < length; column++) {
        int value = row[column] == '.' ? 0 : -1;
        FOR_EACH(known, member(definition, "intGridValues")) {
            value = layer_symbol(definition, int_at(known, "value")) == row[column] ? int_at(known, "value") : value;
        }
        if (value < 0)
            return error_set(reader->error, "column %d: no value of this layer has that symbol", column);
        cJSON_AddItemToArray(reader->values, cJSON_CreateNumber(value));
    }
    return length == int_at(reader->layer, "__cWid") ||
           error_set(reader->error, "the row has %d cells, but the level's width takes %d", length,
                     int_at(reader->layer, "__cWid"));
}

static bool read_entity(Reader *reader, const cJSON *line) {
    if (!reader->entities)
        return error_set(reader->error, "expected \"%s NAME\"", reader->level ? "layer" : "level");
    const cJSON *words = has_label(line) ? first_word(line)->next : first_word(line);
    cJSON *entity = entity_from_words(reader->project, reader->layer, words, reader->error);
    return cJSON_AddItemToArray(reader->entities, entity) && wait_for_fields(reader, entity, line);
}

static bool starts_with_keyword(const char *text, const char *keyword) {
    size_t length = strlen(keyword);
    return strncmp(text, keyword, length) == 0 && (text[length] == ' ' || text[length] == '\t');
}

static bool read_line(Reader *reader, const char *text) {
    text += strspn(text, " \t");
    if (*text == '\0' || strncmp(text, "//", 2) == 0)
        return true;
    bool is_level = starts_with_keyword(text, "level");
    bool is_layer = reader->level && starts_with_keyword(text, "layer");
    if (!is_level && !is_layer && text_is(reader->layer, "__type", "IntGrid"))
        return read_row(reader, text);
    cJSON *line = line_parse(text, reader->error);
    bool ok = line && (is_level   ? end_level(reader) && start_level(reader, line)
                       : is_layer ? end_layer(reader) && start_layer(reader, line)
                                  : read_entity(reader, line));
    cJSON_Delete(line);
    return ok;
}

static bool read_lines(Reader *reader, char *text, size_t size) {
    reader->line_number = 1;
    if (strlen(text) != size)
        return error_set(reader->error, "not UTF-8 text");
    text += strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    for (char *next; *text; text = next, reader->line_number += *text != '\0') {
        next = text + strcspn(text, "\n");
        next += *next == '\n';
        text[strcspn(text, "\r\n")] = '\0';
        if (!read_line(reader, text))
            return false;
    }
    return reader->level ? end_level(reader) : error_set(reader->error, "expected \"level NAME\"");
}

bool text_apply(cJSON *project, const char *path, Error *error) {
    Arena arena = {0};
    Reader reader = {.project = project, .waiting = ARENA_NEW(&arena, Waiting, ENTITY_LIMIT + 1), .error = error};
    size_t size;
    char *text = file_read(path, TEXT_SIZE_LIMIT, &arena, &size, error);
    bool ok = text && (read_lines(&reader, text, size) || error_within(error, "%s:%d", path, reader.line_number));
    forget_waiting(&reader);
    cJSON_Delete(reader.values);
    cJSON_Delete(reader.entities);
    arena_release(&arena);
    return ok;
}
