// Aseprite files and other images, built here byte by byte. With FUZZ_SEEDS set, the good ones are saved there.
#include "tests/support/support.h"

#include "engine/core/file.h"
#include "engine/core/geometry.h"
#include "engine/gfx/bitmap.h"

#include <stb/stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER = 128, LAYER = 0x2004, CEL = 0x2005, PALETTE = 0x2019, OLD_PALETTE = 4, TILESET = 0x2023 };
enum { HIDDEN = 0, VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64 };
enum { IMAGE = 0, GROUP = 1, TILEMAP = 2 };
enum { LAYER_OPACITY = 1, GROUP_OPACITY = 2 };

// As they lie in memory: red is the lowest byte.
#define RED 0xff0000ffu
#define GREEN 0xff00ff00u
#define BLUE 0xffff0000u
#define WHITE 0xffffffffu

// stb_image_write defines this without declaring it.
unsigned char *stbi_zlib_compress(unsigned char *data, int size, int *compressed_size, int quality);

typedef struct Sample {
    uint8_t bytes[2048];
    int size, chunk_start;
} Sample;

static void set(Sample *sample, int at, int size, uint64_t value) {
    for (int i = 0; i < size; i++, value >>= 8)
        sample->bytes[at + i] = (uint8_t)value;
}

// Appends a number, and keeps the sizes of the file, its frame and the last chunk up to date.
static void put(Sample *sample, int size, uint64_t value) {
    set(sample, sample->size, size, value);
    sample->size += size;
    set(sample, 0, 4, sample->size);
    set(sample, HEADER, 4, sample->size - HEADER);
    set(sample, sample->chunk_start, 4, sample->size - sample->chunk_start);
}

#define PUT(sample, size, ...) put_each(sample, size, (uint32_t[]){__VA_ARGS__}, COUNT_OF(((uint32_t[]){__VA_ARGS__})))

static void put_each(Sample *sample, int size, const uint32_t *values, int count) {
    for (int i = 0; i < count; i++)
        put(sample, size, values[i]);
}

static void put_compressed(Sample *sample, const void *data, int size) {
    unsigned char *packed = stbi_zlib_compress((unsigned char *)data, size, &size, 8);
    for (int i = 0; i < size; i++)
        put(sample, 1, packed[i]);
    free(packed);
}

static Sample sample_of(int width, int height, int depth, int flags) {
    Sample sample = {.size = 4};
    PUT(&sample, 2, 0xa5e0, 1, width, height, depth, flags);
    sample.size = HEADER + 4;
    put(&sample, 12, 0xf1fa);
    return sample;
}

static void add_chunk(Sample *sample, int type) {
    sample->chunk_start = sample->size;
    sample->bytes[HEADER + 6]++;
    put(sample, 6, (uint64_t)type << 32);
}

static void add_layer(Sample *sample, int flags, int type, int level, int opacity) {
    add_chunk(sample, LAYER);
    PUT(sample, 2, flags, type, level, 0, 0, 0, opacity, 0, 1);
    put(sample, 1, 'L');
    put(sample, type == TILEMAP ? 4 : 0, 0);
}

typedef struct Cel {
    int layer, x, y, faded_by, z_index;
} Cel;

static void start_cel(Sample *sample, Cel cel, int type, int width) {
    add_chunk(sample, CEL);
    PUT(sample, 2, cel.layer, cel.x, cel.y);
    put(sample, 1, 255 - cel.faded_by);
    PUT(sample, 2, type, cel.z_index);
    put(sample, 5, 0);
    PUT(sample, 2, width, 1);
}

static void add_row(Sample *sample, Cel cel, int width, const void *pixels) {
    start_cel(sample, cel, 2, width);
    put_compressed(sample, pixels, width * sample->bytes[12] / 8);
}

static void add_dot(Sample *sample, Cel cel, uint32_t color) {
    add_row(sample, cel, 1, &color);
}

static void save_seed(const Sample *sample) {
    static int count;
    const char *folder = getenv("FUZZ_SEEDS");
    Error error;
    if (folder)
        assert_true(file_write(format_text("%s/%d.aseprite", folder, count++), sample->bytes, sample->size, &error));
}

#define assert_pixels(sample, ...) check_pixels(sample, (uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}))

static void check_pixels(const Sample *sample, const uint32_t *expected, size_t size) {
    Bitmap bitmap;
    Error error;
    if (!bitmap_decode(&bitmap, sample->bytes, sample->size, &error))
        fail_msg("%s", error.text);
    assert_int_equal(bitmap.width * bitmap.height * 4, size);
    assert_memory_equal(bitmap.pixels, expected, size);
    bitmap_free(&bitmap);
    save_seed(sample);
}

