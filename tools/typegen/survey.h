// Lists a game's sources for the live build. One process does it several times as fast as find and cksum.
#ifndef TOOLS_TYPEGEN_SURVEY_H
#define TOOLS_TYPEGEN_SURVEY_H

// Prints "CHECKSUM PATH SIZE" for each .c and .h file of the engine and of the folder `game`, from the checkout's root.
// Hidden files and editors' backups are left out. Returns a hash of the files in the game's sim/ folder.
// Nothing reads SIZE: it keeps Windows' line end away from the path.
unsigned long long survey_sources(const char *game);

#endif
