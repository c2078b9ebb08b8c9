#include "io/stored.h"

#include "io/content.h"
#include "platform/file.h"
#include "platform/lock.h"

typedef struct Place {
    Buffer folder;
    Buffer path;
} Place;

static bool place_of(StoredFile file, Place *place, Error *error) {
    *place = (Place){0};
    folder_of_user(file.folder, &place->folder);
    path_join(buffer_text(&place->folder), file.name, &place->path);
    return buffer_check(&place->folder, error) && buffer_check(&place->path, error);
}

static void place_free(Place *place) {
    buffer_free(&place->folder);
    buffer_free(&place->path);
}

static bool edit_existing(const char *path, StoredEdit *edit, void *data, Buffer *text, Error *error) {
    Content content;
    if (!content_load_whole(path, NULL, &content, error)) {
        return false;
    }
    const bool done = edit(data, buffer_span(&content.data), text, error);
    content_free(&content);
    return done;
}

bool stored_write(const char *path, Span text, Error *error) {
    if (text.size > CONTENT_LIMIT) {
        return FAIL(error, "it is larger than the limit of {0} MiB", CONTENT_LIMIT / MEBIBYTE);
    }
    return folder_make_for(path, error) && file_replace(path, text, error);
}

bool stored_set_aside(const char *path, Message *notice, Error *error) {
    Buffer new_path = {0};
    const bool done = file_set_aside(path, &new_path, error);
    if (done) {
        *notice = MESSAGE("A stored file is damaged, or from a newer Gridplay. It was set aside as {0}",
                          buffer_span(&new_path));
    }
    buffer_free(&new_path);
    return done;
}

static bool new_text(const char *path, StoredEdit *edit, void *data, Buffer *text, Message *notice,
                     Error *error) {
    if (file_exists(path)) {
        if (edit_existing(path, edit, data, text, error)) {
            return true;
        }
        if (error->kind != ERROR_INPUT || !stored_set_aside(path, notice, error)) {
            return false;
        }
        buffer_truncate(text, 0);
    }
    return edit(data, span_of(""), text, error);
}

bool stored_edit(StoredFile file, StoredEdit *edit, void *data, Message *notice, Error *error) {
    Place place;
    Buffer text = {0};
    bool done = place_of(file, &place, error);
    if (done) {
        Error ignored; /* reading needs no folder, and writing will say what is wrong */
        folder_make(place.folder.data, &ignored);
        const Lock lock = lock_folder(place.folder.data);
        done = new_text(place.path.data, edit, data, &text, notice, error) && buffer_check(&text, error) &&
               (text.size == 0 || stored_write(place.path.data, buffer_span(&text), error));
        lock_close(lock);
    }
    buffer_free(&text);
    place_free(&place);
    return done;
}
