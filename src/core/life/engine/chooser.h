/* How `auto` chooses between tiles and HashLife.
 *
 * What tiles cost is easy to foresee; what HashLife costs is known only by trying. So HashLife runs on
 * credit. It is granted a small share of the work that tiles have done or would have to do, pays for its own
 * work, and earns the work that it saves them. While it is ahead it runs; when the credit is gone the tiles
 * take over, and save up for a longer trial. A wrong guess therefore costs only that share. */
#pragma once

#include "core/base/numbers.h"

/* A zeroed Chooser knows nothing yet, and lets HashLife try first. */
typedef struct Chooser {
    bool prefers_tiles;
    double pace; /* the work that tiles take, or would take, per generation */
    double credit;
    double advance;   /* the part granted in this call for work still to come */
    int32_t failures; /* of HashLife's trials */
} Chooser;

void chooser_begin_call(Chooser *chooser);
void chooser_expect(Chooser *chooser, double pace, int64_t remaining);

void chooser_tiles_ran(Chooser *chooser, double work, int64_t generations, int64_t remaining);
void chooser_hashlife_ran(Chooser *chooser, double work, int64_t generations);
void chooser_hashlife_failed(Chooser *chooser);
