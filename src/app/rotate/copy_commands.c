/* The "Copy as" menu. */
#include "app/documents/saving.h"
#include "app/rotate/commands.h"
#include "app/rotate/output.h"
#include "io/figure_arrays.h"

static const char *const MENU[] = {
    "rotate.copy-source",    NULL,
    "rotate.copy-rows-msb",  "rotate.copy-rows-lsb",
    "rotate.copy-pages-lsb", "rotate.copy-pages-msb",
    "rotate.copy-c",         "rotate.copy-micropython",
    "rotate.copy-rust",      NULL,
    "rotate.copy-text",      "rotate.copy-matrix",
    "rotate.copy-xbm",       "rotate.copy-pbm",
    "rotate.picture",        NULL,
    "rotate.copy-exercise",  "rotate.copy-answer",
};

static void show_menu(void *state, int32_t unused) {
    (void)unused;
    const RotateDocument *rotate = state;
    const size_t first = figure_can_rewrite(rotate_figure(rotate)) ? 0 : 2;
    app_command_menu(rotate->editing.document->app, rotate->copy_button, MENU + first,
                     COUNT_OF(MENU) - first);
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

static void copy(const Editing *editing, FigureStyle style, Format format) {
    style.format = format;
    Snapshot snapshot;
    Error error;
    const bool taken = output_snapshot(editing_figure(editing), OUTPUT_CLIPBOARD, style, &snapshot, &error);
    if (app_check(editing->document->app, taken, &error)) {
        document_copy_snapshot(editing->document, snapshot);
    }
}

static void copy_as(void *state, int32_t format) {
    const Editing *editing = rotate_editing(state);
    copy(editing, *editing_style(editing), (Format)format);
}

/* Saving as an array then packs the same way, unless the figure came with a packing of its own. On AVR,
 * Adafruit's drawBitmap reads a const array from flash. */
static void copy_array(void *state, int32_t packing) {
    Editing *editing = rotate_editing(state);
    FigureStyle style = *editing_style(editing);
    style.packing = (Packing)packing;
    style.label.progmem |= packing == PACKING_ROWS_MSB;
    if (style.format != FORMAT_BYTE_ARRAY && style.format != FORMAT_XBM) {
        editing_style(editing)->packing = style.packing;
        document_changed(editing->document);
    }
    copy(editing, style, FORMAT_BYTE_ARRAY);
}

/* MicroPython's framebuf has three packings, and Rust's embedded-graphics has one. */
static void copy_in_language(void *state, int32_t language) {
    const Editing *editing = rotate_editing(state);
    FigureStyle style = *editing_style(editing);
    const bool suits =
        language == LANGUAGE_C || (language == LANGUAGE_MICROPYTHON && style.packing <= PACKING_PAGES_LSB);
    style.language = (Language)language;
    style.packing = suits ? style.packing : PACKING_ROWS_MSB;
    copy(editing, style, FORMAT_BYTE_ARRAY);
}

bool rotate_copy_source(void *state, Snapshot *snapshot, Error *error) {
    return output_source(rotate_editing(state)->document->app, rotate_figure(state), OUTPUT_CLIPBOARD,
                         snapshot, error);
}

static void copy_source(void *state, int32_t unused) {
    (void)unused;
    document_copy(rotate_editing(state)->document, rotate_copy_source);
}

static bool has_source(const void *state, int32_t unused) {
    (void)unused;
    return figure_can_rewrite(rotate_figure(state));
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
    return output_can_hold(rotate_figure(state), (Format)format);
}

static bool is_bitmap(const void *state, int32_t unused) {
    (void)unused;
    return turned_cells(rotate_figure(state))->kind == FIGURE_BITMAP;
}

#define COPY_ARRAY(name, label, packing) \
    { name, label, .run = copy_array, .enabled = is_bitmap, .argument = (packing) }
#define COPY_IN(name, label, language) \
    { name, label, .run = copy_in_language, .enabled = is_bitmap, .argument = (language) }
#define COPY_AS(name, label, format) \
    { name, label, .run = copy_as, .enabled = fits, .argument = (format) }

const Command ROTATE_COPY_COMMANDS[] = {
    {.name = "rotate.copy-as",
     .label = PHRASE("Copy as"),
     .tip = PHRASE("Copy in another format or packing"),
     .keys = "Ctrl+Shift+C",
     .icon = &ICON_COPY,
     .run = show_menu},
    {"rotate.copy-source", PHRASE("The same source"), .run = copy_source, .enabled = has_source},
    COPY_ARRAY("rotate.copy-rows-msb", PHRASE("Array for Adafruit GFX (rows-msb)"), PACKING_ROWS_MSB),
    COPY_ARRAY("rotate.copy-rows-lsb", PHRASE("Array for u8g2 (rows-lsb)"), PACKING_ROWS_LSB),
    COPY_ARRAY("rotate.copy-pages-lsb", PHRASE("Array for SSD1306 (pages-lsb)"), PACKING_PAGES_LSB),
    COPY_ARRAY("rotate.copy-pages-msb", PHRASE("Array, top bit high (pages-msb)"), PACKING_PAGES_MSB),
    COPY_IN("rotate.copy-c", PHRASE("Array as on the Bytes page"), LANGUAGE_C),
    COPY_IN("rotate.copy-micropython", PHRASE("MicroPython (framebuf)"), LANGUAGE_MICROPYTHON),
    COPY_IN("rotate.copy-rust", PHRASE("Rust (embedded-graphics)"), LANGUAGE_RUST),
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
