#include "platform/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#ifndef F_OFD_SETLK
#define F_OFD_SETLK F_SETLK /* the same, except between two claimers in one program */
#endif

Lock lock_folder(const char *path) {
    const int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    while (descriptor >= 0 && flock(descriptor, LOCK_EX) != 0 && errno == EINTR) {
    }
    return (Lock){descriptor};
}

Lock lock_open_claims(const char *path) {
    return (Lock){open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600)};
}

/* A claim is a lock on one byte, which may lie past the end of the file. */
bool lock_claim(Lock claims, int64_t number) {
    struct flock byte = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = number, .l_len = 1};
    return fcntl((int)claims.handle, F_OFD_SETLK, &byte) == 0 || (errno != EAGAIN && errno != EACCES);
}

void lock_close(Lock lock) {
    if (lock.handle >= 0) {
        close((int)lock.handle);
    }
}
