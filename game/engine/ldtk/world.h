// An LDtk project, loaded once and then only read. It holds no pointer into the game library, so it outlives reloads.
//
// Positions are whole pixels. A level's bounds are in the world; everything inside a level is relative to the level's
// top left corner, with layer offsets already added. Paths are ready to open. A key is a nonzero number that stays the
// same while the project is edited, so a game state can name levels and entities by it.
#ifndef ENGINE_LDTK_WORLD_H
#define ENGINE_LDTK_WORLD_H

#include "engine/core/arena.h"
#include "engine/core/error.h"
#include "engine/core/geometry.h"

// A project past one of these is refused. The JSON limit counts the project and its level files together.
enum {
    WORLD_MAX_JSON = 256 << 20,
    WORLD_MAX_LEVELS = 10000,
    WORLD_MAX_LAYERS = 1024,      // in a level
    WORLD_MAX_ENTITIES = 100000,  // in a level
    WORLD_MAX_GRID_VALUES = 1024, // in an IntGrid layer's definition
    WORLD_MAX_SIDE = 32768,       // of a level, an entity, a cell or a tile
    WORLD_MAX_OFFSET = 1 << 20,   // of anything from its level's corner
    WORLD_MAX_POSITION = 1 << 29, // of a level from the world's origin
};

typedef struct Tileset {
    const char *name;
    int uid;
    const char *image_path; // NULL with no image, or the editor's built-in icons
    int tile_size;
    bool used;             // something that is drawn takes its picture from here
    const char *first_use; // then its level and layer, for messages
} Tileset;

// A part of a tileset's image. The tileset is NULL where there is none.
typedef struct TileRect {
    const Tileset *tileset;
    Rect source;
} TileRect;

typedef enum FieldType {
    FIELD_NULL,
    FIELD_INT,
    FIELD_FLOAT,
    FIELD_BOOL,
    FIELD_STRING,
    FIELD_PATH,
    FIELD_COLOR,
    FIELD_ENUM,
    FIELD_POINT,
    FIELD_TILE,
    FIELD_REFERENCE,
    FIELD_ARRAY,
} FieldType;

typedef struct Fields {
    const struct Field *items;
    int count;
} Fields;

typedef struct Field {
    const char *name;
    FieldType type;
    int integer;                      // an int, a bool, or a colour as 0xRRGGBB
    double number;                    // a float or an int
    const char *text;                 // a string, an enum value, a path or colour as saved, or the iid referred to
    Point cell;                       // a point, in cells of the entity's layer
    TileRect tile;                    // a tile
    const struct LevelEntity *target; // a reference; NULL when it dangles
    Fields address;                   // a reference's four iids, as saved
    const struct Field *items;        // an array
    int item_count;
} Field;

typedef struct LevelEntity {
    const char *type, *iid; // before LDtk 1.0, iids are empty
    uint32_t key;
    const struct Level *level;
    Rect bounds;
    Point pivot; // the pixel that the editor anchors it by
    TileRect tile;
    Rect tile_bounds; // where the editor draws that tile: stretched over it, or repeated
    bool tile_repeats;
    int tile_borders[4]; // of a nine-slice, whose edges and middle repeat: up, right, down, left; else zero
    uint8_t tile_alpha;  // with its layer's opacity; 0 on a hidden layer
    const char *const *tags;
    int tag_count;
    bool is_start; // it is its level's `start`
    Fields fields;
} LevelEntity;

enum { TILE_FLIP_X = 1, TILE_FLIP_Y = 2 };

typedef struct Tile {
    int32_t x, y; // the top left corner as drawn
    uint16_t source_x, source_y;
    uint8_t flip, alpha;
} Tile;

typedef enum CellKind { CELL_EMPTY, CELL_SOLID, CELL_PLATFORM, CELL_LADDER, CELL_GRATE, CELL_HAZARD } CellKind;

typedef struct GridValue {
    int value;      // -1 stands for every value that has no definition
    uint32_t color; // 0xRRGGBB
    CellKind kind;
} GridValue;

typedef struct Layer {
    const char *name;
    bool visible;
    float opacity;
    int grid_size, columns, rows;
    Point offset;
    float parallax_x, parallax_y;
    bool parallax_scaling;
    Point parallax_area; // the level's size less the layer instance's own offset
    const Tileset *tileset;
    const Tile *tiles; // the bottom one first
    int tile_count;
    const uint16_t *cells;       // an IntGrid, row by row, as indices into `values`; NULL for other layers
    const GridValue *values;     // entry 0 is the empty cell
    const LevelEntity *entities; // a slice of the level's
    int entity_count;
} Layer;

typedef struct LevelBackground {
    const char *image_path; // NULL with no image
    float crop[4];          // x, y, w, h in the image
    float x, y, scale_x, scale_y;
    bool repeats;
} LevelBackground;

typedef struct Level {
    const char *name, *iid;
    uint32_t key;
    Rect bounds;
    int world_index, depth;
    uint32_t color; // 0xRRGGBB
    LevelBackground background;
    const Layer *layers; // the bottom one first
    int layer_count;
    const Layer *collision;      // NULL when the level has no IntGrid
    const LevelEntity *entities; // in the file's order
    int entity_count;
    const LevelEntity *start; // NULL when it has none
    Fields fields;
} Level;

typedef struct World {
    const char *path;
    const Level *levels;
    int level_count;
    const Level *first_level;
    const Tileset *tilesets;
    int tileset_count;
    const char *const *files; // the project and its level files
    int file_count;
    const char *note;   // for the user: the tilesets that have no image; NULL when all have one
    uint64_t play_hash; // of what rules can see: bounds, collision, entities and fields
    const struct WorldIndex *index;
    Arena memory;
} World;

// Returns NULL with the file, the level or layer, and the cause. Images are not opened.
World *world_load(const char *path, Error *error);
void world_free(World *world);

// These return NULL when there is none, and their cost doesn't grow with the world. Names match in any letter case.
const Level *world_level(const World *world, uint32_t key);
const Level *world_level_named(const World *world, const char *name);
// The level that holds a world pixel, among those in the same world and at the same depth as `from`.
// Where several do, it is `from` itself, or else the first.
const Level *world_level_at(const World *world, const Level *from, Point point);

// A field of type FIELD_NULL, all zero, when there is none of that name (in any letter case).
const Field *field_named(Fields fields, const char *name);
bool entity_has_tag(const LevelEntity *entity, const char *tag);

static inline CellKind layer_cell_kind(const Layer *layer, int column, int row) {
    bool inside = column >= 0 && row >= 0 && column < layer->columns && row < layer->rows;
    return inside ? layer->values[layer->cells[row * layer->columns + column]].kind : CELL_EMPTY;
}

#endif
