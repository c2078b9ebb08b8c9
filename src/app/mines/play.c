#include "app/mines/mines.h"
#include "core/mines/solver/generate/generate.h"
#include "platform/system.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool mines_in_state(const Mines *mines, MineGameState state) {
    return mines->work->kind == MINE_DOCUMENT_GAME && mines->work->game.state == state;
}

bool mines_game_is_over(const Mines *mines) {
    return mines->work->kind == MINE_DOCUMENT_GAME && mine_game_is_over(&mines->work->game);
}

void mines_mark_helped(Mines *mines, MineHelp help) {
    MineGame *game = &mines->work->game;
    if (mines->work->kind == MINE_DOCUMENT_GAME && !mine_game_is_over(game) && !game->helped[help]) {
        game->helped[help] = true;
        document_edited(mines->document);
    }
}

void mines_stop_clock(Mines *mines) {
    if (mines->clock_runs) {
        mines->work->game.milliseconds = llround((mines->app->ui.now - mines->clock_origin) * 1000);
    }
    mines->clock_runs = false;
}

void mines_run_clock(Mines *mines) {
    MineGame *game = &mines->work->game;
    if (!mines->clock_runs) {
        mines->clock_origin = mines->app->ui.now - (double)game->milliseconds / 1000;
    }
    mines_stop_clock(mines);
    mines->clock_runs = mines_in_state(mines, MINE_GAME_PLAYING) && !mines->paused;
    if (game->state == MINE_GAME_READY) {
        game->milliseconds = 0;
    }
}

void mines_set_paused(Mines *mines, bool paused) {
    if (mines_in_state(mines, MINE_GAME_PLAYING) && paused != mines->paused) {
        mines->paused = paused;
        mines->press = PRESS_NONE;
        mines_run_clock(mines);
        document_edited(mines->document);
        ui_redraw_at(&mines->app->ui, 0);
    }
}

static void start_ripple(Mines *mines, Cell centre) {
    const MinePosition *position = &mines->work->game.position;
    const double now = mines->app->ui.now;
    if (mines->ripple.start != now) { /* several moves at one moment make one ripple */
        mines->ripple.start = now;
        mines->ripple.centre = centre;
        memcpy(mines->ripple.tiles, position->tiles, mine_size_cells(position->size));
    }
}

static void play(Mines *mines, MineAction action, Cell cell) {
    MineGame *game = &mines->work->game;
    mines_run_clock(mines);
    const MineMove move = {action, cell, game->milliseconds};
    const bool allowed = mine_game_allows(game, move);
    if (allowed) {
        start_ripple(mines, cell);
    }
    Error error;
    if (!app_check(mines->app, mine_game_play(game, move, &error), &error) || !allowed) {
        return;
    }
    mines_history_stepped(&mines->history);
    mines_work_changed(mines);
    if (mine_game_is_over(game) && mine_game_is_ranked(game)) {
        mines_update_records(
            mines, &(MineResult){game->size, game->kind, game->state == MINE_GAME_WON, game->milliseconds});
    }
}

typedef struct Laying {
    Mines *mines;
    MineRecipe recipe;
    Random random;
    BitGrid layout;
} Laying;

static bool run_laying(void *data, const Host *host, Error *error) {
    Laying *laying = data;
    return mine_generate(&laying->recipe, &laying->random, host, &laying->layout, error);
}

static void finish_laying(void *data, const Error *failure) {
    Laying *laying = data;
    Mines *mines = laying->mines;
    Error error;
    mines->laying = NO_JOB;
    if (failure || !mine_game_lay(&mines->work->game, &laying->layout, laying->recipe.start, &error)) {
        app_report(mines->app, NULL, failure ? failure : &error);
        mines->watching.on = false;
    } else {
        play(mines, MINE_ACTION_OPEN, laying->recipe.start);
    }
    bit_grid_free(&laying->layout);
    free(laying);
}

static void lay_mines_around(Mines *mines, Cell start) {
    const MineGame *game = &mines->work->game;
    Laying *laying = app_allocate(mines->app, sizeof *laying);
    if (!laying) {
        return;
    }
    *laying =
        (Laying){.mines = mines,
                 .recipe = {game->size, start, MINE_FIRST_CLICK_OPENING, game->kind == MINE_KIND_NO_GUESS},
                 .random = random_seeded(system_random_seed())};
    Job job = {
        .label = PHRASE("Laying the mines"), .data = laying, .run = run_laying, .finish = finish_laying};
    job.slot = &mines->laying;
    document_start_job(mines->document, job);
}

void mines_move(Mines *mines, MineAction action, Cell cell) {
    const MineGame *game = &mines->work->game;
    if (mines->paused) {
        mines_set_paused(mines, false);
    } else if (mines->laying != NO_JOB) {
        return;
    } else if (action == MINE_ACTION_OPEN && mine_game_awaits_mines(game) &&
               mine_position_at(&game->position, cell) == MINE_TILE_HIDDEN) {
        lay_mines_around(mines, cell);
    } else {
        play(mines, action, cell);
    }
}

void mines_open_or_chord(Mines *mines, Cell cell) {
    const bool is_open = mine_tile_is_open(mine_position_at(&mines->work->game.position, cell));
    mines_move(mines, is_open ? MINE_ACTION_CHORD : MINE_ACTION_OPEN, cell);
}
