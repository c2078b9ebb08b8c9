/* What the user's desktop says about size, language and fonts. */
#pragma once

#include "core/base/buffer.h"

/* X11's scale factor, which SDL does not report; 1 if none is set. */
float desktop_scale(void);

/* The language for messages, such as "zh_CN.UTF-8"; "" if none is set. */
const char *desktop_language(void);

/* An installed outline font that has `character`. Always false where there is no fontconfig. */
bool desktop_find_font(Codepoint character, Buffer *path, int32_t *face_index);
