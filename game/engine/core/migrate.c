#include "engine/core/migrate.h"

#include <string.h>

static bool migrate_can_convert(const Type *to, const Type *from) {
    return type_is_compound(to) || type_is_compound(from) ? to->kind == from->kind : true;
}

static Number migrate_number(const Type *to, Slot from) {
    Number number = slot_read(from);
    const Type *constant = type_constant(from.type, number_to_int(number));
    if (!constant || to->kind != TYPE_ENUM)
        return number;
    const Type *same = type_child_named(to, constant->name), *heir = type_constant(to, constant->value);
    // A new name at the old value is taken for a renaming. Otherwise a constant that is gone becomes zero.
    if (!same && heir && !type_child_named(from.type, heir->name))
        same = heir;
    return number_from_int(same ? same->value : 0);
}

static void migrate_into(Slot to, Slot from) {
    if (!from.type || !migrate_can_convert(to.type, from.type))
        return;
    if (to.type->kind == TYPE_STRUCT) {
        for (uint32_t i = 0; i < to.type->count; i++)
            migrate_into(slot_child(to, i), slot_field(from, type_child(to.type, i)->name));
    } else if (to.type->kind == TYPE_ARRAY) {
        uint32_t count = to.type->count < from.type->count ? to.type->count : from.type->count;
        const Type *item = type_child(to.type, 0), *old_item = type_child(from.type, 0);
        if (!item->count && item->kind == old_item->kind && item->size == old_item->size)
            memcpy(to.data, from.data, count * item->size);
        else
            for (uint32_t i = 0; i < count; i++)
                migrate_into(slot_child(to, i), slot_child(from, i));
        if (type_is_text(to.type) && count < from.type->count)
            ((char *)to.data)[count - 1] = '\0';
    } else {
        slot_write(to, migrate_number(to.type, from));
    }
}

void migrate(Slot to, Slot from) {
    memset(to.data, 0, to.type->size);
    migrate_into(to, from);
}

static bool migrate_converts(const Type *to, const Type *from) {
    if (to->kind != from->kind)
        return true;
    for (uint32_t i = 0; to->kind == TYPE_ENUM && i < from->count; i++) {
        const Type *same = type_child_named(to, type_child(from, i)->name);
        if (!same || same->value != type_child(from, i)->value)
            return true;
    }
    return to->kind == TYPE_ARRAY ? to->count != from->count : to->kind != TYPE_STRUCT && to->size != from->size;
}

typedef struct MigrateList {
    Text *text, path;
    const char *heading;
    size_t start;
    bool lists_conversions; // else what `type` has and `other` lacks
    int count;
} MigrateList;

static void migrate_list(MigrateList *list, const Type *type, const Type *other) {
    if (list->lists_conversions ? other && migrate_converts(type, other) : !other) {
        if (list->count++)
            text_add(list->text, ", %s", list->path.data);
        else
            text_add(list->text, "%s%s %s", list->text->length > list->start ? "; " : "", list->heading,
                     list->path.data);
    }
    if (!other || !type_is_compound(type) || type->kind != other->kind)
        return;
    size_t length = list->path.length;
    if (type->kind == TYPE_ARRAY) {
        text_add(&list->path, "[]");
        migrate_list(list, type_child(type, 0), type_child(other, 0));
    }
    for (uint32_t i = 0; type->kind == TYPE_STRUCT && i < type->count; i++) {
        const Type *field = type_child(type, i);
        text_truncate(&list->path, length);
        text_add(&list->path, "%s%s", length ? "." : "", field->name);
        migrate_list(list, field, type_child_named(other, field->name));
    }
}

void migrate_describe(Text *text, const Type *to, const Type *from) {
    char path[512];
    size_t start = text->length;
    migrate_list(&(MigrateList){text, text_in(path, sizeof path), "added", start, false, 0}, to, from);
    migrate_list(&(MigrateList){text, text_in(path, sizeof path), "dropped", start, false, 0}, from, to);
    migrate_list(&(MigrateList){text, text_in(path, sizeof path), "converted", start, true, 0}, to, from);
    if (text->length == start)
        text_add(text, "rearranged");
}
