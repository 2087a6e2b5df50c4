// The wanderer: a body, and a nose on a spring.
#ifndef VIEW_WANDERER_H
#define VIEW_WANDERER_H

#include "view/shot.h"

enum { NOSE_HEIGHT = 12, NOSE_REACH = 12 }; // roughly where its tip is, from his feet

typedef struct Figure {
    const char *body, *nose; // animations
    int age;
    int droop; // pixels, of the tip of his nose
    int swell; // added to the scale of his nose
    int scale;
    Color tint;
    unsigned flags;
} Figure;

// Facing right, at his usual size, with an empty nose.
Figure wanderer_figure(const char *body, int age);
void wanderer_draw_figure(Gfx *gfx, Figure figure, Point feet);

void wanderer_tick(ViewState *view, const Player *player);
void wanderer_draw(const Shot *shot);

#endif
