#include "tests/support/picture.h"
#include "tests/support/support.h"

#include <cjson/cJSON.h>
#include <glob.h>
#include <string.h>

static glob_t files_matching(const char *pattern) {
    glob_t files;
    assert_int_equal(glob(format_text(SOURCE_FOLDER "/%s", pattern), 0, NULL, &files), 0);
    return files;
}

static bool has_color(const Bitmap *palette, Color color) {
    for (int i = 0; i < palette->width * palette->height; i++)
        if (picture_pixel(palette, i % palette->width, i / palette->width) >> 8 == color >> 8)
            return true;
    return false;
}

static void check_colors(const Bitmap *palette, const char *path) {
    Bitmap picture = picture_load(path);
    Color checked = COLOR_NONE;
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++) {
            Color color = picture_pixel(&picture, x, y);
            if ((color & 0xff) == 0 || color == checked)
                continue;
            if (!has_color(palette, color))
                fail_msg("%s has the colour %06x at %d,%d", path, color >> 8, x, y);
            checked = color;
        }
    bitmap_free(&picture);
}

static void all_art_keeps_to_the_palette(void **unused) {
    (void)unused;
    Bitmap palette = picture_load(SOURCE_FOLDER "/assets/palette.png");
    assert_in_range(palette.width * palette.height, 1, 48);
    glob_t pictures = files_matching("assets/*/*.png");
    for (size_t i = 0; i < pictures.gl_pathc; i++)
        check_colors(&palette, pictures.gl_pathv[i]);
    check_colors(&palette, SOURCE_FOLDER "/assets/icon.png");
    globfree(&pictures);
    bitmap_free(&palette);
}

static char *joined_text(const char *pattern) {
    glob_t files = files_matching(pattern);
    char *text = "";
    for (size_t i = 0; i < files.gl_pathc; i++)
        if (!strstr(files.gl_pathv[i], "/sounds.c"))
            text = format_text("%s%s", text, read_text(files.gl_pathv[i]));
    globfree(&files);
    return text;
}

// In the view's code, a string of small letters and underscores is the name of an animation.
static void every_animation_that_the_code_names_exists(void **unused) {
    (void)unused;
    const char *sheets = joined_text("assets/sprites/*.json");
    int count = 0;
    for (const char *quote = joined_text("game/view/*.c"); (quote = strchr(quote, '"')); quote++) {
        int length = (int)strspn(quote + 1, "abcdefghijklmnopqrstuvwxyz_");
        if (length == 0 || quote[length + 1] != '"')
            continue;
        if (!strstr(sheets, format_text("%.*s", length + 2, quote)))
            fail_msg("no sheet has %.*s", length + 2, quote);
        count++;
    }
    assert_true(count > 50);
}

static int number_in(const cJSON *animation, const char *name, int index) {
    return cJSON_GetArrayItem(cJSON_GetObjectItem(animation, name), index)->valueint;
}

static void every_animation_is_used_and_lies_inside_its_image(void **unused) {
    (void)unused;
    const char *code = joined_text("game/view/*.c");
    glob_t sheets = files_matching("assets/sprites/*.json");
    for (size_t i = 0; i < sheets.gl_pathc; i++) {
        cJSON *sheet = cJSON_Parse(read_text(sheets.gl_pathv[i]));
        const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(sheet, "image"));
        Bitmap image = picture_load(format_text(SOURCE_FOLDER "/assets/sprites/%s", name));
        for (const cJSON *animation = cJSON_GetObjectItem(sheet, "animations")->child; animation;
             animation = animation->next) {
            const cJSON *frames = cJSON_GetObjectItem(animation, "frames");
            int width = number_in(animation, "rect", 2) * (frames ? frames->valueint : 1);
            if (!strstr(code, format_text("\"%s\"", animation->string)))
                fail_msg("nothing draws \"%s\"", animation->string);
            assert_in_range(number_in(animation, "rect", 0) + width, 1, image.width);
            assert_in_range(number_in(animation, "rect", 1) + number_in(animation, "rect", 3), 1, image.height);
        }
        bitmap_free(&image);
        cJSON_Delete(sheet);
    }
    globfree(&sheets);
}

static int ink_width(const Bitmap *font, int character) {
    int left = (character - ' ') % 16 * FONT_CELL_WIDTH, top = (character - ' ') / 16 * FONT_LINE_HEIGHT, width = 0;
    for (int y = 0; y < FONT_LINE_HEIGHT; y++)
        for (int x = 0; x < FONT_CELL_WIDTH; x++)
            if (picture_pixel(font, left + x, top + y) & 0xff)
                width = int_max(width, x + 1);
    return width;
}

static void the_font_has_latin_1_arrows_and_even_digits(void **unused) {
    (void)unused;
    Bitmap font = picture_load(SOURCE_FOLDER "/assets/font.png");
    for (int character = '!'; character <= 0xff; character++)
        assert_int_equal(ink_width(&font, character) > 0, character <= 0x83 || character > 0xa0);
    for (int digit = '1'; digit <= '9'; digit++)
        assert_int_equal(ink_width(&font, digit), ink_width(&font, '0'));
    bitmap_free(&font);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_art_keeps_to_the_palette),
        cmocka_unit_test(every_animation_that_the_code_names_exists),
        cmocka_unit_test(every_animation_is_used_and_lies_inside_its_image),
        cmocka_unit_test(the_font_has_latin_1_arrows_and_even_digits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
