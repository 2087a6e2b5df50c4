#include "tools/typegen/declarations.h"

#include <string.h>

enum { DECLARATION_LIMIT = 1 << 16 };

static const Token *file_tokens;
static Declaration typedefs[DECLARATION_LIMIT];
static int typedef_count;

bool is_basic_word(const Token *token) {
    return token_among(token, " void char short int long signed unsigned float double _Bool ");
}

static bool same_name(const Token *a, const Token *b) {
    return a->length == b->length && memcmp(a->text, b->text, (size_t)a->length) == 0;
}

const Token *skip_qualifiers(const Token *token) {
    for (;;) {
        if (token_among(token, " __attribute__ __attribute _Alignas "))
            token = token_skip(token + 1);
        else if (token_among(token, " const volatile __extension__ "))
            token++;
        else
            return token;
    }
}

static const Token *skip_specifier(const Token *token) {
    token = skip_qualifiers(token);
    if (token_among(token, " struct union enum ")) {
        token = skip_qualifiers(token + 1);
        token += token->is_name;
        return skip_qualifiers(token_is(token, "{") ? token_skip(token) : token);
    }
    if (!is_basic_word(token))
        return skip_qualifiers(token_skip(token));
    while (is_basic_word(token))
        token = skip_qualifiers(token + 1);
    return token;
}

const Token *read_declarations(const Token *specifier, Declaration *found, int *count, int limit) {
    const Token *token = skip_specifier(specifier);
    do {
        if (*count == limit)
            token_fail(token, "more than %d declarations", limit);
        const Token *name = token;
        bool is_pointer = false;
        for (; token_among(name, " * ( "); name = skip_qualifiers(name + 1))
            is_pointer = true;
        found[(*count)++] = (Declaration){specifier, name, name + 1, is_pointer};
        while (!token_among(token, " , ; "))
            token = token_skip(token);
    } while (token_is(token++, ","));
    return token;
}

const Declaration *find_typedef(const Token *name) {
    for (int i = 0; i < typedef_count; i++)
        if (same_name(typedefs[i].name, name))
            return &typedefs[i];
    return NULL;
}

const Token *find_body(const Token *keyword) {
    const Token *tag = skip_qualifiers(keyword + 1);
    if (token_is(tag, "{"))
        return tag;
    for (const Token *token = file_tokens + 1; token->length; token++)
        if (same_name(token, tag) && token_is(token + 1, "{"))
            return token + 1;
    token_fail(tag, "'%.*s' is not defined", tag->length, tag->text);
}

const Declaration *find_root(const char *root) {
    Token name = {root, (int)strlen(root), true, file_tokens->file, file_tokens->line};
    const Declaration *declaration = find_typedef(&name);
    if (!declaration)
        token_fail(&name, "there is no typedef named '%s'", root);
    return declaration;
}

void declarations_open(const char *path) {
    file_tokens = tokens_read(path);
    for (const Token *token = file_tokens + 1; token->length;)
        token = token_is(token, "typedef") ? read_declarations(token + 1, typedefs, &typedef_count, DECLARATION_LIMIT)
                                           : token_skip(token);
}
