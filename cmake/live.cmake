# The reloadable library, and what the host needs to rebuild it. live.sh does the building.

pkg_check_modules(UV REQUIRED IMPORTED_TARGET libuv)

find_program(TCC tcc)
if(TCC AND NOT WIN32)
  set(LIVE_COMPILER tcc)
else()
  set(LIVE_COMPILER "${CMAKE_C_COMPILER}")
endif()

# Makes `host` run and rebuild NAME.so or NAME.dll, from game/engine and the sources in `folder`. NAME is also the target.
function(add_live_library name host folder)
  get_directory_property(definitions COMPILE_DEFINITIONS)
  # The game needs neither kind, and GNU's extensions make the system's headers slower to read.
  list(FILTER definitions EXCLUDE REGEX "_FOLDER=|_GNU_SOURCE")
  list(TRANSFORM definitions PREPEND -D)
  list(JOIN definitions " " flags)
  list(JOIN CJSON_LDFLAGS " " libraries)
  set(library "${name}${CMAKE_SHARED_LIBRARY_SUFFIX}")
  set(settings "${CMAKE_BINARY_DIR}/${name}.settings")
  file(GENERATE OUTPUT "${settings}" CONTENT "game='${folder}'
typegen='$<TARGET_FILE:typegen>'
generated='${GENERATED}/include'
support='$<TARGET_FILE_DIR:support>'
default_compiler='${LIVE_COMPILER}'
flags='${flags}'
libraries='${libraries} -lm'
other_systems='${OTHER_SYSTEMS}'
emulator='${CMAKE_CROSSCOMPILING_EMULATOR}'
" NEWLINE_STYLE UNIX)

  set(script "${CMAKE_SOURCE_DIR}/cmake/live.sh")
  add_custom_target(${name} ALL
    COMMAND sh "${script}" "${settings}" "${CMAKE_SOURCE_DIR}" "${CMAKE_BINARY_DIR}/${library}"
    COMMENT "Building ${library}"
    VERBATIM)
  add_dependencies(${name} typegen support)

  target_compile_definitions(${host} PRIVATE GAME_FOLDER="${folder}" GAME_LIBRARY="${library}"
                             LIVE_BUILD_SCRIPT="${script}" LIVE_BUILD_SETTINGS="${settings}")
  target_link_libraries(${host} PRIVATE PkgConfig::UV ${CMAKE_DL_LIBS})
endfunction()

add_live_library(game nosedive game)
