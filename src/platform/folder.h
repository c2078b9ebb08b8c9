/* Folders: where the user's are, what they hold, and making them. */
#pragma once

#include "core/base/error.h"

typedef struct ListingEntry {
    char *name;
    bool is_folder;
} ListingEntry;

typedef struct Listing {
    ListingEntry *entries;
    size_t count;
    size_t capacity;
} Listing;

/* Folders first, then by name; hidden entries are left out. */
bool folder_list(const char *path, Listing *listing, Error *error);
void listing_free(Listing *listing);

bool folder_exists(const char *path);
/* Appends the absolute path, without links or dots. It works for a file too. */
bool folder_resolve(const char *path, Buffer *absolute, Error *error);
/* With any that are missing above it. */
bool folder_make(const char *path, Error *error);
/* The same for the folder that a file is to be in. */
bool folder_make_for(const char *file, Error *error);

const char *folder_home(void);
typedef enum UserFolder { USER_FOLDER_SETTINGS, USER_FOLDER_STATE } UserFolder;
/* Appends Gridplay's own folder of that kind, which may not exist yet. */
void folder_of_user(UserFolder kind, Buffer *path);

/* Appends `name` as seen from `folder`; it may be absolute, or start with "~/". */
void path_join(const char *folder, const char *name, Buffer *path);
