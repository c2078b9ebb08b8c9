#include "app/rotate/view/bytes_panel.h"

#include "ui/widgets/panel.h"

#include <string.h>

#define CONTROL_WIDTH 144.0F
#define LINE_HEIGHT 20.0F
#define OFFSET_WIDTH 36.0F
enum { BYTES_ACROSS = 8, LINES = 8, MOST_CELLS = 1024 * 1024 };

typedef struct ShownBytes {
    BitPlaces places;
    Buffer bytes;
    bool is_pointed;
    BitAddress pointed;
} ShownBytes;

static void run_name(TextField *field, Editing *editing, Ui *ui, Rect *column) {
    const UiId id = ui_id("rotate.name");
    const char *name = editing_style(editing)->label.name;
    if (ui->focus != id && strcmp(field->text, name) != 0) {
        text_field_set(field, name);
    }
    if (ui_text_field(ui, id, ui_labelled_row(ui, column, SAY(ui, "Name"), CONTROL_WIDTH), field, "figure") ==
        FIELD_EDITED) {
        editing_set_name(editing, span_trim(span_of(field->text)));
    }
}

static void run_packing(Editing *editing, Ui *ui, Rect *column) {
    FigureStyle *style = editing_style(editing);
    size_t packing = style->packing;
    const Rect place = ui_labelled_row(ui, column, SAY(ui, "Write as"), CONTROL_WIDTH);
    if (ui_dropdown(ui, ui_id("rotate.packing"), place, PACKING_NAMES, PACKING_COUNT, &packing)) {
        style->packing = (Packing)packing;
        document_edited(editing->document);
    }
}

/* An array that is still laid out as it was read is shown in its own words. */
static BitPlaces places_of(const TurnedFigure *figure) {
    const FigureFile *file = &figure->source->file;
    const Cell size = turned_size(figure);
    const ArrayLayout layout = {size.x, size.y, file->style.packing, file->places.layout.is_table};
    const bool is_as_read = file->source && layout.packing == file->places.layout.packing;
    BitPlaces places = is_as_read ? bit_places_like(&file->places, layout) : bit_places_padded(layout, 8);
    places.start = 0;
    places.count = 1;
    return places;
}

static bool pack(const TurnedFigure *figure, ShownBytes *shown) {
    Figure flat;
    Error ignored;
    buffer_add_repeated(&shown->bytes, 0, bit_places_glyph_bytes(&shown->places));
    const bool done = !shown->bytes.failed && turned_flatten(figure, &flat, &ignored);
    if (done) {
        packing_pack(&flat.bits, &shown->places, (uint8_t *)shown->bytes.data);
        figure_free(&flat);
    }
    return done;
}

static void draw_boxed(Ui *ui, Rect rect, const char *text, bool is_lit) {
    TextStyle style =
        text_aligned(text_colored(ui, TEXT_SMALL, is_lit ? COLOR_ON_ACCENT : COLOR_TEXT), ALIGN_CENTRE);
    style.tabular = true;
    if (is_lit) {
        canvas_round(&ui->canvas, rect_inset(rect, 1, 1), 4, ui_color(ui, COLOR_ACCENT));
    }
    ui_label(ui, rect, text, style);
}

static void draw_bits(const ShownBytes *shown, Ui *ui, Rect row) {
    if (!shown->is_pointed) {
        ui_label(ui, row, SAY(ui, "Point at a cell to find its bit."), text_style(ui, TEXT_SMALL));
        return;
    }
    const size_t word = (size_t)shown->places.word_bits / 8;
    const size_t bit =
        8 * (word - 1 - shown->pointed.byte % word) + (size_t)__builtin_ctz(shown->pointed.mask);
    const Rect bits = rect_cut_right(&row, 8 * 15);
    ui_label(ui, row, SAY(ui, "[{0}], bit {1}", shown->pointed.byte / word, bit), text_style(ui, TEXT_SMALL));
    for (int32_t i = 0; i < 8; i++) {
        const bool is_set = (uint8_t)shown->bytes.data[shown->pointed.byte] & 0x80 >> i;
        draw_boxed(ui, rect_part(bits, i, 8, 0), is_set ? "1" : "0", shown->pointed.mask == 0x80 >> i);
    }
}

static void draw_line(const ShownBytes *shown, Ui *ui, Rect row, size_t first) {
    const size_t word = (size_t)shown->places.word_bits / 8;
    ui_label(ui, rect_cut_left(&row, OFFSET_WIDTH), SAY(ui, "{0}", first / word), text_style(ui, TEXT_SMALL));
    for (size_t i = first; i < MIN(first + BYTES_ACROSS, shown->bytes.size); i += word) {
        Buffer digits = {0};
        for (size_t part = 0; part < word; part++) {
            buffer_printf(&digits, "%02X", (uint8_t)shown->bytes.data[i + part]);
        }
        draw_boxed(ui, rect_part(row, (int32_t)((i - first) / word), (int32_t)(BYTES_ACROSS / word), 0),
                   ui_keep(ui, &digits), shown->is_pointed && shown->pointed.byte / word == i / word);
    }
}

/* The pointed byte's line is kept among the first few, which are in sight in the smallest window too. */
static void draw_bytes(const FigureView *view, Ui *ui, Rect *column) {
    enum { LINES_IN_SIGHT = 4 };
    const TurnedFigure *figure = editing_figure(view->editing);
    ShownBytes shown = {.places = places_of(figure)};
    const size_t lines = (bit_places_glyph_bytes(&shown.places) + BYTES_ACROSS - 1) / BYTES_ACROSS;
    Rect area = rect_next_row(column, LINE_HEIGHT * (float)(1 + MIN(lines, LINES)));
    Cell cell;
    shown.is_pointed = figure_view_pointed_cell(view, &cell);
    shown.pointed = shown.is_pointed ? bit_places_address(&shown.places, 0, cell) : shown.pointed;
    if (ui->canvas.pixels && pack(figure, &shown)) {
        const size_t first =
            lines <= LINES ? 0 : shown.pointed.byte / BYTES_ACROSS / LINES_IN_SIGHT * LINES_IN_SIGHT;
        draw_bits(&shown, ui, rect_cut_top(&area, LINE_HEIGHT));
        for (size_t line = first; line < MIN(first + LINES, lines); line++) {
            draw_line(&shown, ui, rect_cut_top(&area, LINE_HEIGHT), line * BYTES_ACROSS);
        }
    }
    buffer_free(&shown.bytes);
}

void bytes_panel_run(TextField *name, const FigureView *view, Ui *ui, Rect *column) {
    run_name(name, view->editing, ui, column);
    run_packing(view->editing, ui, column);
    const Cell size = turned_size(editing_figure(view->editing));
    if (size.x * size.y <= MOST_CELLS) {
        draw_bytes(view, ui, column);
    } else {
        ui_paragraph(ui, column, SAY(ui, "The figure has too many bytes to show."), text_style(ui, TEXT_DIM));
    }
}
