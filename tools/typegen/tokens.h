// A preprocessed C file as a list of tokens that know which file and line they came from.
#ifndef TOOLS_TYPEGEN_TOKENS_H
#define TOOLS_TYPEGEN_TOKENS_H

#include <stdbool.h>

typedef struct Token {
    const char *text; // not terminated
    int length;
    bool is_name;
    const char *file; // up to its closing quote
    int line;
} Token;

// The list starts and ends with an empty token. Exits when the file can't be read.
const Token *tokens_read(const char *path);

bool token_is(const Token *token, const char *text);
// `words` is a list such as " const volatile ", with a space on both sides of each.
bool token_among(const Token *token, const char *words);
// The next token, or the one after the matching bracket when this one opens a bracket.
const Token *token_skip(const Token *token);
// Reports an error as compilers do, and exits.
_Noreturn void token_fail(const Token *token, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
