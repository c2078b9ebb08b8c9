#include "io/pattern_file.h"

#include "io/png.h"

bool pattern_encode(PatternContext *context, Format format, const Pattern *pattern, Buffer *out,
                    Error *error) {
    return format == FORMAT_PNG ? pattern_encode_picture(context, pattern, NULL, 1, out, error)
                                : pattern_write(context, format, pattern, out, error);
}

bool pattern_encode_picture(PatternContext *context, const Pattern *pattern, const TreeBox *box, int32_t zoom,
                            Buffer *out, Error *error) {
    BitGrid picture = {0};
    const bool done = pattern_draw(context, pattern, box, zoom, &picture, error) &&
                      picture_write_png(&picture, context->host, out, error);
    bit_grid_free(&picture);
    return done;
}
