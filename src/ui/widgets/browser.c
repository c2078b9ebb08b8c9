#include "ui/widgets/browser.h"

#include "ui/widgets/units.h"

#include <string.h>

#define NAME_ID ui_id("browser.name")
#define PLACES_WIDTH 124.0F

static bool is_saving(const Browser *browser) {
    return browser->kinds.count > 0;
}

/* Stays where it is if the folder cannot be read. */
static bool list_folder(Browser *browser, const char *path) {
    Listing listing;
    Buffer folder = {0};
    Error error;
    if (!folder_resolve(path, &folder, &error) || !folder_list(buffer_text(&folder), &listing, &error)) {
        browser->problem = error.message;
        buffer_free(&folder);
        return false;
    }
    listing_free(&browser->listing);
    buffer_free(&browser->folder);
    browser->listing = listing;
    browser->folder = folder;
    browser->list = (List){0};
    browser->name_is_listed = false;
    browser->problem = (Message){0};
    browser->confirming = false;
    return true;
}

static void start_from_listed_folder(Browser *browser) {
    buffer_truncate(&browser->base, 0);
    buffer_add(&browser->base, buffer_span(&browser->folder));
}

/* Of a typed path, only the file's name stays. */
static bool enter_folder(Browser *browser, const char *path) {
    if (!list_folder(browser, path)) {
        return false;
    }
    start_from_listed_folder(browser);
    const TextField typed = browser->name;
    if (path_name(typed.text) != typed.text) {
        text_field_set(&browser->name, path_name(typed.text));
    }
    return true;
}

/* A desktop names the home folder for a place that the user has done away with. */
static void find_places(Browser *browser) {
    for (UserFolder kind = USER_FOLDER_HOME; kind <= USER_FOLDER_DOCUMENTS; kind++) {
        Buffer path = {0};
        Buffer *place = &browser->places[kind];
        Error ignored;
        folder_of_user(kind, &path);
        if (folder_exists(buffer_text(&path)) && folder_resolve(path.data, place, &ignored) &&
            kind != USER_FOLDER_HOME &&
            strcmp(place->data, buffer_text(&browser->places[USER_FOLDER_HOME])) == 0) {
            buffer_free(place);
        }
        buffer_free(&path);
    }
}

void browser_start(Browser *browser, Ui *ui, const FileRequest *request) {
    *browser = (Browser){.kinds = request->kinds};
    find_places(browser);
    if (!enter_folder(browser, request->folder) &&
        !enter_folder(browser, buffer_text(&browser->places[USER_FOLDER_HOME]))) {
        enter_folder(browser, "/");
    }
    text_field_set(&browser->name, request->name);
    browser->name.caret = path_stem(browser->name.text).size;
    ui_set_focus(ui, NAME_ID);
}

void browser_free(Browser *browser) {
    for (size_t i = 0; i < BROWSER_PLACE_COUNT; i++) {
        buffer_free(&browser->places[i]);
    }
    listing_free(&browser->listing);
    buffer_free(&browser->folder);
    buffer_free(&browser->base);
    buffer_free(&browser->path);
}

/* `name` is the typed text, or else in the listed folder. */
static const char *set_path(Browser *browser, const char *name) {
    const bool is_typed = name == browser->name.text;
    buffer_free(&browser->path);
    if (is_typed && (strcmp(name, "~") == 0 || span_starts_with(span_of(name), "~/"))) {
        buffer_printf(&browser->path, "%s%s", buffer_text(&browser->places[USER_FOLDER_HOME]), name + 1);
    } else {
        path_join(buffer_text(is_typed ? &browser->base : &browser->folder), name, &browser->path);
    }
    return buffer_text(&browser->path);
}

static void follow_typed_path(Browser *browser) {
    const Span folder = path_folder(set_path(browser, browser->name.text));
    buffer_truncate(&browser->path, folder.size);
    if (folder_exists(buffer_text(&browser->path))) {
        list_folder(browser, browser->path.data);
    }
}

/* The chosen kind if the name has its extension, else the first that has, else the chosen one. */
static size_t kind_of_name(const Browser *browser) {
    Span name = span_of(browser->name.text);
    span_drop_suffix(&name, ".gz");
    for (size_t i = 0; i < browser->kinds.count; i++) {
        const size_t kind = (browser->kind + i) % browser->kinds.count;
        if (span_ends_with_folded(name, browser->kinds.extensions[kind])) {
            return kind;
        }
    }
    return browser->kind;
}

