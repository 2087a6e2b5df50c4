# The libraries that the project stands on. All come from the system; glad's loader is generated into the build.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(GLFW REQUIRED IMPORTED_TARGET glfw3)
pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal)
if(WIN32)
  set(OFFSCREEN_GL PkgConfig::GLFW)
else()
  pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)
  set(OFFSCREEN_GL PkgConfig::EGL)
endif()

if(NOT EXISTS "${GENERATED}/src/gl.c")
  find_program(GLAD glad REQUIRED)
  execute_process(
    COMMAND "${GLAD}" --quiet --reproducible --api gl:core=3.3 --extensions= --out-path "${GENERATED}" c
    COMMAND_ERROR_IS_FATAL ANY)
endif()

if(CMAKE_CROSSCOMPILING) # only these headers may be seen of the system's
  file(COPY /usr/include/stb DESTINATION "${GENERATED}/include")
elseif(WIN32) # MSYS2 keeps the name that Debian changes
  file(CONFIGURE OUTPUT "${GENERATED}/include/stb/stb_vorbis.h" CONTENT "#include <stb/stb_vorbis.c>\n")
endif()

# Shared in the developer build, so that GL's function pointers outlive each game library.
if(DEVELOPER_BUILD)
  set(support_kind SHARED)
endif()
add_library(support ${support_kind} cmake/support.c "${GENERATED}/src/gl.c")
target_include_directories(support SYSTEM PUBLIC "${GENERATED}/include")
target_compile_options(support PRIVATE -O2 -w -fno-sanitize=undefined)
target_link_libraries(support PRIVATE m)
