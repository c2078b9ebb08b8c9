#include "app/rotate/view/source_panel.h"

#include "app/rotate/dialogs/size.h"
#include "app/rotate/view/thumbnail.h"
#include "ui/widgets/panel.h"

#define PICTURE_HEIGHT 48.0F
#define DROPDOWN_WIDTH 128.0F
enum { LAYOUTS_ACROSS = 3, LAYOUTS_AT_FIRST = 6 };

typedef struct LaidOutBytes {
    ArrayLayout layout;
    Span bytes;
} LaidOutBytes;

static bool bit_is_set(const void *data, Cell cell) {
    const LaidOutBytes *array = data;
    return array_layout_get(array->layout, array->bytes, cell);
}

static void run_layout(Editing *editing, Ui *ui, Rect rect, size_t index) {
    static const MessageId uses[PACKING_COUNT] = {
        PHRASE("Rows, leftmost cell in the high bit, as for Adafruit GFX"),
        PHRASE("Rows, leftmost cell in the low bit, as for XBM and u8g2"),
        PHRASE("Pages, top cell in the low bit, as in an SSD1306"),
        PHRASE("Pages, top cell in the high bit")};
    const FigureFile *file = &editing_figure(editing)->source->file;
    const ArrayLayout layout = editing_figure(editing)->source->layouts.items[index];
    const LaidOutBytes array = {layout, buffer_span(&file->arrays.items[file->array_index].bytes)};
    const Thumbnail thumbnail = {
        .size = {layout.width, layout.height},
        .is_set = bit_is_set,
        .data = &array,
        .captions = {SAY(ui, "{0}×{1}", layout.width, layout.height), PACKING_NAMES[layout.packing]},
        .tooltip = ui_phrase(ui, uses[layout.packing]),
        .selected = layout.width == file->array_layout.width && layout.height == file->array_layout.height &&
                    layout.packing == file->array_layout.packing,
    };
    if (thumbnail_run(ui, ui_id_at(ui_id("rotate.layout"), index), rect, &thumbnail)) {
        editing_read_as(editing, layout);
    }
}

static void run_layouts(SourcePanel *panel, Editing *editing, Ui *ui, Rect *column) {
    const size_t count = editing_figure(editing)->source->layouts.count;
    Rect row = {0};
    for (size_t i = 0; i < (panel->shows_all_layouts ? count : MIN(count, LAYOUTS_AT_FIRST)); i++) {
        if (i % LAYOUTS_ACROSS == 0) {
            row = rect_cut_top(column, PICTURE_HEIGHT + 2 * THUMBNAIL_CAPTION_HEIGHT + SPACE);
            rect_cut_top(column, THUMBNAIL_GAP);
        }
        run_layout(editing, ui, rect_part(row, (int32_t)(i % LAYOUTS_ACROSS), LAYOUTS_ACROSS, THUMBNAIL_GAP),
                   i);
    }
    row = rect_next_row(column, CONTROL_HEIGHT);
    const Button more = {.label = panel->shows_all_layouts ? SAY(ui, "Fewer") : SAY(ui, "Show more"),
                         .disabled = count <= LAYOUTS_AT_FIRST};
    if (ui_button(ui, ui_id("rotate.all-layouts"), rect_part(row, 0, 2, SPACE), &more)) {
        panel->shows_all_layouts = !panel->shows_all_layouts;
    }
    if (ui_button(ui, ui_id("rotate.other-layout"), rect_part(row, 1, 2, SPACE),
                  &(Button){.label = SAY(ui, "Other size…")})) {
        array_layout_dialog_show(editing);
    }
}

/* A file may hold thousands, as a font does, so they are stepped through and not listed. */
static void run_array_choice(Editing *editing, Ui *ui, Rect *column) {
    const FigureFile *file = &editing_figure(editing)->source->file;
    const size_t number = file->array_index + 1;
    Rect row = rect_next_row(column, CONTROL_HEIGHT);
    const Button previous = {
        .icon = &ICON_PREVIOUS, .disabled = number == 1, .tooltip = SAY(ui, "Previous array")};
    const Button next = {
        .icon = &ICON_NEXT, .disabled = number == file->arrays.count, .tooltip = SAY(ui, "Next array")};
    const bool back =
        ui_button(ui, ui_id("rotate.previous-array"), rect_cut_left(&row, CONTROL_HEIGHT), &previous);
    const bool forward =
        ui_button(ui, ui_id("rotate.next-array"), rect_cut_right(&row, CONTROL_HEIGHT), &next);
    ui_label(ui, rect_inset(row, SPACE / 2, 0),
             SAY(ui, "{0} of {1}: {2}", number, file->arrays.count, file->style.label.name),
             text_aligned(text_style(ui, TEXT_BODY), ALIGN_CENTRE));
    if (back || forward) {
        editing_read_again(editing, (FigureRequest){.array_number = back ? number - 1 : number + 1});
    }
}

static void run_packing(Editing *editing, Ui *ui, Rect *column) {
    FigureStyle *style = editing_style(editing);
    size_t packing = style->packing;
    const Rect place = ui_labelled_row(ui, column, SAY(ui, "Write as"), DROPDOWN_WIDTH);
    if (ui_dropdown(ui, ui_id("rotate.packing"), place, PACKING_NAMES, PACKING_COUNT, &packing)) {
        style->packing = (Packing)packing;
        document_edited(editing->document);
    }
}

/* The picture is read again once the slider is let go. */
static void run_threshold(SourcePanel *panel, Editing *editing, Ui *ui, Rect *column) {
    const UiId id = ui_id("rotate.threshold");
    ui_heading(ui, column, SAY(ui, "Picture with shades"));
    ui_fact(ui, column, SAY(ui, "Threshold"), SAY(ui, "{0} of 255", panel->threshold));
    panel->threshold_moved |=
        ui_slider(ui, id, rect_next_row(column, CONTROL_HEIGHT - SPACE), 1, 255, &panel->threshold);
    if (panel->threshold_moved && !(ui->buttons & MOUSE_LEFT)) {
        panel->threshold_moved = false;
        editing_read_again(editing, (FigureRequest){.threshold = panel->threshold});
    }
}

void source_panel_run(SourcePanel *panel, Editing *editing, Ui *ui, Rect *column) {
    const FigureFile *file = &editing_figure(editing)->source->file;
    const bool is_array = file->style.format == FORMAT_BYTE_ARRAY;
    if (file->threshold > 0) {
        run_threshold(panel, editing, ui, column);
    }
    if (is_array || file->arrays.count > 1) {
        ui_heading(ui, column,
                   is_array && file->arrays.count > 0 ? SAY(ui, "Byte array: pick the right reading")
                                                      : SAY(ui, "Byte array"));
    }
    if (file->arrays.count > 1) {
        run_array_choice(editing, ui, column);
    }
    if (is_array && file->arrays.count > 0) {
        run_layouts(panel, editing, ui, column);
    }
    if (is_array) {
        run_packing(editing, ui, column);
    }
    /* Not as a notice, which would lie over the figure that it speaks of. */
    if (file->notice.id) {
        ui_card(ui, column, &(Card){.tone = TONE_ACCENT, .text = ui_say(ui, file->notice)});
    }
}
