#include "core/formats/mines/work.h"

#include "core/formats/mines/fields.h"
#include "core/formats/mines/position_text.h"

#include <stdlib.h>

bool mines_work_of_layout(MinesWork *work, const BitGrid *layout, Error *error) {
    const bool playable = MAX(layout->width, layout->height) <= MINE_BOARD_MAX_SIDE;
    *work = (MinesWork){.kind = playable ? WORK_GAME : WORK_LAYOUT};
    return playable ? mine_game_create_given(&work->game, layout, NULL, error)
                    : bit_grid_copy(layout, &work->layout, error);
}

bool mines_work_of_shelf(MinesWork *work, MinesShelf *shelf, size_t index, Error *error) {
    LineScanner lines = mines_shelf_lines(shelf, index);
    BitGrid layout = {0};
    *work = (MinesWork){.kind = WORK_POSITION};
    const bool done =
        shelf->format == FORMAT_MINE_POSITION
            ? mine_position_next(&lines, &work->position, error)
            : mine_fields_next(&lines, &layout, error) && mines_work_of_layout(work, &layout, error);
    bit_grid_free(&layout);
    if (done) {
        work->shelf = mines_shelf_share(shelf);
        work->chosen = index;
    }
    return done;
}

bool mines_work_copy(const MinesWork *source, MinesWork *copy, Error *error) {
    *copy = (MinesWork){.kind = source->kind, .chosen = source->chosen};
    const bool done = source->kind == WORK_GAME ? mine_game_copy(&source->game, &copy->game, error)
                      : source->kind == WORK_LAYOUT
                          ? bit_grid_copy(&source->layout, &copy->layout, error)
                          : mine_position_copy(&source->position, &copy->position, error);
    copy->shelf = done ? mines_shelf_share(source->shelf) : NULL;
    return done;
}

void mines_work_free(MinesWork *work) {
    mine_game_free(&work->game);
    bit_grid_free(&work->layout);
    mine_position_free(&work->position);
    free(work->edits);
    mines_shelf_release(work->shelf);
    *work = (MinesWork){0};
}

MineSize mines_work_size(const MinesWork *work) {
    switch (work->kind) {
    case WORK_LAYOUT:
        return (MineSize){work->layout.width, work->layout.height,
                          (int32_t)bit_grid_population(&work->layout)};
    case WORK_POSITION: return work->position.size;
    default: return work->game.size;
    }
}

const BitGrid *mines_work_layout(const MinesWork *work) {
    if (work->kind == WORK_LAYOUT) {
        return &work->layout;
    }
    return mine_game_is_laid(&work->game) ? &work->game.board.layout : NULL;
}

static void swap_edit(MinesWork *work, MinesEdit *edit) {
    const int32_t value = edit->value;
    switch (edit->kind) {
    case EDIT_MINE:
        edit->value = bit_grid_get(&work->layout, edit->cell.x, edit->cell.y);
        bit_grid_set(&work->layout, edit->cell.x, edit->cell.y, value);
        break;
    case EDIT_TILE:
        edit->value = (int32_t)mine_position_at(&work->position, edit->cell);
        mine_position_set(&work->position, edit->cell, (MineTile)value);
        break;
    case EDIT_MINE_COUNT:
        edit->value = work->position.size.mines;
        work->position.size.mines = value;
        break;
    }
}

bool mines_work_edit(MinesWork *work, MinesEdit edit, Error *error) {
    if (!ARRAY_RESERVE(work->edits, work->edit_capacity, work->edited + 1)) {
        return error_out_of_memory(error);
    }
    const int32_t wanted = edit.value;
    swap_edit(work, &edit);
    if (edit.value != wanted) {
        work->edits[work->edited++] = edit;
        work->edit_count = work->edited;
    }
    return true;
}

size_t mines_work_steps_taken(const MinesWork *work) {
    return work->kind == WORK_GAME ? work->game.played : work->edited;
}

size_t mines_work_step_count(const MinesWork *work) {
    return work->kind == WORK_GAME ? work->game.move_count : work->edit_count;
}

void mines_work_seek(MinesWork *work, size_t steps) {
    if (work->kind == WORK_GAME) {
        mine_game_seek(&work->game, steps);
        return;
    }
    while (work->edited > steps) {
        swap_edit(work, &work->edits[--work->edited]);
    }
    while (work->edited < steps) {
        swap_edit(work, &work->edits[work->edited++]);
    }
}
