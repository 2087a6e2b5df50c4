// Where a program finds its data and keeps its saves. Paths are absolute, and `name` is the game's, in lower case.
#ifndef HOST_FOLDERS_H
#define HOST_FOLDERS_H

typedef struct HostPath {
    char text[1024];
} HostPath;

// The first of these that holds shaders/: the executable's folder, ../share/NAME as installed, and the checkout around
// build/dev or build/release. A developer build that lies elsewhere takes the checkout that it was built from.
HostPath folders_data(const char *name);
HostPath folders_join(const char *folder, const char *relative);

// Each system has its own of these.
HostPath folders_executable(void);
HostPath folders_saves(const char *name);
// Resolves links and "..". The result is empty when nothing is there.
HostPath folders_resolve(const char *path);

#endif
