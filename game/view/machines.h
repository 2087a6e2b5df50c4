// The looks of plates, gates and lifts, which stretch to any size, and the glyphs that show what drives what.
#ifndef VIEW_MACHINES_H
#define VIEW_MACHINES_H

#include "view/stage.h"

void machines_plate(const Stage *stage, const Entity *plate, Rect box);
void machines_gate(const Stage *stage, const Entity *gate, Rect box);
void machines_lift(const Stage *stage, const Entity *lift, Rect box);
void machines_rigging(const Stage *stage, const Entity *lift, Rect box);

// A source's glyph, in the floor under it.
void machines_mark_source(const Stage *stage, const Entity *source, Rect box);
// The glyphs of an entity's sources, in a line along the middle of `box`.
void machines_mark_driven(const Stage *stage, const Entity *driven, Rect box);

#endif
