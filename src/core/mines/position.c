#include "core/mines/position.h"

#include "core/mines/board.h"

#include <stdlib.h>
#include <string.h>

bool mine_position_create(MinePosition *position, int64_t width, int64_t height, int64_t mines,
                          Error *error) {
    MineSize size;
    if (!mine_size_make(width, height, mines, &size, error)) {
        return false;
    }
    uint8_t *tiles = malloc(mine_size_cells(size));
    if (!tiles) {
        return error_out_of_memory(error);
    }
    memset(tiles, MINE_TILE_HIDDEN, mine_size_cells(size));
    *position = (MinePosition){size.width, size.height, size.mines, tiles};
    return true;
}

bool mine_position_copy(const MinePosition *source, MinePosition *copy, Error *error) {
    if (!mine_position_create(copy, source->width, source->height, source->mines, error)) {
        return false;
    }
    memcpy(copy->tiles, source->tiles, mine_position_area(source));
    return true;
}

void mine_position_free(MinePosition *position) {
    free(position->tiles);
    *position = (MinePosition){0};
}
