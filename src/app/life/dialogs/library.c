/* Browsing and searching the library. */
#include "app/life/dialogs/dialogs.h"

#include "app/life/view/colors.h"
#include "app/life/view/words.h"
#include "core/formats/life/pattern.h"
#include "core/life/document/random_fill.h"
#include "io/rule_folders.h"
#include "platform/assets.h"
#include "ui/widgets/list.h"
#include "ui/widgets/text_field.h"

#include <math.h>
#include <stdio.h>

#define ROW_HEIGHT 56.0F
#define PREVIEW_HEIGHT 200.0F
#define FEWEST_ROWS 7 /* that a picture has room for, however small its pattern */

/* It follows the library's entries, and is listed only if none of them has the board's rule. */
enum { SOUP = LIBRARY_SIZE, ENTRY_COUNT };

static const LibraryEntry SOUP_ENTRY = {
    .name = PHRASE("Random soup"),
    .kind = LIBRARY_EXAMPLE,
    .sentence = PHRASE("The library has no pattern for this rule. Random cells show what it does.")};

typedef struct Thumbnail {
    Rule rule;
    Viewport viewport;
    uint8_t *states; /* NULL if there was no memory for them */
} Thumbnail;

typedef struct LibraryDialog {
    LifeController *controller;
    TextField search;
    List list;
    size_t match_count;
    size_t matches[ENTRY_COUNT];       /* the entries that the list shows */
    Thumbnail thumbnails[ENTRY_COUNT]; /* by entry */
    bool offers_soup;
    uint64_t seed;
} LibraryDialog;

PatternDocument *life_read_library(const char *file, Error *error) {
    const Host host = system_host();
    char name[96];
    snprintf(name, sizeof name, "patterns/%s.rle", file);
    return pattern_read_document(FORMAT_RLE, asset_find(name), &(RuleLoader){.cache = rule_folders_cache()},
                                 &host, error);
}

static const LibraryEntry *entry_at(size_t index) {
    return index == SOUP ? &SOUP_ENTRY : &LIBRARY[index];
}

static PatternDocument *read_entry(size_t index, const Rule *rule, uint64_t seed, Error *error) {
    const Host host = system_host();
    return index == SOUP ? random_fill_document(rule, seed, &host, error)
                         : life_read_library(LIBRARY[index].file, error);
}

/* A table goes by its name, since the user may have a file of their own for it. */
static bool is_same_rule(const Rule *one, const Rule *other) {
    return one->file && other->file ? spans_equal_folded(one->file->name, other->file->name)
                                    : rule_equals_but_for_grid(one, other);
}

void life_open_example(LifeController *controller, const Rule *rule) {
    const uint64_t seed = system_random_seed();
    Error error;
    PatternDocument *pattern = NULL;
    size_t index = 0;
    do {
        pattern_document_free(pattern);
        pattern = read_entry(index++, rule, seed, &error);
    } while (pattern && !is_same_rule(&pattern->pattern.state.rule, rule));
    if (app_check(controller->document->app, pattern != NULL, &error)) {
        life_open(controller, pattern);
    }
}

/* With a dead cell all round, so that the pattern does not touch its frame. Takes the document over. */
static Thumbnail thumbnail_of(PatternDocument *document) {
    Thumbnail thumbnail = {.rule = document ? document->pattern.state.rule : rule_conway()};
    Box box;
    if (document && tree_box(document->store, document->pattern.state.tree, &box)) {
        thumbnail.viewport = viewport_of_blocks(box_grown(box, 1), 0);
        thumbnail.states = malloc(viewport_block_count(thumbnail.viewport));
    }
    if (thumbnail.states) {
        render_states(document->store, document->pattern.state.tree, thumbnail.viewport, thumbnail.states);
    }
    pattern_document_free(document);
    return thumbnail;
}

/* With its rule, unless that is Conway's. */
static const char *say_kind(const LibraryDialog *dialog, Ui *ui, size_t index) {
    const Rule *rule = &dialog->thumbnails[index].rule;
    const Message kind = describe_library_entry(entry_at(index));
    if (!kind.id || !rule_is_conway(rule)) {
        return kind.id ? SAY(ui, "{0}: {1}", life_say_rule(ui, rule), ui_say(ui, kind))
                       : life_say_rule(ui, rule);
    }
    Buffer text = {0};
    message_format(&kind, ui->catalog, &text);
    buffer_capitalize(&text, 0);
    return ui_keep(ui, &text);
}

static bool mentions(Ui *ui, MessageId phrase, const char *word) {
    return phrase && (span_contains_folded(span_of(phrase), word) ||
                      span_contains_folded(span_of(ui_phrase(ui, phrase)), word));
}

