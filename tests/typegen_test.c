// The generator, and all that stands on its tables, on types that are compiled and loaded here.
#include "engine/core/migrate.h"
#include "engine/core/value_json.h"
#include "tests/support/support.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

static Arena arena;

static Output generate(const char *types) {
    const char *header = scratch_file("types.h", format_text("#include <stdbool.h>\n#include <stdint.h>\n%s\n"
                                                             "typedef struct { int a; } Shell, Session;\n",
                                                             types));
    assert_int_equal(RUN("cc", "-E", header, "-o", scratch_path("types.i")).status, 0);
    return RUN((BUILD_FOLDER "/typegen"), scratch_path("types.i"), scratch_path("types.c"), header);
}

static const Type *compile(const char *types) {
    static int count;
    assert_string_equal(generate(types).err, "");
    const char *library = scratch_path(format_text("types%d.so", count++));
    Output output =
        RUN("cc", "-shared", "-fPIC", "-I", (SOURCE_FOLDER "/game"), scratch_path("types.c"), "-o", library);
    assert_string_equal(output.err, "");
    return dlsym(dlopen(library, RTLD_NOW), "type_of_GameState");
}

static bool set_json(Slot slot, const char *text, Error *error) {
    const cJSON *json = json_parse(text, strlen(text), &arena, error);
    assert_non_null(json);
    return value_from_json(slot, json, error);
}

static Slot value_of(const Type *type, const char *json) {
    Slot slot = {type, arena_alloc(&arena, type->size)};
    Error error;
    if (!set_json(slot, json, &error))
        fail_msg("%s", error.text);
    return slot;
}

static char *json_of(Slot slot, void *base) {
    Text text = text_in(arena_alloc(&arena, 4096), 4096);
    value_to_json(&text, slot, base);
    return text.data;
}

static void assert_migration(const char *from, const char *json, const char *to, const char *expected,
                             const char *report) {
    Slot old = value_of(compile(from), json), new = value_of(compile(to), "{}");
    memset(new.data, 0xab, new.type->size);
    migrate(new, old);
    assert_string_equal(json_of(new, NULL), expected);
    Text text = text_in(arena_alloc(&arena, 512), 512);
    migrate_describe(&text, new.type, old.type);
    assert_string_equal(text.data, report);
}

static const Type *every_kind(void) {
    static const Type *type;
    if (!type)
        type = compile("#define KINDS(X) X(CAT) X(DOG)\n#define KIND(name) name,\n"
                       "typedef enum { KINDS(KIND) BIRD = (1 << 4), } Kind;\n"
                       "struct Spot { int8_t x, y; };\ntypedef unsigned short Pair[2];\n"
                       "static inline int ignored(int *pointer) { return *pointer + '}'; }\n"
                       "typedef struct GameState {\n"
                       "#if 0\n  void *absent;\n#endif\n"
                       "  bool flag; Kind kind; struct Spot spots[2][1]; Pair pair; char name[4];\n"
                       "  struct { uint8_t small; long long big; } inner; uint64_t huge; float single; double real;\n"
                       "} GameState;");
    return type;
}

static const char every_value[] =
    "{\"flag\":true,\"kind\":\"BIRD\",\"spots\":[[{\"x\":-128,\"y\":127}],[{\"x\":0,\"y\":1}]],\"pair\":[65535,2],"
    "\"name\":\"a\\\"\\u000a\",\"inner\":{\"small\":255,\"big\":\"-9223372036854775808\"},"
    "\"huge\":\"18446744073709551615\",\"single\":0.5,\"real\":-1.25}";

static void every_kind_goes_to_json_and_back(void **state) {
    (void)state;
    assert_string_equal(json_of(value_of(every_kind(), every_value), NULL), every_value);
}

static void json_against_a_base_holds_only_the_differences(void **state) {
    (void)state;
    Slot base = value_of(every_kind(), every_value), changed = value_of(every_kind(), every_value);
    slot_write(slot_find(changed, "spots[1][0].y"), number_from_int(0));
    slot_write(slot_find(changed, "flag"), number_from_int(0));
    const char *difference = json_of(changed, base.data);
    assert_string_equal(difference, "{\"flag\":false,\"spots\":[[],[{\"y\":0}]]}");
    Error error;
    assert_true(set_json(base, difference, &error));
    assert_int_equal(slot_hash(base), slot_hash(changed));
}

static void bad_json_names_the_field(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{\"inner\":{\"tiny\":1}}", "inner: tiny: there is no such field"},
        {"{\"inner\":{\"small\":256}}", "inner: small: the value doesn't fit"},
        {"{\"pair\":[1,2,3]}", "pair: item 2: there is no such item"},
        {"{\"pair\":[1.5]}", "pair: item 0: the value doesn't fit"},
        {"{\"kind\":\"FISH\"}", "kind: \"FISH\" is not one of its values"},
        {"{\"name\":\"hello\"}", "name: the text is too long"},
        {"{\"flag\":[]}", "flag: expected a single value"},
        {"[]", "expected an object"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Error error;
        assert_false(set_json(value_of(every_kind(), "{}"), cases[i][0], &error));
        assert_string_equal(error.text, cases[i][1]);
    }
}

