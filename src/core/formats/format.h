/* Every format that Gridplay reads, and telling them apart by content. */
#pragma once

#include "core/base/span.h"

typedef enum Format {
    FORMAT_TEXT, /* none of the others: rows of characters to Rotate, an error elsewhere */
    FORMAT_MATRIX,

    FORMAT_MINE_FIELDS,
    FORMAT_MINE_POSITION,
    FORMAT_MINE_GAME,
    FORMAT_MINE_CODE,
    FORMAT_MBF,

    FORMAT_RLE,
    FORMAT_CELLS,
    FORMAT_LIFE_105,
    FORMAT_LIFE_106,
    FORMAT_MACROCELL,
    FORMAT_APGCODE,
    FORMAT_MCELL, /* recognised only to be refused by name */

    FORMAT_FU,
    FORMAT_PBM,
    FORMAT_XBM,
    FORMAT_PNG,
    FORMAT_BYTE_ARRAY,

    FORMAT_COUNT,
} Format;

/* Looks at a file's bytes before any decoding. FORMAT_TEXT means that it is no binary format. */
Format format_detect_binary(Span bytes);
/* Looks at decoded text. It names what the text means to be: a parser may still find it broken. */
Format format_detect_text(Span text);

/* Its content is left as bytes, and never decoded as text. */
bool format_is_binary(Format format);
bool format_is_mines(Format format);
bool format_is_life_pattern(Format format);

/* As `--to` spells it. */
const char *format_name(Format format);
/* With its dot. */
const char *format_extension(Format format);

/* Searches `choices` in order. The path's case and a final `.gz` are ignored. */
bool format_from_path(const char *path, const Format choices[], size_t count, Format *format);
