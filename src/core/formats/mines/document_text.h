/* A document, to and from the bytes of any format that Minesweeper has. */
#pragma once

#include "core/formats/mines/board_set_text.h"

/* `format` is one of Minesweeper's. */
bool mine_document_read(Span bytes, Format format, const Host *host, MineDocument *document, Error *error);
/* The same, but it fails unless the document has a layout. */
bool mine_document_read_layout(Span bytes, Format format, const Host *host, MineDocument *document,
                               Error *error);
/* The document must have what the format holds: a game, or a layout. */
bool mine_document_write(const MineDocument *document, Format format, Buffer *out, Error *error);
/* What `mines hints` prints for the document's set, with the chosen field as it now stands. */
bool mine_document_write_answer(const MineDocument *document, const Host *host, Buffer *out, Error *error);

/* As kept between runs; docs/stored-formats.md describes it. */
bool mine_document_read_stored(Span text, const Host *host, MineDocument *document, Error *error);
bool mine_document_write_stored(const MineDocument *document, Buffer *out, Error *error);
