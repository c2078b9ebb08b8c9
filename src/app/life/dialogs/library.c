/* Browsing and searching the library. */
#include "app/life/dialogs/dialogs.h"

#include "app/life/dialogs/library_pictures.h"
#include "app/life/view/words.h"
#include "core/formats/life/pattern.h"
#include "core/life/analysis/library_preview.h"
#include "core/life/document/random_fill.h"
#include "io/rule_folders.h"
#include "platform/assets.h"
#include "ui/widgets/list.h"
#include "ui/widgets/text_field.h"

#include <stdio.h>

#define ROW_HEIGHT 56.0F
#define PREVIEW_HEIGHT 232.0F
#define GROUPS_WIDTH 152.0F
#define EXPLANATION_HEIGHT 52.0F

/* It follows the library's entries, and is listed only if none of them has the board's rule. */
enum { SOUP = LIBRARY_SIZE, ENTRY_COUNT };
/* The first choice, before the groups. */
enum { ALL_GROUPS = 0 };

static const LibraryEntry SOUP_ENTRY = {
    .name = PHRASE("Random soup"),
    .kind = LIBRARY_EXAMPLE,
    .sentence = PHRASE("The library has no pattern for this rule. Random cells show what it does.")};

typedef struct LibraryDialog {
    LifeController *controller;
    TextField search;
    size_t group_choice; /* ALL_GROUPS, or one more than a LibraryGroup */
    List list;
    size_t match_count;
    size_t matches[ENTRY_COUNT];       /* the entries that the list shows */
    Thumbnail thumbnails[ENTRY_COUNT]; /* by entry */
    bool offers_soup;
    uint64_t seed;
    ClipPlayer player;
    const LibraryEntry *playing; /* or NULL */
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

static LibraryGroup group_of(const LibraryDialog *dialog, size_t index) {
    return library_group(entry_at(index), &dialog->thumbnails[index].rule);
}

static bool is_on_offer(const LibraryDialog *dialog, size_t index) {
    return (index != SOUP || dialog->offers_soup) &&
           (dialog->group_choice == ALL_GROUPS || dialog->group_choice - 1 == group_of(dialog, index));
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
                         mentions(ui, LIBRARY_GROUPS[group_of(dialog, index)].name, word) ||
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
        for (size_t i = 0; i < ENTRY_COUNT; i++) {
            if (!is_on_offer(dialog, i)) {
                continue;
            }
            const bool by_name = matches(dialog, ui, i, words, false);
            const bool is_own = is_same_rule(&dialog->thumbnails[i].rule, &dialog->controller->frame->rule);
            if (pass == 2 * !by_name + !is_own && (by_name || matches(dialog, ui, i, words, true))) {
                dialog->matches[dialog->match_count++] = i;
            }
        }
    }
}

static void draw_row(Ui *ui, Rect rect, size_t index, const void *data) {
    const LibraryDialog *dialog = data;
    const size_t match = dialog->matches[index];
    Rect inside = rect_inset(rect, 5, 5);
    thumbnail_draw(&dialog->thumbnails[match], ui, rect_cut_left(&inside, inside.height));
    inside = rect_inset(inside, SPACE + 2, 3);
    ui_label(ui, rect_cut_top(&inside, inside.height / 2), ui_phrase(ui, entry_at(match)->name),
             text_style(ui, TEXT_STRONG));
    ui_label(ui, inside, say_kind(dialog, ui, match), text_style(ui, TEXT_SMALL));
}

static void draw_details(const LibraryDialog *dialog, Ui *ui, Rect column, size_t match) {
    const LibraryEntry *entry = entry_at(match);
    clip_player_draw(&dialog->player, ui, rect_next_row(&column, PREVIEW_HEIGHT), &dialog->thumbnails[match]);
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

static void play(LibraryDialog *dialog, const Ui *ui, size_t index) {
    if (ui->animations && dialog->playing != entry_at(index)) {
        dialog->playing = entry_at(index);
        clip_player_start(&dialog->player, ui, dialog->playing,
                          read_entry(index, &dialog->controller->frame->rule, dialog->seed, &(Error){0}));
    }
}

/* A search is of every group, so each of the two controls resets the other. */
static void run_filters(LibraryDialog *dialog, Ui *ui, Rect row) {
    MessageId names[1 + GROUP_COUNT] = {[ALL_GROUPS] = PHRASE("All patterns")};
    for (size_t group = 0; group < GROUP_COUNT; group++) {
        names[1 + group] = LIBRARY_GROUPS[group].name;
    }
    if (ui_dropdown(ui, ui_id("life.group"), rect_cut_left(&row, GROUPS_WIDTH), names, COUNT_OF(names),
                    &dialog->group_choice)) {
        text_field_set(&dialog->search, "");
        ui_set_focus(ui, ui_id("life.search"));
        search(dialog, ui);
    }
    rect_cut_left(&row, SPACE);
    if (ui_text_field(ui, ui_id("life.search"), row, &dialog->search, SAY(ui, "Name, kind or discoverer")) ==
        FIELD_EDITED) {
        dialog->group_choice = ALL_GROUPS;
        search(dialog, ui);
    }
}

/* A builder who stamps a part has gliders of their own. */
static void take(const LibraryDialog *dialog, size_t index, bool stamps) {
    LifeController *controller = dialog->controller;
    Error error;
    PatternDocument *pattern = read_entry(index, &controller->frame->rule, dialog->seed, &error);
    const bool done = pattern && (stamps || library_add_glider(entry_at(index), pattern->store,
                                                               &pattern->pattern.state.tree, &error));
    if (app_check(controller->document->app, done, &error)) {
        (stamps ? life_stamp : life_open)(controller, pattern);
    } else {
        pattern_document_free(pattern);
    }
}

static bool run(void *data, Ui *ui, Rect inside) {
    LibraryDialog *dialog = data;
    Rect buttons = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    rect_cut_bottom(&inside, 2 * SPACE);
    Rect left = rect_cut_left(&inside, inside.width * 0.54F);
    rect_cut_left(&inside, 2 * SPACE);
    Rect explanation = rect_cut_bottom(&left, EXPLANATION_HEIGHT);
    rect_cut_bottom(&left, SPACE);
    run_filters(dialog, ui, rect_next_row(&left, CONTROL_HEIGHT));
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
        play(dialog, ui, match);
        draw_details(dialog, ui, inside, match);
        ui_paragraph(ui, &explanation, ui_phrase(ui, LIBRARY_GROUPS[group_of(dialog, match)].explanation),
                     text_style(ui, TEXT_SMALL));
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
    clip_player_stop(&dialog->player);
    for (size_t i = 0; i < ENTRY_COUNT; i++) {
        thumbnail_free(&dialog->thumbnails[i]);
    }
}

void life_show_library(LifeController *controller) {
    const Rule *rule = &controller->frame->rule;
    LibraryDialog dialog = {.controller = controller,
                            .offers_soup = true,
                            .seed = system_random_seed(),
                            .player = {.jobs = controller->document->app->jobs}};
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
