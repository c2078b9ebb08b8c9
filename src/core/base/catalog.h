/* The translations of one language, from a gettext `.po` file. The C library's gettext is no use here: it
 * reads only installed files, and only for a locale that the system has generated. */
#pragma once

#include "core/base/error.h"

typedef struct CatalogEntry {
    char *id;
    char *translation;
} CatalogEntry;

struct Catalog {
    CatalogEntry *entries; /* sorted by id */
    size_t count;
    size_t capacity;
};

/* Reads `msgid` and `msgstr` pairs. Plurals and contexts are written inside templates (message.h). */
bool catalog_read(Span text, Catalog *catalog, Error *error);
void catalog_free(Catalog *catalog);

/* Gives back `id` when `catalog` is NULL or has no translation of it. */
const char *catalog_translate(const Catalog *catalog, MessageId id);