static void assert_refused(const Sample *sample, const char *cause) {
    Bitmap bitmap;
    Error error;
    assert_false(bitmap_decode(&bitmap, sample->bytes, sample->size, &error));
    assert_contains(error.text, cause);
    assert_null(bitmap.pixels);
}

static Sample two_layers(void) {
    Sample sample = sample_of(3, 1, 32, LAYER_OPACITY);
    add_layer(&sample, VISIBLE, IMAGE, 0, 255);
    add_layer(&sample, VISIBLE, IMAGE, 0, 255);
    add_row(&sample, (Cel){.x = -1}, 3, (uint32_t[]){WHITE, RED, RED});
    start_cel(&sample, (Cel){.layer = 1, .x = 1}, 0, 3);
    PUT(&sample, 4, GREEN, 0, BLUE);
    return sample;
}

static void cels_stack_and_are_clipped(void **state) {
    (void)state;
    Sample sample = two_layers();
    assert_pixels(&sample, RED, GREEN, 0);
}

static void later_frames_are_ignored(void **state) {
    (void)state;
    Sample sample = two_layers();
    int first_frame = sample.size - HEADER;
    add_dot(&sample, (Cel){0}, BLUE);
    set(&sample, HEADER, 4, first_frame);
    assert_pixels(&sample, RED, GREEN, 0);
}

static void hidden_layers_and_groups_are_left_out(void **state) {
    (void)state;
    Sample sample = sample_of(4, 1, 32, LAYER_OPACITY);
    add_layer(&sample, HIDDEN, IMAGE, 0, 255);
    add_layer(&sample, VISIBLE | REFERENCE, IMAGE, 0, 255);
    add_layer(&sample, HIDDEN, GROUP, 0, 0);
    add_layer(&sample, VISIBLE, GROUP, 1, 0);
    add_layer(&sample, VISIBLE, IMAGE, 2, 255);
    add_layer(&sample, VISIBLE, GROUP, 0, 0);
    add_layer(&sample, VISIBLE, IMAGE, 1, 255);
    const int layers[] = {0, 1, 4, 6};
    for (int i = 0; i < COUNT_OF(layers); i++)
        add_dot(&sample, (Cel){.layer = layers[i], .x = i}, RED);
    assert_pixels(&sample, 0, 0, 0, RED);
}

static void opacities_multiply_where_the_header_says_so(void **state) {
    (void)state;
    Sample sample = sample_of(2, 1, 32, 0);
    add_layer(&sample, VISIBLE, IMAGE, 0, 255);
    add_layer(&sample, VISIBLE, GROUP, 0, 128);
    add_layer(&sample, VISIBLE, IMAGE, 1, 128);
    add_dot(&sample, (Cel){0}, BLUE);
    add_row(&sample, (Cel){.layer = 2, .faded_by = 127}, 2, (uint32_t[]){RED, RED});
    assert_pixels(&sample, 0xff7f0080, 0x800000ff);
    set(&sample, 14, 4, LAYER_OPACITY);
    assert_pixels(&sample, 0xffbf0040, 0x400000ff);
    set(&sample, 14, 4, LAYER_OPACITY | GROUP_OPACITY);
    assert_pixels(&sample, 0xffdf0020, 0x200000ff);
}

static void a_z_index_reorders_cels(void **state) {
    (void)state;
    Sample sample = sample_of(1, 1, 32, 0);
    add_layer(&sample, VISIBLE, IMAGE, 0, 255);
    add_layer(&sample, VISIBLE, IMAGE, 0, 255);
    add_dot(&sample, (Cel){.z_index = 1}, RED);
    add_dot(&sample, (Cel){.layer = 1}, GREEN);
    assert_pixels(&sample, RED);
}

static void grey_has_value_and_alpha(void **state) {
    (void)state;
    Sample sample = sample_of(2, 1, 16, 0);
    add_layer(&sample, VISIBLE, IMAGE, 0, 255);
    add_row(&sample, (Cel){0}, 2, (uint8_t[]){0x11, 0xff, 0x22, 0x80});
    assert_pixels(&sample, 0xff111111, 0x80222222);
}

static Sample indexed(int layer_flags) {
    Sample sample = sample_of(2, 1, 8, 0);
    sample.bytes[28] = 1; // the transparent index
    add_layer(&sample, layer_flags, IMAGE, 0, 255);
    add_row(&sample, (Cel){0}, 2, (uint8_t[]){1, 2});
    return sample;
}

