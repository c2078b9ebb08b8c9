/* The engine for chaos on the infinite plane: tiles of 48 by 48 cells, visited only while something happens
 * in them. tile_map.h explains how they sleep. */
#pragma once

#include "core/life/engine/stepping/cell_engine.h"

extern const CellEngine TILES_ENGINE;
