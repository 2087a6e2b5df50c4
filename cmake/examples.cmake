# Each folder in examples/ is a game of its own, on the same host and engine. None is built by default.

get_target_property(host_libraries nosedive LINK_LIBRARIES)
file(GLOB example_headers CONFIGURE_DEPENDS RELATIVE "${CMAKE_SOURCE_DIR}" examples/*/types.h)
foreach(header ${example_headers})
  get_filename_component(folder "${header}" DIRECTORY)
  get_filename_component(name "${folder}" NAME)
  add_executable(${name} EXCLUDE_FROM_ALL ${host_sources})
  target_compile_definitions(${name} PRIVATE GAME_TITLE="${name}" GAME_NAME="${name}")
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(${name} PRIVATE ${host_libraries})
  add_live_library(${name}_game ${name} "${folder}")
  set_target_properties(${name}_game PROPERTIES EXCLUDE_FROM_ALL ON)
  add_dependencies(${name} ${name}_game)

  # Gives editors and linters the example's compile commands.
  find_sources(sources "${folder}")
  add_library(${name}_objects OBJECT EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${name}_objects BEFORE PRIVATE "${folder}")
endforeach()

if(TARGET example_test)
  add_dependencies(example_test balloon)
endif()
