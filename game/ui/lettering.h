// The interface's text: its colours, its shadow and its words for times and levels.
#ifndef UI_LETTERING_H
#define UI_LETTERING_H

#include "engine/gfx/gfx.h"
#include "ui/bindings.h"

#define LETTER_PLAIN 0xfbe0acffu
#define LETTER_CHOSEN 0xfcc044ffu
#define LETTER_QUIET 0x83969cffu
#define LETTER_FAINT 0x586b7cffu
#define LETTER_RULE 0x3c4a60ffu
#define LETTER_BAND 0x2a334affu
#define LETTER_INK 0x0c0a16ffu
#define LETTER_SHADE 0x160c34b8u

enum { TICKS_PER_HOUR = 3600 * TICKS_PER_SECOND };

// `at` is the left end, the middle or the right end of the line's top edge. Each returns the width.
int letter_left(Gfx *gfx, Point at, Color color, const char *text);
int letter_centred(Gfx *gfx, Point at, Color color, const char *text);
int letter_right(Gfx *gfx, Point at, Color color, const char *text);

// As 12:34.56, with hours in front when there are any.
Label time_label(uint32_t ticks);
// Chamber_07 reads "Chamber 7".
Label level_label(const char *name);

#endif
