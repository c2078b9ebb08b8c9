#include "core/mines/position.h"

#include <stdlib.h>
#include <string.h>

bool mine_position_create(MinePosition *position, int64_t width, int64_t height, int64_t mines,
                          Error *error) {
    if (MIN(width, height) < 1 || MAX(width, height) > MINE_POSITION_MAX_SIDE) {
        return FAIL(error, "the board is {0} by {1}; expected sides from 1 to {2}", width, height,
                    MINE_POSITION_MAX_SIDE);
    }
    if (mines < 0 || mines > width * height) {
        return FAIL(error, "the mine count is {0}; expected 0 to {1}", mines, width * height);
    }
    uint8_t *tiles = malloc((size_t)(width * height));
    if (!tiles) {
        return error_out_of_memory(error);
    }
    memset(tiles, MINE_TILE_HIDDEN, (size_t)(width * height));
    *position = (MinePosition){(int32_t)width, (int32_t)height, (int32_t)mines, tiles};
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
