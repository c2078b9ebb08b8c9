#include "platform/folder.h"

#include "platform/file.h"
#include "platform/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_opening(Error *error) {
    return FAIL_AS(error, ERROR_SYSTEM, "the folder cannot be opened: {0}", system_reason(errno));
}

static bool add_entry(DIR *folder, const struct dirent *found, Listing *listing) {
    struct stat status;
    const bool must_look = found->d_type == DT_LNK || found->d_type == DT_UNKNOWN;
    const bool is_folder =
        found->d_type == DT_DIR ||
        (must_look && fstatat(dirfd(folder), found->d_name, &status, 0) == 0 && S_ISDIR(status.st_mode));
    if (!ARRAY_RESERVE(listing->entries, listing->capacity, listing->count + 1)) {
        return false;
    }
    listing->entries[listing->count] = (ListingEntry){strdup(found->d_name), is_folder};
    return listing->entries[listing->count++].name != NULL;
}

static int compare_entries(const void *first, const void *second) {
    const ListingEntry *left = first;
    const ListingEntry *right = second;
    return left->is_folder != right->is_folder ? right->is_folder - left->is_folder
                                               : strcasecmp(left->name, right->name);
}

bool folder_list(const char *path, Listing *listing, Error *error) {
    DIR *folder = opendir(path);
    if (!folder) {
        return fail_opening(error);
    }
    *listing = (Listing){0};
    bool done = true;
    for (const struct dirent *found = readdir(folder); done && found; found = readdir(folder)) {
        done = found->d_name[0] == '.' || add_entry(folder, found, listing);
    }
    closedir(folder);
    if (!done) {
        listing_free(listing);
        return error_out_of_memory(error);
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

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_resolve(const char *path, Buffer *absolute, Error *error) {
    char *resolved = realpath(path, NULL);
    if (!resolved) {
        return fail_opening(error);
    }
    buffer_add_text(absolute, resolved);
    free(resolved);
    return buffer_check(absolute, error);
}

static bool make_all(Span path, Error *error) {
    Buffer partial = {0};
    bool done = true;
    for (Span rest = path; done && rest.size > 0;) {
        const size_t size = span_find(rest, '/') + 1;
        buffer_add(&partial, span_head(rest, size));
        rest = span_from(rest, size);
        done = buffer_check(&partial, error) &&
               (folder_exists(partial.data) || mkdir(partial.data, 0700) == 0 || errno == EEXIST ||
                FAIL_AS(error, ERROR_SYSTEM, "its folder cannot be made: {0}", system_reason(errno)));
    }
    buffer_free(&partial);
    return done;
}

bool folder_make(const char *path, Error *error) {
    return make_all(span_of(path), error);
}

bool folder_make_for(const char *file, Error *error) {
    return make_all(path_folder(file), error);
}

const char *folder_home(void) {
    const char *home = getenv("HOME");
    if (home && *home) {
        return home;
    }
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : "/";
}

void folder_of_user(UserFolder kind, Buffer *path) {
    const bool settings = kind == USER_FOLDER_SETTINGS;
    const char *chosen = getenv(settings ? "XDG_CONFIG_HOME" : "XDG_STATE_HOME");
    if (chosen && chosen[0] == '/') {
        buffer_add_text(path, chosen);
    } else {
        path_join(folder_home(), settings ? ".config" : ".local/state", path);
    }
    buffer_add_text(path, "/gridplay");
}

void path_join(const char *folder, const char *name, Buffer *path) {
    if (strcmp(name, "~") == 0 || span_starts_with(span_of(name), "~/")) {
        buffer_printf(path, "%s%s", folder_home(), name + 1);
    } else if (name[0] == '/') {
        buffer_add_text(path, name);
    } else {
        buffer_printf(path, "%s%s%s", folder, span_ends_with_folded(span_of(folder), "/") ? "" : "/", name);
    }
}
