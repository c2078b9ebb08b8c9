#include "core/mines/game/game.h"

#include <stdlib.h>
#include <string.h>

bool mine_game_create(MineGame *game, MineSize size, MineKind kind, Error *error) {
    MineGame made = {.size = size, .kind = kind, .flood_stack = malloc(mine_size_cells(size) * sizeof(Cell))};
    if (!made.flood_stack || !mine_position_create(&made.position, size, error)) {
        mine_game_free(&made);
        return error_out_of_memory(error);
    }
    *game = made;
    return true;
}

/* The zero nearest the middle; failing that, the safe cell with the lowest number. */
static Cell pick_start(const MineBoard *board) {
    const Cell middle = mine_size_middle(board->size);
    Cell best = {0};
    int64_t best_cost = INT64_MAX;
    FOR_EACH_CELL(cell, board->size) {
        const int32_t distance = abs(cell.x - middle.x) + abs(cell.y - middle.y);
        const int64_t cost = mine_board_number(board, cell) * 2 * MINE_BOARD_MAX_SIDE + distance;
        if (!mine_board_has_mine(board, cell) && cost < best_cost) {
            best = cell;
            best_cost = cost;
        }
    }
    return best;
}

bool mine_game_create_given(MineGame *game, const BitGrid *layout, const Cell *start, Error *error) {
    MineSize size;
    MineGame made = {0};
    if (!mine_size_of_layout(layout, &size, error) ||
        !mine_game_create(&made, size, MINE_KIND_GIVEN, error) ||
        !mine_game_lay(&made, layout, start ? *start : (Cell){0}, error)) {
        mine_game_free(&made);
        return false;
    }
    made.start = start ? *start : pick_start(&made.board);
    made.helped[MINE_HELP_KNOWN_BOARD] = true;
    *game = made;
    return true;
}

static bool copy_notes(const MineGame *source, MineGame *copy) {
    for (size_t i = 0; i < source->questions.count; i++) {
        mine_cells_add(&copy->questions, source->questions.items[i]);
    }
    for (size_t i = 0; i < source->path.count; i++) {
        pointer_path_add(&copy->path, source->path.places[i]);
    }
    return !copy->questions.failed && !copy->path.failed;
}

bool mine_game_copy(const MineGame *source, MineGame *copy, Error *error) {
    MineGame made = {0};
    if (!mine_game_create(&made, source->size, source->kind, error) ||
        (mine_game_is_laid(source) && !mine_game_lay(&made, &source->board.layout, source->start, error)) ||
        !((ARRAY_RESERVE(made.moves, made.move_capacity, source->move_count + 1) &&
           copy_notes(source, &made)) ||
          error_out_of_memory(error))) {
        mine_game_free(&made);
        return false;
    }
    for (; made.move_count < source->move_count; made.move_count++) {
        made.moves[made.move_count] = source->moves[made.move_count];
    }
    made.idle_clicks = source->idle_clicks;
    made.milliseconds = source->milliseconds;
    memcpy(made.helped, source->helped, sizeof made.helped);
    mine_game_seek(&made, source->played);
    *copy = made;
    return true;
}

void mine_game_free(MineGame *game) {
    mine_board_free(&game->board);
    mine_position_free(&game->position);
    mine_cells_free(&game->questions);
    free(game->path.places);
    free(game->moves);
    free(game->flood_stack);
    *game = (MineGame){0};
}

bool mine_game_awaits_mines(const MineGame *game) {
    return game->state == MINE_GAME_READY && game->kind != MINE_KIND_GIVEN;
}

bool mine_game_lay(MineGame *game, const BitGrid *layout, Cell start, Error *error) {
    const MineSize size = game->size;
    const int64_t mines = bit_grid_population(layout);
    if (layout->width != size.width || layout->height != size.height || mines != size.mines) {
        return FAIL(error, "the layout is {0}x{1}x{2}; expected {3}x{4}x{5}", layout->width, layout->height,
                    mines, size.width, size.height, size.mines);
    }
    if (!mine_size_contains(size, start)) {
        return FAIL(error, "the start cell lies outside the board");
    }
    MineBoard board;
    if (!mine_board_create(&board, layout, error)) {
        return false;
    }
    mine_board_free(&game->board);
    game->board = board;
    game->start = start;
    game->move_count = game->played;
    return true;
}

bool mine_game_is_ranked(const MineGame *game) {
    return game->kind != MINE_KIND_GIVEN && !memchr(game->helped, true, sizeof game->helped);
}

bool mine_game_is_at_stake(const MineGame *game) {
    enum { FREE_MOVES = 5 };
    return game->state == MINE_GAME_PLAYING && mine_game_is_ranked(game) && game->played > FREE_MOVES;
}

bool mine_game_set_question(MineGame *game, Cell cell, bool present) {
    MineCells *marks = &game->questions;
    size_t i = 0;
    while (i < marks->count && !cell_equals(marks->items[i], cell)) {
        i++;
    }
    const bool had = i < marks->count;
    if (had && !present) {
        marks->items[i] = marks->items[--marks->count];
    } else if (!had && present) {
        mine_cells_add(marks, cell);
    }
    return had;
}

