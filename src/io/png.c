#include "io/png.h"

#include "core/grid/bit_row.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { OPAQUE = 255 };

/* libpng leaves by longjmp, so whatever must be freed afterwards is kept here. */
typedef struct Codec {
    png_structp png;
    png_infop info;
    uint8_t *row;
    const Host *host;
    Error *error;
} Codec;

typedef struct Decoder {
    Codec codec;
    Span rest;
    PictureRule rule;
    Picture picture;
} Decoder;

/* The pixels of one interlace pass, or of a whole picture. */
typedef struct Pass {
    Cell first;
    Cell step;
} Pass;

static void on_error(png_structp png, const char *reason) {
    Error *error = png_get_error_ptr(png);
    FAIL(error, "the PNG picture is damaged ({0})", reason);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, const char *reason) {
    (void)png;
    (void)reason;
}

static void take_bytes(png_structp png, png_bytep bytes, size_t count) {
    Span *rest = png_get_io_ptr(png);
    if (count > rest->size) {
        Error *error = png_get_error_ptr(png);
        FAIL(error, "the PNG picture is cut short");
        png_longjmp(png, 1);
    }
    memcpy(bytes, rest->data, count);
    *rest = span_from(*rest, count);
}

static bool reserve_row(Codec *codec, size_t size) {
    codec->row = malloc(size);
    return codec->row || error_out_of_memory(codec->error);
}

static bool decode_bits(Decoder *decoder) {
    Codec *codec = &decoder->codec;
    png_set_invert_mono(codec->png);
    for (int32_t y = 0; y < decoder->picture.size.y; y++) {
        if (!host_continue(codec->host, (double)y / decoder->picture.size.y, codec->error)) {
            return false;
        }
        png_read_row(codec->png, codec->row, NULL);
        bit_row_from_bytes(&decoder->picture.bits, y, codec->row, BIT_ORDER_HIGH_FIRST);
    }
    return true;
}

static bool decode_pass(Decoder *decoder, Pass pass) {
    Codec *codec = &decoder->codec;
    Picture *picture = &decoder->picture;
    const Cell size = picture->size;
    for (int32_t y = pass.first.y; y < size.y && pass.first.x < size.x; y += pass.step.y) {
        if (!host_continue(codec->host, (double)y / size.y, codec->error)) {
            return false;
        }
        png_read_row(codec->png, codec->row, NULL);
        const uint8_t *pixel = codec->row;
        for (int32_t x = pass.first.x; x < size.x; x += pass.step.x, pixel += 2) {
            picture->shades[y * size.x + x] = picture_shade(picture, decoder->rule, pixel[0], pixel[1]);
        }
    }
    return true;
}

/* Has libpng turn any kind of pixel into a byte of grey and a byte of alpha. */
static bool decode_shades(Decoder *decoder, bool interlaced) {
    png_structp png = decoder->codec.png;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_rgb_to_gray(png, PNG_ERROR_ACTION_NONE, -1, -1);
    png_set_add_alpha(png, OPAQUE, PNG_FILLER_AFTER);
    if (!interlaced) {
        return decode_pass(decoder, (Pass){.step = {1, 1}});
    }
    bool done = true;
    for (int32_t i = 0; done && i < PNG_INTERLACE_ADAM7_PASSES; i++) {
        done = decode_pass(decoder, (Pass){{PNG_PASS_START_COL(i), PNG_PASS_START_ROW(i)},
                                           {PNG_PASS_COL_OFFSET(i), PNG_PASS_ROW_OFFSET(i)}});
    }
    return done;
}

