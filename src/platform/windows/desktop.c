#include "platform/desktop.h"

#include "platform/folder.h"
#include "platform/windows/win32.h"

#include <commdlg.h>

const char *desktop_language(void) {
    static char name[LOCALE_NAME_MAX_LENGTH];
    GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, name, sizeof name);
    return name;
}

/* `file` is in the system's folder of fonts, unless it is a whole path. */
static bool offer_font(const wchar_t *file, FontTaker *take, void *data) {
    Wide windows = {{0}};
    Buffer folder = {0};
    Buffer name = {0};
    Buffer path = {0};
    GetWindowsDirectoryW(windows.text, WIDE_SIZE);
    add_narrowed(windows.text, -1, &folder);
    buffer_add_text(&folder, "\\Fonts");
    add_narrowed(file, -1, &name);
    path_join(buffer_text(&folder), buffer_text(&name), &path);
    const bool taken =
        !span_ends_with_folded(buffer_span(&path), ".fon") && take(data, buffer_text(&path), 0);
    buffer_free(&folder);
    buffer_free(&name);
    buffer_free(&path);
    return taken;
}

/* `name` is that of each font while it is offered. */
static bool offer_installed_fonts(HKEY root, Wide *name, FontTaker *take, void *data) {
    HKEY fonts = NULL;
    LSTATUS status =
        RegOpenKeyExW(root, L"Software\\Microsoft\\Windows NT\\CurrentVersion\\Fonts", 0, KEY_READ, &fonts);
    bool taken = false;
    for (DWORD index = 0; !taken && (status == ERROR_SUCCESS || status == ERROR_MORE_DATA); index++) {
        Wide file = {{0}};
        status = RegEnumValueW(fonts, index, name->text, &(DWORD){WIDE_SIZE}, NULL, NULL, (BYTE *)file.text,
                               &(DWORD){sizeof file - sizeof(wchar_t)});
        taken = status == ERROR_SUCCESS && offer_font(file.text, take, data);
    }
    RegCloseKey(fonts);
    return taken;
}

/* First come the fonts of Windows' own interface: for Western scripts, Chinese, Japanese, Korean, Indian
 * scripts, Thai and symbols. */
bool desktop_find_font(Codepoint character, FontTaker *take, void *data) {
    (void)character;
    static const wchar_t *const usual[] = {L"segoeui.ttf", L"msyh.ttc",    L"msjh.ttc",     L"YuGothR.ttc",
                                           L"malgun.ttf",  L"Nirmala.ttf", L"LeelawUI.ttf", L"seguisym.ttf"};
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        if (offer_font(usual[i], take, data)) {
            return true;
        }
    }
    Wide name;
    return offer_installed_fonts(HKEY_LOCAL_MACHINE, &name, take, data) ||
           offer_installed_fonts(HKEY_CURRENT_USER, &name, take, data);
}

typedef struct FontListing {
    Wide name;
    FontLister *add;
    void *data;
} FontListing;

static bool list_font(void *data, const char *path, int32_t face_index) {
    const FontListing *listing = data;
    Buffer name = {0};
    add_narrowed(listing->name.text, -1, &name);
    Span plain = buffer_span(&name);
    span_drop_suffix(&plain, " (TrueType)");
    buffer_truncate(&name, plain.size);
    listing->add(listing->data, buffer_text(&name), path, face_index);
    buffer_free(&name);
    return false;
}

void desktop_list_fonts(FontLister *add, void *data) {
    FontListing listing = {.add = add, .data = data};
    offer_installed_fonts(HKEY_LOCAL_MACHINE, &listing.name, list_font, &listing);
    offer_installed_fonts(HKEY_CURRENT_USER, &listing.name, list_font, &listing);
}

/* A label and a pattern for each kind, each ending in a NUL. */
static Wide make_filter(const FileKinds *kinds) {
    Buffer text = {0};
    for (size_t i = 0; i < kinds->count; i++) {
        buffer_printf(&text, "%s%c*%s%c", kinds->labels[i], '\0', kinds->extensions[i], '\0');
    }
    Wide filter = {{0}};
    MultiByteToWideChar(CP_UTF8, 0, text.data, (int)text.size, filter.text, WIDE_SIZE - 2);
    buffer_free(&text);
    return filter;
}

/* Left to itself, the dialog would start in the program's own folder. */
static Wide first_folder(const char *wanted) {
    Buffer documents = {0};
    folder_of_user(USER_FOLDER_DOCUMENTS, &documents);
    const Wide folder = widen(folder_exists(wanted) ? wanted : buffer_text(&documents));
    buffer_free(&documents);
    return folder;
}

FileChoice desktop_choose_file(const FileRequest *request, Buffer *path, size_t *kind) {
    const bool is_saving = request->kinds.count > 0;
    const Wide title = widen(request->title);
    const Wide folder = first_folder(request->folder);
    const Wide filter = make_filter(&request->kinds);
    const Wide extension = widen(is_saving ? request->kinds.extensions[0] + 1 : "");
    Wide name = widen(request->name);
    OPENFILENAMEW dialog = {.lStructSize = sizeof dialog,
                            .hwndOwner = GetActiveWindow(),
                            .lpstrTitle = title.text,
                            .lpstrInitialDir = folder.text,
                            .lpstrFile = name.text,
                            .nMaxFile = WIDE_SIZE,
                            .lpstrFilter = is_saving ? filter.text : NULL,
                            .nFilterIndex = 1,
                            .lpstrDefExt = is_saving ? extension.text : NULL,
                            .Flags = OFN_EXPLORER | OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST |
                                     (is_saving ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST)};
    if (!(is_saving ? GetSaveFileNameW(&dialog) : GetOpenFileNameW(&dialog))) {
        return FILE_NOT_CHOSEN;
    }
    add_narrowed(name.text, -1, path);
    *kind = is_saving ? CLAMP(dialog.nFilterIndex, 1, request->kinds.count) - 1 : 0;
    return FILE_CHOSEN;
}
