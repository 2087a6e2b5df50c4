// The pictures that menus and prompts are built from. They are drawn under whatever camera is set.
#ifndef VIEW_WIDGETS_H
#define VIEW_WIDGETS_H

#include "engine/gfx/gfx.h"

enum { KEY_CAP_HEIGHT = 15 };

void widget_logo(Gfx *gfx, Point centre);
// Its frame reaches a few pixels beyond `bounds`.
void widget_panel(Gfx *gfx, Rect bounds);
// A small nose that points right, with its tip at `tip`.
void widget_cursor(Gfx *gfx, Point tip, int age);
void widget_relic(Gfx *gfx, Point centre, bool found);
int widget_key_width(Gfx *gfx, const char *label);
void widget_key(Gfx *gfx, Point top_left, const char *label);
// `fade` is white, with any alpha.
void widget_key_faded(Gfx *gfx, Point top_left, const char *label, Color fade);

#endif
