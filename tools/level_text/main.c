#include "tools/level_text/level.h"
#include "tools/level_text/rules.h"
#include "tools/level_text/text.h"

#include <string.h>

static const char USAGE[] = "Edits the levels of an LDtk 1.5 project as text.\n"
                            "\n"
                            "  nosedive-level print WORLD [LEVEL...]  print the levels, or all of them\n"
                            "  nosedive-level write WORLD FILE...     write edited text back, adding new levels\n"
                            "  nosedive-level bake WORLD              recompute every auto layer from its rules\n"
                            "  nosedive-level --help | --version\n"
                            "\n"
                            "Close the project in LDtk first: the editor overwrites changes made outside it.\n";

static bool print_levels(const cJSON *project, char **names, int count, Error *error) {
    const cJSON *levels = member(project, "levels");
    for (int i = 0; i < (count ? count : cJSON_GetArraySize(levels)); i++) {
        const cJSON *level = count ? find_text(levels, "identifier", names[i]) : cJSON_GetArrayItem(levels, i);
        if (!level)
            return error_set(error, "there is no level \"%s\"", names[i]);
        fputs(i ? "\n" : "", stdout);
        if (!text_print(stdout, project, level, error))
            return false;
    }
    return fflush(stdout) == 0 || error_set(error, "the text could not be written");
}

static bool apply_texts(cJSON *project, char **paths, int count, Error *error) {
    for (int i = 0; i < count; i++) {
        if (!text_apply(project, paths[i], error))
            return false;
    }
    return true;
}

static bool bake_levels(cJSON *project, Error *error) {
    FOR_EACH(level, member(project, "levels")) {
        if (!rules_bake(project, level, error))
            return false;
    }
    return true;
}

static bool run(const char *command, const char *path, char **arguments, int count, Error *error) {
    cJSON *project = project_load(path, error);
    if (!project)
        return false;
    bool ok;
    if (strcmp(command, "print") == 0) {
        ok = print_levels(project, arguments, count, error) || error_within(error, "%s", path);
    } else {
        ok = strcmp(command, "write") == 0 ? apply_texts(project, arguments, count, error)
                                           : bake_levels(project, error) || error_within(error, "%s", path);
        if (ok)
            levels_refresh(project);
        ok = ok && project_save(project, path, error);
    }
    cJSON_Delete(project);
    return ok;
}

int main(int argc, char **argv) {
    bool has_option = false;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0)
            return fputs(USAGE, stdout) < 0;
        if (strcmp(argv[i], "--version") == 0)
            return puts("nosedive-level " GAME_VERSION) < 0;
        has_option |= strncmp(argv[i], "--", 2) == 0;
    }
    const char *command = argc > 2 && !has_option ? argv[1] : "";
    if (strcmp(command, "print") != 0 && strcmp(command, argc > 3 ? "write" : "bake") != 0) {
        fputs(USAGE, stderr);
        return 2;
    }
    Error error;
    if (run(command, argv[2], argv + 3, argc - 3, &error))
        return 0;
    fprintf(stderr, "%s\n", error.text);
    return 1;
}
