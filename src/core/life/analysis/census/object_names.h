/* The names of the objects that are most common in Life's ash. */
#pragma once

#include "core/base/message.h"

typedef struct ObjectName {
    const char *code;
    MessageId name; /* in lower case; its one argument is how many there are */
} ObjectName;

extern const ObjectName OBJECT_NAMES[];
extern const size_t OBJECT_NAME_COUNT;

/* NULL if that apgcode has none. */
MessageId object_name(Span code);
