/* What the user's desktop offers that SDL does not: its language, its fonts and its file dialogs. */
#pragma once

#include "core/base/buffer.h"

/* The language for messages, such as "zh_CN.UTF-8" or "zh"; "" if none is set. */
const char *desktop_language(void);

/* Offers installed fonts, the likeliest to have `character` first, until `take` returns true. */
typedef bool FontTaker(void *data, const char *path, int32_t face_index);
bool desktop_find_font(Codepoint character, FontTaker *take, void *data);

/* Tells of every installed outline font, in no order. */
typedef void FontLister(void *data, const char *name, const char *path, int32_t face_index);
void desktop_list_fonts(FontLister *add, void *data);

enum { MAX_FILE_KINDS = 16 };

/* The kinds of file that Save offers. */
typedef struct FileKinds {
    size_t count;
    const char *labels[MAX_FILE_KINDS];
    const char *extensions[MAX_FILE_KINDS];
} FileKinds;

typedef struct FileRequest {
    const char *title;
    const char *folder; /* may be empty */
    const char *name;
    FileKinds kinds; /* none for opening */
} FileRequest;

typedef enum FileChoice { FILE_CHOSEN, FILE_NOT_CHOSEN, FILE_HAS_NO_DIALOG } FileChoice;

/* Waits for the system's own dialog, where there is one, and appends the path. */
FileChoice desktop_choose_file(const FileRequest *request, Buffer *path, size_t *kind);