size_t mine_game_moves_by(const MineGame *game, int64_t milliseconds) {
    size_t count = 0;
    while (count < game->move_count && game->moves[count].milliseconds <= milliseconds) {
        count++;
    }
    return count;
}

PointerPlace mine_game_pointer_at(const MineGame *game, int64_t milliseconds) {
    if (game->path.count > 0 || game->move_count == 0) {
        return pointer_path_at(&game->path, milliseconds);
    }
    const size_t made = mine_game_moves_by(game, milliseconds);
    const MineMove from = game->moves[made - (made > 0)];
    const MineMove to = game->moves[MIN(made, game->move_count - 1)];
    return pointer_between(pointer_on_cell(from.cell, from.milliseconds),
                           pointer_on_cell(to.cell, to.milliseconds), milliseconds);
}

Neighbours mine_game_targets(const MineGame *game, MineMove move) {
    return move.action == MINE_ACTION_CHORD
               ? mine_position_around(&game->position, move.cell, MINE_TILE_HIDDEN)
               : (Neighbours){{move.cell}, 1};
}

bool mine_game_allows(const MineGame *game, MineMove move) {
    if (mine_game_is_over(game) || !mine_size_contains(game->size, move.cell)) {
        return false;
    }
    const MineTile tile = mine_position_at(&game->position, move.cell);
    switch (move.action) {
    case MINE_ACTION_OPEN: return tile == MINE_TILE_HIDDEN && mine_game_is_laid(game);
    case MINE_ACTION_FORFEIT: return tile == MINE_TILE_HIDDEN && game->state == MINE_GAME_PLAYING;
    case MINE_ACTION_FLAG: return !mine_tile_is_open(tile);
    default:
        return mine_position_around(&game->position, move.cell, MINE_TILE_FLAGGED).count == (int32_t)tile &&
               mine_game_targets(game, move).count > 0;
    }
}

/* Returns whether the cell is a zero. */
static bool show_number(MineGame *game, Cell cell) {
    const int32_t number = mine_board_number(&game->board, cell);
    mine_position_set(&game->position, cell, (MineTile)number);
    game->opened++;
    return number == 0;
}

static void flood_from(MineGame *game, Cell cell) {
    game->flood_stack[0] = cell;
    for (size_t waiting = show_number(game, cell); waiting > 0;) {
        const Neighbours hidden =
            mine_position_around(&game->position, game->flood_stack[--waiting], MINE_TILE_HIDDEN);
        for (int32_t i = 0; i < hidden.count; i++) {
            if (show_number(game, hidden.cells[i])) {
                game->flood_stack[waiting++] = hidden.cells[i];
            }
        }
    }
}

/* A chord that meets a mine opens nothing else, so the last position is the one the player judged. */
static void open_cells(MineGame *game, Neighbours targets) {
    for (int32_t i = 0; i < targets.count; i++) {
        if (mine_board_has_mine(&game->board, targets.cells[i])) {
            game->state = MINE_GAME_LOST;
            game->fatal = targets.cells[i];
            return;
        }
    }
    for (int32_t i = 0; i < targets.count; i++) {
        if (mine_position_at(&game->position, targets.cells[i]) == MINE_TILE_HIDDEN) {
            flood_from(game, targets.cells[i]);
        }
    }
    const bool cleared = (size_t)game->opened + (size_t)game->size.mines == mine_size_cells(game->size);
    game->state = cleared ? MINE_GAME_WON : MINE_GAME_PLAYING;
}

static void toggle_flag(MineGame *game, Cell cell) {
    const bool flagged = mine_position_at(&game->position, cell) == MINE_TILE_FLAGGED;
    mine_position_set(&game->position, cell, flagged ? MINE_TILE_HIDDEN : MINE_TILE_FLAGGED);
    game->flags += flagged ? -1 : 1;
}

static void apply_next_move(MineGame *game) {
    const MineMove move = game->moves[game->played++];
    if (move.action == MINE_ACTION_FLAG) {
        toggle_flag(game, move.cell);
    } else if (move.action == MINE_ACTION_FORFEIT) {
        game->state = MINE_GAME_LOST;
        game->fatal = move.cell;
    } else {
        open_cells(game, mine_game_targets(game, move));
    }
}

bool mine_game_play(MineGame *game, MineMove move, Error *error) {
    if (!mine_game_allows(game, move)) {
        game->idle_clicks += game->state == MINE_GAME_PLAYING;
        return true;
    }
    if (!ARRAY_RESERVE(game->moves, game->move_capacity, game->played + 1)) {
        return error_out_of_memory(error);
    }
    game->moves[game->played] = move;
    if (game->played < game->move_count) {
        game->path.count = 0; /* it belongs to the moves that are dropped */
    }
    game->move_count = game->played + 1;
    game->milliseconds = move.milliseconds;
    apply_next_move(game);
    return true;
}

void mine_game_seek(MineGame *game, size_t count) {
    if (count < game->played) {
        memset(game->position.tiles, MINE_TILE_HIDDEN, mine_size_cells(game->size));
        game->state = MINE_GAME_READY;
        game->played = 0;
        game->opened = 0;
        game->flags = 0;
    }
    while (game->played < MIN(count, game->move_count)) {
        apply_next_move(game);
    }
}
