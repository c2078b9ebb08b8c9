#include "platform/reason.h"

#include <errno.h>
#include <string.h>

static Argument reason(int number) {
    switch (number) {
    case ENOENT: return argument_phrase(PHRASE("No such file or directory"));
    case EACCES: return argument_phrase(PHRASE("Permission denied"));
    case EBUSY: return argument_phrase(PHRASE("In use by another program"));
    case EFBIG: return argument_phrase(PHRASE("File too large"));
    case EISDIR: return argument_phrase(PHRASE("Is a directory"));
    case ENOTDIR: return argument_phrase(PHRASE("Not a directory"));
    case ENOSPC: return argument_phrase(PHRASE("No space left on device"));
    case EROFS: return argument_phrase(PHRASE("Read-only file system"));
    case ENAMETOOLONG: return argument_phrase(PHRASE("File name too long"));
    default: return argument_string(strerror(number));
    }
}

bool fail_with_reason(Error *error, MessageId sentence, int number) {
    const Argument argument = reason(number);
    *error = (Error){.kind = ERROR_SYSTEM, .message = message_make(sentence, 1, &argument)};
    return false;
}

bool fail_reading(Error *error, int number) {
    return fail_with_reason(error, PHRASE("cannot be read: {0}"), number);
}

bool fail_writing(Error *error, int number) {
    return fail_with_reason(error, PHRASE("cannot be written: {0}"), number);
}

bool fail_opening_folder(Error *error, int number) {
    return fail_with_reason(error, PHRASE("the folder cannot be opened: {0}"), number);
}
