/* Any picture that Gridplay reads, kept so that it can be rendered again. */
#pragma once

#include "core/base/ref_count.h"
#include "core/rotate/picture.h"
#include "io/content.h"

typedef struct PictureFile {
    RefCount refs;
    Picture picture;
    PictureRule rule;
    bool is_exact; /* it is black and white already */
} PictureFile;

/* A drawing on nothing, of which no pixel is darker than `threshold`, is read by its opacity. NULL on
 * failure. */
PictureFile *picture_file_read(const Content *content, int32_t threshold, const Host *host, Error *error);
