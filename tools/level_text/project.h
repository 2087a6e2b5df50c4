// An LDtk project as an editable JSON tree, so that whatever this tool doesn't know about is saved back untouched.
#ifndef TOOLS_LEVEL_TEXT_PROJECT_H
#define TOOLS_LEVEL_TEXT_PROJECT_H

#include "engine/core/error.h"

#include <cjson/cJSON.h>

// NOLINTNEXTLINE(bugprone-macro-parentheses): `item` is a name being declared
#define FOR_EACH(item, array) for (cJSON *item = first_item(array); item != NULL; item = item->next)

typedef struct Iid {
    char text[40];
} Iid;

// What an iid names: a level, a layer in it, or an entity on that. The rest is NULL.
typedef struct Owner {
    cJSON *level, *layer, *entity;
} Owner;

// The caller deletes the tree. Projects that the tool would damage are refused.
cJSON *project_load(const char *path, Error *error);
bool project_save(const cJSON *project, const char *path, Error *error);
bool layer_size_is_allowed(double columns, double rows, Error *error);

// `kind` is "layers", "entities", "tilesets", "enums" or "levelFields".
cJSON *project_definitions(const cJSON *project, const char *kind);
cJSON *project_layer_definition(const cJSON *project, const cJSON *layer);
Owner project_owner(const cJSON *project, const char *iid);
// An iid that is not in use. The same parent and name give the same one on every run.
Iid project_new_iid(const cJSON *project, const cJSON *parent, const char *name);

// A member that is missing or of another type reads as NULL, 0 or "".
cJSON *member(const cJSON *object, const char *key);
cJSON *first_item(const cJSON *array);
double number_of(const cJSON *value);
int int_of(const cJSON *value);
const char *text_of(const cJSON *value);
double number_at(const cJSON *object, const char *key);
int int_at(const cJSON *object, const char *key);
const char *text_at(const cJSON *object, const char *key);
bool is_set(const cJSON *object, const char *key); // there, and neither null nor false
bool text_is(const cJSON *object, const char *key, const char *text);

// The first item whose member `key` has the given value.
cJSON *find_text(const cJSON *array, const char *key, const char *text);
cJSON *find_value(const cJSON *array, const char *key, const cJSON *value);

// These add or replace a member. `put` takes the value over and returns it; NULL stands for null.
cJSON *put(cJSON *object, const char *key, cJSON *value);
void put_number(cJSON *object, const char *key, double value);
void put_text(cJSON *object, const char *key, const char *text);
void put_pair(cJSON *object, const char *key, double x, double y);
void put_copy(cJSON *object, const char *key, const cJSON *from, const char *from_key);

#endif