static void give_name_its_extension(Browser *browser) {
    Buffer name = {0};
    buffer_add(&name, path_stem(browser->name.text));
    buffer_add_text(&name, browser->kinds.extensions[browser->kind]);
    text_field_set(&browser->name, buffer_text(&name));
    browser->name.caret = path_stem(browser->name.text).size;
    browser->confirming = false;
    buffer_free(&name);
}

static DialogAnswer accept_for_saving(Browser *browser) {
    if (!strchr(path_name(browser->name.text), '.')) {
        const bool confirming = browser->confirming;
        give_name_its_extension(browser);
        browser->confirming = confirming;
    }
    const char *path = set_path(browser, browser->name.text);
    if (file_exists(path) && !file_status(path).is_regular) { /* writing to a pipe could wait for ever */
        browser->problem = MESSAGE("{0} is not an ordinary file.", path_name(browser->name.text));
        return DIALOG_OPEN;
    }
    if (file_exists(path) && !browser->confirming) {
        browser->confirming = true;
        browser->problem = MESSAGE("{0} already exists. Replace it?", path_name(browser->name.text));
        return DIALOG_OPEN;
    }
    return DIALOG_ACCEPTED;
}

/* A folder is entered; a file is the answer. */
static DialogAnswer accept_name(Browser *browser, const char *name) {
    const char *path = set_path(browser, name);
    if (folder_exists(path)) {
        const bool was_typed = name == browser->name.text;
        if (enter_folder(browser, path) && (was_typed || !is_saving(browser))) {
            text_field_set(&browser->name, "");
        }
        return DIALOG_OPEN;
    }
    if (is_saving(browser)) {
        return accept_for_saving(browser);
    }
    if (!file_exists(path)) {
        browser->problem = MESSAGE("There is no file called {0} here.", name);
        return DIALOG_OPEN;
    }
    return DIALOG_ACCEPTED;
}

static void draw_size_and_date(Ui *ui, Rect *rect, const Browser *browser, const char *name) {
    Buffer path = {0};
    path_join(buffer_text(&browser->folder), name, &path);
    const FileStatus status = file_status(buffer_text(&path));
    buffer_free(&path);
    if (status.is_regular) {
        const TextStyle style = text_aligned(text_style(ui, TEXT_SMALL), ALIGN_RIGHT);
        rect_cut_right(rect, SPACE);
        ui_label(ui, rect_cut_right(rect, 120), say_date(ui, status.modified), style);
        ui_label(ui, rect_cut_right(rect, 68), say_bytes(ui, status.size), style);
    }
}

static void draw_entry(Ui *ui, Rect rect, size_t index, const void *data) {
    const Browser *browser = data;
    const ListingEntry *entry = &browser->listing.entries[index];
    ui_icon(ui, rect_centred(rect_cut_left(&rect, 32), 16, 16), entry->is_folder ? &ICON_FOLDER : &ICON_FILE,
            ui_color(ui, entry->is_folder ? COLOR_ACCENT_TEXT : COLOR_TEXT_DIM));
    if (ui->canvas.pixels) {
        draw_size_and_date(ui, &rect, browser, entry->name);
    }
    ui_label(ui, rect, entry->name, text_style(ui, TEXT_BODY));
}

static bool run_place(Ui *ui, Rect row, UserFolder kind, bool is_listed) {
    static const MessageId labels[] = {PHRASE("Home{#folder}"), PHRASE("Desktop"), PHRASE("Downloads"),
                                       PHRASE("Documents")};
    const Interaction interaction = ui_interact(ui, ui_id_at(ui_id("browser.place"), kind), row);
    if (is_listed || interaction.hovered) {
        canvas_round(&ui->canvas, row, CONTROL_RADIUS, ui_color(ui, COLOR_CONTROL));
    }
    ui_focus_ring(ui, interaction, row, CONTROL_RADIUS);
    ui_icon(ui, rect_centred(rect_cut_left(&row, 32), 16, 16),
            kind == USER_FOLDER_HOME ? &ICON_HOME : &ICON_FOLDER, ui_color(ui, COLOR_TEXT_DIM));
    ui_label(ui, row, ui_phrase(ui, labels[kind]), text_style(ui, is_listed ? TEXT_STRONG : TEXT_BODY));
    return interaction.clicked;
}

static void run_places(Ui *ui, Rect column, Browser *browser) {
    for (UserFolder kind = USER_FOLDER_HOME; kind <= USER_FOLDER_DOCUMENTS; kind++) {
        const char *path = buffer_text(&browser->places[kind]);
        if (*path && run_place(ui, rect_inset(rect_cut_top(&column, CONTROL_HEIGHT + 2), 0, 1), kind,
                               strcmp(path, buffer_text(&browser->folder)) == 0)) {
            enter_folder(browser, path);
        }
    }
}

