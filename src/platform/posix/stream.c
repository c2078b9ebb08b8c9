#include "platform/stream.h"

#include "platform/reason.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

bool stream_open(const char *path, Stream *stream, Error *error) {
    const int file = path ? open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : STDIN_FILENO;
    if (file < 0) {
        return fail_reading(error, errno);
    }
    struct stat status;
    *stream =
        (Stream){file, !path, fstat(file, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0};
    return true;
}

void stream_close(Stream stream) {
    if (!stream.is_standard_input) {
        close((int)stream.handle);
    }
}

StreamResult stream_read(Stream stream, char *room, size_t *size, Error *error) {
    enum { PATIENCE_MILLISECONDS = 50 };
    struct pollfd file = {.fd = (int)stream.handle, .events = POLLIN};
    const bool is_ready = poll(&file, 1, PATIENCE_MILLISECONDS) > 0;
    const ssize_t count = is_ready ? read(file.fd, room, *size) : -1;
    *size = (size_t)MAX(count, 0);
    if (is_ready && count < 0 && errno != EINTR && errno != EAGAIN) {
        fail_reading(error, errno);
        return STREAM_FAILED;
    }
    return count == 0 ? STREAM_ENDED : STREAM_GOES_ON;
}
