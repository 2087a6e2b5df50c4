#include "engine/ldtk/loader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void ldtk_blame(Loader *loader, const char *kind, const char *name) {
    if (loader->failed && *name)
        error_within(loader->error, "%s %.100s", kind, name);
}

const cJSON *ldtk_member(const cJSON *object, const char *key) {
    const cJSON *member = key ? cJSON_GetObjectItemCaseSensitive(object, key) : object;
    return cJSON_IsNull(member) ? NULL : member;
}

static void ldtk_refuse(Loader *loader, const cJSON *object, const char *key, const char *expected) {
    const cJSON *value = ldtk_member(object, key);
    char found[64];
    if (cJSON_IsNumber(value))
        snprintf(found, sizeof found, "%.15g", value->valuedouble);
    else if (cJSON_IsString(value))
        snprintf(found, sizeof found, "\"%.40s\"", value->valuestring);
    else if (cJSON_IsBool(value))
        snprintf(found, sizeof found, "%s", cJSON_IsTrue(value) ? "true" : "false");
    else
        snprintf(found, sizeof found, "%s", !value ? "missing" : cJSON_IsArray(value) ? "a list" : "an object");
    if (key)
        LDTK_FAIL(loader, "\"%s\" must be %s, but is %s", key, expected, found);
    else
        LDTK_FAIL(loader, "the value must be %s, but is %s", expected, found);
}

static void ldtk_refuse_range(Loader *loader, const cJSON *object, const char *key, const char *kind, double low,
                              double high) {
    char expected[96];
    bool bounded = low > INT32_MIN;
    snprintf(expected, sizeof expected, bounded ? "%s from %.15g to %.15g" : "%s", kind, low, high);
    ldtk_refuse(loader, object, key, expected);
}

const cJSON *ldtk_object(Loader *loader, const cJSON *object, const char *key) {
    const cJSON *value = ldtk_member(object, key);
    if (!value || cJSON_IsObject(value))
        return value;
    ldtk_refuse(loader, object, key, "an object");
    return NULL;
}

const cJSON *ldtk_list(Loader *loader, const cJSON *object, const char *key) {
    const cJSON *value = ldtk_member(object, key);
    if (!value || cJSON_IsArray(value))
        return value;
    ldtk_refuse(loader, object, key, "a list");
    return NULL;
}

const cJSON *ldtk_objects(Loader *loader, const cJSON *object, const char *key) {
    const cJSON *list = ldtk_list(loader, object, key), *item;
    cJSON_ArrayForEach(item, list) {
        if (!cJSON_IsObject(item))
            LDTK_FAIL(loader, "\"%s\" must be a list of objects", key);
    }
    return list;
}

double ldtk_number(Loader *loader, const cJSON *object, const char *key, double low, double high) {
    double number = cJSON_GetNumberValue(ldtk_member(object, key));
    if (number >= low && number <= high)
        return number;
    ldtk_refuse_range(loader, object, key, "a number", low, high);
    return low > 0 ? low : 0;
}

double ldtk_number_or(Loader *loader, const cJSON *object, const char *key, double low, double high, double fallback) {
    return ldtk_member(object, key) ? ldtk_number(loader, object, key, low, high) : fallback;
}

void ldtk_numbers(Loader *loader, const cJSON *object, const char *key, double limit, double *numbers, int count) {
    const cJSON *list = ldtk_list(loader, object, key);
    bool valid = cJSON_GetArraySize(list) == count;
    for (int i = 0; i < count; i++) {
        double number = cJSON_GetNumberValue(cJSON_GetArrayItem(list, i));
        valid = valid && number >= -limit && number <= limit;
        numbers[i] = valid ? number : 0;
    }
    if (!valid)
        LDTK_FAIL(loader, "\"%s\" must be a list of %d numbers from %.15g to %.15g", key, count, -limit, limit);
}

int ldtk_int(Loader *loader, const cJSON *object, const char *key, int low, int high) {
    double number = cJSON_GetNumberValue(ldtk_member(object, key));
    if (number >= low && number <= high && number == (int)number)
        return (int)number;
    ldtk_refuse_range(loader, object, key, "a whole number", low, high);
    return int_max(low, 0);
}

int ldtk_int_or(Loader *loader, const cJSON *object, const char *key, int low, int high, int fallback) {
    return ldtk_member(object, key) ? ldtk_int(loader, object, key, low, high) : fallback;
}

bool ldtk_bool_or(Loader *loader, const cJSON *object, const char *key, bool fallback) {
    const cJSON *value = ldtk_member(object, key);
    if (value && !cJSON_IsBool(value))
        ldtk_refuse(loader, object, key, "true or false");
    return value ? cJSON_IsTrue(value) : fallback;
}

uint32_t ldtk_color(Loader *loader, const cJSON *object, const char *key) {
    const char *text = ldtk_text_or(loader, object, key, "#000000");
    size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if (digits >= 6 && text[digits + 1] == 0)
        return (uint32_t)strtoul(text + digits - 5, NULL, 16);
    ldtk_refuse(loader, object, key, "a colour such as \"#40465B\"");
    return 0;
}

const char *ldtk_text(Loader *loader, const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(ldtk_member(object, key));
    if (!text)
        ldtk_refuse(loader, object, key, "text");
    return text ? text : "";
}

const char *ldtk_text_or(Loader *loader, const cJSON *object, const char *key, const char *fallback) {
    return ldtk_member(object, key) ? ldtk_text(loader, object, key) : fallback;
}

const char *ldtk_name(Loader *loader, const cJSON *object, const char *key) {
    return arena_string(loader->memory, ldtk_text(loader, object, key));
}

const char *ldtk_path(Loader *loader, const cJSON *object, const char *key) {
    const char *relative = ldtk_text_or(loader, object, key, "");
    if (!*relative)
        return NULL;
    Path path = path_join(loader->folder.text, relative);
    return arena_string(loader->memory, path.text);
}

const void *ldtk_uid(Loader *loader, const cJSON *object, const char *key, Table definitions) {
    if (!ldtk_member(object, key))
        return NULL;
    return table_find(definitions, (uint64_t)ldtk_int(loader, object, key, INT32_MIN, INT32_MAX));
}
