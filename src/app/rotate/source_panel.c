/* The part of the panel that offers other ways to read what was opened. */
#include "app/rotate/state.h"
#include "app/rotate/thumbnail.h"

#include "ui/widgets/panel.h"

#define PICTURE_HEIGHT 48.0F
#define DROPDOWN_WIDTH 128.0F
enum { READINGS_ACROSS = 3, READINGS_AT_FIRST = 6 };

typedef struct ReadBytes {
    Reading reading;
    Span bytes;
} ReadBytes;

static bool reading_is_set(const void *data, Cell cell) {
    const ReadBytes *read = data;
    return reading_get(read->reading, read->bytes, cell);
}

void rotate_choose_reading(Rotate *rotate, Reading reading) {
    rotate_read_again(rotate,
                      (FigureRequest){.array_number = rotate_provenance(rotate)->array_index + 1,
                                      .reading = {reading.width, reading.height, true, reading.packing}});
}

static void run_reading(Rotate *rotate, Ui *ui, Rect rect, size_t index) {
    static const MessageId uses[PACKING_COUNT] = {
        PHRASE("Rows, leftmost cell in the high bit, as for Adafruit GFX"),
        PHRASE("Rows, leftmost cell in the low bit, as for XBM and u8g2"),
        PHRASE("Pages, top cell in the low bit, as in an SSD1306"),
        PHRASE("Pages, top cell in the high bit")};
    const Provenance *provenance = rotate_provenance(rotate);
    const Reading reading = provenance->readings.items[index];
    const ReadBytes read = {reading, buffer_span(&provenance->arrays.items[provenance->array_index].bytes)};
    const Thumbnail thumbnail = {
        .size = {reading.width, reading.height},
        .is_set = reading_is_set,
        .data = &read,
        .captions = {SAY(ui, "{0}×{1}", reading.width, reading.height), PACKING_NAMES[reading.packing]},
        .tooltip = ui_phrase(ui, uses[reading.packing]),
        .selected = reading.width == provenance->reading.width &&
                    reading.height == provenance->reading.height &&
                    reading.packing == provenance->reading.packing,
    };
    if (thumbnail_run(ui, ui_id_at(ui_id("rotate.reading"), index), rect, &thumbnail)) {
        rotate_choose_reading(rotate, reading);
    }
}

static void run_readings(Rotate *rotate, Ui *ui, Rect *column) {
    const size_t count = rotate_provenance(rotate)->readings.count;
    Rect row = {0};
    for (size_t i = 0; i < (rotate->all_readings ? count : MIN(count, READINGS_AT_FIRST)); i++) {
        if (i % READINGS_ACROSS == 0) {
            row = rect_cut_top(column, PICTURE_HEIGHT + 2 * THUMBNAIL_CAPTION_HEIGHT + SPACE);
            rect_cut_top(column, THUMBNAIL_GAP);
        }
        run_reading(rotate, ui,
                    rect_part(row, (int32_t)(i % READINGS_ACROSS), READINGS_ACROSS, THUMBNAIL_GAP), i);
    }
    row = rect_next_row(column, CONTROL_HEIGHT);
    const Button more = {.label = rotate->all_readings ? SAY(ui, "Fewer") : SAY(ui, "Show more"),
                         .disabled = count <= READINGS_AT_FIRST};
    if (ui_button(ui, ui_id("rotate.all-readings"), rect_part(row, 0, 2, SPACE), &more)) {
        rotate->all_readings = !rotate->all_readings;
    }
    if (ui_button(ui, ui_id("rotate.other-reading"), rect_part(row, 1, 2, SPACE),
                  &(Button){.label = SAY(ui, "Other size…")})) {
        rotate_ask_reading(rotate);
    }
}

/* A file may hold thousands, as a font does, so they are stepped through and not listed. */
static void run_array_choice(Rotate *rotate, Ui *ui, Rect *column) {
    const Provenance *provenance = rotate_provenance(rotate);
    const size_t number = provenance->array_index + 1;
    Rect row = rect_next_row(column, CONTROL_HEIGHT);
    const Button previous = {
        .icon = &ICON_PREVIOUS, .disabled = number == 1, .tooltip = SAY(ui, "Previous array")};
    const Button next = {
        .icon = &ICON_NEXT, .disabled = number == provenance->arrays.count, .tooltip = SAY(ui, "Next array")};
    const bool back =
        ui_button(ui, ui_id("rotate.previous-array"), rect_cut_left(&row, CONTROL_HEIGHT), &previous);
    const bool forward =
        ui_button(ui, ui_id("rotate.next-array"), rect_cut_right(&row, CONTROL_HEIGHT), &next);
    ui_label(ui, rect_inset(row, SPACE / 2, 0),
             SAY(ui, "{0} of {1}: {2}", number, provenance->arrays.count, provenance->style.label.name),
             text_aligned(text_style(ui, TEXT_BODY), ALIGN_CENTRE));
    if (back || forward) {
        rotate_read_again(rotate, (FigureRequest){.array_number = back ? number - 1 : number + 1});
    }
}

static void run_packing(Rotate *rotate, Ui *ui, Rect *column) {
    FigureStyle *style = &rotate_provenance(rotate)->style;
    size_t packing = style->packing;
    const Rect place = ui_labelled_row(ui, column, SAY(ui, "Write as"), DROPDOWN_WIDTH);
    if (ui_dropdown(ui, ui_id("rotate.packing"), place, PACKING_NAMES, PACKING_COUNT, &packing)) {
        style->packing = (Packing)packing;
        document_edited(rotate->document);
    }
}

/* The picture is read again once the slider is let go. */
static void run_threshold(Rotate *rotate, Ui *ui, Rect *column) {
    const UiId id = ui_id("rotate.threshold");
    ui_heading(ui, column, SAY(ui, "Picture with shades"));
    ui_fact(ui, column, SAY(ui, "Threshold"), SAY(ui, "{0} of 255", rotate->threshold));
    rotate->threshold_moved |=
        ui_slider(ui, id, rect_next_row(column, CONTROL_HEIGHT - SPACE), 1, 255, &rotate->threshold);
    if (rotate->threshold_moved && !(ui->buttons & MOUSE_LEFT)) {
        rotate->threshold_moved = false;
        rotate_read_again(rotate, (FigureRequest){.threshold = rotate->threshold});
    }
}

void rotate_source_panel(Rotate *rotate, Ui *ui, Rect *column) {
    const Provenance *provenance = rotate_provenance(rotate);
    const bool is_array = provenance->style.format == FORMAT_BYTE_ARRAY;
    if (provenance->threshold > 0) {
        run_threshold(rotate, ui, column);
    }
    if (is_array || provenance->arrays.count > 1) {
        ui_heading(ui, column,
                   is_array && provenance->source ? SAY(ui, "Byte array: pick the right reading")
                                                  : SAY(ui, "Byte array"));
    }
    if (provenance->arrays.count > 1) {
        run_array_choice(rotate, ui, column);
    }
    if (is_array && provenance->source) {
        run_readings(rotate, ui, column);
    }
    if (is_array) {
        run_packing(rotate, ui, column);
    }
}
