/* The "Copy as" menu. */
#include "app/documents/saving.h"
#include "app/rotate/commands.h"
#include "app/rotate/output.h"

static const char *const MENU[] = {
    "rotate.copy-rows-msb",
    "rotate.copy-rows-lsb",
    "rotate.copy-pages-lsb",
    "rotate.copy-pages-msb",
    NULL,
    "rotate.copy-text",
    "rotate.copy-matrix",
    "rotate.copy-xbm",
    "rotate.copy-pbm",
    "rotate.picture",
    NULL,
    "rotate.copy-exercise",
    "rotate.copy-answer",
};

static void show_menu(void *state, int32_t unused) {
    (void)unused;
    const RotateDocument *rotate = state;
    app_command_menu(rotate->editing.document->app, rotate->copy_button, MENU, COUNT_OF(MENU));
}

static size_t picture_choices(const void *state, SaveChoice choices[MAX_SAVE_CHOICES]) {
    (void)state;
    choices[0] = (SaveChoice){PHRASE("PNG picture"), FORMAT_PNG};
    return 1;
}

static bool picture_snapshot(void *state, Format format, Snapshot *snapshot, Error *error) {
    return output_file(rotate_figure(state), format, snapshot, error);
}

static void save_picture(void *state, int32_t unused) {
    (void)unused;
    static const Saver saver = {.choices = picture_choices, .snapshot = picture_snapshot};
    document_export(rotate_editing(state)->document, PHRASE("Save a picture"), &saver);
}

static void copy(const Editing *editing, Format format, Packing packing) {
    FigureStyle style = *editing_style(editing);
    style.format = format;
    style.packing = packing;
    Snapshot snapshot;
    Error error;
    const bool taken = output_snapshot(editing_figure(editing), OUTPUT_CLIPBOARD, style, &snapshot, &error);
    if (app_check(editing->document->app, taken, &error)) {
        document_copy_snapshot(editing->document, snapshot);
    }
}

static void copy_as(void *state, int32_t format) {
    copy(rotate_editing(state), (Format)format, PACKING_ROWS_MSB);
}

/* Saving as an array then packs the same way, unless the figure came with a packing of its own. */
static void copy_array(void *state, int32_t packing) {
    Editing *editing = rotate_editing(state);
    if (editing_style(editing)->format != FORMAT_BYTE_ARRAY) {
        editing_style(editing)->packing = (Packing)packing;
        document_changed(editing->document);
    }
    copy(editing, FORMAT_BYTE_ARRAY, (Packing)packing);
}

bool rotate_copy_answer(void *state, Snapshot *snapshot, Error *error) {
    const Editing *editing = rotate_editing(state);
    return output_snapshot(editing_figure(editing), OUTPUT_EXERCISE_ANSWER, *editing_style(editing), snapshot,
                           error);
}

static void copy_answer(void *state, int32_t unused) {
    (void)unused;
    document_copy(rotate_editing(state)->document, rotate_copy_answer);
}

static bool fits(const void *state, int32_t format) {
    return format_holds_figure((Format)format, turned_cells(rotate_figure(state)));
}

static bool is_bitmap(const void *state, int32_t unused) {
    (void)unused;
    return turned_cells(rotate_figure(state))->kind == FIGURE_BITMAP;
}

#define COPY_ARRAY(name, label, packing) \
    { name, label, .run = copy_array, .enabled = is_bitmap, .argument = (packing) }
#define COPY_AS(name, label, format) \
    { name, label, .run = copy_as, .enabled = fits, .argument = (format) }

const Command ROTATE_COPY_COMMANDS[] = {
    {.name = "rotate.copy-as",
     .label = PHRASE("Copy as"),
     .tip = PHRASE("Copy in another format or packing"),
     .keys = "Ctrl+Shift+C",
     .icon = &ICON_COPY,
     .run = show_menu},
    COPY_ARRAY("rotate.copy-rows-msb", PHRASE("Array for Adafruit GFX (rows-msb)"), PACKING_ROWS_MSB),
    COPY_ARRAY("rotate.copy-rows-lsb", PHRASE("Array for u8g2 (rows-lsb)"), PACKING_ROWS_LSB),
    COPY_ARRAY("rotate.copy-pages-lsb", PHRASE("Array for SSD1306 (pages-lsb)"), PACKING_PAGES_LSB),
    COPY_ARRAY("rotate.copy-pages-msb", PHRASE("Array, top bit high (pages-msb)"), PACKING_PAGES_MSB),
    COPY_AS("rotate.copy-text", PHRASE("Text"), FORMAT_TEXT),
    COPY_AS("rotate.copy-matrix", PHRASE("Matrix"), FORMAT_MATRIX),
    COPY_AS("rotate.copy-xbm", PHRASE("XBM bitmap"), FORMAT_XBM),
    COPY_AS("rotate.copy-pbm", PHRASE("PBM bitmap"), FORMAT_PBM),
    {.name = "rotate.picture",
     .label = PHRASE("PNG picture, to a file…"),
     .run = save_picture,
     .enabled = is_bitmap},
    COPY_AS("rotate.copy-exercise", PHRASE("Exercise input"), FORMAT_FU),
    {.name = "rotate.copy-answer",
     .label = PHRASE("Copy answer"),
     .tip = PHRASE("Copy the exercise's answer: the figure upside down"),
     .keys = "A",
     .icon = &ICON_COPY,
     .run = copy_answer,
     .enabled = is_bitmap},
    {0},
};