static bool decode_picture(Decoder *decoder) {
    Codec *codec = &decoder->codec;
    png_set_read_fn(codec->png, &decoder->rest, take_bytes);
    png_set_user_limits(codec->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(codec->png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(codec->png, codec->info);
    const int32_t width = (int32_t)png_get_image_width(codec->png, codec->info);
    const int32_t height = (int32_t)png_get_image_height(codec->png, codec->info);
    if (MAX(width, height) > FIGURE_BITMAP_LIMIT) {
        return FAIL(codec->error, "the picture is {0:,} by {1:,}; the limit is {2:,} a side", width, height,
                    FIGURE_BITMAP_LIMIT);
    }
    if (!reserve_row(codec, 2 * (size_t)width)) {
        return false;
    }
    const bool interlaced = png_get_interlace_type(codec->png, codec->info) != PNG_INTERLACE_NONE;
    const bool plain_bits = !interlaced && png_get_bit_depth(codec->png, codec->info) == 1 &&
                            png_get_color_type(codec->png, codec->info) == PNG_COLOR_TYPE_GRAY &&
                            !png_get_valid(codec->png, codec->info, PNG_INFO_tRNS);
    Picture *picture = &decoder->picture;
    picture->size = (Cell){width, height};
    return plain_bits
               ? bit_grid_create(&picture->bits, width, height, codec->error) && decode_bits(decoder)
               : picture_create(picture, picture->size, codec->error) && decode_shades(decoder, interlaced);
}

static bool decode_guarded(Decoder *decoder) {
    if (setjmp(png_jmpbuf(decoder->codec.png))) {
        return false;
    }
    return decode_picture(decoder);
}

bool picture_read_png(Span bytes, PictureRule rule, const Host *host, Picture *picture, Error *error) {
    Decoder decoder = {{.host = host, .error = error}, bytes, .rule = rule};
    Codec *codec = &decoder.codec;
    codec->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    codec->info = png_create_info_struct(codec->png);
    const bool done = codec->info ? decode_guarded(&decoder) : error_out_of_memory(error);
    png_destroy_read_struct(&codec->png, &codec->info, NULL);
    free(codec->row);
    if (done) {
        *picture = decoder.picture;
    } else {
        picture_free(&decoder.picture);
    }
    return done;
}

static void give_bytes(png_structp png, png_bytep bytes, size_t count) {
    buffer_add(png_get_io_ptr(png), (Span){(const char *)bytes, count});
}

static void flush_nothing(png_structp png) {
    (void)png;
}

static bool encode_picture(Codec *codec, const BitGrid *grid, Buffer *out) {
    png_set_write_fn(codec->png, out, give_bytes, flush_nothing);
    png_set_user_limits(codec->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(codec->png, codec->info, (png_uint_32)grid->width, (png_uint_32)grid->height, 1,
                 PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_write_info(codec->png, codec->info);
    png_set_invert_mono(codec->png);
    for (int32_t y = 0; y < grid->height; y++) {
        if (!host_continue(codec->host, (double)y / grid->height, codec->error)) {
            return false;
        }
        bit_row_to_bytes(grid, y, codec->row, BIT_ORDER_HIGH_FIRST);
        png_write_row(codec->png, codec->row);
    }
    png_write_end(codec->png, NULL);
    return buffer_check(out, codec->error);
}

/* The size is valid and the writer cannot fail, which leaves libpng one cause for giving up. */
static bool encode_guarded(Codec *codec, const BitGrid *grid, Buffer *out) {
    if (setjmp(png_jmpbuf(codec->png))) {
        return error_out_of_memory(codec->error);
    }
    return encode_picture(codec, grid, out);
}

bool picture_write_png(const BitGrid *grid, const Host *host, Buffer *out, Error *error) {
    if (grid->width == 0 || grid->height == 0) {
        return FAIL(error, "a PNG picture needs at least one cell");
    }
    Codec codec = {.host = host, .error = error};
    codec.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    codec.info = png_create_info_struct(codec.png);
    const bool done =
        codec.info ? reserve_row(&codec, bit_row_byte_count(grid->width)) && encode_guarded(&codec, grid, out)
                   : error_out_of_memory(error);
    png_destroy_write_struct(&codec.png, &codec.info);
    free(codec.row);
    return done;
}

bool picture_write_color_png(const Color pixels[], Cell size, size_t stride, Buffer *out, Error *error) {
    const bool is_little_endian = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)size.x,
                       .height = (png_uint_32)size.y,
                       .format = is_little_endian ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB};
    png_alloc_size_t count = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *bytes = malloc(count);
    const bool done = bytes && png_image_write_to_memory(&image, bytes, &count, false, pixels,
                                                         (png_int_32)(stride * sizeof *pixels), NULL);
    if (done) {
        buffer_add(out, (Span){bytes, count});
    }
    free(bytes);
    return done ? buffer_check(out, error) : error_out_of_memory(error);
}
