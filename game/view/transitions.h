// What covers a change of scene: an iris that closes on him and opens again, or a flash. In screen pixels.
#ifndef VIEW_TRANSITIONS_H
#define VIEW_TRANSITIONS_H

#include "view/shot.h"

void transitions_draw(const Shot *shot);

#endif
