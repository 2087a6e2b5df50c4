#include "tools/level_text/entities.h"
#include "tools/level_text/fields.h"
#include "tools/level_text/level.h"
#include "tools/level_text/line.h"
#include "tools/level_text/text.h"

static void print_layer_line(FILE *out, const cJSON *project, const cJSON *layer) {
    const cJSON *groups = member(project_layer_definition(project, layer), "autoRuleGroups");
    fprintf(out, "\nlayer %s", text_at(layer, "__identifier"));
    if (is_set(layer, "overrideTilesetUid"))
        fprintf(out, " tileset=%s", text_at(layer_tileset(project, layer), "identifier"));
    const char *before = " rules=[";
    FOR_EACH(uid, member(layer, "optionalRules")) {
        if (!find_value(groups, "uid", uid))
            continue;
        fputs(before, out);
        line_print_value(out, text_at(find_value(groups, "uid", uid), "name"));
        before = " ";
    }
    fputs(before[1] ? "\n" : "]\n", out);
}

static void print_legend(FILE *out, const cJSON *definition, int columns) {
    fputs("// . empty", out);
    FOR_EACH(value, member(definition, "intGridValues")) {
        char symbol = layer_symbol(definition, int_at(value, "value"));
        if (symbol)
            fprintf(out, "   %c %s", symbol, text_at(value, "identifier"));
    }
    fputs("\n//", out);
    for (int column = 10; column < columns; column += 10)
        fprintf(out, "%*s%-3d", column == 10 ? 8 : 7, "", column % 1000);
    fputc('\n', out);
}

static bool print_grid(FILE *out, const cJSON *definition, const cJSON *layer, Error *error) {
    int columns = int_at(layer, "__cWid"), index = 0;
    print_legend(out, definition, columns);
    FOR_EACH(value, member(layer, "intGridCsv")) {
        char symbol = layer_symbol(definition, int_of(value));
        if (!symbol)
            return error_set(error, "layer %s: the value %d has no symbol", text_at(layer, "__identifier"),
                             int_of(value));
        fputc(symbol, out);
        if (++index % columns == 0)
            fprintf(out, " // %d\n", index / columns - 1);
    }
    return true;
}

static bool print_layers(FILE *out, const cJSON *project, const cJSON *level, const cJSON *labels, Error *error) {
    FOR_EACH(layer, member(level, "layerInstances")) {
        if (text_is(layer, "__type", "Tiles"))
            continue;
        print_layer_line(out, project, layer);
        FOR_EACH(entity, member(layer, "entityInstances")) {
            entity_print(out, project, layer, entity, labels);
        }
        if (text_is(layer, "__type", "IntGrid") &&
            !print_grid(out, project_layer_definition(project, layer), layer, error))
            return error_within(error, "%s", text_at(level, "identifier"));
    }
    return true;
}

bool text_print(FILE *out, const cJSON *project, const cJSON *level, Error *error) {
    cJSON *labels = entities_label(level);
    fprintf(out, "level %s %d,%d %dx%d", text_at(level, "identifier"), int_at(level, "worldX"), int_at(level, "worldY"),
            int_at(level, "pxWid"), int_at(level, "pxHei"));
    if (is_set(level, "bgColor"))
        fprintf(out, " %s", text_at(level, "bgColor"));
    fields_print(out, level, labels);
    fputc('\n', out);
    bool printed = print_layers(out, project, level, labels, error);
    cJSON_Delete(labels);
    return printed;
}
