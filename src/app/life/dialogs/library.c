/* Browsing and searching the library. */
#include "app/life/dialogs/dialogs.h"

#include "core/formats/life/pattern.h"
#include "platform/assets.h"
#include "ui/widgets/list.h"
#include "ui/widgets/text_field.h"

#include <math.h>
#include <stdio.h>

#define ROW_HEIGHT 56.0F
#define PREVIEW_HEIGHT 200.0F
#define FEWEST_ROWS 7 /* that a picture has room for, however small its pattern */

typedef struct LibraryDialog {
    LifeController *controller;
    TextField search;
    List list;
    size_t match_count;
    size_t matches[LIBRARY_SIZE];     /* the entries that the list shows */
    BitGrid thumbnails[LIBRARY_SIZE]; /* by entry; empty if there was no memory for it */
} LibraryDialog;

PatternDocument *life_read_library(const char *file, Error *error) {
    const Host host = system_host();
    char name[96];
    snprintf(name, sizeof name, "patterns/%s.rle", file);
    return pattern_read_document(FORMAT_RLE, asset_find(name), &host, error);
}

/* With a dead cell all round, so that the pattern does not touch its frame. */
static BitGrid thumbnail_of(const LibraryEntry *entry) {
    Error ignored;
    PatternDocument *document = life_read_library(entry->file, &ignored);
    BitGrid grid = {0};
    Box box;
    if (document && tree_box(document->store, document->pattern.state.tree, &box)) {
        tree_copy_to_grid(document->store, document->pattern.state.tree, box_grown(box, 1), &grid, &ignored);
    }
    pattern_document_free(document);
    return grid;
}

static const char *say_kind(Ui *ui, const LibraryEntry *entry) {
    Buffer text = {0};
    const Message kind = describe_library_entry(entry);
    message_format(&kind, ui->catalog, &text);
    buffer_capitalize(&text, 0);
    return ui_keep(ui, &text);
}

static bool mentions(Ui *ui, MessageId phrase, const char *word) {
    return phrase && (span_contains_folded(span_of(phrase), word) ||
                      span_contains_folded(span_of(ui_phrase(ui, phrase)), word));
}

/* Every word must occur: in the name, or with `anywhere` in anything that is said of it. */
static bool matches(Ui *ui, const LibraryEntry *entry, Span words, bool anywhere) {
    for (Span next; span_take_word(&words, &next);) {
        const char *word = SAY(ui, "{0}", next);
        const bool elsewhere =
            anywhere && (mentions(ui, entry->sentence, word) || mentions(ui, entry->discoverer, word) ||
                         span_contains_folded(span_of(say_kind(ui, entry)), word));
        if (!elsewhere && !mentions(ui, entry->name, word)) {
            return false;
        }
    }
    return true;
}

static void search(LibraryDialog *dialog, Ui *ui) {
    const Span words = span_of(dialog->search.text);
    dialog->match_count = 0;
    dialog->list = (List){0};
    for (int32_t pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < LIBRARY_SIZE; i++) {
            const bool by_name = matches(ui, &LIBRARY[i], words, false);
            if (pass == 0 ? by_name : !by_name && matches(ui, &LIBRARY[i], words, true)) {
                dialog->matches[dialog->match_count++] = i;
            }
        }
    }
}

/* Tiles with gaps where there is room, so that a small pattern's cells can be counted. */
static void draw_thumbnail(Ui *ui, Rect rect, const BitGrid *cells) {
    const Color stage = ui_color(ui, COLOR_STAGE);
    const Box box = box_of_size(cells->width, cells->height);
    Camera camera = {.area = canvas_snap(&ui->canvas, rect_inset(rect, 3, 3))};
    canvas_round(&ui->canvas, rect, CONTROL_RADIUS, stage);
    if (cells->width == 0) {
        return;
    }
    const double zoom =
        fmin(camera_fitting_zoom(&camera, box, 0), rect.height * ui->canvas.scale / FEWEST_ROWS);
    camera.zoom = zoom >= 1 ? floor(zoom) : zoom;
    camera_centre_on(&camera, box);
    const TileShape shape = {camera.zoom >= 5 ? 1 + (camera.zoom >= 20) : 0, (int32_t)(camera.zoom / 7)};
    raster_draw_bits(&ui->canvas, &camera, cells, stage, ui_color(ui, COLOR_TILE_ON), shape, stage);
}

