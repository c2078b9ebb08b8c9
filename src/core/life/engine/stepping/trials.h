/* What HashLife is given to show that it beats a cell engine. Lengths are in that engine's generations. */
#pragma once

typedef struct Trials {
    double probe; /* enough to show that a pattern repeats in space, which needs no learning */
    double easy;  /* enough to learn the easiest patterns, such as a fleet of spaceships */
    double soup;  /* and a soup, which must settle first */
} Trials;
