/* A round of drills: positions in each of which the player is to find a safe cell. */
#pragma once

#include "core/base/random.h"
#include "core/mines/game/game.h"
#include "core/mines/practice/skills.h"
#include "core/mines/solver/analysis.h"

enum { DRILLS_IN_ROUND = 10 };

typedef struct Drill {
    MinePosition position; /* its flags are all right */
    MineAnalysis analysis;
} Drill;

/* A zeroed one is empty and ready. */
typedef struct Drills {
    Drill items[DRILLS_IN_ROUND];
    size_t count;
    size_t offered; /* of the player's mistakes, of which `items` is a fair sample */
} Drills;

/* Fills the round from random games, stopped where the set's pattern is the simplest way on. Their boards are
 * square, so a pattern comes in every orientation. Not for DRILL_MISTAKES. */
bool drills_generate(Drills *drills, DrillSet set, Random *random, const Host *host, Error *error);
/* Offers the round each position of a game in which the player guessed, or opened a mine, while some cell was
 * safe. Each is turned or flipped at random. The game is left at some earlier move. */
bool drills_add_mistakes(Drills *drills, MineGame *game, Random *random, const Host *host, Error *error);
void drills_free(Drills *drills);
