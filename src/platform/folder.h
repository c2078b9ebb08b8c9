/* Folders: where the user's are, what they hold, and making them. */
#pragma once

#include "platform/file.h"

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

/* With any that are missing above it. */
bool folder_make(const char *path, Error *error);
/* The same for the folder that a file is to be in. */
bool folder_make_for(const char *file, Error *error);

/* The rest is each system's own. */

bool folder_exists(const char *path);
/* Appends the absolute path, without links or dots. It works for a file too. */
bool folder_resolve(const char *path, Buffer *absolute, Error *error);
/* The one above it must exist. It is no failure if this one does. */
bool folder_make_one(const char *path, Error *error);
/* Calls `visit` for each entry that is not hidden, in any order. It returns false for lack of memory. */
typedef bool FolderVisitor(void *data, const char *name, bool is_folder);
bool folder_visit(const char *path, FolderVisitor *visit, void *data, Error *error);

typedef enum UserFolder {
    USER_FOLDER_HOME,
    USER_FOLDER_DESKTOP,
    USER_FOLDER_DOWNLOADS,
    USER_FOLDER_DOCUMENTS,
    USER_FOLDER_SETTINGS, /* these two are Gridplay's own */
    USER_FOLDER_STATE,
} UserFolder;

/* Appends the path of a folder that may not exist. */
void folder_of_user(UserFolder kind, Buffer *path);
