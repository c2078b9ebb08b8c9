/* Life's dialogs, each in a file of its own. */
#pragma once

#include "app/life/census/soup_search.h"
#include "app/life/view/settings.h"
#include "app/life/worker/controller.h"

void life_show_go_to(LifeController *controller);
void life_show_library(LifeController *controller);
void life_show_rule(LifeController *controller);
void life_show_search(LifeController *controller, SoupSearch *search);
void life_show_notes(LifeController *controller);
void life_show_edit_notes(LifeController *controller);
void life_show_stride(App *app, LifeSettings *settings);
/* `edit` is the EDIT_RANDOM that it completes. */
void life_show_random(LifeController *controller, LifeSettings *settings, PatternEdit edit);

/* Opens the library's first pattern of that rule, or a soup if it has none. */
void life_open_example(LifeController *controller, const Rule *rule);

/* `file` is a LibraryEntry's. */
PatternDocument *life_read_library(const char *file, Error *error);
