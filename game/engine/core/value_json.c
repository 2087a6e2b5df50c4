#include "engine/core/value_json.h"

#include "engine/core/file.h"

#include <math.h>
#include <string.h>

static bool value_child_unchanged(Slot slot, void *base, uint32_t index) {
    return base && slot_hash(slot_child(slot, index)) == slot_hash(slot_child((Slot){slot.type, base}, index));
}

static void value_write_scalar(Text *text, Slot slot) {
    Number number = slot_read(slot);
    bool quoted = number.is_real ? !isfinite(number.real)
                                 : number.magnitude > 1ull << 53 || type_constant(slot.type, number_to_int(number));
    ValueText value = slot_format(slot);
    text_add(text, quoted ? "\"%s\"" : "%s", value.text);
}

static void value_write_compound(Text *text, Slot slot, void *base) {
    bool is_struct = slot.type->kind == TYPE_STRUCT;
    uint32_t count = slot.type->count, written = 0;
    while (count && value_child_unchanged(slot, base, count - 1))
        count--;
    text_add(text, is_struct ? "{" : "[");
    for (uint32_t i = 0; i < count; i++) {
        if (is_struct && value_child_unchanged(slot, base, i))
            continue;
        Slot child = slot_child(slot, i);
        if (written++)
            text_add(text, ",");
        if (is_struct)
            text_add(text, "\"%s\":", child.type->name);
        value_to_json(text, child, base ? slot_child((Slot){slot.type, base}, i).data : NULL);
    }
    text_add(text, is_struct ? "}" : "]");
}

void value_to_json(Text *text, Slot slot, void *base) {
    if (type_is_text(slot.type))
        text_add_json_string(text, slot.data, slot.type->count);
    else if (type_is_compound(slot.type))
        value_write_compound(text, slot, base);
    else
        value_write_scalar(text, slot);
}

bool value_save_json(const char *path, Slot slot, Error *error) {
    Arena arena = {0};
    Text text = {.cut = true};
    for (size_t size = 16 * (size_t)slot.type->size + 64; text.cut; size *= 2) {
        text = text_in(arena_alloc(&arena, size), size);
        value_to_json(&text, slot, NULL);
        text_add(&text, "\n");
    }
    bool saved = file_write(path, text.data, text.length, error);
    arena_release(&arena);
    return saved;
}

static bool value_read_scalar(Slot slot, const cJSON *json, Error *error) {
    Number number;
    if (cJSON_IsNumber(json))
        number = number_from_real(json->valuedouble);
    else if (cJSON_IsBool(json))
        number = number_from_int(cJSON_IsTrue(json));
    else if (!cJSON_IsString(json))
        return error_set(error, "expected a single value");
    else if (!type_parse(slot.type, json->valuestring, &number))
        return error_set(error, "\"%s\" is not one of its values", json->valuestring);
    return slot_write(slot, number) || slot.type->kind == TYPE_FLOAT || error_set(error, "the value doesn't fit");
}

bool value_from_json(Slot slot, const cJSON *json, Error *error) {
    if (type_is_text(slot.type) && cJSON_IsString(json)) {
        strncpy(slot.data, json->valuestring, slot.type->count);
        return strlen(json->valuestring) <= slot.type->count || error_set(error, "the text is too long");
    }
    if (!type_is_compound(slot.type))
        return value_read_scalar(slot, json, error);
    bool is_struct = slot.type->kind == TYPE_STRUCT, whole = true;
    if (is_struct ? !cJSON_IsObject(json) : !cJSON_IsArray(json))
        return error_set(error, "expected %s", is_struct ? "an object" : "an array");

    uint32_t index = 0;
    for (const cJSON *item = json->child; item; item = item->next, index++) {
        Slot child = is_struct                  ? slot_field(slot, item->string)
                     : index < slot.type->count ? slot_child(slot, index)
                                                : (Slot){0};
        Error cause;
        bool read = child.type ? value_from_json(child, item, &cause)
                               : error_set(&cause, "there is no such %s", is_struct ? "field" : "item");
        if (!read && whole) {
            *error = cause;
            whole = is_struct ? error_within(error, "%s", item->string) : error_within(error, "item %u", index);
        }
    }
    return whole;
}
