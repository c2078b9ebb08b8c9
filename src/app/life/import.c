/* Patterns coming in: from a file, the clipboard, the store or the library. */
#include "app/life/life.h"

#include "platform/assets.h"

#include <stdio.h>

Suitability life_suits(const Content *content) {
    const bool is_board = content->format == FORMAT_MATRIX && matrix_is_binary(buffer_span(&content->data));
    return is_board || format_is_life_pattern(content->format) ? SUITS_BEST : SUITS_NOT;
}

void *life_read(const Content *content, const Host *host, Error *error) {
    PatternDocument *parcel =
        pattern_read_document(content->format, buffer_span(&content->data), host, error);
    if (parcel) {
        parcel->is_own_work = true;
    }
    return parcel;
}

/* A matrix is a whole board with edges of its own, so even a pasted one opens. */
static bool may_stamp(const PatternDocument *parcel) {
    return parcel->pattern.notes.format != FORMAT_MATRIX;
}

void life_paste(void *state, void *work) {
    Life *life = state;
    const bool stamps = may_stamp(work) && life->frame->is_own_work;
    life_set_playing(life, false);
    if (!stamps) {
        document_replace(life->document);
    }
    life_order(life, (Order){.kind = stamps ? ORDER_STAMP : ORDER_OPEN, .parcel = work});
}

PatternDocument *life_read_library(const LibraryEntry *entry, Error *error) {
    char name[96];
    snprintf(name, sizeof name, "patterns/%s.rle", entry->file);
    return pattern_read_document(FORMAT_RLE, asset_find(name), NULL, error);
}

void life_take_from_library(Life *life, const LibraryEntry *entry, OrderKind kind) {
    Error error;
    PatternDocument *parcel = life_read_library(entry, &error);
    if (!parcel) {
        app_report(life->app, NULL, &error);
        return;
    }
    parcel->is_own_work = kind != ORDER_RESTORE;
    if (kind == ORDER_OPEN) {
        life_set_playing(life, false);
        document_replace(life->document);
    }
    life_order(life, (Order){.kind = kind, .parcel = parcel});
}
