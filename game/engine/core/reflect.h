// Types as data. tools/typegen describes a plain struct as a tree of nodes in one array, without pointers, so a
// description can be copied and stored beside the values that it describes.
#ifndef ENGINE_CORE_REFLECT_H
#define ENGINE_CORE_REFLECT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TYPE_NAME_SIZE = 64, TYPE_NODE_LIMIT = 4096 };

typedef enum TypeKind {
    TYPE_INT,
    TYPE_UINT,
    TYPE_BOOL,
    TYPE_CHAR,
    TYPE_FLOAT,
    TYPE_ENUM,     // `count` children: its constants
    TYPE_CONSTANT, // a name and its `value`
    TYPE_STRUCT,   // `count` children: its fields
    TYPE_ARRAY,    // one child, of which there are `count`
} TypeKind;

typedef struct Type {
    char name[TYPE_NAME_SIZE];
    uint32_t kind, size, offset; // the offset is within the parent
    uint32_t count, first_child; // children lie together, `first_child` nodes after this one
    uint32_t span;               // in a root, the number of nodes in the whole description
    int64_t value;
} Type;

// A part of a value.
typedef struct Slot {
    const Type *type;
    void *data;
} Slot;

static inline const Type *type_child(const Type *type, uint32_t index) {
    return type + type->first_child + index;
}

static inline bool type_is_compound(const Type *type) {
    return type->kind == TYPE_STRUCT || type->kind == TYPE_ARRAY;
}

static inline bool type_is_text(const Type *type) {
    return type->kind == TYPE_ARRAY && type_child(type, 0)->kind == TYPE_CHAR;
}

// Compares two roots.
bool type_equal(const Type *a, const Type *b);
// A struct's field or an enum's constant, or NULL.
const Type *type_child_named(const Type *type, const char *name);
const Type *type_constant(const Type *type, int64_t value);
// Follows a path such as `entities[2].position.x`, adding to `offset`. NULL when it leads nowhere.
const Type *type_find(const Type *type, const char *path, size_t *offset);

// A field of a struct, or an item of an array.
Slot slot_child(Slot slot, uint32_t index);
// The type is NULL when the name or the path leads nowhere.
Slot slot_field(Slot slot, const char *name);
Slot slot_find(Slot slot, const char *path);
// The same on every compiler and target: padding plays no part.
uint64_t slot_hash(Slot slot);

// Any scalar's value, with room for all of int64_t, uint64_t and double.
typedef struct Number {
    bool is_real, negative;
    uint64_t magnitude;
    double real;
} Number;

Number number_from_int(int64_t value);
Number number_from_real(double value);
int64_t number_to_int(Number number);
int number_compare(Number a, Number b);

Number slot_read(Slot slot);
// Stores the nearest value that fits, and returns whether that is the value itself.
bool slot_write(Slot slot, Number number);
// Reads a scalar's value as people type it: a number, true or false, or one of the enum's names.
bool type_parse(const Type *type, const char *text, Number *number);

typedef struct ValueText {
    char text[TYPE_NAME_SIZE];
} ValueText;

// The inverse of type_parse.
ValueText slot_format(Slot slot);

#endif
