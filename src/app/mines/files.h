/* Opening, saving and copying, as Mode has them: work is a MineDocument on the heap. */
#pragma once

#include "app/documents/mode.h"

Suitability mines_suits(const Content *content);
void *mines_read(const Content *content, const Host *host, Error *error);
void *mines_read_stored(Span text, const Host *host, Error *error);
void mines_discard(void *work);

size_t mines_save_choices(const void *state, SaveChoice choices[MAX_SAVE_CHOICES]);
bool mines_save(void *state, Format format, Snapshot *snapshot, Error *error);
SnapshotTaker mines_store, mines_copy_position, mines_copy_code, mines_copy_rows, mines_copy_answer;
