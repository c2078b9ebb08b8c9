#include "ui/widgets/popup.h"

#include <math.h>
#include <stdlib.h>

#define ITEM_HEIGHT 28.0F
#define GROUP_GAP 9.0F
#define MENU_PADDING 6.0F
#define CHECK_WIDTH 28.0F
#define WIDEST_LABEL 420.0F

enum { MAX_ITEMS = 64 };

typedef struct Entry {
    MenuItem item; /* owns its texts */
    Rect rect;     /* from the menu's corner */
} Entry;

typedef enum MenuState { MENU_OPEN, MENU_CHOSEN } MenuState;

struct UiMenu {
    UiId owner;
    MenuState state;
    Rect anchor;
    size_t current; /* `count` for none */
    size_t count;
    Entry entries[MAX_ITEMS];
};

void ui_menu_close(Ui *ui) {
    for (size_t i = 0; ui->menu && i < ui->menu->count; i++) {
        free((char *)ui->menu->entries[i].item.label);
        free((char *)ui->menu->entries[i].item.keys);
    }
    free(ui->menu);
    ui->menu = NULL;
}

void ui_menu_open(Ui *ui, UiId owner, Rect anchor, const MenuItem items[], size_t count) {
    ui_menu_close(ui);
    UiMenu *menu = ui->menu = calloc(1, sizeof *menu);
    if (!menu) {
        return;
    }
    menu->owner = owner;
    menu->anchor = anchor;
    menu->current = menu->count = MIN(count, MAX_ITEMS);
    bool copied = true;
    for (size_t i = 0; i < menu->count; i++) {
        MenuItem *item = &menu->entries[i].item;
        *item = items[i];
        item->label = span_copy(span_of(item->label));
        item->keys = span_copy(span_of(item->keys ? item->keys : ""));
        copied = copied && item->label && item->keys;
    }
    if (!copied) {
        ui_menu_close(ui);
    }
    ui_redraw_at(ui, ui->now);
}

bool ui_menu_is_open(const Ui *ui) {
    return ui->menu && ui->menu->state == MENU_OPEN;
}

bool ui_menu_chose(Ui *ui, UiId owner, size_t *index) {
    if (!ui->menu || ui->menu->state == MENU_OPEN || ui->menu->owner != owner) {
        return false;
    }
    *index = ui->menu->current;
    ui_menu_close(ui);
    ui_redraw_at(ui, ui->now);
    return true;
}

static float group_height(const UiMenu *menu, size_t first) {
    size_t end = first + 1;
    while (end < menu->count && !menu->entries[end].item.starts_group) {
        end++;
    }
    return (float)(end - first) * ITEM_HEIGHT;
}

static float item_width(Ui *ui, const MenuItem *item) {
    const float keys = text_width(ui, span_of(item->keys), text_style(ui, TEXT_SMALL));
    const float label = text_width(ui, span_of(item->label), text_style(ui, TEXT_BODY));
    return ceilf(CHECK_WIDTH + fminf(label, WIDEST_LABEL) + (keys > 0 ? keys + 3 * SPACE : 0) + 2 * SPACE);
}

/* Stacks entries from `first` in one column, and returns the first that is left for the next. */
static size_t lay_out_column(Ui *ui, UiMenu *menu, size_t first, float tallest, Point *size) {
    float width = menu->anchor.width - 2 * MENU_PADDING;
    float y = 0;
    size_t end = first;
    for (; end < menu->count; end++) {
        const bool parted = end > first && menu->entries[end].item.starts_group;
        if (end > first && y + (parted ? GROUP_GAP + group_height(menu, end) : ITEM_HEIGHT) > tallest) {
            break;
        }
        y += parted ? GROUP_GAP : 0;
        menu->entries[end].rect = (Rect){size->x, MENU_PADDING + y, 0, ITEM_HEIGHT};
        y += ITEM_HEIGHT;
        width = fmaxf(width, item_width(ui, &menu->entries[end].item));
    }
    for (size_t i = first; i < end; i++) {
        menu->entries[i].rect.width = width;
    }
    *size = (Point){size->x + width + MENU_PADDING, fmaxf(size->y, y + 2 * MENU_PADDING)};
    return end;
}

/* Returns how many columns it took. */
static int32_t lay_out_columns(Ui *ui, UiMenu *menu, float tallest, Point *size) {
    int32_t columns = 0;
    *size = (Point){MENU_PADDING, 0};
    for (size_t first = 0; first < menu->count; columns++) {
        first = lay_out_column(ui, menu, first, tallest, size);
    }
    return columns;
}

/* As few columns as fit, each as short as that number allows. */
static Point lay_out_evenly(Ui *ui, UiMenu *menu, float tallest) {
    Point size;
    const int32_t columns = lay_out_columns(ui, menu, tallest, &size);
    while (columns > 1 && lay_out_columns(ui, menu, tallest - ITEM_HEIGHT, &size) == columns &&
           tallest > 2 * ITEM_HEIGHT) {
        tallest -= ITEM_HEIGHT;
    }
    lay_out_columns(ui, menu, tallest, &size);
    return size;
}