static void draw_row(Ui *ui, Rect rect, size_t index, const void *data) {
    const LibraryDialog *dialog = data;
    const size_t match = dialog->matches[index];
    Rect inside = rect_inset(rect, 5, 5);
    draw_thumbnail(ui, rect_cut_left(&inside, inside.height), &dialog->thumbnails[match]);
    inside = rect_inset(inside, SPACE + 2, 3);
    ui_label(ui, rect_cut_top(&inside, inside.height / 2), ui_phrase(ui, LIBRARY[match].name),
             text_style(ui, TEXT_STRONG));
    ui_label(ui, inside, say_kind(ui, &LIBRARY[match]), text_style(ui, TEXT_SMALL));
}

static void draw_details(const LibraryDialog *dialog, Ui *ui, Rect column, size_t match) {
    const LibraryEntry *entry = &LIBRARY[match];
    draw_thumbnail(ui, rect_next_row(&column, PREVIEW_HEIGHT), &dialog->thumbnails[match]);
    ui_paragraph(ui, &column, ui_phrase(ui, entry->name), text_style(ui, TEXT_TITLE));
    ui_paragraph(ui, &column, say_kind(ui, entry), text_colored(ui, TEXT_BODY, COLOR_ACCENT_TEXT));
    rect_cut_top(&column, SPACE);
    ui_paragraph(ui, &column, ui_phrase(ui, entry->sentence), text_style(ui, TEXT_BODY));
    rect_cut_top(&column, SPACE);
    if (entry->discoverer) {
        const Argument who = argument_phrase(entry->discoverer);
        const char *credit = entry->year > 0 ? SAY(ui, "Found by {0} in {1}.", who, entry->year)
                                             : SAY(ui, "Found by {0}.", who);
        ui_paragraph(ui, &column, credit, text_style(ui, TEXT_DIM));
    }
}

static void take(LifeController *controller, const LibraryEntry *entry, bool stamps) {
    Error error;
    PatternDocument *pattern = life_read_library(entry->file, &error);
    if (app_check(controller->document->app, pattern != NULL, &error)) {
        (stamps ? life_stamp : life_open)(controller, pattern);
    }
}

static bool run(void *data, Ui *ui, Rect inside) {
    LibraryDialog *dialog = data;
    Rect buttons = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    rect_cut_bottom(&inside, 2 * SPACE);
    Rect left = rect_cut_left(&inside, inside.width * 0.54F);
    rect_cut_left(&inside, 2 * SPACE);
    if (ui_text_field(ui, ui_id("life.search"), rect_next_row(&left, CONTROL_HEIGHT), &dialog->search,
                      SAY(ui, "Search by name, kind or discoverer")) == FIELD_EDITED) {
        search(dialog, ui);
    }
    const ListItems items = {.count = dialog->match_count,
                             .height = ROW_HEIGHT,
                             .takes_arrows = true,
                             .draw = draw_row,
                             .data = dialog};
    const bool found = dialog->match_count > 0;
    bool stamps = found && ui_take_key(ui, "Shift+Enter");
    const ListEvent event = ui_list(ui, ui_id("life.library"), left, &dialog->list, &items);
    const size_t match = found ? dialog->matches[dialog->list.current] : 0;
    if (found) {
        draw_details(dialog, ui, inside, match);
    } else {
        ui_label(ui, left, SAY(ui, "No pattern matches."),
                 text_aligned(text_style(ui, TEXT_DIM), ALIGN_CENTRE));
    }
    const Button stamp = {.label = SAY(ui, "Stamp it on the board"),
                          .disabled = !found,
                          .tooltip = SAY(ui, "Add it to what is there"),
                          .keys = "Shift+Enter"};
    stamps |=
        ui_button(ui, ui_id("life.stamp"), rect_cut_left(&buttons, ui_button_width(ui, &stamp)), &stamp);
    const DialogAnswer answer = ui_dialog_buttons(ui, buttons, SAY(ui, "Open"), found);
    const bool chosen = found && (stamps || answer == DIALOG_ACCEPTED || event == LIST_ACTIVATED);
    if (chosen) {
        take(dialog->controller, &LIBRARY[match], stamps);
    }
    return !chosen && answer == DIALOG_OPEN;
}

static void release(void *data) {
    LibraryDialog *dialog = data;
    for (size_t i = 0; i < LIBRARY_SIZE; i++) {
        bit_grid_free(&dialog->thumbnails[i]);
    }
}

void life_show_library(LifeController *controller) {
    LibraryDialog dialog = {.controller = controller};
    for (size_t i = 0; i < LIBRARY_SIZE; i++) {
        dialog.thumbnails[i] = thumbnail_of(&LIBRARY[i]);
    }
    search(&dialog, &controller->document->app->ui);
    app_show_dialog(controller->document->app, (Dialog){.title = PHRASE("Patterns"),
                                                        .size = {700, 460},
                                                        .data = &dialog,
                                                        .data_size = sizeof dialog,
                                                        .run = run,
                                                        .release = release,
                                                        .focus = ui_id("life.search")});
}
