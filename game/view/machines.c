#include "view/machines.h"

enum { GATE_OPEN_TICKS = 10, GATE_SHUT_TICKS = 4, MEDAL_SPACING = 12, RIGGING_INSET = 3 };

// The parts of a gate that stands, and of one that lies flat.
typedef struct GateParts {
    const char *track, *bars, *foot, *head;
} GateParts;

static const GateParts machines_gate_parts[] = {
    {"track", "gate", "gate_foot", "gate_head"},
    {"track_flat", "gate_flat", "gate_foot_flat", "gate_head_flat"},
};

static Sprite machines_part(const Shot *shot, const char *animation, int frame) {
    return sprite_frame(shot->gfx, SHEET_THINGS, animation, int_max(0, frame));
}

static void machines_cover(const Shot *shot, Sprite sprite, Rect area) {
    shot_fill(shot->gfx, sprite, area, (Point){area.x, area.y});
}

static void machines_medal(const Shot *shot, const Entity *source, Point at) {
    if (source->plan.glyph >= 0)
        shot_draw(shot->gfx, SHEET_THINGS, source->on ? "medal_lit" : "medal", source->plan.glyph, at);
}

void machines_mark_source(const Shot *shot, const Entity *source, Rect box) {
    machines_medal(shot, source, shot_moved(shot_foot(box), 0, 7));
}

// Returns how many entities drive this one.
static int machines_sources(const GameState *state, const Entity *driven, const Entity *sources[ENTITY_LIMIT]) {
    int count = 0;
    for (int i = 0; i < state->entity_count; i++)
        if (driven->plan.sources >> i & 1)
            sources[count++] = &state->entities[i];
    return count;
}

void machines_mark_driven(const Shot *shot, const Entity *driven, Rect box) {
    const Entity *sources[ENTITY_LIMIT];
    int count = machines_sources(shot->state, driven, sources);
    Point middle = {box.x + box.w / 2, box.y + box.h / 2};
    for (int i = 0; i < count; i++) {
        int along = (2 * i + 1 - count) * MEDAL_SPACING / 2;
        machines_medal(shot, sources[i], box.w > box.h ? shot_moved(middle, along, 0) : shot_moved(middle, 0, along));
    }
}

void machines_plate(const Shot *shot, const Entity *plate, Rect box) {
    Sprite top = machines_part(shot, plate->on ? "plate_pressed" : "plate", plate->plan.glyph);
    machines_cover(shot, top, (Rect){box.x, box.y + box.h - top.source.h, box.w, top.source.h});
    machines_mark_source(shot, plate, box);
}

static int machines_length(Rect rect, bool flat) {
    return flat ? rect.w : rect.h;
}

// The part of a gate's box from `start` to `end` along its length.
static Rect machines_span(Rect box, bool flat, int start, int end) {
    return flat ? (Rect){box.x + start, box.y, end - start, box.h} : (Rect){box.x, box.y + start, box.w, end - start};
}

void machines_gate(const Shot *shot, const Entity *gate, Rect box) {
    const Entity *sources[ENTITY_LIMIT];
    int glyph = machines_sources(shot->state, gate, sources) ? sources[0]->plan.glyph : GLYPH_COUNT - 1;
    bool flat = box.w > box.h;
    const GateParts *parts = &machines_gate_parts[flat];
    Sprite foot = machines_part(shot, parts->foot, glyph), head = machines_part(shot, parts->head, glyph);
    int length = machines_length(box, flat);
    int shut = gate->on ? length - length * int_min(gate->age, GATE_OPEN_TICKS) / GATE_OPEN_TICKS
                        : length * int_min(gate->age + 1, GATE_SHUT_TICKS) / GATE_SHUT_TICKS;
    int bars = int_max(2, shut - machines_length(foot.source, flat));
    Rect foot_area = machines_span(box, flat, bars, bars + machines_length(foot.source, flat));

    machines_cover(shot, machines_part(shot, parts->track, glyph), box);
    shot_fill(shot->gfx, machines_part(shot, parts->bars, glyph), machines_span(box, flat, 0, bars),
              (Point){foot_area.x, foot_area.y});
    machines_cover(shot, foot, foot_area);
    machines_cover(shot, head, machines_span(box, flat, 0, machines_length(head.source, flat)));
    machines_mark_driven(shot, gate, box);
}

void machines_lift(const Shot *shot, const Entity *lift, Rect box) {
    (void)lift;
    Sprite left = machines_part(shot, "deck", 0);
    int end = left.source.w;
    machines_cover(shot, machines_part(shot, "deck", 1), (Rect){box.x + end, box.y, box.w - 2 * end, box.h});
    machines_cover(shot, left, (Rect){box.x, box.y, end, box.h});
    machines_cover(shot, machines_part(shot, "deck", 2), (Rect){box.x + box.w - end, box.y, end, box.h});
}

// Where a lift's chains meet the ceiling, in world pixels.
static Point machines_hanger(const Level *level, const Entity *lift) {
    const Layer *layer = level->collision;
    Point at = {lift->plan.home.x + lift->plan.home.w / 2, lift->plan.home.y + int_min(0, lift->plan.setting)};
    while (layer && at.y > 0 &&
           layer_cell_kind(layer, floor_div(at.x - layer->offset.x, layer->grid_size),
                           floor_div(at.y - 1 - layer->offset.y, layer->grid_size)) != CELL_SOLID)
        at.y -= layer->grid_size;
    return shot_moved(at, level->bounds.x, level->bounds.y + 5);
}

void machines_rigging(const Shot *shot, const Entity *lift, Rect box) {
    Point hanger = machines_hanger(shot->level, lift);
    Sprite chain = machines_part(shot, "chain", 0), flat = machines_part(shot, "chain_flat", 0);
    int home = shot->level->bounds.y + lift->plan.home.y, turn = int_abs(box.y - home);
    if (lift->plan.partner != NO_ENTITY) {
        Point other = machines_hanger(shot->level, &shot->state->entities[lift->plan.partner]);
        int middle = (hanger.x + other.x) / 2, side = int_sign(other.x - hanger.x);
        int start = hanger.x - side * (box.w / 2 - RIGGING_INSET);
        shot_fill(shot->gfx, flat, (Rect){int_min(start, middle), hanger.y - 3, int_abs(middle - start), 3},
                  (Point){-side * box.y, hanger.y - 3});
        machines_cover(shot, chain, (Rect){middle - 1, hanger.y - 3, 3, other.y - hanger.y});
        if (other.y != hanger.y)
            shot_draw(shot->gfx, SHEET_THINGS, "wheel", turn, (Point){middle, hanger.y - 1});
    }
    for (int side = 0; side < 2; side++) {
        int x = side ? box.x + box.w - RIGGING_INSET : box.x + RIGGING_INSET;
        shot_draw(shot->gfx, SHEET_THINGS, "stop", 0, (Point){x, home});
        shot_draw(shot->gfx, SHEET_THINGS, "stop", 0, (Point){x, home + lift->plan.setting});
        shot_fill(shot->gfx, chain, (Rect){x - 1, hanger.y, 3, box.y - hanger.y}, (Point){x - 1, box.y});
        shot_draw(shot->gfx, SHEET_THINGS, "wheel", turn, (Point){x, hanger.y});
    }
}
