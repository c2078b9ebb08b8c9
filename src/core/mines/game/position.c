#include "core/mines/game/position.h"

#include <stdlib.h>
#include <string.h>

bool mine_position_create(MinePosition *position, MineSize size, Error *error) {
    uint8_t *tiles = malloc(mine_size_cells(size));
    if (!tiles) {
        return error_out_of_memory(error);
    }
    memset(tiles, MINE_TILE_HIDDEN, mine_size_cells(size));
    *position = (MinePosition){size, tiles};
    return true;
}

bool mine_position_copy(const MinePosition *source, MinePosition *copy, Error *error) {
    if (!mine_position_create(copy, source->size, error)) {
        return false;
    }
    memcpy(copy->tiles, source->tiles, mine_size_cells(source->size));
    return true;
}

void mine_position_free(MinePosition *position) {
    free(position->tiles);
    *position = (MinePosition){0};
}

Neighbours mine_position_around(const MinePosition *position, Cell cell, MineTile tile) {
    const Neighbours around = neighbours_of(cell, position->size.width, position->size.height);
    Neighbours found = {0};
    for (int32_t i = 0; i < around.count; i++) {
        if (mine_position_at(position, around.cells[i]) == tile) {
            found.cells[found.count++] = around.cells[i];
        }
    }
    return found;
}

bool mine_position_is_far(const MinePosition *position, Cell cell) {
    const Neighbours around = neighbours_of(cell, position->size.width, position->size.height);
    bool is_far = !mine_tile_is_open(mine_position_at(position, cell));
    for (int32_t i = 0; is_far && i < around.count; i++) {
        is_far = !mine_tile_is_open(mine_position_at(position, around.cells[i]));
    }
    return is_far;
}
