#include "app/documents/tabs.h"

#include "io/earlier_work.h"
#include "platform/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* For all of a mode's documents but the current one. */
#define HIDDEN_MEMORY (256 * MEBIBYTE)

static size_t index_in(const DocumentArray *array, const Document *document) {
    size_t index = 0;
    while (index < array->count && array->items[index] != document) {
        index++;
    }
    return index;
}

static void insert_at(DocumentArray *array, size_t index, Document *document) {
    memmove(&array->items[index + 1], &array->items[index], (array->count++ - index) * sizeof *array->items);
    array->items[index] = document;
}

static void remove_from(DocumentArray *array, const Document *document) {
    const size_t index = index_in(array, document);
    if (index < array->count) {
        memmove(&array->items[index], &array->items[index + 1],
                (--array->count - index) * sizeof *array->items);
    }
}

static size_t total_count(const Tabs *tabs) {
    return tabs->open.count + tabs->closed.count + tabs->replaced.count;
}

/* Counts through the open ones, then the closed, then the replaced. */
static Document *document_at(const Tabs *tabs, size_t index) {
    const size_t past_open = index - tabs->open.count;
    return index < tabs->open.count         ? tabs->open.items[index]
           : past_open < tabs->closed.count ? tabs->closed.items[past_open]
                                            : tabs->replaced.items[past_open - tabs->closed.count];
}

static bool number_is_taken(const Tabs *tabs, int64_t number) {
    size_t index = 0;
    while (index < tabs->open.count && tabs->open.items[index]->header.number != number) {
        index++;
    }
    return index < tabs->open.count;
}

static int64_t free_number(const Tabs *tabs, int64_t least) {
    while (number_is_taken(tabs, least)) {
        least++;
    }
    return least;
}

/* Every array gets room for every document, so that moving one cannot fail. NULL once that is reported. */
static Document *create(Tabs *tabs, const DocumentHeader *header, Origin origin, StoredDocument stored) {
    const size_t count = total_count(tabs) + 1;
    Error error;
    const bool has_room = (ARRAY_RESERVE(tabs->open.items, tabs->open.capacity, count) &&
                           ARRAY_RESERVE(tabs->closed.items, tabs->closed.capacity, count) &&
                           ARRAY_RESERVE(tabs->replaced.items, tabs->replaced.capacity, count)) ||
                          error_out_of_memory(&error);
    return app_check(tabs->context.app, has_room, &error)
               ? document_create(&tabs->context, header, origin, stored)
               : NULL;
}

static Document *create_untouched(Tabs *tabs, Origin origin, int64_t number) {
    return create(tabs, &(DocumentHeader){.order = system_time(), .number = number}, origin,
                  (StoredDocument){0});
}

static void give_tab(Tabs *tabs, Document *document) {
    remove_from(&tabs->closed, document);
    remove_from(&tabs->replaced, document);
    size_t index = tabs->open.count;
    while (index > 0 && tabs->open.items[index - 1]->header.order > document->header.order) {
        index--;
    }
    insert_at(&tabs->open, index, document);
    if (!document->is_open) {
        document_set_open(document, true);
    }
}

static void take_tab(Tabs *tabs, Document *document, DocumentArray *to) {
    remove_from(&tabs->open, document);
    insert_at(to, to->count, document);
    document_set_open(document, false);
}

static void name_setting(const Tabs *tabs, char name[SETTING_NAME_SIZE]) {
    snprintf(name, SETTING_NAME_SIZE, "%s.tab", tabs->context.mode->name);
}

static bool add_stored_tabs(Tabs *tabs, Error *error) {
    char setting[SETTING_NAME_SIZE];
    name_setting(tabs, setting);
    const int64_t current_order = settings_get(&tabs->context.app->settings.values, setting, -1);
    DocumentList list = {0};
    const bool done = document_store_claim_tabs(tabs->context.store, &list, error);
    for (size_t i = list.count; done && i-- > 0;) {
        list.items[i].header.number = free_number(tabs, list.items[i].header.number);
        Document *document = create(tabs, &list.items[i].header, ORIGIN_STARTER, list.items[i].stored);
        if (document) {
            give_tab(tabs, document);
            tabs->current =
                tabs->current && tabs->current->header.order == current_order ? tabs->current : document;
        }
    }
    free(list.items);
    return done;
}

