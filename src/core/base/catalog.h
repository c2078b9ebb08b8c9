/* The translations of one language, from a gettext `.po` file. The C library's gettext is no use here: it
 * reads only installed files, and only for a locale that the system has generated. */
#pragma once

#include "core/base/numbers.h"

typedef struct CatalogEntry {
    char *id;
    char *translation;
} CatalogEntry;

typedef struct Catalog {
    CatalogEntry *entries; /* sorted by id */
    size_t count;
    size_t capacity;
} Catalog;

void catalog_free(Catalog *catalog);

/* Gives back `id` when `catalog` is NULL or has no translation of it. */
const char *catalog_translate(const Catalog *catalog, const char *id);
