/* The work, to and from bytes. Nothing here touches the mode's state, so it may run on a job's thread. */
#pragma once

#include "core/formats/mines/work.h"

/* `format` is one of Minesweeper's. */
bool mines_work_read(Span bytes, Format format, const Host *host, MinesWork *work, Error *error);
/* The work must have what the format holds: a game, or a layout. */
bool mines_work_write(const MinesWork *work, Format format, Buffer *out, Error *error);
/* What `mines hints` prints for the work's shelf, with the chosen field as it now stands. */
bool mines_work_write_answer(const MinesWork *work, const Host *host, Buffer *out, Error *error);

/* As kept between runs; docs/mines.md describes it. */
bool mines_work_read_stored(Span text, const Host *host, MinesWork *work, Error *error);
bool mines_work_write_stored(const MinesWork *work, Buffer *out, Error *error);
