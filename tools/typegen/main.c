// Writes what engine/core/types.h declares, from the preprocessed `types.h` of a game.
//
// It only reads names and shapes. Sizes, offsets and enum values are written as C expressions, so the compiler of each
// target does the arithmetic. What it can't describe is an error, never left out.
#include "engine/core/reflect.h"
#include "tools/typegen/declarations.h"
#include "tools/typegen/survey.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_SIZE = 512 };

typedef struct Node {
    const char *kind;
    const Token *name;    // NULL for an array's item
    char path[PATH_SIZE]; // from the root, such as .entities[0].x
    int parent, first_child, count;
} Node;

static Node nodes[TYPE_NODE_LIMIT];
static int node_count;

static int add_node(int parent, const Token *name, const Token *place) {
    if (node_count == TYPE_NODE_LIMIT)
        token_fail(place, "the type has more than %d fields and enum names", TYPE_NODE_LIMIT);
    Node node = {.name = name, .parent = parent};
    int length = name ? snprintf(node.path, PATH_SIZE, "%s.%.*s", nodes[parent].path, name->length, name->text)
                      : snprintf(node.path, PATH_SIZE, "%s[0]", nodes[parent].path);
    if (length >= PATH_SIZE || (name && name->length >= TYPE_NAME_SIZE))
        token_fail(place, "the name is longer than %d letters, or nested too deeply", TYPE_NAME_SIZE - 1);
    if (!nodes[parent].count++)
        nodes[parent].first_child = node_count;
    nodes[node_count] = node;
    return node_count++;
}

static _Noreturn void refuse(int index, const Token *place, const char *what) {
    token_fail(place, "'%s' is %s, which can't be kept across a reload; use numbers, enums, arrays and structs",
               nodes[index].path + 1, what);
}

static void describe(int index, Declaration declaration, const Token *place);

static void describe_struct(int index, const Token *body) {
    Declaration *fields = calloc(TYPE_NODE_LIMIT, sizeof *fields);
    int count = 0;
    for (const Token *token = body + 1; !token_is(token, "}");) {
        if (token_is(token, ";"))
            token++;
        else if (token_is(token, "_Static_assert"))
            token = token_skip(token + 1);
        else if (token_is(token, "extern")) // what glibc makes of a _Static_assert for tcc
            token_fail(token, "this compiler takes no _Static_assert inside a struct; move it below");
        else
            token = read_declarations(token, fields, &count, TYPE_NODE_LIMIT);
    }
    for (int i = 0; i < count; i++) {
        if (!fields[i].name->is_name)
            token_fail(fields[i].specifier, "a field needs a name to be kept across a reload");
        add_node(index, fields[i].name, fields[i].name);
    }
    nodes[index].kind = "STRUCT";
    for (int i = 0; i < count; i++)
        describe(nodes[index].first_child + i, fields[i], fields[i].name);
    free(fields);
}

static void describe_enum(int index, const Token *body) {
    nodes[index].kind = "ENUM";
    for (const Token *token = body; !token_is(token, "}"); token = token == body ? token + 1 : token_skip(token))
        if ((token == body || token_is(token, ",")) && token[1].is_name)
            nodes[add_node(index, token + 1, token + 1)].kind = "CONSTANT";
}

static const char *basic_kind(int index, const Token *token, const Token *place) {
    const char *kind = "INT", *sign = NULL;
    bool is_long = false;
    for (; is_basic_word(token); token = skip_qualifiers(token + 1)) {
        is_long |= token_is(token, "long");
        if (token_among(token, " signed unsigned "))
            sign = token_is(token, "signed") ? "INT" : "UINT";
        else if (token_among(token, " char _Bool float double "))
            kind = token_is(token, "char") ? "CHAR" : token_is(token, "_Bool") ? "BOOL" : "FLOAT";
    }
    if (is_long && strcmp(kind, "FLOAT") == 0)
        refuse(index, place, "a long double");
    return sign ? sign : kind;
}

