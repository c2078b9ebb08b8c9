/* Why a call to the system failed. Only for platform/. */
#pragma once

#include "core/base/error.h"

/* Fails with a sentence whose {0} is the `errno` in words. The common ones are phrases, which can be
 * translated; `strerror` gives only English. */
bool fail_with_reason(Error *error, MessageId sentence, int number);

bool fail_reading(Error *error, int number);
bool fail_writing(Error *error, int number);
bool fail_opening_folder(Error *error, int number);