static void run_folder_row(Ui *ui, Rect row, Browser *browser) {
    const Button up = {.icon = &ICON_UP, .tooltip = SAY(ui, "Up one folder"), .keys = "Alt+Up"};
    if (ui_button(ui, ui_id("browser.up"), rect_cut_left(&row, CONTROL_HEIGHT), &up) ||
        ui_take_key(ui, up.keys)) {
        enter_folder(browser, set_path(browser, ".."));
    }
    rect_cut_left(&row, 1.5F * SPACE);
    const TextStyle style = text_style(ui, TEXT_DIM);
    Span path = buffer_span(&browser->folder);
    while (path.size > 0 && text_width(ui, path, style) > row.width) {
        path = span_from(path, 1 + span_find(span_from(path, 1), '/')); /* its end says the most */
    }
    ui_label_span(ui, row, path, style);
}

static void name_changed(Browser *browser) {
    browser->problem = (Message){0};
    browser->confirming = false;
    browser->name_is_listed = false;
    browser->kind = kind_of_name(browser);
}

static void run_name(Ui *ui, Rect row, Browser *browser) {
    const Rect kinds = rect_cut_right(&row, is_saving(browser) ? 220 : -SPACE);
    rect_cut_right(&row, SPACE);
    if (ui_text_field(ui, NAME_ID, row, &browser->name, SAY(ui, "File name or path")) == FIELD_EDITED) {
        name_changed(browser);
        follow_typed_path(browser);
    }
    if (is_saving(browser) && ui_dropdown(ui, ui_id("browser.kind"), kinds, browser->kinds.labels,
                                          browser->kinds.count, &browser->kind)) {
        give_name_its_extension(browser);
        name_changed(browser);
    }
}

static const ListingEntry *current_entry(const Browser *browser) {
    return browser->list.current < browser->listing.count ? &browser->listing.entries[browser->list.current]
                                                          : NULL;
}

static DialogAnswer run_listing(Ui *ui, Rect frame, Browser *browser) {
    const ListItems items = {.count = browser->listing.count,
                             .height = 28,
                             .takes_arrows = true,
                             .draw = draw_entry,
                             .data = browser};
    const ListEvent event = ui_list(ui, ui_id("browser.files"), frame, &browser->list, &items);
    const ListingEntry *entry = current_entry(browser);
    if (!entry) {
        ui_label(ui, frame, SAY(ui, "This folder is empty."),
                 text_aligned(text_style(ui, TEXT_DIM), ALIGN_CENTRE));
    } else if (event != LIST_IDLE && (!entry->is_folder || !is_saving(browser))) {
        text_field_set(&browser->name, entry->name);
        start_from_listed_folder(browser);
        name_changed(browser);
        browser->name_is_listed = true;
    }
    return entry && event == LIST_ACTIVATED ? accept_name(browser, entry->name) : DIALOG_OPEN;
}

DialogAnswer ui_browser(Ui *ui, Rect inside, Browser *browser) {
    /* A held key or a double click must not answer the question that it has just raised. */
    const bool hasty = browser->confirming && (ui->input.repeated || ui->input.clicks >= 2);
    Rect footer = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    rect_cut_bottom(&inside, 2 * SPACE);
    run_name(ui, rect_cut_bottom(&inside, CONTROL_HEIGHT), browser);
    rect_cut_bottom(&inside, SPACE);
    run_places(ui, rect_cut_left(&inside, PLACES_WIDTH), browser);
    rect_cut_left(&inside, SPACE);
    run_folder_row(ui, rect_next_row(&inside, CONTROL_HEIGHT), browser);
    if (run_listing(ui, inside, browser) == DIALOG_ACCEPTED) {
        return DIALOG_ACCEPTED;
    }
    const char *verb = browser->confirming  ? SAY(ui, "Replace")
                       : is_saving(browser) ? SAY(ui, "Save")
                                            : SAY(ui, "Open");
    const ListingEntry *entry = is_saving(browser) ? NULL : current_entry(browser);
    const char *name =
        entry && (browser->name_is_listed || !browser->name.text[0]) ? entry->name : browser->name.text;
    const DialogAnswer answer = ui_dialog_buttons(ui, footer, verb, *name != '\0');
    rect_cut_right(&footer, 200);
    ui_label(ui, footer, ui_say(ui, browser->problem), text_colored(ui, TEXT_BODY, COLOR_BAD));
    if (answer != DIALOG_ACCEPTED) {
        return answer;
    }
    return hasty ? DIALOG_OPEN : accept_name(browser, name);
}
