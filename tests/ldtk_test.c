// What a good LDtk project becomes, rule by rule.
#include "tests/support/ldtk_samples.h"

#define assert_rect(rect, ...) assert_memory_equal(&(rect), (&(Rect){__VA_ARGS__}), sizeof(Rect))
#define assert_tile(tile, left, top) assert_true((tile).x == (left) && (tile).y == (top))

enum { FAR, GROUND, THINGS };

static const World *sample(void) {
    return sample_world(LDTK_SAMPLES "sample.ldtk");
}

static const Level *attic_with(const char *old, const char *replacement) {
    return sample_world_from(sample_edited(old, replacement))->levels;
}

static void layers_come_bottom_first(void **state) {
    (void)state;
    const Level *attic = sample()->levels;
    assert_rect(attic->bounds, -64, 16, 64, 40);
    assert_int_equal(attic->color, 0x40465b);
    assert_int_equal(attic->layer_count, 3);
    const Layer *far = &attic->layers[FAR], *ground = &attic->layers[GROUND];
    assert_string_equal(far->name, "Far");
    assert_true(!far->visible && far->parallax_x == 0.5f && far->parallax_y == -0.25f && !far->parallax_scaling);
    assert_true(ground->visible && ground->opacity == 0.75f && ground->parallax_x == 0);
    assert_true(ground->offset.x == 4 && ground->parallax_area.x == 63 && ground->parallax_area.y == 40);
    assert_int_equal(attic->layers[THINGS].grid_size, 8);
}

static void tiles_stack_flip_fade_and_leave_the_grid(void **state) {
    (void)state;
    const Layer *ground = &sample()->levels->layers[GROUND];
    const Tile *tiles = ground->tiles;
    assert_int_equal(ground->tile_count, 3);
    assert_tile(tiles[0], 4, 16);
    assert_tile(tiles[1], 4, 16);
    assert_tile(tiles[2], -1, 19);
    assert_true(tiles[0].source_x == 18 && tiles[0].source_y == 2 && tiles[0].flip == 0 && tiles[0].alpha == 255);
    assert_true(tiles[1].flip == (TILE_FLIP_X | TILE_FLIP_Y) && tiles[1].alpha == 128);
    assert_int_equal(tiles[2].alpha, 255);
}

static void a_large_tile_hangs_from_the_pivot_and_mirrors_about_its_cell(void **state) {
    (void)state;
    const Tile *corner = sample()->levels->layers[FAR].tiles;
    assert_tile(corner[0], 16, 16);
    assert_tile(corner[1], 8, 16);
    const Tile *feet = attic_with("X\": 0, \"tilePivotY\": 0", "X\": 0.5, \"tilePivotY\": 1")->layers[FAR].tiles;
    assert_tile(feet[0], 12, 8);
    assert_tile(feet[1], 12, 8);
}

static void only_what_is_drawn_uses_a_tileset(void **state) {
    (void)state;
    const World *world = sample();
    const Tileset *stone = &world->tilesets[0], *hidden = &world->tilesets[1], *icons = &world->tilesets[2];
    assert_true(stone->used && icons->used && !hidden->used && !world->tilesets[3].used);
    assert_string_equal(stone->first_use, "level Attic: layer Ground");
    assert_contains(stone->image_path, "/fixtures/ldtk/art/stone.png");
    assert_null(icons->image_path);
    assert_contains(world->note, "Icons");

    assert_string_equal(attic_with("DefUid\": 1,", "DefUid\": 4,")->layers[GROUND].tileset->name, "Spare");
    assert_int_equal(attic_with("DefUid\": 1,", "DefUid\": null,")->layers[GROUND].tile_count, 0);
}

static void cells_find_their_definition_by_value(void **state) {
    (void)state;
    const Layer *ground = sample()->levels->collision;
    assert_int_equal(layer_cell_kind(ground, 0, 0), CELL_EMPTY);
    assert_int_equal(layer_cell_kind(ground, 2, 0), CELL_LADDER);
    assert_int_equal(layer_cell_kind(ground, 0, 1), CELL_SOLID);
    assert_int_equal(layer_cell_kind(ground, 3, 1), CELL_SOLID);
    assert_int_equal(layer_cell_kind(ground, 4, 0), CELL_EMPTY);
    assert_int_equal(ground->values[ground->cells[2]].color, 0xa06030);
}

