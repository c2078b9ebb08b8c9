/* JPEG, BMP and GIF pictures, through stb_image; and which way up a camera was held, through libexif. */
#pragma once

#include "core/formats/format.h"
#include "core/rotate/picture.h"

enum { PHOTO_MEGAPIXEL_LIMIT = 120 };

/* Of an animation, the first frame. A picture past the limits is refused before it is decoded. */
bool photo_read(Span bytes, Format format, PictureRule rule, const Host *host, Picture *picture,
                Error *error);
