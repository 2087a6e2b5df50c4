// As much of C's grammar as it takes to follow a typedef to its fields. What is wrong is reported, and ends the
// program.
#ifndef TOOLS_TYPEGEN_DECLARATIONS_H
#define TOOLS_TYPEGEN_DECLARATIONS_H

#include "tools/typegen/tokens.h"

// `specifier name[..]`: a field or a typedef. `suffix` is the part of the declarator that is still to be read.
typedef struct Declaration {
    const Token *specifier, *name, *suffix;
    bool is_pointer;
} Declaration;

// Reads a preprocessed file, and collects its typedefs.
void declarations_open(const char *path);
// NULL when there is none.
const Declaration *find_typedef(const Token *name);
// A typedef that must be there.
const Declaration *find_root(const char *root);
// The opening brace of the struct or enum that a specifier names.
const Token *find_body(const Token *keyword);

// Reads `specifier a, *b, c[2];` into `found`, which has room for `limit`, and returns the token after it.
const Token *read_declarations(const Token *specifier, Declaration *found, int *count, int limit);
const Token *skip_qualifiers(const Token *token);
// A keyword such as `unsigned` or `char`.
bool is_basic_word(const Token *token);

#endif