/* Every word must occur: in the name, or with `anywhere` in anything that is said of it. */
static bool matches(const LibraryDialog *dialog, Ui *ui, size_t index, Span words, bool anywhere) {
    const LibraryEntry *entry = entry_at(index);
    for (Span next; span_take_word(&words, &next);) {
        const char *word = SAY(ui, "{0}", next);
        const bool elsewhere =
            anywhere && (mentions(ui, entry->sentence, word) || mentions(ui, entry->discoverer, word) ||
                         span_contains_folded(span_of(say_kind(dialog, ui, index)), word));
        if (!elsewhere && !mentions(ui, entry->name, word)) {
            return false;
        }
    }
    return true;
}

/* Those that match by name come first, and among equals those of the board's rule. */
static void search(LibraryDialog *dialog, Ui *ui) {
    const Span words = span_of(dialog->search.text);
    dialog->match_count = 0;
    dialog->list = (List){0};
    for (int32_t pass = 0; pass < 4; pass++) {
        for (size_t i = 0; i < (dialog->offers_soup ? ENTRY_COUNT : LIBRARY_SIZE); i++) {
            const bool by_name = matches(dialog, ui, i, words, false);
            const bool is_own = is_same_rule(&dialog->thumbnails[i].rule, &dialog->controller->frame->rule);
            if (pass == 2 * !by_name + !is_own && (by_name || matches(dialog, ui, i, words, true))) {
                dialog->matches[dialog->match_count++] = i;
            }
        }
    }
}

/* Tiles with gaps where there is room, so that a small pattern's cells can be counted. */
static void draw_thumbnail(Ui *ui, Rect rect, const Thumbnail *thumbnail) {
    const Box box = viewport_blocks(thumbnail->viewport);
    Camera camera = {.area = canvas_snap(&ui->canvas, rect_inset(rect, 3, 3))};
    Color colors[MOST_STATES];
    life_state_colors(&thumbnail->rule, ui, colors);
    colors[0] = colors[0] == ui_color(ui, COLOR_TILE) ? ui_color(ui, COLOR_STAGE) : colors[0];
    canvas_round(&ui->canvas, rect, CONTROL_RADIUS, colors[0]);
    if (!thumbnail->states) {
        return;
    }
    const double zoom =
        fmin(camera_fitting_zoom(&camera, box, 0), rect.height * ui->canvas.scale / FEWEST_ROWS);
    camera.zoom = zoom >= 1 ? floor(zoom) : zoom;
    camera_centre_on(&camera, box);
    const TileShape shape = {camera.zoom >= 5 ? 1 + (camera.zoom >= 20) : 0, (int32_t)(camera.zoom / 7)};
    raster_draw(&ui->canvas, &camera,
                &(Raster){thumbnail->viewport, thumbnail->states, colors, shape, colors[0]});
}

static void draw_row(Ui *ui, Rect rect, size_t index, const void *data) {
    const LibraryDialog *dialog = data;
    const size_t match = dialog->matches[index];
    Rect inside = rect_inset(rect, 5, 5);
    draw_thumbnail(ui, rect_cut_left(&inside, inside.height), &dialog->thumbnails[match]);
    inside = rect_inset(inside, SPACE + 2, 3);
    ui_label(ui, rect_cut_top(&inside, inside.height / 2), ui_phrase(ui, entry_at(match)->name),
             text_style(ui, TEXT_STRONG));
    ui_label(ui, inside, say_kind(dialog, ui, match), text_style(ui, TEXT_SMALL));
}

static void draw_details(const LibraryDialog *dialog, Ui *ui, Rect column, size_t match) {
    const LibraryEntry *entry = entry_at(match);
    draw_thumbnail(ui, rect_next_row(&column, PREVIEW_HEIGHT), &dialog->thumbnails[match]);
    ui_paragraph(ui, &column, ui_phrase(ui, entry->name), text_style(ui, TEXT_TITLE));
    ui_paragraph(ui, &column, say_kind(dialog, ui, match), text_colored(ui, TEXT_BODY, COLOR_ACCENT_TEXT));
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

static void take(const LibraryDialog *dialog, size_t index, bool stamps) {
    LifeController *controller = dialog->controller;
    Error error;
    PatternDocument *pattern = read_entry(index, &controller->frame->rule, dialog->seed, &error);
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
        take(dialog, match, stamps);
    }
    return !chosen && answer == DIALOG_OPEN;
}

static void release(void *data) {
    LibraryDialog *dialog = data;
    for (size_t i = 0; i < ENTRY_COUNT; i++) {
        free(dialog->thumbnails[i].states);
    }
}

void life_show_library(LifeController *controller) {
    const Rule *rule = &controller->frame->rule;
    LibraryDialog dialog = {.controller = controller, .offers_soup = true, .seed = system_random_seed()};
    for (size_t i = 0; i < (dialog.offers_soup ? ENTRY_COUNT : LIBRARY_SIZE); i++) {
        dialog.thumbnails[i] = thumbnail_of(read_entry(i, rule, dialog.seed, &(Error){0}));
        dialog.offers_soup =
            dialog.offers_soup && (i == SOUP || !is_same_rule(&dialog.thumbnails[i].rule, rule));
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
