#include "engine/core/reflect.h"

#include "engine/core/hash.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool type_equal(const Type *a, const Type *b) {
    return a->span == b->span && memcmp(a, b, a->span * sizeof *a) == 0;
}

const Type *type_child_named(const Type *type, const char *name) {
    for (uint32_t i = 0; type->kind != TYPE_ARRAY && i < type->count; i++)
        if (strcmp(type_child(type, i)->name, name) == 0)
            return type_child(type, i);
    return NULL;
}

const Type *type_constant(const Type *type, int64_t value) {
    for (uint32_t i = 0; type->kind == TYPE_ENUM && i < type->count; i++)
        if (type_child(type, i)->value == value)
            return type_child(type, i);
    return NULL;
}

Slot slot_child(Slot slot, uint32_t index) {
    bool is_array = slot.type->kind == TYPE_ARRAY;
    const Type *child = type_child(slot.type, is_array ? 0 : index);
    return (Slot){child, (char *)slot.data + (is_array ? index * child->size : child->offset)};
}

Slot slot_field(Slot slot, const char *name) {
    const Type *field = slot.type->kind == TYPE_STRUCT ? type_child_named(slot.type, name) : NULL;
    return field ? (Slot){field, (char *)slot.data + field->offset} : (Slot){0};
}

const Type *type_find(const Type *type, const char *path, size_t *offset) {
    while (type && *path) {
        char part[TYPE_NAME_SIZE], *end;
        size_t length = strcspn(path, ".[]");
        snprintf(part, sizeof part, "%.*s", (int)length, path);
        path += length + strspn(path + length, ".[]");
        unsigned long index = strtoul(part, &end, 10);
        if (type->kind == TYPE_ARRAY && length && !*end && index < type->count) {
            type = type_child(type, 0);
            *offset += index * type->size;
        } else {
            type = type->kind == TYPE_STRUCT ? type_child_named(type, part) : NULL;
            *offset += type ? type->offset : 0;
        }
    }
    return type;
}

Slot slot_find(Slot slot, const char *path) {
    size_t offset = 0;
    const Type *type = type_find(slot.type, path, &offset);
    return (Slot){type, (char *)slot.data + offset};
}

static bool type_has_padding(const Type *type) {
    if (type->kind != TYPE_STRUCT)
        return type->kind == TYPE_ARRAY && type_has_padding(type_child(type, 0));
    uint32_t filled = 0;
    for (uint32_t i = 0; i < type->count; i++)
        filled += type_has_padding(type_child(type, i)) ? 0 : type_child(type, i)->size;
    return filled != type->size;
}

static uint64_t slot_hash_onto(uint64_t hash, Slot slot) {
    if (!type_has_padding(slot.type))
        return hash_bytes(hash, slot.data, slot.type->size);
    for (uint32_t i = 0; i < slot.type->count; i++)
        hash = slot_hash_onto(hash, slot_child(slot, i));
    return hash;
}

uint64_t slot_hash(Slot slot) {
    return slot_hash_onto(0, slot);
}

Number number_from_int(int64_t value) {
    return (Number){.negative = value < 0, .magnitude = value < 0 ? 0 - (uint64_t)value : (uint64_t)value};
}

int64_t number_to_int(Number number) {
    return (int64_t)(number.negative ? 0 - number.magnitude : number.magnitude);
}

Number number_from_real(double value) {
    double size = value < 0 ? -value : value;
    uint64_t magnitude = size >= 0x1p64 ? UINT64_MAX : size >= 1 ? (uint64_t)size : 0;
    return (Number){true, value < 0 && magnitude, magnitude, value};
}

static double number_to_real(Number number) {
    return number.is_real ? number.real : number.negative ? -(double)number.magnitude : (double)number.magnitude;
}

int number_compare(Number a, Number b) {
    if (a.is_real || b.is_real)
        return (number_to_real(a) > number_to_real(b)) - (number_to_real(a) < number_to_real(b));
    int order = a.negative != b.negative ? 1 : (a.magnitude > b.magnitude) - (a.magnitude < b.magnitude);
    return a.negative ? -order : order;
}

static bool type_is_signed(const Type *type) {
    return type->kind == TYPE_INT || type->kind == TYPE_ENUM || type->kind == TYPE_CHAR;
}

// Scalars are copied through their low bytes: every target is little-endian.
Number slot_read(Slot slot) {
    if (slot.type->kind == TYPE_FLOAT)
        return number_from_real(slot.type->size == sizeof(float) ? *(float *)slot.data : *(double *)slot.data);
    uint64_t bits = 0, sign = (uint64_t)1 << (slot.type->size * 8 - 1);
    memcpy(&bits, slot.data, slot.type->size);
    return type_is_signed(slot.type) ? number_from_int((int64_t)((bits ^ sign) - sign)) : (Number){.magnitude = bits};
}

bool slot_write(Slot slot, Number number) {
    if (slot.type->kind != TYPE_FLOAT) {
        uint64_t limit = slot.type->kind == TYPE_BOOL ? 1 : UINT64_MAX >> (64 - slot.type->size * 8);
        limit = type_is_signed(slot.type) ? limit / 2 + number.negative : number.negative ? 0 : limit;
        uint64_t magnitude = number.magnitude < limit ? number.magnitude : limit;
        uint64_t bits = number.negative ? 0 - magnitude : magnitude;
        memcpy(slot.data, &bits, slot.type->size);
    } else if (slot.type->size == sizeof(float)) {
        *(float *)slot.data = (float)number_to_real(number);
    } else {
        *(double *)slot.data = number_to_real(number);
    }
    return number_compare(slot_read(slot), number) == 0;
}

bool type_parse(const Type *type, const char *text, Number *number) {
    for (uint32_t i = 0; type->kind == TYPE_ENUM && i < type->count; i++) {
        if (strcasecmp(type_child(type, i)->name, text) == 0) {
            *number = number_from_int(type_child(type, i)->value);
            return true;
        }
    }
    if (strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0) {
        *number = number_from_int(strcasecmp(text, "true") == 0);
        return true;
    }
    const char *digits = text + (*text == '-' || *text == '+');
    if (!isdigit((unsigned char)*digits))
        return false;
    char *end;
    errno = 0;
    uint64_t magnitude = strtoull(digits, &end, tolower((unsigned char)digits[1]) == 'x' ? 16 : 10);
    *number = (Number){.negative = *text == '-' && magnitude, .magnitude = magnitude};
    if (*end || errno) {
        double real = strtod(text, &end);
        *number = number_from_real(type->kind == TYPE_FLOAT && type->size == sizeof(float) ? (float)real : real);
    }
    return !*end;
}

ValueText slot_format(Slot slot) {
    ValueText value;
    Number number = slot_read(slot);
    const Type *constant = type_constant(slot.type, number_to_int(number));
    if (constant || slot.type->kind == TYPE_BOOL)
        snprintf(value.text, sizeof value.text, "%s", constant ? constant->name : number.magnitude ? "true" : "false");
    else if (number.is_real)
        snprintf(value.text, sizeof value.text, "%.*g", slot.type->size == sizeof(float) ? 9 : 17, number.real);
    else
        snprintf(value.text, sizeof value.text, "%s%llu", number.negative ? "-" : "",
                 (unsigned long long)number.magnitude);
    return value;
}
