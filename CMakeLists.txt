cmake_minimum_required(VERSION 3.20)
project(Nosedive VERSION 1.0.0 LANGUAGES C)

option(DEVELOPER_BUILD "Live reload, the developer tools, tests and benchmarks" ON)
option(WARNINGS_AS_ERRORS "Stop at any compiler warning" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON) # off for targets that repeat sources, which clang-tidy would check again
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
set(GENERATED "${CMAKE_BINARY_DIR}/generated")

# A file named NAME_SYSTEM.c is built for that system alone.
if(EMSCRIPTEN)
  set(OTHER_SYSTEMS "posix|linux|windows")
  include(cmake/web.cmake)
elseif(WIN32)
  set(OTHER_SYSTEMS "posix|linux|web")
  include(cmake/libraries.cmake)
  include(cmake/windows/programs.cmake)
else()
  set(OTHER_SYSTEMS "windows|web")
  include(cmake/libraries.cmake)
endif()

add_compile_options(-Wall -Wextra $<$<BOOL:${WARNINGS_AS_ERRORS}>:-Werror>)
add_compile_definitions(_GNU_SOURCE DEVELOPER_BUILD=$<BOOL:${DEVELOPER_BUILD}> GAME_VERSION="${PROJECT_VERSION}")
if(DEVELOPER_BUILD)
  add_compile_definitions(SOURCE_FOLDER="${CMAKE_SOURCE_DIR}" BUILD_FOLDER="${CMAKE_BINARY_DIR}")
endif()
include_directories(. game)

# Lists the .c files below some folders, without those of other systems, or of the developer build when it is off.
function(find_sources result)
  list(TRANSFORM ARGN APPEND "/*.c")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_SOURCE_DIR}" ${ARGN})
  list(FILTER sources EXCLUDE REGEX "/[.#]|_(${OTHER_SYSTEMS})\\.c$")
  if(EMSCRIPTEN)
    list(REMOVE_ITEM sources host/main.c host/window.c host/input.c)
  endif()
  if(NOT DEVELOPER_BUILD)
    list(FILTER sources EXCLUDE REGEX "/(dev|live)/")
  endif()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

find_sources(typegen_sources tools/typegen)
set(typegen_core arena.c error.c file.c hash.c path.c)
list(TRANSFORM typegen_core PREPEND game/engine/core/)
if(TYPEGEN) # a cross build is given one that runs here
  add_executable(typegen IMPORTED)
  set_target_properties(typegen PROPERTIES IMPORTED_LOCATION "${TYPEGEN}")
else()
  add_executable(typegen ${typegen_sources} ${typegen_core})
  set_target_properties(typegen PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(typegen SYSTEM PRIVATE "${GENERATED}/include")
endif()

file(GLOB_RECURSE rules_sources CONFIGURE_DEPENDS game/sim/*.[ch])
list(FILTER rules_sources EXCLUDE REGEX "/[.#][^/]*$")
add_custom_command(
  OUTPUT "${GENERATED}/types.c"
  COMMAND "${CMAKE_C_COMPILER}" -E -xc -std=gnu11 -DDEVELOPER_BUILD=$<BOOL:${DEVELOPER_BUILD}>
          -MD -MF "${GENERATED}/types.d" -MT "${GENERATED}/types.c" "-I${CMAKE_SOURCE_DIR}" "-I${CMAKE_SOURCE_DIR}/game"
          "${CMAKE_SOURCE_DIR}/game/types.h" -o "${GENERATED}/types.i"
  COMMAND typegen "${GENERATED}/types.i" "${GENERATED}/types.c" game/types.h
  DEPENDS typegen
  DEPFILE "${GENERATED}/types.d"
  VERBATIM)
add_custom_command(
  OUTPUT "${GENERATED}/rules_hash.c"
  COMMAND typegen --survey "${GENERATED}/rules_hash.c" game > "${GENERATED}/sources.txt"
  WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}"
  DEPENDS typegen ${rules_sources}
  VERBATIM)

# The game as ordinary objects, for the shipped build, the tools and the tests.
find_sources(game_sources game)
add_library(game_static STATIC ${game_sources} "${GENERATED}/types.c" "${GENERATED}/rules_hash.c")
target_compile_definitions(game_static PRIVATE ENGINE_HASH=0)
target_link_libraries(game_static PUBLIC support PkgConfig::CJSON m)

find_sources(host_sources host)
add_executable(nosedive ${host_sources})
target_compile_definitions(nosedive PRIVATE GAME_TITLE="Nosedive" GAME_NAME="nosedive")
target_link_libraries(nosedive PRIVATE support PkgConfig::GLFW PkgConfig::OPENAL m)

find_sources(headless_sources tools/headless)
list(FILTER headless_sources EXCLUDE REGEX "/main\\.c$")
set(folder_sources ${host_sources})
list(FILTER folder_sources INCLUDE REGEX "/folders")
add_library(headless STATIC ${headless_sources} ${folder_sources})
target_link_libraries(headless PUBLIC game_static ${OFFSCREEN_GL} Threads::Threads)
add_executable(nosedive-headless tools/headless/main.c)
target_link_libraries(nosedive-headless PRIVATE headless)

if(DEVELOPER_BUILD)
  find_sources(level_text_sources tools/level_text)
  add_executable(nosedive-level ${level_text_sources})
  target_link_libraries(nosedive-level PRIVATE headless)

  include(cmake/live.cmake)
  include(cmake/tests.cmake)
  include(cmake/examples.cmake)
else()
  target_link_libraries(nosedive PRIVATE game_static)
  set_target_properties(nosedive PROPERTIES WIN32_EXECUTABLE ON) # it opens no console
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # The archive brings its libraries in lib/. Unlike the newer RUNPATH, an RPATH also serves the libraries' own needs.
    set_target_properties(nosedive PROPERTIES BUILD_RPATH "$ORIGIN/lib")
    target_link_options(nosedive PRIVATE LINKER:--disable-new-dtags)
    include(cmake/install.cmake)
  endif()
endif()
