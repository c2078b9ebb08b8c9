/* The parts of one Life document. Only the functions that the shell calls see them all. */
#pragma once

#include "app/lesson/tutor.h"
#include "app/life/census/soup_search.h"
#include "app/life/view/census.h"
#include "app/life/view/settings.h"
#include "app/life/view/tools.h"
#include "io/pattern_animation.h"

typedef struct LifeState {
    Tutor tutor;
    App *app;
    LifeSettings *settings;
    SoupSearch *search;
    LifeController controller;
    LifeBoard board;
    LifeTools tools;
    BoardCensus census;
    BoardCensus ghost_census;
    AnimationPlan animation; /* the one whose file is being asked for */
} LifeState;
