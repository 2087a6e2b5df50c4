// Where an auto-layer rule applies: its cell filter, its chance and its pattern.
#ifndef TOOLS_LEVEL_TEXT_PATTERN_H
#define TOOLS_LEVEL_TEXT_PATTERN_H

#include "engine/core/geometry.h"
#include "tools/level_text/project.h"

enum { PATTERN_SIZE_LIMIT = 9, FLIP_X = 1, FLIP_Y = 2 };

// The IntGrid that rules read.
typedef struct SourceGrid {
    int columns, rows;
    const int *cells;
    const cJSON *value_definitions;
} SourceGrid;

typedef struct PatternEntry {
    Point offset;
    int wanted;
} PatternEntry;

typedef struct Pattern {
    PatternEntry entries[PATTERN_SIZE_LIMIT * PATTERN_SIZE_LIMIT]; // only those that ask for something
    int entry_count, radius;
    int flips; // the mirror images that are tried too
    bool sees_outside;
    int outside_value;
    Point modulo, offset;
    bool shifts_rows, shifts_columns; // the two checker modes
    double chance;
    int seed;
} Pattern;

bool pattern_read(Pattern *pattern, const cJSON *rule, int layer_seed, Error *error);
bool pattern_matches(const Pattern *pattern, const SourceGrid *grid, Point cell, int flips);
// The editor's random number for a cell, from 0 to count - 1.
int pattern_random(int seed, Point cell, int count);

#endif
