#include "platform/folder.h"

#include "platform/reason.h"
#include "platform/user_dirs.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_folder(DIR *parent, const struct dirent *entry) {
    struct stat status;
    const bool must_look = entry->d_type == DT_LNK || entry->d_type == DT_UNKNOWN;
    return entry->d_type == DT_DIR ||
           (must_look && fstatat(dirfd(parent), entry->d_name, &status, 0) == 0 && S_ISDIR(status.st_mode));
}

bool folder_visit(const char *path, FolderVisitor *visit, void *data, Error *error) {
    DIR *folder = opendir(path);
    if (!folder) {
        return fail_opening_folder(error, errno);
    }
    bool done = true;
    for (const struct dirent *entry = readdir(folder); done && entry; entry = readdir(folder)) {
        done = entry->d_name[0] == '.' || visit(data, entry->d_name, is_folder(folder, entry));
    }
    closedir(folder);
    return done || error_out_of_memory(error);
}

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_resolve(const char *path, Buffer *absolute, Error *error) {
    char *resolved = realpath(path, NULL);
    if (!resolved) {
        return fail_opening_folder(error, errno);
    }
    buffer_add_text(absolute, resolved);
    free(resolved);
    return buffer_check(absolute, error);
}

bool folder_make_one(const char *path, Error *error) {
    return mkdir(path, 0700) == 0 || errno == EEXIST ||
           fail_with_reason(error, PHRASE("its folder cannot be made: {0}"), errno);
}

static const char *home(void) {
    const char *chosen = getenv("HOME");
    if (chosen && *chosen) {
        return chosen;
    }
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : "/";
}

static void add_base_folder(const char *variable, const char *usual, Buffer *path) {
    const char *chosen = getenv(variable);
    path_join(home(), chosen && path_is_absolute(chosen) ? chosen : usual, path);
}

static void add_named_folder(const char *variable, const char *usual, Buffer *path) {
    Buffer file = {0};
    Buffer text = {0};
    Error ignored;
    add_base_folder("XDG_CONFIG_HOME", ".config", &file);
    buffer_add_text(&file, "/user-dirs.dirs");
    file_read_start(buffer_text(&file), USER_DIRS_LIMIT, &text, &ignored);
    if (!user_dirs_find(buffer_span(&text), variable, home(), path)) {
        path_join(home(), usual, path);
    }
    buffer_free(&file);
    buffer_free(&text);
}

void folder_of_user(UserFolder kind, Buffer *path) {
    switch (kind) {
    case USER_FOLDER_HOME: buffer_add_text(path, home()); break;
    case USER_FOLDER_DESKTOP: add_named_folder("XDG_DESKTOP_DIR", "Desktop", path); break;
    case USER_FOLDER_DOWNLOADS: add_named_folder("XDG_DOWNLOAD_DIR", "Downloads", path); break;
    case USER_FOLDER_DOCUMENTS: add_named_folder("XDG_DOCUMENTS_DIR", "Documents", path); break;
    case USER_FOLDER_SETTINGS: add_base_folder("XDG_CONFIG_HOME", ".config", path); break;
    case USER_FOLDER_STATE: add_base_folder("XDG_STATE_HOME", ".local/state", path); break;
    }
    buffer_add_text(path, kind >= USER_FOLDER_SETTINGS ? "/gridplay" : "");
}
