#include "core/formats/po.h"

#include <stdlib.h>
#include <string.h>

static bool add_quoted(Span quoted, Buffer *out) {
    quoted = span_trim(quoted);
    if (quoted.size < 2 || quoted.data[0] != '"' || quoted.data[quoted.size - 1] != '"') {
        return false;
    }
    for (size_t i = 1; i + 1 < quoted.size; i++) {
        const bool escaped = quoted.data[i] == '\\';
        i += escaped;
        buffer_add_byte(out, (char)(escaped && quoted.data[i] == 'n' ? '\n' : quoted.data[i]));
    }
    return true;
}

/* Keeps a finished pair, unless it is the header or untranslated, and empties both buffers. */
static bool keep_pair(Catalog *catalog, Buffer *id, Buffer *translation, Error *error) {
    if (!buffer_check(id, error) || !buffer_check(translation, error)) {
        return false;
    }
    if (id->size == 0 || translation->size == 0) {
        buffer_truncate(id, 0);
        buffer_truncate(translation, 0);
        return true;
    }
    if (!ARRAY_RESERVE(catalog->entries, catalog->capacity, catalog->count + 1)) {
        return error_out_of_memory(error);
    }
    catalog->entries[catalog->count++] = (CatalogEntry){id->data, translation->data};
    *id = *translation = (Buffer){0};
    return true;
}

static bool read_pairs(Span text, Catalog *catalog, Buffer *id, Buffer *translation, Error *error) {
    LineScanner lines = {.rest = text};
    Buffer *current = id;
    for (Span line; lines_next_filled(&lines, &line);) {
        if (span_take(&line, "msgid ")) {
            if (!keep_pair(catalog, id, translation, error)) {
                return false;
            }
            current = id;
        } else if (span_take(&line, "msgstr ")) {
            current = translation;
        } else if (span_starts_with(line, "#")) {
            continue;
        }
        if (!add_quoted(line, current)) {
            return FAIL_AT(error, lines.number, "found \"{0}\"; expected a quoted string", line);
        }
    }
    return keep_pair(catalog, id, translation, error);
}

static int compare_entries(const void *left, const void *right) {
    return strcmp(((const CatalogEntry *)left)->id, ((const CatalogEntry *)right)->id);
}

bool po_read(Span text, Catalog *catalog, Error *error) {
    Catalog read = {0};
    Buffer id = {0};
    Buffer translation = {0};
    const bool done = read_pairs(text, &read, &id, &translation, error);
    buffer_free(&id);
    buffer_free(&translation);
    if (!done) {
        catalog_free(&read);
        return false;
    }
    if (read.count > 0) {
        qsort(read.entries, read.count, sizeof *read.entries, compare_entries);
    }
    *catalog = read;
    return true;
}
