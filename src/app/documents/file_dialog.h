/* Asking which file, to open or to save. */
#pragma once

#include "app/documents/document.h"

/* What is asked, and who is told the answer. */
typedef struct FileQuestion {
    MessageId title;
    const Saver *saver; /* whose formats are offered; NULL to open */
    void (*answer)(void *data, const Saver *saver, const char *path, Format format);
    void *data;
} FileQuestion;

/* It starts beside the document's file, else beside the latest one. */
void file_dialog_show(Document *document, FileQuestion question);
