#include "io/pattern_file.h"

#include "io/png.h"

bool pattern_encode(PatternContext *context, Format format, const Pattern *pattern, Buffer *out,
                    Error *error) {
    if (format != FORMAT_PNG) {
        return pattern_write(context, format, pattern, out, error);
    }
    BitGrid picture = {0};
    const bool done = pattern_draw(context, pattern, &picture, error) &&
                      picture_write_png(&picture, context->host, out, error);
    bit_grid_free(&picture);
    return done;
}
