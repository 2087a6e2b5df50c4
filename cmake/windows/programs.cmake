# What every Windows program gets: the icon, the manifest that makes paths UTF-8, and as much stack as on Linux.

# windres can't take a path with spaces, so it runs beside its files.
find_program(WINDRES NAMES ${CMAKE_RC_COMPILER} windres REQUIRED)
set(resources "${GENERATED}/resources.o")
add_custom_command(
  OUTPUT "${resources}"
  COMMAND "${WINDRES}" program.rc -O coff -o "${resources}"
  WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}/packaging/windows"
  DEPENDS packaging/windows/program.rc packaging/windows/program.manifest packaging/windows/nosedive.ico
  VERBATIM)

add_library(windows_program INTERFACE)
target_sources(windows_program INTERFACE "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${resources}>")
target_link_libraries(windows_program INTERFACE winmm imagehlp)
target_link_options(windows_program INTERFACE LINKER:--stack,8388608)
link_libraries(windows_program)
