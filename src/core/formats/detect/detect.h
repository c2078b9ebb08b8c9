/* Telling the formats of all modes apart by content. */
#pragma once

#include "core/formats/format.h"

/* Looks at a file's bytes before any decoding. FORMAT_TEXT means that it is no binary format. */
Format format_detect_binary(Span bytes);
/* Looks at decoded text. It names what the text means to be: a parser may still find it broken. */
Format format_detect_text(Span text);
