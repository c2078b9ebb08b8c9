/* A board's thumbnail and caption. It shows no more than the board itself would. */
#pragma once

#include "app/documents/preview.h"

/* `work` is a MineDocument. */
void mines_preview(void *work, Preview *preview);
