// What guides the player without words: keys shown in the world, and the dotted line of his air.
#ifndef VIEW_PROMPTS_H
#define VIEW_PROMPTS_H

#include "view/shot.h"

void prompts_draw(const Shot *shot, const Entity *prompt, Rect box);
void prompts_draw_air(const Shot *shot);

#endif
