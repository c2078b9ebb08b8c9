/* The records of every board that has been played. */
#pragma once

#include "app/mines/records_store.h"

void mines_records_dialog_show(RecordsStore *store);
