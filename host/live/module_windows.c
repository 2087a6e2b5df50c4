#include "host/live/module.h"

#include <windows.h>

#include <fcntl.h>
#include <imagehlp.h>
#include <io.h>
#include <share.h>
#include <stdio.h>

enum { COPY_LIMIT = 64 };

// Windows refuses to open a file for those who won't share it with its writer.
bool file_is_being_written(const char *path) {
    HANDLE file = CreateFileA(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

// The linker writes the checksum last, so it is wrong in a cut or half-filled file.
static const char *check_copy(Module *module) {
    DWORD size = (DWORD)_filelength(module->descriptor), stated, found;
    if (size == 0)
        return "the file is empty";
    HANDLE mapping = CreateFileMappingA((HANDLE)_get_osfhandle(module->descriptor), NULL, PAGE_READONLY, 0, 0, NULL);
    void *bytes = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0);
    const IMAGE_NT_HEADERS *header = bytes ? CheckSumMappedFile(bytes, size, &stated, &found) : NULL;
    if (header) {
        module->code_start = header->OptionalHeader.BaseOfCode;
        module->code_end = module->code_start + header->OptionalHeader.SizeOfCode;
        module->base = -header->OptionalHeader.ImageBase; // addr2line counts from where the linker put it
    }
    UnmapViewOfFile(bytes);
    CloseHandle(mapping);
    return !header ? "this is not a library" : stated != found ? "the file is cut short or damaged" : NULL;
}

// A copy that some game is using can't be overwritten, so the first name that takes the file is free.
const char *module_copy(Module *module, const char *path) {
    if (file_is_being_written(path))
        return "the file is still being written";
    for (int i = 0; i < COPY_LIMIT; i++) {
        *module = (Module){.descriptor = -1};
        snprintf(module->copy.text, sizeof module->copy.text, "%s/running-%d.dll", folders_executable().text, i);
        if (CopyFileA(path, module->copy.text, FALSE))
            module->descriptor = _sopen(module->copy.text, O_RDONLY | O_BINARY | O_NOINHERIT, SH_DENYWR);
        if (module->descriptor >= 0)
            return check_copy(module);
    }
    *module = (Module){0};
    return uv_strerror(uv_translate_sys_error((int)GetLastError()));
}

const char *module_load(Module *module) {
    // Otherwise Windows shows a box for a bad file, and waits.
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, NULL);
    if (uv_dlopen(module->copy.text, &module->library) != 0)
        return uv_dlerror(&module->library);
    uintptr_t start = (uintptr_t)module->library.handle;
    module->base += start;
    module->code_start += start;
    module->code_end += start;
    return NULL;
}

void module_close(Module *module) {
    uv_dlclose(&module->library);
    if (module->copy.text[0])
        close(module->descriptor);
    *module = (Module){0};
}
