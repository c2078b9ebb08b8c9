/* A pattern in the list of earlier work. */
#pragma once

#include "app/documents/preview.h"

/* `work` is a PatternDocument. */
void life_preview(void *work, Preview *preview);
