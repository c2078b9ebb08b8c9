/* Offers the sets of drills, the weakest first. */
#pragma once

#include "app/mines/practice.h"

void mines_practice_dialog_show(Practice *practice);
