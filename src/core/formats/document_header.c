#include "core/formats/document_header.h"

#include "core/formats/entry.h"
#include "core/formats/stored_path.h"

#include <inttypes.h>
#include <string.h>

#define TITLE "gridplay document"
enum { VERSION = 1 };

static const char *const STATUS_NAMES[DOCUMENT_STATUS_COUNT] = {"untouched", "unchanged", "finished",
                                                                "edited"};

void document_header_set_name(DocumentHeader *header, Span name) {
    name = utf8_head(name, sizeof header->name - 1);
    memmove(header->name, name.data, name.size);
    header->name[name.size] = '\0';
}

bool document_header_is_present(Span text) {
    Entry entry;
    return entry_next(&(LineScanner){.rest = text}, &entry) && entry_take(&entry, TITLE);
}

static bool read_status(Entry *entry, DocumentStatus *status, Error *error) {
    size_t choice = 0;
    const bool done = entry_choice(entry, STATUS_NAMES, COUNT_OF(STATUS_NAMES), &choice, error);
    *status = (DocumentStatus)choice;
    return done;
}

static bool read_saved_format(Entry *entry, DocumentFile *file, Error *error) {
    Format formats[FORMAT_COUNT];
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        formats[i] = (Format)i;
    }
    file->is_ours = true;
    return entry_format(entry, formats, FORMAT_COUNT, &file->format, error);
}

/* `file STAMP opened PATH`, or `file STAMP saved FORMAT PATH`. */
static bool read_file(Entry entry, DocumentFile *file, Error *error) {
    return entry_number(&entry, 0, ENTRY_MAX_NUMBER, &file->stamp, error) &&
           (entry_take(&entry, "saved") ? read_saved_format(&entry, file, error)
                                        : entry_expect(&entry, "opened", error)) &&
           (stored_path_read(entry.rest, file->path, sizeof file->path) ||
            FAIL_AT(error, entry.line, "found \"{0}\"; expected a file's path", entry.rest));
}

static bool read_optional_lines(LineScanner *lines, DocumentHeader *header, Error *error) {
    Entry entry;
    entry_next(lines, &entry);
    if (entry_take(&entry, "name")) {
        document_header_set_name(header, entry.rest);
        entry_next(lines, &entry);
    }
    if (entry_take(&entry, "file")) {
        if (!read_file(entry, &header->file, error)) {
            return false;
        }
        entry_next(lines, &entry);
    }
    return entry_expect(&entry, "content", error) && entry_end(&entry, error);
}

bool document_header_read(Span *text, DocumentHeader *header, Error *error) {
    LineScanner lines = {.rest = *text};
    DocumentHeader read = {0};
    Entry entry;
    const bool done = entry_heading(&lines, TITLE, VERSION, error) &&
                      entry_line(&lines, "tab", &entry, error) &&
                      entry_number(&entry, 0, ENTRY_MAX_NUMBER, &read.order, error) &&
                      entry_number(&entry, 1, ENTRY_MAX_NUMBER, &read.number, error) &&
                      read_status(&entry, &read.status, error) && entry_end(&entry, error) &&
                      read_optional_lines(&lines, &read, error);
    if (done) {
        *header = read;
        *text = lines.rest;
    }
    return done;
}

void document_header_write(const DocumentHeader *header, Buffer *out) {
    const DocumentFile *file = &header->file;
    buffer_printf(out, TITLE " %d\ntab %" PRId64 " %" PRId64 " %s\n", VERSION, header->order, header->number,
                  STATUS_NAMES[header->status]);
    if (header->name[0]) {
        buffer_add_text(out, "name ");
        buffer_add_printable(out, span_of(header->name));
        buffer_add_byte(out, '\n');
    }
    if (file->path[0]) {
        buffer_printf(out, "file %" PRId64 " %s%s ", file->stamp, file->is_ours ? "saved " : "opened",
                      file->is_ours ? format_name(file->format) : "");
        stored_path_write(file->path, out);
        buffer_add_byte(out, '\n');
    }
    buffer_add_text(out, "content\n");
}
