/* The present mode's earlier work: what was closed or replaced, to be opened again. */
#pragma once

#include "app/documents/workspace.h"

void earlier_dialog_show(Workspace *workspace);
/* The tab closed last; or, if this window has closed none, the newest of the present mode's earlier work. */
void reopen_last(Workspace *workspace);
