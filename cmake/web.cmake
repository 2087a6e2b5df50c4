# The browser build, with Emscripten. It brings GL and OpenAL; cJSON is compiled from the source in CJSON_SOURCE.

# Only these headers may be seen of the system's.
find_path(STB_HEADERS stb_image.h PATHS /usr/include/stb NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(COPY "${STB_HEADERS}" DESTINATION "${GENERATED}/include")
file(COPY "${CJSON_SOURCE}/cJSON.h" DESTINATION "${GENERATED}/include/cjson")

add_library(support STATIC cmake/support.c "${CJSON_SOURCE}/cJSON.c")
target_include_directories(support SYSTEM PUBLIC "${GENERATED}/include")
target_compile_options(support PRIVATE -w)
foreach(name PkgConfig::CJSON PkgConfig::GLFW PkgConfig::OPENAL Threads::Threads)
  add_library(${name} INTERFACE IMPORTED)
endforeach()

# EM_ASM is a GNU extension.
add_compile_options(-Wno-dollar-in-identifier-extension)
add_link_options(-sALLOW_MEMORY_GROWTH=1 -sINITIAL_MEMORY=64MB -sMAX_WEBGL_VERSION=2 -sMIN_WEBGL_VERSION=2)

function(finish_web_targets)
  target_link_options(nosedive PRIVATE -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=FS -lopenal
                      "--preload-file=${WEB_DATA}@/")
  file(GLOB_RECURSE data "${WEB_DATA}/*")
  set_target_properties(nosedive PROPERTIES LINK_DEPENDS "${data}")
  target_link_options(nosedive-headless PRIVATE -sENVIRONMENT=node -sNODERAWFS=1 -sEXIT_RUNTIME=1)
endfunction()
cmake_language(DEFER CALL finish_web_targets)
