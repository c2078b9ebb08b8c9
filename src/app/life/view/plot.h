/* The population by generation. */
#pragma once

#include "app/life/worker/controller.h"

/* A click goes to the generation under it. */
void life_run_plot(LifeController *controller, Ui *ui, Rect rect);
