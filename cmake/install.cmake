# `./build.sh install PREFIX`. The packages take their data from the `data` component.

install(TARGETS nosedive nosedive-headless DESTINATION bin)
install(DIRECTORY assets levels shaders DESTINATION share/nosedive COMPONENT data
        PATTERN source EXCLUDE PATTERN backups EXCLUDE)
install(FILES assets/icon.png DESTINATION share/icons/hicolor/64x64/apps RENAME nosedive.png)

# The prefix is known only when installing. A desktop entry's command is unquoted twice.
install(CODE "set(template [[${CMAKE_SOURCE_DIR}/packaging/nosedive.desktop.in]])")
install(CODE [[
  string(REGEX REPLACE "([\"`$])" "\\\\\\\\\\1" PROGRAM "${CMAKE_INSTALL_PREFIX}/bin/nosedive")
  string(REPLACE "%" "%%" PROGRAM "${PROGRAM}")
  configure_file("${template}" "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/applications/nosedive.desktop" @ONLY)
]])
