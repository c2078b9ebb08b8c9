#include "support/test.h"

#include "platform/folder.h"
#include "platform/system.h"

#include <ftw.h>
#include <inttypes.h>

static char **kept;
static size_t kept_count;
static size_t kept_capacity;
static char folder[4096];

Span test_keep(Buffer *buffer) {
    assert_false(buffer->failed);
    assert_true(ARRAY_RESERVE(kept, kept_capacity, kept_count + 1));
    kept[kept_count++] = buffer->data;
    const Span span = buffer_span(buffer);
    *buffer = (Buffer){0};
    return span;
}

const char *test_say(const Message *message) {
    Buffer text = {0};
    message_format(message, NULL, &text);
    return test_keep(&text).data;
}

const char *test_printf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Buffer text = {0};
    text.failed = vasprintf(&text.data, format, arguments) < 0;
    va_end(arguments);
    return test_keep(&text).data;
}

void test_assert_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("\"%s\" lacks \"%s\"\n", text, part);
        _fail(file, line);
    }
}

double test_random_fraction(Random *random) {
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

BitGrid test_random_grid(Random *random, int32_t width, int32_t height, double density) {
    BitGrid grid;
    Error error;
    assert_done(bit_grid_create(&grid, width, height, &error), &error);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            bit_grid_set(&grid, x, y, test_random_fraction(random) < density);
        }
    }
    return grid;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void remove_folder(void) {
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *test_path(const char *name) {
    if (!folder[0]) {
        snprintf(folder, sizeof folder, "%s/gridplay-test-%" PRIx64,
                 getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp", system_random_seed());
        Error error;
        assert_done(folder_make(folder, &error), &error);
        atexit(remove_folder);
    }
    return test_printf("%s/%s", folder, name);
}

const char *test_state_path(const char *name) {
    putenv((char *)test_printf("XDG_STATE_HOME=%s", test_path("state")));
    putenv((char *)test_printf("LOCALAPPDATA=%s", test_path("state")));
    Buffer path = {0};
    folder_of_user(USER_FOLDER_STATE, &path);
    buffer_printf(&path, "/%s", name);
    return test_keep(&path).data;
}

const char *test_file(const char *name, Span bytes) {
    const char *path = test_path(name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_true(bytes.size == 0 || fwrite(bytes.data, bytes.size, 1, file) == 1);
    fclose(file);
    return path;
}

Span test_read(const char *path) {
    Buffer bytes = {0};
    Error error;
    assert_done(file_read(path, SIZE_MAX / 2, NULL, &bytes, &error), &error);
    return test_keep(&bytes);
}