static void names_give_cells_their_kind(void **state) {
    (void)state;
    const struct {
        const char *name;
        CellKind kind;
    } cases[] = {
        {"LADDERS", CELL_LADDER},  {"thinPlatform", CELL_PLATFORM}, {"Grate", CELL_GRATE},    {"spikes", CELL_HAZARD},
        {"hot_lava", CELL_HAZARD}, {"Water", CELL_EMPTY},           {"BG_walls", CELL_EMPTY}, {"dirt", CELL_SOLID}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(layer_cell_kind(attic_with("rope_ladder", cases[i].name)->collision, 2, 0), cases[i].kind);
}

static const char *collision_among(const char *top, const char *bottom) {
    const char *layer = "{\"__identifier\": \"NAME\", \"__type\": \"IntGrid\", \"layerDefUid\": 1, \"__gridSize\": 16,"
                        "\"__cWid\": 1, \"__cHei\": 1, \"intGridCsv\": [0]}";
    const char *json =
        format_text("{\"defs\": {\"layers\": [{\"identifier\": \"A\", \"uid\": 1}]}, \"levels\": [{"
                    "\"identifier\": \"L\", \"pxWid\": 16, \"pxHei\": 16, \"layerInstances\": [%s, %s]}]}",
                    replace_text(layer, "NAME", top), replace_text(layer, "NAME", bottom));
    return sample_world_from(json)->levels->collision->name;
}

static void collision_is_the_named_grid_or_else_the_topmost(void **state) {
    (void)state;
    assert_string_equal(collision_among("Moss", "Rock"), "Moss");
    assert_string_equal(collision_among("Moss", "MyCOLLIders"), "MyCOLLIders");
    assert_string_equal(collision_among("Moss", "solids"), "solids");
    assert_null(sample()->levels[1].collision);
}

static void the_first_level_is_the_first_with_a_start(void **state) {
    (void)state;
    const World *world = sample();
    const Level *cellar = &world->levels[1];
    assert_ptr_equal(world->first_level, cellar);
    assert_null(world->levels[0].start);
    assert_ptr_equal(cellar->start, &cellar->entities[1]);
    assert_true(cellar->entities[1].is_start && !cellar->entities[0].is_start);
    assert_string_equal(attic_with("PLAYER", "playerstart")[1].start->type, "playerstart");
    assert_string_equal(attic_with("PLAYER", "PlayerStatue")[1].start->type, "Spawn");
    assert_string_equal(sample_world(LDTK_SAMPLES "worlds.ldtk")->first_level->name, "West");
}

static void entities_hang_from_their_pivot(void **state) {
    (void)state;
    const Level *levels = sample()->levels;
    const LevelEntity *chest = levels[0].entities;
    assert_rect(chest->bounds, 16, 24, 32, 8);
    assert_true(chest->pivot.x == 32 && chest->pivot.y == 32);
    assert_true(entity_has_tag(chest, "loot") && !entity_has_tag(chest, "loo"));
    assert_ptr_equal(levels[0].layers[THINGS].entities, chest);
    // Halves round away from zero.
    assert_rect(levels[1].entities[0].bounds, -3, -3, 5, 5);
    assert_rect(levels[1].entities[1].bounds, 33, 40, 15, 24);
}

static void editor_tiles_follow_their_render_mode(void **state) {
    (void)state;
    const Rect box = {16, 24, 32, 8}, tile = {16, 32, 16, 16};
    const struct {
        const char *mode;
        Rect source, bounds;
        bool repeats;
        int left_border;
    } cases[] = {
        {"Stretch", tile, box, false, 0},
        {"Repeat", tile, box, true, 0},
        {"NineSlice", tile, box, true, 4},
        {"FitInside", tile, {28, 24, 8, 8}, false, 0},
        {"Cover", {16, 44, 16, 4}, box, false, 0},
        {"FullSizeCropped", {16, 40, 16, 8}, {24, 24, 16, 8}, false, 0},
        {"FullSizeUncropped", tile, {24, 16, 16, 16}, false, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const LevelEntity *chest = attic_with("Stretch", cases[i].mode)->entities;
        assert_memory_equal(&chest->tile.source, &cases[i].source, sizeof(Rect));
        assert_memory_equal(&chest->tile_bounds, &cases[i].bounds, sizeof(Rect));
        assert_true(chest->tile_repeats == cases[i].repeats && chest->tile_borders[3] == cases[i].left_border);
        assert_int_equal(chest->tile_alpha, 128);
    }
}

static void every_type_of_field_is_read(void **state) {
    (void)state;
    const Level *levels = sample()->levels;
    Fields fields = levels->entities->fields;
    assert_int_equal(field_named(fields, "coins")->integer, -12);
    assert_true(field_named(fields, "Weight")->number == 2.125);
    assert_int_equal(field_named(fields, "Locked")->integer, 1);
    assert_string_equal(field_named(fields, "Note")->text, "\"gridTiles\": [1]\nC:\\");
    assert_string_equal(field_named(fields, "Sound")->text, "../creak.wav");
    assert_int_equal(field_named(fields, "Tint")->integer, 0xff8001);
    assert_string_equal(field_named(fields, "Wood")->text, "Oak");
    assert_int_equal(field_named(fields, "Maker")->type, FIELD_NULL);
    assert_int_equal(field_named(fields, "Unheard")->type, FIELD_NULL);
    assert_rect(field_named(fields, "Lid")->tile.source, 8, 0, 8, 16);
    const Field *path = field_named(fields, "Path"), *owners = field_named(fields, "Owners");
    assert_true(path->item_count == 2 && path->items[0].cell.y == 2 && path->items[1].type == FIELD_NULL);
    assert_ptr_equal(owners->items[0].target, levels[1].start);
    assert_null(owners->items[1].target);
    assert_string_equal(field_named(levels->fields, "Title")->text, "Grenier \"été\"");
}

static void the_editors_odd_values_are_kept(void **state) {
    (void)state;
    assert_string_equal(attic_with("\"Grenier \\\"été\\\"\"", "-2.5")->fields.items->text, "-2.5f");
    const Field *coins = attic_with("-12", "5000000000")->entities->fields.items;
    assert_true(coins->number == 5e9 && coins->integer == INT32_MAX);
}

static void a_background_needs_its_placement(void **state) {
    (void)state;
    LevelBackground image = sample()->levels->background;
    assert_contains(image.image_path, "/ldtk/art/sky.png");
    assert_true(image.crop[0] == 1.5f && image.crop[3] == 20 && image.y == -2 && image.scale_y == 1.5f);
    assert_false(image.repeats);
    assert_null(attic_with("\"__bgPos\":", "\"__bgPos\": null, \"was\":")->background.image_path);
}

static void layouts_worlds_and_depths_decide_the_neighbours(void **state) {
    (void)state;
    const World *world = sample_world(LDTK_SAMPLES "worlds.ldtk");
    const Level *west = &world->levels[0], *east = west + 1, *top = west + 2, *bottom = west + 3, *hall = west + 4;
    assert_rect(east->bounds, 48, 0, 32, 16);
    assert_rect(bottom->bounds, 0, 16, 64, 16);
    assert_rect(hall->bounds, -1, -1, 256, 256);
    assert_ptr_equal(world_level_at(world, west, (Point){48, 0}), east);
    assert_ptr_equal(world_level_at(world, top, (Point){48, 16}), bottom);
    assert_null(world_level_at(world, west, (Point){48, 16}));
    assert_null(world_level_at(world, hall, (Point){255, 0}));
    assert_null(world->note);
}

static void a_level_file_names_paths_from_the_project(void **state) {
    (void)state;
    const World *world = sample_world(LDTK_SAMPLES "worlds.ldtk");
    const Level *east = world_level_named(world, "eAST");
    assert_int_equal(layer_cell_kind(east->collision, 1, 0), CELL_SOLID);
    assert_contains(east->background.image_path, "/ldtk/art/sky.png");
    assert_true(east->background.repeats);
    assert_int_equal(world->file_count, 2);
    assert_string_equal(world->files[0], world->path);
    assert_contains(world->files[1], "/ldtk/worlds/East.ldtkl");
}

static void version_0_9_has_no_iids(void **state) {
    (void)state;
    const World *world = sample_world(LDTK_SAMPLES "version_0_9.ldtk");
    const Level *level = world->levels;
    assert_rect(level->bounds, 0, 0, 16, 8);
    assert_ptr_equal(world_level(world, level->key), level);
    assert_true(level->entities[0].key && level->entities[0].key != level->entities[1].key);
    assert_true(entity_has_tag(level->entities, "light"));
    assert_rect(level->entities->tile.source, 8, 16, 8, 8);
    assert_int_equal(layer_cell_kind(level->collision, 1, 0), CELL_SOLID);
}

static void keys_outlast_edits_and_never_repeat(void **state) {
    (void)state;
    const Level *before = sample()->levels;
    assert_int_equal(attic_with("Attic", "Garret")->key, before->key);
    assert_int_equal(attic_with("[30,35]", "[0,0]")->entities->key, before->entities->key);
    const Level *twins = attic_with("\"attic\"", "\"cellar\"");
    assert_int_not_equal(twins[0].key, twins[1].key);
    const World *alike = sample_world_from(sample_edited("Attic", "cellar"));
    assert_ptr_equal(world_level_named(alike, "Cellar"), &alike->levels[1]);
}

static void the_play_hash_ignores_looks(void **state) {
    (void)state;
    const char *looks[][2] = {{"[18,2]", "[2,2]"}, {"#40465B", "#000000"}, {"0.75", "1"},     {"#A06030", "#000000"},
                              {"sky", "sea"},      {"stone", "slate"},     {"-0.25", "0.25"}, {"Stretch", "Repeat"}};
    const char *rules[][2] = {{"0,0,7", "0,1,7"},         {"rope_ladder", "lava"}, {"[30,35]", "[31,35]"},
                              {"\"cy\": 2", "\"cy\": 3"}, {"Loot", "Junk"},        {"-64", "-80"}};
    const World *before = sample();
    for (int i = 0; i < COUNT_OF(looks) + COUNT_OF(rules); i++) {
        const char **edit = i < COUNT_OF(looks) ? looks[i] : rules[i - COUNT_OF(looks)];
        const World *after = sample_world_from(sample_edited(edit[0], edit[1]));
        assert_int_equal(after->play_hash == before->play_hash, i < COUNT_OF(looks));
    }
}

static const World *scattered_levels(uint64_t *seed) {
    const char *levels = "";
    for (int i = 0; i < 40; i++) {
        int scale = 1 << random_below(seed, 9), numbers[] = {400, 400, scale, scale, 2};
        for (int k = 0; k < COUNT_OF(numbers); k++)
            numbers[k] = random_below(seed, numbers[k]);
        levels = format_text("%s%s{\"identifier\": \"L%d\", \"worldX\": %d, \"worldY\": %d, \"pxWid\": %d,"
                             "\"pxHei\": %d, \"worldDepth\": %d, \"layerInstances\": []}",
                             levels, i ? "," : "", i, numbers[0] - 200, numbers[1] - 200, numbers[2] + 1,
                             numbers[3] + 1, numbers[4]);
    }
    return sample_world_from(format_text("{\"defs\": {}, \"levels\": [%s]}", levels));
}

static void finding_a_level_by_position_agrees_with_trying_each(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int round = 0; round < 10; round++) {
        const World *world = scattered_levels(&seed);
        for (int i = 0; i < 1000; i++) {
            const Level *from = &world->levels[random_below(&seed, world->level_count)], *expected = NULL;
            Rect near = world->levels[random_below(&seed, world->level_count)].bounds;
            Point point = {near.x - 1 + random_below(&seed, near.w + 2), near.y - 1 + random_below(&seed, near.h + 2)};
            for (const Level *level = world->levels; level < world->levels + world->level_count; level++)
                if (level->depth == from->depth && rect_contains(level->bounds, point) && (!expected || level == from))
                    expected = level;
            assert_ptr_equal(world_level_at(world, from, point), expected);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layers_come_bottom_first),
        cmocka_unit_test(tiles_stack_flip_fade_and_leave_the_grid),
        cmocka_unit_test(a_large_tile_hangs_from_the_pivot_and_mirrors_about_its_cell),
        cmocka_unit_test(only_what_is_drawn_uses_a_tileset),
        cmocka_unit_test(cells_find_their_definition_by_value),
        cmocka_unit_test(names_give_cells_their_kind),
        cmocka_unit_test(collision_is_the_named_grid_or_else_the_topmost),
        cmocka_unit_test(the_first_level_is_the_first_with_a_start),
        cmocka_unit_test(entities_hang_from_their_pivot),
        cmocka_unit_test(editor_tiles_follow_their_render_mode),
        cmocka_unit_test(every_type_of_field_is_read),
        cmocka_unit_test(the_editors_odd_values_are_kept),
        cmocka_unit_test(a_background_needs_its_placement),
        cmocka_unit_test(layouts_worlds_and_depths_decide_the_neighbours),
        cmocka_unit_test(a_level_file_names_paths_from_the_project),
        cmocka_unit_test(version_0_9_has_no_iids),
        cmocka_unit_test(keys_outlast_edits_and_never_repeat),
        cmocka_unit_test(the_play_hash_ignores_looks),
        cmocka_unit_test(finding_a_level_by_position_agrees_with_trying_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
