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
