/* SDL's video driver: starting it, and what kind it is. */
#pragma once

#include "core/base/error.h"

bool video_start(Error *error);
/* `name` is SDL's, such as "x11", "wayland" or "windows". */
bool video_driver_is(const char *name);
/* Its windows are on no screen, as in the tests. */
bool video_is_headless(void);

/* For a failure at start-up. Does nothing where there is no display. */
void video_show_failure(const char *text);
/* Fails with SDL's own reason. */
bool video_fail(Error *error);
