/* Reading a figure, for the commands that take one in any format. */
#pragma once

#include "cli/command.h"
#include "io/figure_file.h"

/* clang-format off */
#define ROTATE_INPUT_OPTIONS                                                                  \
    {"from", 0, "FORMAT", "read it as this format, whatever it looks like"},                  \
    {"size", 0, "WxH", "a byte array's size, unless its source gives it"},                    \
    {"glyph", 0, "WxH", "the array is a table of glyphs of this size, each taken by itself"}, \
    {"packing", 0, "P", "a byte array's packing: rows, pages, columns or strips, then -msb or -lsb"}, \
    {"array", 0, "NAME", "which of several byte arrays (default: the first that fits)"},      \
    {"threshold", 0, "N", "in a picture, greys below N are set (1 to 255, default 128)"}
/* clang-format on */

/* Leaves `size` alone if the option was not given. */
bool rotate_size_option(const CliCall *call, const char *name, Cell *size, Error *error);
/* `rendering` is for a picture; its threshold comes from the options. */
bool rotate_read_figure(CliCall *call, Rendering rendering, FigureFile *file, Error *error);