/* On the roomier side of the anchor, unless it fits below; in several columns if it must be. */
static Rect lay_out(Ui *ui, UiMenu *menu) {
    const float below = ui->bounds.height - rect_bottom(menu->anchor) - SPACE;
    const float above = menu->anchor.y - SPACE;
    const Point size = lay_out_evenly(ui, menu, fmaxf(below, above) - 2 * MENU_PADDING);
    const float x = fmaxf(fminf(menu->anchor.x, ui->bounds.width - size.x - SPACE), 0);
    const float y = size.y <= below ? rect_bottom(menu->anchor) + 4 : menu->anchor.y - 4 - size.y;
    return (Rect){x, y, size.x, size.y};
}

static void move_current(UiMenu *menu, bool down) {
    for (size_t tries = 0; tries <= menu->count; tries++) {
        menu->current = (menu->current + (down ? 1 : menu->count)) % (menu->count + 1);
        if (menu->current < menu->count && !menu->entries[menu->current].item.disabled) {
            return;
        }
    }
    menu->current = menu->count;
}

static void draw_item(Ui *ui, const MenuItem *item, Rect rect, bool current) {
    const TextStyle style = text_colored(ui, TEXT_BODY, item->disabled ? COLOR_TEXT_DISABLED : COLOR_TEXT);
    if (current) {
        canvas_round(&ui->canvas, rect, CONTROL_RADIUS - 2, ui_color(ui, COLOR_CONTROL_HOVER));
    }
    const Rect margin = rect_cut_left(&rect, CHECK_WIDTH);
    if (item->checked) {
        ui_icon(ui, rect_centred(margin, 14, 14), &ICON_CHECK, style.color);
    }
    rect_cut_right(&rect, SPACE);
    ui_label(ui, rect, item->label, style);
    ui_label(ui, rect, item->keys,
             text_aligned(text_colored(ui, TEXT_SMALL, item->disabled ? COLOR_TEXT_DISABLED : COLOR_TEXT_DIM),
                          ALIGN_RIGHT));
}

static void run_item(Ui *ui, UiMenu *menu, size_t index, Rect box) {
    const Entry *entry = &menu->entries[index];
    const Rect rect = {box.x + entry->rect.x, box.y + entry->rect.y, entry->rect.width, entry->rect.height};
    if (entry->item.starts_group && entry->rect.y > MENU_PADDING) {
        canvas_fill(&ui->canvas, (Rect){rect.x, rect.y - (GROUP_GAP + 1) / 2, rect.width, 1},
                    ui_color(ui, COLOR_BORDER));
    }
    if (!entry->item.disabled) {
        const Interaction interaction = ui_interact(ui, ui_id_at(menu->owner, index), rect);
        if (interaction.clicked || (interaction.hovered && ui->input.kind == INPUT_MOVE)) {
            menu->current = index;
        }
        menu->state = interaction.clicked ? MENU_CHOSEN : menu->state;
    }
    draw_item(ui, &entry->item, rect, index == menu->current);
}

/* Returns false if the menu is dismissed. */
static bool take_input(Ui *ui, UiMenu *menu, Rect box) {
    if (ui_take_key(ui, "Down Tab")) {
        move_current(menu, true);
    } else if (ui_take_key(ui, "Up Shift+Tab")) {
        move_current(menu, false);
    } else if (menu->current < menu->count && ui_take_key(ui, "Enter Space")) {
        menu->state = MENU_CHOSEN;
    } else if (ui->input.kind == INPUT_PRESS && !rect_contains(box, ui->pointer)) {
        ui_use_input(ui);
        return false;
    }
    return !ui_take_key(ui, "Esc");
}

void ui_menu_run(Ui *ui) {
    UiMenu *menu = ui->menu;
    if (!menu || menu->state != MENU_OPEN) {
        ui_menu_close(ui); /* its owner has had a whole pass to ask */
        return;
    }
    ui->layer = UI_LAYER_MENU;
    const Rect box = lay_out(ui, menu);
    ui_popup_frame(ui, box, 10);
    for (size_t i = 0; i < menu->count; i++) {
        run_item(ui, menu, i, box);
    }
    if (!take_input(ui, menu, box)) {
        ui_menu_close(ui);
    }
}

bool ui_dropdown(Ui *ui, UiId id, Rect rect, const MessageId labels[], size_t count, size_t *chosen) {
    size_t picked = 0;
    const bool chose = ui_menu_chose(ui, id, &picked) && picked < count;
    *chosen = chose ? picked : *chosen;
    const Button button = {.label = *chosen < count ? ui_phrase(ui, labels[*chosen]) : "",
                           .opens_menu = true};
    if (ui_button(ui, id, rect, &button)) {
        MenuItem items[MAX_ITEMS];
        for (size_t i = 0; i < MIN(count, MAX_ITEMS); i++) {
            items[i] = (MenuItem){.label = ui_phrase(ui, labels[i]), .checked = i == *chosen};
        }
        ui_menu_open(ui, id, rect, items, count);
        if (ui->menu) {
            ui->menu->current = MIN(*chosen, ui->menu->count);
        }
    }
    return chose;
}
