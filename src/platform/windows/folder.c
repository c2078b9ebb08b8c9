#include "platform/folder.h"

#include "platform/reason.h"
#include "platform/windows/win32.h"

#include <errno.h>
#include <shlobj.h>
#include <stdlib.h>

static bool visit_entry(const WIN32_FIND_DATAW *entry, FolderVisitor *visit, void *data) {
    if (entry->cFileName[0] == L'.' || entry->dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) {
        return true;
    }
    Buffer name = {0};
    add_narrowed(entry->cFileName, -1, &name);
    const bool done =
        !name.failed && visit(data, name.data, entry->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
    buffer_free(&name);
    return done;
}

bool folder_visit(const char *path, FolderVisitor *visit, void *data, Error *error) {
    Buffer pattern = {0};
    path_join(path, "*", &pattern);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(widen(buffer_text(&pattern)).text, &entry);
    const int problem = last_errno();
    buffer_free(&pattern);
    if (search == INVALID_HANDLE_VALUE) {
        return fail_opening_folder(error, problem);
    }
    bool done = true;
    do {
        done = visit_entry(&entry, visit, data);
    } while (done && FindNextFileW(search, &entry));
    FindClose(search);
    return done || error_out_of_memory(error);
}

bool folder_exists(const char *path) {
    const DWORD attributes = GetFileAttributesW(widen(path).text);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
}

/* The system gives "\\?\C:\..." or "\\?\UNC\server\...". The prefix stays only on a path that needs it. */
static void add_usual_form(const wchar_t *path, Buffer *absolute) {
    const bool is_short = lstrlenW(path) < MAX_PATH;
    if (is_short && wcsncmp(path, L"\\\\?\\UNC\\", 8) == 0) {
        buffer_add_byte(absolute, '\\');
        path += 7;
    } else if (is_short && wcsncmp(path, L"\\\\?\\", 4) == 0) {
        path += 4;
    }
    add_narrowed(path, -1, absolute);
}

/* Some virtual drives cannot say where their files finally are. */
bool folder_resolve(const char *path, Buffer *absolute, Error *error) {
    HANDLE file = open_shared(path, 0, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return fail_opening_folder(error, last_errno());
    }
    Wide full;
    DWORD size = GetFinalPathNameByHandleW(file, full.text, WIDE_SIZE, 0);
    CloseHandle(file);
    size = size > 0 ? size : GetFullPathNameW(widen(path).text, WIDE_SIZE, full.text, NULL);
    if (size == 0 || size >= WIDE_SIZE) {
        return fail_opening_folder(error, ENAMETOOLONG);
    }
    add_usual_form(full.text, absolute);
    return buffer_check(absolute, error);
}

bool folder_make_one(const char *path, Error *error) {
    return CreateDirectoryW(widen(path).text, NULL) || GetLastError() == ERROR_ALREADY_EXISTS ||
           fail_with_reason(error, PHRASE("its folder cannot be made: {0}"), last_errno());
}

static void add_known_folder(UserFolder kind, Buffer *path) {
    static const KNOWNFOLDERID *const folders[] = {
        [USER_FOLDER_HOME] = &FOLDERID_Profile,
        [USER_FOLDER_DESKTOP] = &FOLDERID_Desktop,
        [USER_FOLDER_DOWNLOADS] = &FOLDERID_Downloads,
        [USER_FOLDER_DOCUMENTS] = &FOLDERID_Documents,
        [USER_FOLDER_SETTINGS] = &FOLDERID_RoamingAppData,
        [USER_FOLDER_STATE] = &FOLDERID_LocalAppData,
    };
    wchar_t *found = NULL;
    SHGetKnownFolderPath(folders[kind], KF_FLAG_DONT_VERIFY, NULL, &found);
    add_narrowed(found ? found : L".", -1, path);
    CoTaskMemFree(found);
}

/* The variables let a launcher, or a test, keep Gridplay's own folders elsewhere. */
void folder_of_user(UserFolder kind, Buffer *path) {
    const wchar_t *chosen = kind == USER_FOLDER_SETTINGS ? _wgetenv(L"APPDATA")
                            : kind == USER_FOLDER_STATE  ? _wgetenv(L"LOCALAPPDATA")
                                                         : NULL;
    if (chosen && *chosen) {
        add_narrowed(chosen, -1, path);
    } else {
        add_known_folder(kind, path);
    }
    buffer_add_text(path, kind >= USER_FOLDER_SETTINGS ? "\\Gridplay" : "");
}
