#include "io/photo.h"

#include <libexif/exif-data.h>
#include <stb_image.h>
#include <string.h>

typedef struct Input {
    Span bytes;
    size_t taken;
    const Host *host;
    Error *error;
    size_t next_report;
    bool was_stopped;
    bool ran_out; /* the decoder makes up what is missing, and does not tell */
} Input;

static int take_bytes(void *data, char *bytes, int count) {
    Input *input = data;
    if (input->taken >= input->next_report && !input->was_stopped) {
        input->next_report = input->taken + input->bytes.size / 256;
        input->was_stopped =
            !host_continue(input->host, (double)input->taken / (double)input->bytes.size, input->error);
    }
    const Span part =
        span_head(span_from(input->bytes, input->taken), input->was_stopped ? 0 : (size_t)count);
    input->ran_out |= part.size == 0;
    input->taken += part.size;
    memcpy(bytes, part.data, part.size);
    return (int)part.size;
}

static void skip_bytes(void *data, int count) {
    Input *input = data;
    input->taken = MIN(input->taken + (size_t)count, input->bytes.size);
}

static int is_at_end(void *data) {
    const Input *input = data;
    return input->taken == input->bytes.size || input->was_stopped;
}

static const stbi_io_callbacks CALLBACKS = {take_bytes, skip_bytes, is_at_end};

static Orientation upright_move(Span bytes) {
    static const Orientation moves[] = {ORIENTATION_NONE,
                                        ORIENTATION_NONE,
                                        ORIENTATION_FLIP_LEFT_RIGHT,
                                        ORIENTATION_HALF,
                                        ORIENTATION_FLIP_TOP_BOTTOM,
                                        ORIENTATION_TRANSPOSE,
                                        ORIENTATION_CLOCKWISE,
                                        ORIENTATION_ANTI_TRANSPOSE,
                                        ORIENTATION_ANTICLOCKWISE};
    ExifData *exif = exif_data_new_from_data((const unsigned char *)bytes.data, (unsigned)bytes.size);
    const ExifEntry *entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : NULL;
    const size_t value =
        entry && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(exif)) : 0;
    exif_data_unref(exif);
    return moves[value < COUNT_OF(moves) ? value : 0];
}

static bool refuse(const Input *input, Format format) {
    const char *name = format == FORMAT_JPEG ? "JPEG" : format == FORMAT_BMP ? "BMP" : "GIF";
    if (input->was_stopped) {
        return false;
    }
    if (input->ran_out) {
        return FAIL(input->error, "the {0} picture is cut short", name);
    }
    return format == FORMAT_BMP
               ? FAIL(input->error, "the BMP picture is compressed or damaged; save it as PNG")
               : FAIL(input->error, "the {0} picture is damaged, or of a rare kind; save it as PNG", name);
}

static bool check_size(Cell size, Error *error) {
    const int64_t pixels = (int64_t)size.x * size.y;
    if (size.x < 1 || size.y < 1) {
        return FAIL(error, "the picture has no pixels");
    }
    return (MAX(size.x, size.y) <= FIGURE_BITMAP_LIMIT &&
            pixels <= (int64_t)PHOTO_MEGAPIXEL_LIMIT * 1000 * 1000) ||
           FAIL(error, "the picture is {0:,} by {1:,}; the limit is {2:,} a side and {3} megapixels", size.x,
                size.y, FIGURE_BITMAP_LIMIT, PHOTO_MEGAPIXEL_LIMIT);
}

bool photo_read(Span bytes, Format format, PictureRule rule, const Host *host, Picture *picture,
                Error *error) {
    Input input = {bytes, .error = error};
    Cell size = {0};
    if (!stbi_info_from_callbacks(&CALLBACKS, &input, &size.x, &size.y, NULL)) {
        return refuse(&input, format);
    }
    size.y =
        size.y < 0 && size.y > INT32_MIN ? -size.y : size.y; /* a BMP's way to say that its top comes first */
    if (!check_size(size, error)) {
        return false;
    }
    input = (Input){bytes, .host = host, .error = error};
    const size_t channels = format == FORMAT_JPEG ? STBI_grey : STBI_grey_alpha;
    uint8_t *pixels = stbi_load_from_callbacks(&CALLBACKS, &input, &size.x, &size.y, NULL, (int)channels);
    const bool done =
        pixels && !input.ran_out ? picture_create(picture, size, error) : refuse(&input, format);
    for (size_t i = 0, count = done ? picture_memory(picture) : 0; i < count; i++) {
        const uint8_t *pixel = pixels + i * channels;
        picture->shades[i] =
            channels == STBI_grey ? pixel[0] : picture_shade(picture, rule, pixel[0], pixel[1]);
    }
    stbi_image_free(pixels);
    if (done && format == FORMAT_JPEG) {
        picture->upright = upright_move(bytes);
    }
    return done;
}
