/* The version, what Gridplay is made with, and the licences. */
#pragma once

#include "app/services/app.h"

void about_show(App *app);
