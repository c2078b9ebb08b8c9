/* Text that holds any number of boards: fields, or positions. */
#pragma once

#include "core/base/host.h"
#include "core/formats/format.h"
#include "core/mines/session/document.h"

/* Checks every board. Returns NULL on failure. */
MineBoardSet *mine_board_set_read(Span text, Format format, const Host *host, Error *error);
/* The document shares the set. */
bool mine_document_read_from_set(MineDocument *document, MineBoardSet *set, size_t index, Error *error);
/* The document's set, for the caller to release: a new one if the chosen field has been edited. */
MineBoardSet *mine_board_set_with_edits(const MineDocument *document, Error *error);
