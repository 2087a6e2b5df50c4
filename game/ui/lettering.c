#include "ui/lettering.h"

#include "engine/core/text.h"

#include <ctype.h>

int letter_left(Gfx *gfx, Point at, Color color, const char *text) {
    gfx_text(gfx, (Point){at.x + 1, at.y + 1}, LETTER_INK, text);
    return gfx_text(gfx, at, color, text);
}

int letter_centred(Gfx *gfx, Point at, Color color, const char *text) {
    return letter_left(gfx, (Point){at.x - gfx_text_width(gfx, text) / 2, at.y}, color, text);
}

int letter_right(Gfx *gfx, Point at, Color color, const char *text) {
    return letter_left(gfx, (Point){at.x - gfx_text_width(gfx, text), at.y}, color, text);
}

Label time_label(uint32_t ticks) {
    Label label;
    Text text = text_in(label.text, sizeof label.text);
    uint32_t seconds = ticks / TICKS_PER_SECOND;
    if (ticks >= TICKS_PER_HOUR)
        text_add(&text, "%u:", ticks / TICKS_PER_HOUR);
    text_add(&text, "%02u:%02u.%02u", seconds / 60 % 60, seconds % 60,
             ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
    return label;
}

Label level_label(const char *name) {
    Label label;
    Text text = text_in(label.text, sizeof label.text);
    for (const char *letter = name; *letter; letter++) {
        bool padding = letter > name && letter[-1] == '_' && letter[0] == '0' && isdigit((unsigned char)letter[1]);
        if (!padding)
            text_add(&text, "%c", *letter == '_' ? ' ' : *letter);
    }
    return label;
}
