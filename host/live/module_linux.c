#include "host/live/module.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SEGMENT_LIMIT = 32, LIBRARY_SIZE_LIMIT = 1 << 30 };

typedef struct Elf {
    ElfW(Ehdr) header;
    ElfW(Phdr) segments[SEGMENT_LIMIT];
} Elf;

// A read lease is refused while the file is open for writing, and holds new writers back until it is closed.
static int open_finished(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    // The signal that announces a waiting writer must be one that is ignored.
    if (file < 0 || fcntl(file, F_SETSIG, SIGURG) != 0 || fcntl(file, F_SETLEASE, F_RDLCK) == 0 || errno != EAGAIN)
        return file;
    close(file);
    errno = EAGAIN;
    return -1;
}

bool file_is_being_written(const char *path) {
    int file = open_finished(path);
    if (file >= 0)
        close(file);
    return file < 0 && errno == EAGAIN;
}

static bool read_at(int file, void *data, size_t size, uint64_t offset) {
    return pread(file, data, size, (off_t)offset) == (ssize_t)size;
}

// The loader maps segments without looking at the file's size, and crashes on the missing pages.
static bool read_whole_elf(int file, uint64_t size, Elf *elf) {
    const ElfW(Ehdr) *header = &elf->header;
    if (header->e_phnum >= SEGMENT_LIMIT ||
        !read_at(file, elf->segments, header->e_phnum * sizeof *elf->segments, header->e_phoff))
        return false;
    for (const ElfW(Phdr) *segment = elf->segments; segment < elf->segments + header->e_phnum; segment++)
        if (segment->p_filesz > size || segment->p_offset > size - segment->p_filesz)
            return false;
    // Linkers put the section table last, so it is what a cut or half-filled file lacks.
    for (unsigned i = 1; i < header->e_shnum; i++) {
        ElfW(Shdr) section;
        if (!read_at(file, &section, sizeof section, header->e_shoff + i * sizeof section) ||
            section.sh_type == SHT_NULL || section.sh_offset > size)
            return false;
    }
    return header->e_shnum > 0;
}

// tcc doesn't say that its code needs no executable stack, and since glibc 2.41 the loader refuses it for that.
static bool declare_plain_stack(int file, off_t size, Elf *elf) {
    for (int i = 0; i < elf->header.e_phnum; i++)
        if (elf->segments[i].p_type == PT_GNU_STACK)
            return true;
    elf->segments[elf->header.e_phnum++] = (ElfW(Phdr)){.p_type = PT_GNU_STACK, .p_flags = PF_R | PF_W};
    elf->header.e_phoff = (ElfW(Off))size;
    return pwrite(file, elf->segments, sizeof elf->segments, size) > 0 &&
           pwrite(file, &elf->header, sizeof elf->header, 0) > 0;
}

static const char *fill_copy(Module *module, int file) {
    off_t size = 0;
    // Any signal, such as the watchdog's, cuts a copy short.
    while (sendfile(module->descriptor, file, &size, (size_t)(LIBRARY_SIZE_LIMIT - size)) > 0)
        continue;
    Elf elf;
    if (!read_at(module->descriptor, &elf.header, sizeof elf.header, 0) ||
        memcmp(elf.header.e_ident, ELFMAG, SELFMAG) != 0)
        return size == 0 ? "the file is empty" : "this is not a library";
    if (!read_whole_elf(module->descriptor, (uint64_t)size, &elf))
        return "the file is cut short or damaged";
    for (const ElfW(Phdr) *segment = elf.segments; segment < elf.segments + elf.header.e_phnum; segment++)
        if (segment->p_type == PT_LOAD && segment->p_flags & PF_X) {
            module->code_start = segment->p_vaddr;
            module->code_end = segment->p_vaddr + segment->p_memsz;
        }
    return declare_plain_stack(module->descriptor, size, &elf) ? NULL : strerror(errno);
}

const char *module_copy(Module *module, const char *path) {
    int file = open_finished(path);
    if (file < 0)
        return errno == EAGAIN ? "the file is still being written" : strerror(errno);
    // A file in memory leaves nothing behind, and this spelling of its path also works for gdb and addr2line.
    *module = (Module){.descriptor = memfd_create("game.so", MFD_CLOEXEC)};
    snprintf(module->copy.text, sizeof module->copy.text, "/proc/%d/fd/%d", (int)getpid(), module->descriptor);
    const char *refusal = module->descriptor < 0 ? strerror(errno) : fill_copy(module, file);
    close(file);
    return refusal;
}

const char *module_load(Module *module) {
    // uv_dlopen binds lazily, which would turn a missing symbol into a crash later.
    module->library.handle = dlopen(module->copy.text, RTLD_NOW | RTLD_LOCAL);
    if (!module->library.handle) {
        const char *cause = dlerror();
        size_t length = strlen(module->copy.text);
        return strncmp(cause, module->copy.text, length) == 0 ? cause + length + strlen(": ") : cause;
    }
    struct link_map *map;
    dlinfo(module->library.handle, RTLD_DI_LINKMAP, &map);
    module->base = map->l_addr;
    module->code_start += module->base;
    module->code_end += module->base;
    return NULL;
}

void module_close(Module *module) {
    uv_dlclose(&module->library);
    if (module->copy.text[0])
        close(module->descriptor);
    *module = (Module){0};
}
