#include "app/rotate/view/thumbnail.h"

#include "ui/grid/tiles.h"
#include "ui/widgets/popup.h"

#define PADDING 4.0F
#define LEAST_CAPTION_SIZE 9.0F
enum { MOST_SAMPLES = 160 }; /* along a side */

static void draw_bits(Ui *ui, Rect rect, const Thumbnail *thumbnail, Color ground) {
    const int32_t step = (MAX(thumbnail->size.x, thumbnail->size.y) + MOST_SAMPLES - 1) / MOST_SAMPLES;
    uint64_t words[MOST_SAMPLES * (MOST_SAMPLES / 64 + 1)] = {0};
    BitGrid bits = {(thumbnail->size.x + step - 1) / step, (thumbnail->size.y + step - 1) / step,
                    MOST_SAMPLES / 64 + 1, words};
    for (int32_t y = 0; y < bits.height; y++) {
        for (int32_t x = 0; x < bits.width; x++) {
            bit_grid_set(&bits, x, y, thumbnail->is_set(thumbnail->data, (Cell){x * step, y * step}));
        }
    }
    grid_draw_thumbnail(ui, rect, &bits, ground,
                        ui_color(ui, thumbnail->selected ? COLOR_ACCENT_TEXT : COLOR_TEXT_DIM));
}

static void draw_texts(Ui *ui, Rect rect, const Thumbnail *thumbnail, float side) {
    const Rect all = rect_centred(rect, side * (float)thumbnail->size.x, side * (float)thumbnail->size.y);
    for (Cell cell = {0}; cell.y < thumbnail->size.y; cell.y++) {
        for (cell.x = 0; cell.x < thumbnail->size.x; cell.x++) {
            const char *text = thumbnail->text(thumbnail->data, ui, cell);
            TextStyle style = text_aligned(
                text_colored(ui, TEXT_SMALL, thumbnail->selected ? COLOR_ACCENT_TEXT : COLOR_TEXT_DIM),
                ALIGN_CENTRE);
            style.size = MIN(style.size, side * 0.8F);
            const float width = text_width(ui, span_of(text), style);
            style.size *= width > side - 1 ? (side - 1) / width : 1;
            const Rect place = {all.x + side * (float)cell.x, all.y + side * (float)cell.y, side, side};
            ui_label(ui, rect_inset(place, -side, 0), text, style);
        }
    }
}

static void draw_picture(Ui *ui, Rect rect, const Thumbnail *thumbnail, Color ground) {
    for (size_t i = COUNT_OF(thumbnail->captions); i-- > 0;) {
        if (thumbnail->captions[i]) {
            TextStyle style = text_colored(ui, TEXT_SMALL, thumbnail->selected ? COLOR_TEXT : COLOR_TEXT_DIM);
            while (style.size > LEAST_CAPTION_SIZE &&
                   text_width(ui, span_of(thumbnail->captions[i]), style) > rect.width + PADDING) {
                style.size -= 1;
            }
            ui_label(ui, rect_inset(rect_cut_bottom(&rect, THUMBNAIL_CAPTION_HEIGHT), -2, 0),
                     thumbnail->captions[i], text_aligned(style, ALIGN_CENTRE));
        }
    }
    const float side = MIN(rect.width, rect.height) / (float)MAX(thumbnail->size.x, thumbnail->size.y);
    if (thumbnail->text) {
        draw_texts(ui, rect, thumbnail, side);
    } else {
        draw_bits(ui, rect_inset(rect, 0, thumbnail->captions[0] ? 2 : 0), thumbnail, ground);
    }
}

bool thumbnail_run(Ui *ui, UiId id, Rect rect, const Thumbnail *thumbnail) {
    const Interaction interaction = ui_interact(ui, id, rect);
    const Color ground = ui_color(ui, thumbnail->selected   ? COLOR_ACCENT_SOFT
                                      : interaction.held    ? COLOR_CONTROL_PRESSED
                                      : interaction.hovered ? COLOR_CONTROL_HOVER
                                                            : COLOR_CONTROL);
    if (ui->canvas.pixels) {
        canvas_round(&ui->canvas, rect, CONTROL_RADIUS, ground);
        draw_picture(ui, rect_inset(rect, PADDING, PADDING), thumbnail, ground);
    }
    if (thumbnail->selected) {
        canvas_outline(&ui->canvas, rect, CONTROL_RADIUS, 2, ui_color(ui, COLOR_ACCENT_TEXT));
    }
    ui_focus_ring(ui, interaction, rect, CONTROL_RADIUS);
    ui_tooltip(ui, id, rect, thumbnail->tooltip, NULL);
    return interaction.clicked;
}
