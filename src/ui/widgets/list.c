#include "ui/widgets/list.h"

#include <math.h>

#define WHEEL_STEP 56.0F
#define BAR_WIDTH 10.0F
#define LIST_PADDING 4.0F

static float farthest_offset(const Scroll *scroll) {
    return fmaxf(scroll->content_height - scroll->frame.height, 0);
}

Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect frame) {
    scroll->frame = frame;
    scroll->offset = roundf(fmaxf(fminf(scroll->offset, farthest_offset(scroll)), 0));
    scroll->outer_clip = canvas_narrow(&ui->canvas, frame);
    scroll->first_widget = ui->widget_count;
    return (Rect){frame.x, frame.y - scroll->offset, frame.width, frame.height};
}

/* `rect` is where it now lies on screen. */
static void bring_into_view(Scroll *scroll, Rect rect) {
    scroll->offset +=
        fmaxf(rect_bottom(rect) - rect_bottom(scroll->frame), 0) - fmaxf(scroll->frame.y - rect.y, 0);
}

static void run_bar(Ui *ui, UiId id, Scroll *scroll) {
    Rect frame = scroll->frame;
    const Rect track = rect_inset(rect_cut_right(&frame, BAR_WIDTH), 0, 3);
    const float length = fmaxf(track.height * scroll->frame.height / scroll->content_height, 24);
    const float travel = fmaxf(track.height - length, 1);
    const Rect thumb = {track.x, track.y + travel * scroll->offset / farthest_offset(scroll), track.width,
                        length};
    const Interaction interaction = ui_interact_by_pointer(ui, ui_id_at(id, SIZE_MAX - 1), track);
    if (interaction.pressed) {
        scroll->grab_offset = rect_contains(thumb, ui->pointer) ? ui->pointer.y - thumb.y : length / 2;
    }
    if (interaction.held) {
        scroll->offset = (ui->pointer.y - scroll->grab_offset - track.y) / travel * farthest_offset(scroll);
    }
    const bool lit = interaction.hovered || interaction.held;
    canvas_round(&ui->canvas, rect_inset(thumb, lit ? 2 : 3, 0), BAR_WIDTH,
                 ui_color(ui, lit ? COLOR_TEXT_DIM : COLOR_TEXT_DISABLED));
}

void ui_scroll_end(Ui *ui, UiId id, Scroll *scroll, Rect column) {
    const float before = scroll->offset;
    scroll->content_height = scroll->frame.height - column.height;
    if (farthest_offset(scroll) > 0.5F) {
        run_bar(ui, id, scroll);
        if (ui->input.kind == INPUT_WHEEL && ui_is_pointing_at(ui, scroll->frame)) {
            scroll->offset -= ui->input.notches * WHEEL_STEP;
            ui_use_input(ui);
        }
    }
    for (size_t i = scroll->first_widget; ui->focus_moved && i < ui->widget_count; i++) {
        if (ui->widgets[i].id == ui->focus) {
            bring_into_view(scroll, rect_inset(ui->widgets[i].rect, 0, -SPACE));
        }
    }
    scroll->offset = roundf(fmaxf(fminf(scroll->offset, farthest_offset(scroll)), 0));
    if (scroll->offset != before) {
        ui_redraw_at(ui, ui->now);
    }
    ui->canvas.clip = scroll->outer_clip;
}

void ui_scroll_by_keys(Ui *ui, Scroll *scroll) {
    scroll->offset += WHEEL_STEP * (float)(ui_take_key(ui, "Down") - ui_take_key(ui, "Up")) +
                      scroll->frame.height * (float)(ui_take_key(ui, "PageDown") - ui_take_key(ui, "PageUp"));
}

static Rect item_rect(const ListItems *items, Rect column, size_t index) {
    return (Rect){column.x, column.y + (float)index * items->height, column.width, items->height};
}

static int64_t step_by_keys(Ui *ui, const ListItems *items, float page_height, bool focused) {
    const int64_t page = (int64_t)(page_height / items->height);
    if (!focused && !(items->takes_arrows && ui->typing)) {
        return 0;
    }
    return (ui_take_key(ui, "Down") - ui_take_key(ui, "Up")) +
           page * (ui_take_key(ui, "PageDown") - ui_take_key(ui, "PageUp")) +
           (int64_t)items->count * (ui_take_key(ui, "End") - ui_take_key(ui, "Home")) +
           (ui_take_key(ui, "Right") - ui_take_key(ui, "Left"));
}

static ListEvent run_item(Ui *ui, UiId id, Rect rect, List *list, const ListItems *items, size_t index) {
    const Interaction interaction = ui_interact_by_pointer(ui, ui_id_at(id, index), rect);
    const bool again = index == list->current && ui->input.clicks >= 2;
    if (interaction.pressed) {
        list->current = index;
    }
    if (index == list->current || interaction.hovered) {
        canvas_round(&ui->canvas, rect, CONTROL_RADIUS - 2,
                     ui_color(ui, index == list->current ? COLOR_ACCENT_SOFT : COLOR_CONTROL));
    }
    if (ui->canvas.pixels) {
        items->draw(ui, rect, index, items->data);
    }
    return !interaction.pressed ? LIST_IDLE : again ? LIST_ACTIVATED : LIST_MOVED;
}

static ListEvent run_items(Ui *ui, UiId id, List *list, const ListItems *items, Rect column) {
    ListEvent event = LIST_IDLE;
    const size_t first = (size_t)fmaxf((list->scroll.frame.y - column.y) / items->height, 0);
    for (size_t i = first;
         i < items->count && item_rect(items, column, i).y < rect_bottom(list->scroll.frame); i++) {
        const ListEvent own = run_item(ui, id, item_rect(items, column, i), list, items, i);
        event = own != LIST_IDLE ? own : event;
    }
    return event;
}

ListEvent ui_list(Ui *ui, UiId id, Rect frame, List *list, const ListItems *items) {
    canvas_round(&ui->canvas, frame, CONTROL_RADIUS, ui_color(ui, COLOR_FIELD));
    const int64_t step = step_by_keys(ui, items, frame.height, ui->focus == id);
    const int64_t wanted = MIN((int64_t)list->current + step, (int64_t)items->count - 1);
    list->current = (size_t)MAX(wanted, 0);
    if (list->is_moved) {
        list->scroll.content_height = (float)items->count * items->height;
        list->scroll.offset = (float)list->current * items->height;
        list->is_moved = false;
    }

    Rect column = ui_scroll_begin(ui, &list->scroll, rect_inset(frame, 0, LIST_PADDING));
    rect_cut_left(&column, LIST_PADDING);
    rect_cut_right(&column, farthest_offset(&list->scroll) > 0 ? BAR_WIDTH : LIST_PADDING);
    ListEvent event = run_items(ui, id, list, items, column);
    if (step != 0 && items->count > 0) {
        bring_into_view(&list->scroll, item_rect(items, column, list->current));
        event = LIST_MOVED;
    }
    rect_cut_top(&column, (float)items->count * items->height);
    ui_scroll_end(ui, id, &list->scroll, column);

    const bool by_key = ui->input.kind == INPUT_KEY;
    const Interaction whole = ui_interact(ui, id, frame);
    ui_focus_ring(ui, whole, frame, CONTROL_RADIUS);
    if (event != LIST_IDLE && step == 0 && ui->layer == UI_LAYER_DIALOG && !items->takes_arrows) {
        ui_set_focus(ui, id);
    }
    return whole.clicked && by_key && items->count > 0 ? LIST_ACTIVATED : event;
}
