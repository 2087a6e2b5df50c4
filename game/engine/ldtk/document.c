#include "engine/ldtk/document.h"

#include "engine/core/file.h"
#include "engine/ldtk/scanner.h"

#include <stdio.h>
#include <string.h>

typedef struct DocumentList {
    char *start, *end; // the text that cJSON is spared: none where the list has a fault
    DocumentItems items;
    const char *fault, *fault_at;
} DocumentList;

static bool document_key_is(const char *key, size_t length, const char *name) {
    return *key == *name && length == strlen(name) && memcmp(key, name, length) == 0;
}

static DocumentList document_read_list(Document *document, Scanner *scanner, bool of_tiles, Arena *tile_memory) {
    DocumentList list = {.start = (char *)scanner->at, .end = (char *)scanner->at};
    if (!(of_tiles ? scanner_tiles(scanner) : scanner_cells(scanner))) {
        list.fault = scanner->fault;
        list.fault_at = scanner->at;
        return list;
    }
    list.end = (char *)scanner->at;
    list.items.count = scanner->count;
    if (scanner->count == 0)
        return list;
    size_t size = (size_t)scanner->count * (of_tiles ? sizeof(Tile) : sizeof(int32_t));
    void *copy = memcpy(arena_alloc(of_tiles ? tile_memory : &document->memory, size), scanner->items, size);
    if (of_tiles)
        list.items.tiles = copy;
    else
        list.items.cells = copy;
    return list;
}

bool document_allows_levels(int count, Error *error) {
    return count <= WORLD_MAX_LEVELS || error_set(error, "the project passes the limit of %d levels", WORLD_MAX_LEVELS);
}

// Also counts the levels, to refuse too many before cJSON has built them all.
static bool document_read_lists(Document *document, Arena *tile_memory, Error *error) {
    Scanner scanner = {.at = document->text, .end = document->text + document->size, .memory = &document->memory};
    size_t room = 0, length;
    int level_count = 0;
    for (const char *key; (key = scanner_next_key(&scanner, &length));) {
        if (document_key_is(key, length, "layerInstances") && !document_allows_levels(++level_count, error))
            return false;
        bool of_tiles = document_key_is(key, length, "gridTiles") || document_key_is(key, length, "autoLayerTiles");
        if ((!of_tiles && !document_key_is(key, length, "intGridCsv")) || *scanner.at == 'n')
            continue;
        size_t used = (size_t)document->list_count * sizeof(DocumentList);
        if (used == room)
            document->lists = arena_extend(&document->memory, document->lists, &room, sizeof(DocumentList));
        document->lists[document->list_count++] = document_read_list(document, &scanner, of_tiles, tile_memory);
    }
    return true;
}

// A list with a fault moves to a nameless key, where cJSON still judges its syntax.
static cJSON *document_parse_rest(Document *document, Error *error) {
    enum { NUMBER_ROOM = 16 };
    size_t room = document->size;
    for (int i = 0; i < document->list_count; i++)
        room = room + NUMBER_ROOM - (size_t)(document->lists[i].end - document->lists[i].start);
    char *rest = arena_alloc(&document->memory, room), *out = rest;
    const char *from = document->text;
    for (int i = 0; i < document->list_count; i++) {
        const DocumentList *list = &document->lists[i];
        memcpy(out, from, (size_t)(list->start - from));
        out += list->start - from;
        out += snprintf(out, NUMBER_ROOM, list->fault ? "%d,\"\":" : "%d ", i);
        from = list->end;
    }
    size_t tail = document->size - (size_t)(from - document->text);
    memcpy(out, from, tail);
    return json_parse(rest, (size_t)(out - rest) + tail, &document->memory, error);
}

// Parses again with the lists emptied where they stand, for the line and column in the real file.
static void document_locate_error(Document *document, Error *error) {
    for (int i = 0; i < document->list_count; i++)
        for (char *at = document->lists[i].start + 1; at < document->lists[i].end - 1; at++)
            *at = *at == '\n' ? '\n' : ' ';
    json_parse(document->text, document->size, &document->memory, error);
}

bool document_open(Document *document, const char *path, Arena *tile_memory, Error *error) {
    *document = (Document){0};
    document->text = file_read(path, WORLD_MAX_JSON, &document->memory, &document->size, error);
    if (!document->text)
        return false;
    if (!document_read_lists(document, tile_memory, error))
        return error_within(error, "%s", path);
    document->root = document_parse_rest(document, error);
    if (document->root)
        return true;
    document_locate_error(document, error);
    return error_within(error, "%s", path);
}

void document_close(Document *document) {
    arena_release(&document->memory);
}

bool document_items(const Document *document, const cJSON *layer, const char *key, DocumentItems *items, Error *error) {
    *items = (DocumentItems){0};
    const cJSON *number = cJSON_GetObjectItemCaseSensitive(layer, key);
    if (!number || cJSON_IsNull(number))
        return true;
    if (!cJSON_IsNumber(number) || number->valueint < 0 || number->valueint >= document->list_count)
        return error_set(error, "\"%s\" can't be read", key);
    const DocumentList *list = &document->lists[number->valueint];
    *items = list->items;
    if (!list->fault)
        return true;
    json_error_at(document->text, list->fault_at, list->fault, error);
    return error_within(error, "\"%s\"", key);
}
