// The JSON of one project or level file.
//
// Nine tenths of such a file are lists of tiles and cells, and a cJSON node for each of their numbers would take most
// of the time and memory of a load. So those lists are read straight from the text, and cJSON parses what remains,
// with a number in the place of each list.
#ifndef ENGINE_LDTK_DOCUMENT_H
#define ENGINE_LDTK_DOCUMENT_H

#include "engine/core/json.h"
#include "engine/ldtk/world.h"

typedef struct Document {
    const cJSON *root;
    const char *text;
    size_t size;
    struct DocumentList *lists;
    int list_count;
    Arena memory;
} Document;

typedef struct DocumentItems {
    Tile *tiles; // as saved, without any offset
    const int32_t *cells;
    int count;
} DocumentItems;

// Tiles go into `tile_memory` and outlive the document. Close it also after a failure.
bool document_open(Document *document, const char *path, Arena *tile_memory, Error *error);
void document_close(Document *document);
bool document_allows_levels(int count, Error *error);

// A layer's "gridTiles", "autoLayerTiles" or "intGridCsv". One that is missing or null has no items.
bool document_items(const Document *document, const cJSON *layer, const char *key, DocumentItems *items, Error *error);

#endif
