#include "engine/dev/state_tree.h"

#include "engine/core/hash.h"
#include "engine/core/text.h"

enum { TREE_ROW_HEIGHT = 11, TREE_INDENT = 7, TREE_ROW_LIMIT = 2048 };

typedef struct TreeRow {
    Slot slot;
    uint64_t key;
    int depth, index; // the index is -1 for a field
} TreeRow;

typedef struct TreeRows {
    TreeRow rows[TREE_ROW_LIMIT];
    int count, chosen; // `chosen` is -1 when no row is
} TreeRows;

static bool tree_folds(const Type *type) {
    return type_is_compound(type) && !type_is_text(type);
}

static int tree_open_index(const StateTree *tree, uint64_t key) {
    for (int i = 0; i < TREE_OPEN_LIMIT; i++)
        if (tree->open[i] == key)
            return i;
    return -1;
}

static void tree_set_open(StateTree *tree, uint64_t key, bool open) {
    int index = tree_open_index(tree, key);
    if (index >= 0)
        tree->open[index] = 0;
    if (open)
        tree->open[tree->open_next++ % TREE_OPEN_LIMIT] = key;
}

static TreeRow tree_child(const TreeRow *parent, uint32_t index) {
    Slot slot = slot_child(parent->slot, index);
    bool is_item = parent->slot.type->kind == TYPE_ARRAY;
    uint64_t key = hash_bytes(parent->key + (is_item ? index : 0), slot.type->name, strlen(slot.type->name));
    return (TreeRow){slot, key, parent->depth + 1, is_item ? (int)index : -1};
}

static void tree_list_children(const StateTree *tree, const TreeRow *parent, TreeRows *list) {
    for (uint32_t i = 0; i < parent->slot.type->count && list->count < TREE_ROW_LIMIT; i++) {
        TreeRow row = tree_child(parent, i);
        if (row.key == tree->chosen)
            list->chosen = list->count;
        list->rows[list->count++] = row;
        if (tree_folds(row.slot.type) && tree_open_index(tree, row.key) >= 0)
            tree_list_children(tree, &row, list);
    }
}

static void tree_list(const StateTree *tree, Slot state, TreeRows *list) {
    list->count = 0;
    list->chosen = -1;
    tree_list_children(tree, &(TreeRow){state, 0, -1, -1}, list);
}

void state_tree_reveal(StateTree *tree, Slot state, const void *data) {
    memset(tree->open, 0, sizeof tree->open);
    TreeRow row = {state, 0, -1, -1};
    for (uint32_t i = 0; tree_folds(row.slot.type) && i < row.slot.type->count; i++) {
        TreeRow child = tree_child(&row, i);
        size_t offset = (size_t)((const char *)data - (const char *)child.slot.data);
        if (offset >= child.slot.type->size)
            continue;
        tree_set_open(tree, tree->chosen = child.key, true);
        if (offset == 0 && child.slot.type->kind != TYPE_ARRAY)
            break;
        row = child;
        i = (uint32_t)-1;
    }
    TreeRows list;
    tree_list(tree, state, &list);
    tree->scroll = int_max(list.chosen - 1, 0);
}

const void *state_tree_chosen(const StateTree *tree, Slot state) {
    TreeRows list;
    tree_list(tree, state, &list);
    return list.chosen < 0 ? NULL : list.rows[list.chosen].slot.data;
}

static void tree_nudge(Slot slot, int steps) {
    Number number = slot_read(slot);
    const Type *constant = type_constant(slot.type, number_to_int(number));
    if (constant) {
        int index = floor_mod((int)(constant - type_child(slot.type, 0)) + steps, (int)slot.type->count);
        number = number_from_int(type_child(slot.type, (uint32_t)index)->value);
    } else if (slot.type->kind == TYPE_BOOL) {
        number.magnitude = !number.magnitude;
    } else {
        number = number.is_real ? number_from_real(number.real + steps)
                                : number_from_int((int64_t)((uint64_t)number_to_int(number) + (uint64_t)steps));
    }
    slot_write(slot, number);
}

static void tree_read_typing(StateTree *tree, const DevInput *dev) {
    Text typed = {tree->typed, sizeof tree->typed, strlen(tree->typed), false};
    for (int digit = 0; digit <= 9; digit++)
        for (int n = panel_take_key(dev, '0' + digit) + panel_take_key(dev, KEY_KEYPAD_0 + digit); n > 0; n--)
            text_add(&typed, "%d", digit);
    if (!typed.length && panel_take_key(dev, '-') + panel_take_key(dev, KEY_KEYPAD_MINUS))
        text_add(&typed, "-");
    if (typed.length && panel_take_key(dev, '.'))
        text_add(&typed, ".");
    if (typed.length && panel_take_key(dev, KEY_BACKSPACE))
        text_truncate(&typed, typed.length - 1);
    if (typed.length && panel_take_key(dev, KEY_ESCAPE))
        text_truncate(&typed, 0);
}

static bool tree_edit(StateTree *tree, Slot slot, bool entered, const DevInput *dev) {
    tree_read_typing(tree, dev);
    int steps = panel_take_key(dev, ']') - panel_take_key(dev, '[');
    if (steps)
        tree_nudge(slot, steps * (panel_shift_held(dev) ? 10 : 1));
    Number number;
    bool is_set = entered && type_parse(slot.type, tree->typed, &number);
    if (is_set)
        slot_write(slot, number);
    if (entered)
        tree->typed[0] = '\0';
    return steps || is_set;
}

