// The looks of plates, gates and lifts, which stretch to any size, and the glyphs that show what drives what.
#ifndef VIEW_MACHINES_H
#define VIEW_MACHINES_H

#include "view/shot.h"

void machines_plate(const Shot *shot, const Entity *plate, Rect box);
void machines_gate(const Shot *shot, const Entity *gate, Rect box);
void machines_lift(const Shot *shot, const Entity *lift, Rect box);
void machines_rigging(const Shot *shot, const Entity *lift, Rect box);

// A source's glyph, in the floor under it.
void machines_mark_source(const Shot *shot, const Entity *source, Rect box);
// The glyphs of an entity's sources, in a line along the middle of `box`.
void machines_mark_driven(const Shot *shot, const Entity *driven, Rect box);

#endif
