/* A plain torus is the same everywhere, so a pattern near its edges can be rolled to its middle, where an
 * engine needs only a window around it. Neither call collects. */
#pragma once

#include "core/life/rule/topology.h"
#include "core/life/store/tree.h"

/* How far to roll along each axis: 0 wherever that would gain nothing, and on any other grid. */
GridCell roll_choose(NodeStore *store, Tree tree, const Topology *topology);

/* Moves the cells by less than a side. Those that leave at one edge come in at the other. */
Tree roll_tree(NodeStore *store, Tree tree, const Topology *topology, GridCell roll);
