#include "io/gif.h"

#include <gif_lib.h>
#include <stdlib.h>

static int give_bytes(GifFileType *file, const GifByteType *bytes, int count) {
    Buffer *out = file->UserData;
    buffer_add(out, (Span){(const char *)bytes, (size_t)count});
    return out->failed ? 0 : count;
}

static bool put_header(GifFileType *file, const GifMovie *movie) {
    static const char APPLICATION[] = "NETSCAPE2.0";
    static const uint8_t LOOP_FOR_EVER[] = {1, 0, 0};
    GifColorType colors[COUNT_OF(movie->palette)];
    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        const Color color = movie->palette[i];
        colors[i] = (GifColorType){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color};
    }
    const ColorMapObject map = {.ColorCount = COUNT_OF(colors), .BitsPerPixel = 8, .Colors = colors};
    EGifSetGifVersion(file, true);
    return EGifPutScreenDesc(file, movie->width, movie->height, 8, 0, &map) &&
           EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(file, sizeof APPLICATION - 1, APPLICATION) &&
           EGifPutExtensionBlock(file, sizeof LOOP_FOR_EVER, LOOP_FOR_EVER) && EGifPutExtensionTrailer(file);
}

static bool put_frame(GifFileType *file, const GifMovie *movie, uint8_t pixels[]) {
    const GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT, .DelayTime = movie->delay, .TransparentColor = NO_TRANSPARENT_COLOR};
    GifByteType bytes[4];
    const int size = (int)EGifGCBToExtension(&control, bytes);
    return EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, size, bytes) &&
           EGifPutImageDesc(file, 0, 0, movie->width, movie->height, false, NULL) &&
           EGifPutLine(file, pixels, movie->width * movie->height);
}

/* All that it writes to is memory, which leaves giflib one cause for giving up. */
bool gif_write(const GifMovie *movie, Buffer *out, Error *error) {
    uint8_t *pixels = malloc((size_t)movie->width * (size_t)movie->height);
    GifFileType *file = pixels ? EGifOpen(out, give_bytes, NULL) : NULL;
    bool done = (file && put_header(file, movie)) || error_out_of_memory(error);
    for (int32_t frame = 0; done && frame < movie->frames; frame++) {
        done = movie->draw(movie->data, frame, pixels, error) &&
               (put_frame(file, movie, pixels) || error_out_of_memory(error));
    }
    EGifCloseFile(file, NULL);
    free(pixels);
    return done && buffer_check(out, error);
}