bool tabs_start(Tabs *tabs, Error *error) {
    ModeContext *context = &tabs->context;
    const Mode *mode = context->mode;
    context->store = context->store ? context->store : document_store_open(mode->name, error);
    if (context->store && mode->create_shared && !context->shared) {
        context->shared = mode->create_shared(context->app, error);
    }
    if (!context->store || (mode->create_shared && !context->shared)) {
        return false;
    }
    app_check(context->app, add_stored_tabs(tabs, error), error);
    if (!tabs->current) {
        tabs->current = create_untouched(tabs, ORIGIN_STARTER, 1);
        if (!tabs->current) {
            return error_out_of_memory(error);
        }
        give_tab(tabs, tabs->current);
    }
    return true;
}

void tabs_free(Tabs *tabs) {
    for (size_t i = 0; i < total_count(tabs); i++) {
        document_free(document_at(tabs, i));
    }
    free(tabs->open.items);
    free(tabs->closed.items);
    free(tabs->replaced.items);
    if (tabs->context.shared) {
        tabs->context.mode->destroy_shared(tabs->context.shared);
    }
    document_store_close(tabs->context.store);
}

size_t tabs_index_of(const Tabs *tabs, const Document *document) {
    return index_in(&tabs->open, document);
}

void tabs_select(Tabs *tabs, Document *document) {
    char setting[SETTING_NAME_SIZE];
    name_setting(tabs, setting);
    app_set_setting(tabs->context.app, setting, document->header.order);
    tabs->current = document;
}

/* An untouched document is stored only once it has company, so that a second window leaves no tab behind. */
void tabs_add_blank(Tabs *tabs) {
    Document *blank = create_untouched(tabs, ORIGIN_BLANK, free_number(tabs, 1));
    if (blank) {
        document_changed(tabs->current);
        give_tab(tabs, blank);
        document_load(blank);
        document_changed(blank);
        tabs_select(tabs, blank);
    }
}

void tabs_close(Tabs *tabs, Document *document) {
    if (tabs->open.count == 1) {
        Document *blank = create_untouched(tabs, ORIGIN_BLANK, 1);
        if (!blank) {
            return;
        }
        insert_at(&tabs->open, 1, blank);
    }
    const size_t index = tabs_index_of(tabs, document);
    take_tab(tabs, document, &tabs->closed);
    if (document == tabs->opening.opened) {
        tabs->opening = (LastOpening){0};
    }
    if (document == tabs->current) {
        tabs_select(tabs, tabs->open.items[MIN(index, tabs->open.count - 1)]);
    }
    if (document_status_is_worth_keeping(document->header.status)) {
        app_notice(tabs->context.app, MESSAGE("Kept in Earlier work"));
    }
}

static Document *current_if_untouched(const Tabs *tabs) {
    return tabs->current->header.status == DOCUMENT_UNTOUCHED ? tabs->current : NULL;
}

/* `gives_way` may be NULL. */
static void bring_in(Tabs *tabs, Document *document, Document *gives_way) {
    if (gives_way) {
        take_tab(tabs, gives_way, &tabs->replaced);
    }
    give_tab(tabs, document);
    tabs_select(tabs, document);
}

static void bring_in_undoably(Tabs *tabs, Document *document, Document *gives_way) {
    tabs->opening = (LastOpening){document, gives_way ? gives_way : tabs->current, gives_way != NULL,
                                  document->edit_count};
    bring_in(tabs, document, gives_way);
}

static Document *find_unchanged(const Tabs *tabs, const char *path) {
    for (size_t i = 0; i < tabs->open.count; i++) {
        const DocumentHeader *header = &tabs->open.items[i]->header;
        if (path[0] && header->status == DOCUMENT_UNCHANGED && strcmp(header->file.path, path) == 0) {
            return tabs->open.items[i];
        }
    }
    return NULL;
}

bool tabs_open(Tabs *tabs, DocumentHeader header, Origin origin, void *work) {
    Document *twin = find_unchanged(tabs, header.file.path);
    Document *gives_way = twin ? twin : current_if_untouched(tabs);
    header.order = gives_way && tabs->open.count > 1 ? gives_way->header.order : header.order;
    header.number = gives_way ? gives_way->header.number : free_number(tabs, 1);
    Document *document = create(tabs, &header, ORIGIN_BLANK, (StoredDocument){0});
    if (!document) {
        tabs->context.mode->discard(work);
        return false;
    }
    if (!document_fill(document, origin, work)) {
        take_tab(tabs, document, &tabs->replaced); /* to be freed once it has no jobs */
        return false;
    }
    document_changed(document);
    bring_in_undoably(tabs, document, gives_way);
    return true;
}