static void the_hash_sees_every_value_and_no_padding(void **state) {
    (void)state;
    Slot slot = value_of(every_kind(), every_value);
    uint64_t hash = slot_hash(slot);
    uint32_t seen = 0;
    for (uint32_t i = 0; i < slot.type->size; i++) {
        ((uint8_t *)slot.data)[i] ^= 1;
        seen += slot_hash(slot) != hash;
        ((uint8_t *)slot.data)[i] ^= 1;
    }
    assert_int_equal(seen, 1 + 4 + 4 + 4 + 4 + 1 + 8 + 8 + 4 + 8);
    assert_true(seen < slot.type->size);
}

static void seeded_integers_survive_text_and_clamp_to_their_field(void **state) {
    (void)state;
    Slot slot = value_of(every_kind(), "{}"), big = slot_find(slot, "inner.big"), x = slot_find(slot, "spots.0.0.x");
    uint64_t seed = 1;
    for (int i = 0; i < 5000; i++) {
        int shift = random_below(&seed, 64);
        int64_t value = (int64_t)seed >> shift;
        Number parsed;
        assert_true(slot_write(big, number_from_int(value)));
        assert_true(type_parse(big.type, slot_format(big).text, &parsed));
        assert_int_equal(number_to_int(parsed), value);
        assert_int_equal(slot_write(x, parsed), value >= -128 && value <= 127);
        assert_int_equal(*(int8_t *)x.data, value < -128 ? -128 : value > 127 ? 127 : value);
    }
}

static void fields_move_by_name(void **state) {
    (void)state;
    assert_migration("typedef struct { int a, b; } GameState;", "{\"a\":1,\"b\":2}",
                     "typedef struct { int b, a; } GameState;", "{\"b\":2,\"a\":1}", "rearranged");
    assert_migration("typedef struct { int gone; struct { int x, y; } list[3]; int shape; char text[8]; } GameState;",
                     "{\"gone\":1,\"list\":[{\"x\":1,\"y\":2},{\"x\":3,\"y\":4}],\"shape\":5,\"text\":\"letters\"}",
                     "typedef struct { struct { int z, y; } list[2]; int fresh, shape[1]; char text[4]; } GameState;",
                     "{\"list\":[{\"z\":0,\"y\":2},{\"z\":0,\"y\":4}],\"fresh\":0,\"shape\":[0],\"text\":\"let\"}",
                     "added list[].z, fresh; dropped gone, list[].x; converted list, shape, text");
}

static void numbers_are_clamped_and_enums_go_by_name(void **state) {
    (void)state;
    assert_migration("typedef struct { int a, b, c; int8_t d; uint64_t e; float f; int g; } GameState;",
                     "{\"a\":300,\"b\":-300,\"c\":-1,\"d\":-5,\"e\":\"18446744073709551615\",\"f\":2.75,\"g\":3}",
                     "typedef struct { int8_t a, b; unsigned c; int64_t d, e; int f; double g; } GameState;",
                     "{\"a\":127,\"b\":-128,\"c\":0,\"d\":-5,\"e\":\"9223372036854775807\",\"f\":2,\"g\":3}",
                     "converted a, b, c, d, e, f, g");
    assert_migration("typedef struct { enum { NONE, A, B, GONE, OLD } e[4]; } GameState;",
                     "{\"e\":[\"A\",\"B\",\"GONE\",\"OLD\"]}",
                     "typedef struct { enum { NONE, B, FRESH, A, RENAMED } e[4]; } GameState;",
                     "{\"e\":[\"A\",\"B\",\"NONE\",\"RENAMED\"]}", "converted e[]");
}

static void what_cannot_be_described_is_refused_with_its_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"int a, *b;", "'b' is a pointer"},
        {"Handle list[2];", "'list[0]' is a pointer"},
        {"void (*call)(int);", "'call' is a pointer"},
        {"struct { const char *text; } inner;", "'inner.text' is a pointer"},
        {"union { int a; float b; } either;", "'either' is a union"},
        {"unsigned bits : 3;", "'bits' is a bit-field"},
        {"int a, rest[];", "'rest' is an array without a length"},
        {"long double wide;", "'wide' is a long double"},
        {"struct { int a; };", "a field needs a name"},
        {"Unheard of;", "unknown type 'Unheard'"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Output output = generate(format_text("typedef void *Handle;\ntypedef struct {\n%s\n} GameState;", cases[i][0]));
        assert_int_equal(output.status, 1);
        assert_contains(output.err, format_text("types.h:5: error: %s", cases[i][1]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_goes_to_json_and_back),
        cmocka_unit_test(json_against_a_base_holds_only_the_differences),
        cmocka_unit_test(bad_json_names_the_field),
        cmocka_unit_test(the_hash_sees_every_value_and_no_padding),
        cmocka_unit_test(seeded_integers_survive_text_and_clamp_to_their_field),
        cmocka_unit_test(fields_move_by_name),
        cmocka_unit_test(numbers_are_clamped_and_enums_go_by_name),
        cmocka_unit_test(what_cannot_be_described_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
