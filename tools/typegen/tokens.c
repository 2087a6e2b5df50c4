#include "tools/typegen/tokens.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STB_C_LEXER_IMPLEMENTATION
#include <stb/stb_c_lexer.h>

enum { SOURCE_LIMIT = 16 << 20, TOKEN_LIMIT = 1 << 20 };

static char source[SOURCE_LIMIT];
static Token tokens[TOKEN_LIMIT];

static Token *lex_line(Token *last, const char *start, const char *end, const char *file, int line) {
    static char store[4096];
    stb_lexer lexer;
    stb_c_lexer_init(&lexer, start, end, store, sizeof store);
    while (last < tokens + TOKEN_LIMIT - 2 && stb_c_lexer_get_token(&lexer)) {
        int length = (int)(lexer.where_lastchar - lexer.where_firstchar) + 1;
        *++last = (Token){lexer.where_firstchar, length, lexer.token == CLEX_id, file, line};
    }
    return last;
}

const Token *tokens_read(const char *path) {
    FILE *input = fopen(path, "rb");
    if (!input || !fread(source, 1, sizeof source - 1, input)) {
        perror(path);
        exit(1);
    }
    fclose(input);

    Token *last = tokens;
    const char *file = "\"";
    int line = 1;
    for (char *start = source, *end; *start; start = end + (*end != '\0')) {
        end = start + strcspn(start, "\n");
        if (start[0] != '#') {
            last = lex_line(last, start, end, file, line++);
        } else if (start[1] == ' ') { // a marker: # 12 "file.h"
            char *rest;
            line = (int)strtol(start + 1, &rest, 10);
            file = rest + 2;
        } else {
            line++;
        }
    }
    last[1] = (Token){"", 0, false, file, line};
    tokens[0] = last[1];
    return tokens;
}

bool token_is(const Token *token, const char *text) {
    return strncmp(token->text, text, (size_t)token->length) == 0 && text[token->length] == '\0';
}

bool token_among(const Token *token, const char *words) {
    for (; words[1]; words = strchr(words + 1, ' '))
        if (strncmp(words + 1, token->text, (size_t)token->length) == 0 && words[token->length + 1] == ' ')
            return true;
    return false;
}

const Token *token_skip(const Token *token) {
    int depth = 0;
    do {
        if (!token->length)
            token_fail(token, "a declaration or a bracket is not closed");
        if (token->length == 1)
            depth += (strchr("([{", *token->text) != NULL) - (strchr(")]}", *token->text) != NULL);
        token++;
    } while (depth > 0);
    return token;
}

void token_fail(const Token *token, const char *format, ...) {
    fprintf(stderr, "%.*s:%d: error: ", (int)strcspn(token->file, "\""), token->file, token->line);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(1);
}
