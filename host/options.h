// The command line.
#ifndef HOST_OPTIONS_H
#define HOST_OPTIONS_H

#include "host/game_api.h"

// Ends the process after --help and --version, and with status 2 on a wrong call.
HostOptions options_parse(int count, char **words);

#endif