static void describe(int index, Declaration declaration, const Token *place) {
    const Token *specifier = skip_qualifiers(declaration.specifier);
    if (declaration.is_pointer || token_is(declaration.suffix, "("))
        refuse(index, place, "a pointer");
    if (token_is(declaration.suffix, ":"))
        refuse(index, place, "a bit-field");
    if (token_is(specifier, "union"))
        refuse(index, place, "a union");

    if (token_is(declaration.suffix, "[")) {
        if (token_is(declaration.suffix + 1, "]"))
            refuse(index, place, "an array without a length");
        nodes[index].kind = "ARRAY";
        declaration.suffix = token_skip(declaration.suffix);
        describe(add_node(index, NULL, place), declaration, place);
    } else if (token_is(specifier, "struct")) {
        describe_struct(index, find_body(specifier));
    } else if (token_is(specifier, "enum")) {
        describe_enum(index, find_body(specifier));
    } else if (is_basic_word(specifier)) {
        nodes[index].kind = basic_kind(index, specifier, place);
    } else {
        const Declaration *meaning = find_typedef(specifier);
        if (!meaning)
            token_fail(specifier, "unknown type '%.*s'", specifier->length, specifier->text);
        describe(index, *meaning, place);
    }
}

static void write_node(FILE *out, const char *root, int index) {
    const Node *node = &nodes[index];
    int name_length = node->name ? node->name->length : 0;
    const char *name = node->name ? node->name->text : "";
    fprintf(out, "    {.name = \"%.*s\", .kind = TYPE_%s", name_length, name, node->kind);
    if (strcmp(node->kind, "CONSTANT") == 0) {
        fprintf(out, ", .value = %.*s},\n", name_length, name);
        return;
    }
    if (index == 0) {
        fprintf(out, ", .size = sizeof(%s), .span = %d", root, node_count);
    } else {
        fprintf(out, ", .size = sizeof(((%s *)0)->%s)", root, node->path + 1);
        if (node->name)
            fprintf(out, ", .offset = offsetof(%s, %s)", root, node->path + 1);
        if (node->name && node->parent)
            fprintf(out, " - offsetof(%s, %s)", root, nodes[node->parent].path + 1);
    }
    if (strcmp(node->kind, "ARRAY") == 0)
        fprintf(out, ", .count = sizeof(((%s *)0)->%s) / sizeof(((%s *)0)->%s[0])", root, node->path + 1, root,
                node->path + 1);
    else
        fprintf(out, ", .count = %d", node->count);
    fprintf(out, ", .first_child = %d},\n", node->count ? node->first_child - index : 0);
}

static void write_table(FILE *out, const char *root) {
    const Declaration *declaration = find_root(root);
    nodes[0] = (Node){.name = declaration->name};
    node_count = 1;
    describe(0, *declaration, declaration->name);
    fprintf(out, "\nconst Type type_of_%s[] = {\n", root);
    for (int i = 0; i < node_count; i++)
        write_node(out, root, i);
    fputs("};\n", out);
}

static void write_tables(FILE *out, const char *preprocessed, const char *header) {
    declarations_open(preprocessed);
    fprintf(out, "#include \"engine/core/types.h\"\n#include \"%s\"\n", header);
    write_table(out, "GameState");
    write_table(out, "Shell");
    write_table(out, "Session");
}

// The hash of the rules changes with every save and the tables seldom, so each has a file of its own.
int main(int count, char **words) {
    if (count != 4) {
        fputs("Usage: typegen PREPROCESSED.i OUT.c HEADER_TO_INCLUDE\n       typegen --survey OUT.c GAME_FOLDER\n",
              stderr);
        return 2;
    }
    FILE *out = fopen(words[2], "wb");
    if (!out) {
        perror(words[2]);
        return 1;
    }
    if (strcmp(words[1], "--survey") == 0)
        fprintf(out, "const unsigned long long rules_hash = %lluull;\n", survey_sources(words[3]));
    else
        write_tables(out, words[1], words[3]);
    return fclose(out) != 0;
}
