#include "io/picture_file.h"

#include "io/photo.h"
#include "io/png.h"

static void destroy(void *object) {
    PictureFile *file = object;
    picture_free(&file->picture);
    free(file);
}

static bool decode(const Content *content, PictureRule rule, const Host *host, PictureFile *file,
                   Error *error) {
    const Span bytes = buffer_span(&content->data);
    picture_free(&file->picture);
    file->rule = rule;
    return content->format == FORMAT_PNG
               ? picture_read_png(bytes, rule, host, &file->picture, error)
               : photo_read(bytes, content->format, rule, host, &file->picture, error);
}

static bool vanishes_on_white(const Picture *picture, int32_t threshold) {
    bool vanishes = picture->has_transparency;
    for (size_t i = 0, count = picture_memory(picture); vanishes && i < count; i++) {
        vanishes = picture->shades[i] >= threshold;
    }
    return vanishes;
}

PictureFile *picture_file_read(const Content *content, int32_t threshold, const Host *host, Error *error) {
    PictureFile *file = malloc_or_fail(sizeof *file, error);
    if (!file) {
        return NULL;
    }
    *file = (PictureFile){.refs = REF_COUNT(destroy)};
    if (!decode(content, PICTURE_DARKNESS, host, file, error) ||
        (vanishes_on_white(&file->picture, threshold) &&
         !decode(content, PICTURE_OPACITY, host, file, error))) {
        destroy(file);
        return NULL;
    }
    file->is_exact = !file->picture.has_transparency && !picture_has_shades(&file->picture);
    return file;
}