void tabs_reopen_closed(Tabs *tabs) {
    bring_in(tabs, tabs->closed.items[tabs->closed.count - 1], current_if_untouched(tabs));
}

/* One that this window has only just closed still has its undo. */
void tabs_reopen_earlier(Tabs *tabs, const ListedDocument *listed) {
    Document *document = NULL;
    for (size_t i = 0; i < tabs->closed.count; i++) {
        Document *closed = tabs->closed.items[i];
        const bool is_at_rest = !jobs_any_owned(tabs->context.app->jobs, closed);
        document = is_at_rest && closed->storage.stored.id == listed->stored.id ? closed : document;
    }
    if (!document) {
        DocumentHeader header = listed->header;
        header.order = system_time();
        header.number = free_number(tabs, header.number);
        document = create(tabs, &header, ORIGIN_BLANK, listed->stored);
    }
    if (document) {
        bring_in(tabs, document, current_if_untouched(tabs));
    }
}

static bool mode_can_undo(const Document *document, Direction direction) {
    return document->state && document->mode->can_undo(document->state, direction);
}

/* A saved game has moves to take back as soon as it is opened, but the opening comes first. */
static bool opening_is_next(const Tabs *tabs, Direction direction) {
    const LastOpening *opening = &tabs->opening;
    const bool is_unedited = tabs->current->edit_count == opening->edit_count;
    if (direction == DIRECTION_REDO) {
        return tabs->current == opening->before && !opening->opened->is_open && is_unedited;
    }
    return tabs->current == opening->opened && opening->before->is_open != opening->took_its_place &&
           (is_unedited || !mode_can_undo(tabs->current, direction));
}

bool tabs_can_undo(const Tabs *tabs, Direction direction) {
    return opening_is_next(tabs, direction) || mode_can_undo(tabs->current, direction);
}

void tabs_undo(Tabs *tabs, Direction direction) {
    LastOpening *opening = &tabs->opening;
    if (!opening_is_next(tabs, direction)) {
        tabs->context.mode->undo(tabs->current->state, direction);
        document_edited(tabs->current);
    } else if (direction == DIRECTION_REDO) {
        bring_in_undoably(tabs, opening->opened, opening->took_its_place ? opening->before : NULL);
    } else {
        take_tab(tabs, opening->opened, &tabs->closed);
        if (opening->took_its_place) {
            give_tab(tabs, opening->before);
        }
        tabs_select(tabs, opening->before);
        opening->edit_count = opening->before->edit_count;
    }
}

void tabs_autosave(const Tabs *tabs, bool quitting) {
    for (size_t i = 0; i < total_count(tabs); i++) {
        document_autosave(document_at(tabs, i), quitting);
    }
}

static void free_oldest(Tabs *tabs, DocumentArray *array, size_t most) {
    while (array->count > most && document_can_unload(array->items[0])) {
        Document *oldest = array->items[0];
        if (oldest == tabs->opening.opened || oldest == tabs->opening.before) {
            tabs->opening = (LastOpening){0};
        }
        remove_from(array, oldest);
        document_free(oldest);
    }
}

void tabs_save_memory(Tabs *tabs) {
    free_oldest(tabs, &tabs->closed, EARLIER_WORK_RECENT);
    free_oldest(tabs, &tabs->replaced, 1);
    size_t memory = 0;
    Document *oldest = NULL;
    for (size_t i = 0; i < total_count(tabs); i++) {
        Document *document = document_at(tabs, i);
        if (document->state && document->mode->memory && document != tabs->current) {
            memory += document->mode->memory(document->state);
            oldest = document_can_unload(document) && (!oldest || document->switched_at < oldest->switched_at)
                         ? document
                         : oldest;
        }
    }
    if (memory > HIDDEN_MEMORY && oldest) {
        document_unload(oldest);
        ui_redraw_at(&tabs->context.app->ui, 0); /* which comes here again, for the next */
    }
}