static void add_old_palette(Sample *sample) {
    add_chunk(sample, OLD_PALETTE);
    PUT(sample, 1, 1, 0, 1, 2, 255, 0, 0, 0, 255, 0);
}

static void only_a_background_shows_the_transparent_index(void **state) {
    (void)state;
    Sample layer = indexed(VISIBLE), background = indexed(VISIBLE | BACKGROUND);
    add_old_palette(&layer);
    add_old_palette(&background);
    assert_pixels(&layer, 0, GREEN);
    assert_pixels(&background, RED, GREEN);
}

static void the_new_palette_wins(void **state) {
    (void)state;
    Sample sample = indexed(VISIBLE | BACKGROUND);
    add_chunk(&sample, PALETTE);
    PUT(&sample, 4, 3, 1, 2, 0, 0);
    PUT(&sample, 1, 1, 0, 0, 0, 255, 255, 2, 0, 'h', 'i'); // blue, with a name
    PUT(&sample, 1, 0, 0, 255, 255, 255, 64);
    add_old_palette(&sample);
    assert_pixels(&sample, BLUE, 0x40ffffff);
}

static void tilemaps_flip_their_tiles(void **state) {
    (void)state;
    const uint32_t x = 0x80000000, y = 0x40000000, diagonal = 0x20000000;
    Sample sample = sample_of(8, 2, 32, 0);
    add_chunk(&sample, TILESET);
    PUT(&sample, 4, 0, 6, 2, 2 | 2 << 16, 0, 0, 0, 0);
    put(&sample, 6, 0);
    put_compressed(&sample, (uint32_t[]){0, 0, 0, 0, RED, GREEN, BLUE, WHITE}, 32);
    add_layer(&sample, VISIBLE, TILEMAP, 0, 255);
    start_cel(&sample, (Cel){0}, 3, 4);
    put(&sample, 2, 32);
    PUT(&sample, 4, diagonal - 1, x, y, diagonal);
    put(&sample, 10, 0);
    put_compressed(&sample, (uint32_t[]){1, 0, 1 | x | y, 1 | diagonal}, 16);
    assert_pixels(&sample, RED, GREEN, 0, 0, WHITE, BLUE, RED, BLUE, BLUE, WHITE, 0, 0, GREEN, RED, GREEN, WHITE);
}

static void a_file_cut_anywhere_is_refused(void **state) {
    (void)state;
    for (Sample sample = two_layers(); --sample.size >= 0;)
        assert_refused(&sample, "damaged");
}

static void sizes_are_checked_before_allocating(void **state) {
    (void)state;
    Sample huge = sample_of(30000, 30000, 32, 0), empty = sample_of(0, 4, 32, 0), boastful = two_layers();
    assert_refused(&huge, "30000 x 30000 px, past the limit");
    assert_refused(&empty, "empty");
    start_cel(&boastful, (Cel){0}, 2, 65535);
    set(&boastful, boastful.size - 2, 2, 1000);
    assert_refused(&boastful, "layer 1");
}

static void append_bytes(void *context, void *data, int size) {
    Sample *sample = context;
    memcpy(sample->bytes + sample->size, data, (size_t)size);
    sample->size += size;
}

static void other_formats_go_through_stb(void **state) {
    (void)state;
    const uint32_t pixels[] = {RED, BLUE};
    Sample png = {0}, bmp = {0};
    stbi_write_png_to_func(append_bytes, &png, 2, 1, 4, pixels, 0);
    stbi_write_bmp_to_func(append_bytes, &bmp, 2, 1, 4, pixels);
    assert_pixels(&png, RED, BLUE);
    set(&bmp, 22, 4, (uint32_t)-1); // the top row first
    assert_pixels(&bmp, RED, BLUE);
    png.size -= 20;
    assert_refused(&png, "cut short");
    png.bytes[17] = 1; // the width, high byte first
    assert_refused(&png, "past the limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cels_stack_and_are_clipped),
        cmocka_unit_test(later_frames_are_ignored),
        cmocka_unit_test(hidden_layers_and_groups_are_left_out),
        cmocka_unit_test(opacities_multiply_where_the_header_says_so),
        cmocka_unit_test(a_z_index_reorders_cels),
        cmocka_unit_test(grey_has_value_and_alpha),
        cmocka_unit_test(only_a_background_shows_the_transparent_index),
        cmocka_unit_test(the_new_palette_wins),
        cmocka_unit_test(tilemaps_flip_their_tiles),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(sizes_are_checked_before_allocating),
        cmocka_unit_test(other_formats_go_through_stb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
