/* The boards of one opened text, fields or positions, for the user to choose among. It keeps the text and
 * reads a board again when asked, so ten thousand fields cost no more than their file. */
#pragma once

#include "core/base/host.h"
#include "core/formats/format.h"

/* It never changes once read. Only the window's thread shares and releases one that is in use. */
typedef struct MinesShelf {
    size_t references;
    Format format; /* FORMAT_MINE_FIELDS or FORMAT_MINE_POSITION */
    Buffer text;
    size_t *starts; /* where each board begins in `text` */
    size_t count;   /* at least 1 */
    size_t capacity;
} MinesShelf;

/* Checks every board. Returns NULL on failure. */
MinesShelf *mines_shelf_read(Span text, Format format, const Host *host, Error *error);
/* Both accept NULL. */
MinesShelf *mines_shelf_share(MinesShelf *shelf);
void mines_shelf_release(MinesShelf *shelf);

LineScanner mines_shelf_lines(const MinesShelf *shelf, size_t index);
