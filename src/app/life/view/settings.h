/* The choices that hold for all of Life's documents. */
#pragma once

#include "app/life/worker/request.h"
#include "app/services/app.h"

static const int64_t LIFE_SPEEDS[] = {
    1,    2,     5,      10,      20,       60,        200,        1000,
    5000, 30000, 200000, 1000000, 10000000, 100000000, 1000000000, SPEED_DOUBLING};
enum { SPEED_COUNT = COUNT_OF(LIFE_SPEEDS), USUAL_SPEED = 3, FASTEST_KEPT_SPEED = 7 };

typedef struct LifeSettings {
    int32_t speed;   /* an index into LIFE_SPEEDS */
    bool tints;      /* the cells about to be born and to die are marked */
    bool introduces; /* the card of the four rules is wanted */
    /* Those above are kept between runs, and these are not. */
    bool shows_trail;
    int32_t stride;  /* generations in a step */
    RandomFill fill; /* as last chosen */
} LifeSettings;

static inline bool life_shows_tints(const LifeSettings *settings, const Rule *rule) {
    return settings->tints && rule->family == FAMILY_LIFE;
}

static inline void life_set_speed(LifeSettings *settings, App *app, int32_t speed) {
    settings->speed = CLAMP(speed, 0, SPEED_COUNT - 1);
    app_set_setting(app, "life.speed", settings->speed);
}
