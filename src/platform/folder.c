/* What is the same on every system. */
#include "platform/folder.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool add_entry(void *data, const char *name, bool is_folder) {
    Listing *listing = data;
    if (!ARRAY_RESERVE(listing->entries, listing->capacity, listing->count + 1)) {
        return false;
    }
    listing->entries[listing->count] = (ListingEntry){strdup(name), is_folder};
    return listing->entries[listing->count++].name != NULL;
}

static int compare_entries(const void *first, const void *second) {
    const ListingEntry *left = first;
    const ListingEntry *right = second;
    return left->is_folder != right->is_folder ? right->is_folder - left->is_folder
                                               : strcasecmp(left->name, right->name);
}

bool folder_list(const char *path, Listing *listing, Error *error) {
    *listing = (Listing){0};
    if (!folder_visit(path, add_entry, listing, error)) {
        listing_free(listing);
        return false;
    }
    if (listing->count > 0) {
        qsort(listing->entries, listing->count, sizeof *listing->entries, compare_entries);
    }
    return true;
}

void listing_free(Listing *listing) {
    for (size_t i = 0; i < listing->count; i++) {
        free(listing->entries[i].name);
    }
    free(listing->entries);
    *listing = (Listing){0};
}

bool folder_make(const char *path, Error *error) {
    return folder_exists(path) || (folder_make_for(path, error) && folder_make_one(path, error));
}

bool folder_make_for(const char *file, Error *error) {
    const Span folder = path_folder(file);
    if (folder.size <= 1) {
        return true;
    }
    Buffer path = {0};
    buffer_add(&path, span_head(folder, folder.size - 1));
    const bool done = buffer_check(&path, error) && folder_make(path.data, error);
    buffer_free(&path);
    return done;
}
