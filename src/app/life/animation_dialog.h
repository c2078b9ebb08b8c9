/* Asking what an animation is to show. */
#pragma once

#include "app/life/state.h"

void life_show_animation(LifeState *life);