bool state_tree_update(StateTree *tree, Slot state, Rect area, const DevInput *dev) {
    TreeRows list;
    tree_list(tree, state, &list);
    int visible = area.h / TREE_ROW_HEIGHT, chosen = list.chosen;
    int moves = panel_take_key(dev, KEY_PAGE_DOWN) - panel_take_key(dev, KEY_PAGE_UP);
    bool clicked = panel_take_click(dev, area);
    if ((clicked || moves) && list.count > 0) {
        chosen = clicked ? tree->scroll + (dev->mouse.y - area.y) / TREE_ROW_HEIGHT : chosen + moves;
        chosen = int_clamp(chosen, 0, list.count - 1);
        tree->chosen = list.rows[chosen].key;
        tree->typed[0] = '\0';
        tree->scroll = int_clamp(tree->scroll, chosen - visible + 1, chosen);
    }
    tree->scroll = int_clamp(tree->scroll - 3 * dev->input->wheel, 0, list.count - visible);
    if (chosen < 0)
        return false;

    const TreeRow *row = &list.rows[chosen];
    bool entered = panel_take_key(dev, KEY_ENTER) + panel_take_key(dev, KEY_KEYPAD_ENTER);
    if (tree_folds(row->slot.type) && (clicked || entered))
        tree_set_open(tree, row->key, tree_open_index(tree, row->key) < 0);
    return !type_is_compound(row->slot.type) && tree_edit(tree, row->slot, entered, dev);
}

// A folded struct shows its numbers when it has nothing else, like a point, or else its first field, like a kind.
static void tree_summarize(Text *text, Slot slot) {
    const Type *type = slot.type;
    if (type_is_text(type)) {
        text_add_json_string(text, slot.data, type->count);
    } else if (type->kind == TYPE_ARRAY) {
        text_add(text, "[%u]", type->count);
    } else if (type->kind == TYPE_STRUCT) {
        uint32_t shown = type->count <= 4 ? type->count : type_child(type, 0)->kind == TYPE_ENUM;
        for (uint32_t i = 0; i < shown; i++) {
            text_add(text, "%s", i ? ", " : "");
            tree_summarize(text, slot_child(slot, i));
        }
    } else {
        ValueText value = slot_format(slot);
        text_add(text, "%s", value.text);
    }
}

static void tree_draw_row(const StateTree *tree, const TreeRow *row, bool changed, Rect line, Gfx *gfx) {
    bool is_chosen = row->key == tree->chosen, is_typed = is_chosen && tree->typed[0];
    if (is_chosen)
        gfx_rect(gfx, line, PANEL_CHOSEN, 0);
    int x = line.x + 3 + row->depth * TREE_INDENT;
    if (tree_folds(row->slot.type))
        gfx_text(gfx, (Point){x, line.y - 1}, PANEL_DIM, tree_open_index(tree, row->key) >= 0 ? "-" : "+");

    char buffer[128];
    Text text = text_in(buffer, sizeof buffer);
    if (row->index >= 0)
        text_add(&text, "[%d]", row->index);
    text_add(&text, "%s", row->slot.type->name);
    x += TREE_INDENT + gfx_text(gfx, (Point){x + TREE_INDENT, line.y - 1}, OVERLAY_INK, buffer) + 6;

    text_truncate(&text, 0);
    if (is_typed)
        text_add(&text, "%s_", tree->typed);
    else
        tree_summarize(&text, row->slot);
    int right = line.x + line.w - 5;
    while (text.length && x + gfx_text_width(gfx, buffer) > right)
        text_truncate(&text, text.length - 1);
    Color color = is_typed ? PANEL_GREEN : changed ? PANEL_YELLOW : PANEL_BLUE;
    gfx_text(gfx, (Point){right - gfx_text_width(gfx, buffer), line.y - 1}, color, buffer);
    if (changed)
        gfx_rect(gfx, (Rect){line.x, line.y + 1, 1, line.h - 2}, PANEL_YELLOW, 0);
}

void state_tree_draw(const StateTree *tree, Slot state, const void *earlier, Rect area, Gfx *gfx) {
    TreeRows list;
    tree_list(tree, state, &list);
    int visible = area.h / TREE_ROW_HEIGHT;
    for (int i = tree->scroll; i < int_min(list.count, tree->scroll + visible); i++) {
        const TreeRow *row = &list.rows[i];
        const char *before = (const char *)earlier + ((char *)row->slot.data - (char *)state.data);
        Rect line = {area.x, area.y + (i - tree->scroll) * TREE_ROW_HEIGHT, area.w, TREE_ROW_HEIGHT};
        tree_draw_row(tree, row, memcmp(row->slot.data, before, row->slot.type->size) != 0, line, gfx);
    }
    if (visible > 0 && list.count > visible) {
        Rect thumb = {area.x + area.w - 2, area.y + area.h * tree->scroll / list.count, 2,
                      area.h * visible / list.count};
        gfx_rect(gfx, thumb, PANEL_DIM, 0);
    }
}
