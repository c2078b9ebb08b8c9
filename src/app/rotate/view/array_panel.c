#include "app/rotate/view/array_panel.h"

#include "app/rotate/dialogs/size.h"
#include "app/rotate/view/sheet.h"
#include "app/rotate/view/thumbnail.h"
#include "core/rotate/glyph_table.h"
#include "io/figure_arrays.h"
#include "ui/widgets/panel.h"

#define PICTURE_HEIGHT 48.0F
enum { LAYOUTS_ACROSS = 3, LAYOUTS_AT_FIRST = 6, SAMPLE_WIDTH = 36, SAMPLE_HEIGHT = 26 };

/* A picture, or a few glyphs of a table with a gap between them. */
typedef struct LaidOutBytes {
    const BitPlaces *places;
    Span bytes;
    int32_t first;
    Cell count;
} LaidOutBytes;

static bool bit_is_set(const void *data, Cell cell) {
    const LaidOutBytes *array = data;
    const ArrayLayout layout = array->places->layout;
    const Cell within = {cell.x % (layout.width + 1), cell.y % (layout.height + 1)};
    const int32_t glyph =
        array->first + cell.y / (layout.height + 1) * array->count.x + cell.x / (layout.width + 1);
    return within.x < layout.width && within.y < layout.height && glyph < array->places->count &&
           bit_places_get(array->places, array->bytes, glyph, within);
}

/* In ASCII it starts at E, F and G, which look different every way up. */
static LaidOutBytes sample_of(const BitPlaces *places, Span bytes) {
    const int32_t count = places->count;
    const int32_t across = CLAMP(SAMPLE_WIDTH / (places->layout.width + 1), 1, count);
    const int32_t down = CLAMP(SAMPLE_HEIGHT / (places->layout.height + 1), 1, (count + across - 1) / across);
    return (LaidOutBytes){places, bytes, MAX(glyph_table_ascii_place(count, 'E'), 0), {across, down}};
}

static void run_layout(Editing *editing, Ui *ui, Rect rect, size_t index) {
    static const MessageId uses[PACKING_COUNT] = {
        PHRASE("Rows, leftmost cell in the high bit, as for Adafruit GFX"),
        PHRASE("Rows, leftmost cell in the low bit, as for XBM and u8g2"),
        PHRASE("Pages, top cell in the low bit, as in an SSD1306"),
        PHRASE("Pages, top cell in the high bit"),
        PHRASE("Whole columns, top cell in the high bit"),
        PHRASE("Whole columns, top cell in the low bit"),
        PHRASE("Strips 8 wide, leftmost cell in the high bit"),
        PHRASE("Strips 8 wide, leftmost cell in the low bit")};
    const FigureSource *source = editing_figure(editing)->source;
    const ArrayLayout layout = source->layouts.items[index].layout;
    const LaidOutBytes array =
        sample_of(&source->layouts.items[index], buffer_span(&figure_file_array(&source->file)->bytes));
    const Thumbnail thumbnail = {
        .size = {array.count.x * (layout.width + 1) - 1, array.count.y * (layout.height + 1) - 1},
        .is_set = bit_is_set,
        .data = &array,
        .captions = {layout.is_table ? SAY(ui, "{0}×{1} each", layout.width, layout.height)
                                     : SAY(ui, "{0}×{1}", layout.width, layout.height),
                     ui_phrase(ui, PACKING_NAMES[layout.packing])},
        .tooltip = ui_phrase(ui, uses[layout.packing]),
        .selected = array_layout_equals(layout, source->file.places.layout),
    };
    if (thumbnail_run(ui, ui_id_at(ui_id("rotate.layout"), index), rect, &thumbnail)) {
        editing_read_as(editing, layout);
    }
}

static void run_layouts(ArrayPanel *panel, Editing *editing, Ui *ui, Rect *column) {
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

/* A file may hold thousands, so they are stepped through and not listed. */
static void run_pager(App *app, Rect *column, const char *text, const char *previous, const char *next) {
    Rect row = rect_next_row(column, CONTROL_HEIGHT);
    app_icon_button(app, rect_cut_left(&row, CONTROL_HEIGHT), previous);
    app_icon_button(app, rect_cut_right(&row, CONTROL_HEIGHT), next);
    ui_label(&app->ui, rect_inset(row, SPACE / 2, 0), text,
             text_aligned(text_style(&app->ui, TEXT_BODY), ALIGN_CENTRE));
}

void array_panel_run(ArrayPanel *panel, FigureView *view, Ui *ui, Rect *column) {
    Editing *editing = view->editing;
    App *app = editing->document->app;
    const FigureFile *file = &editing_figure(editing)->source->file;
    const size_t count = file->source->arrays.count;
    /* Not as a notice, which would lie over the figure that it speaks of. */
    if (file->warning.id) {
        ui_card(ui, column, &(Card){.tone = TONE_WARNING, .text = ui_say(ui, file->warning)});
    }
    if (count > 1) {
        run_pager(
            app, column,
            SAY(ui, "{0} of {1}: {2}", file->array_index + 1, count, figure_file_array(file)->label.name),
            "rotate.previous-array", "rotate.next-array");
        app_button(app, rect_next_row(column, CONTROL_HEIGHT), "rotate.turn-every-array");
    }
    const TurnedFigure *figure = editing_figure(editing);
    if (figure_table(figure) && !view->shows_sheet) {
        run_pager(app, column, say_glyph(ui, figure, figure->source->glyph), "rotate.previous-glyph",
                  "rotate.next-glyph");
        app_button(app, rect_next_row(column, CONTROL_HEIGHT), "rotate.sheet");
        return;
    }
    run_layouts(panel, editing, ui, column);
    const Message *notice = &editing_figure(editing)->source->file.notice;
    if (notice->id) {
        ui_card(ui, column, &(Card){.tone = TONE_ACCENT, .text = ui_say(ui, *notice)});
    }
}
