#include "core/base/catalog.h"

#include <stdlib.h>
#include <string.h>

void catalog_free(Catalog *catalog) {
    for (size_t i = 0; i < catalog->count; i++) {
        free(catalog->entries[i].id);
        free(catalog->entries[i].translation);
    }
    free(catalog->entries);
    *catalog = (Catalog){0};
}

static int compare_id(const void *id, const void *entry) {
    return strcmp(id, ((const CatalogEntry *)entry)->id);
}

const char *catalog_translate(const Catalog *catalog, const char *id) {
    if (!catalog || catalog->count == 0) {
        return id;
    }
    const CatalogEntry *entry = bsearch(id, catalog->entries, catalog->count, sizeof *entry, compare_id);
    return entry ? entry->translation : id;
}
