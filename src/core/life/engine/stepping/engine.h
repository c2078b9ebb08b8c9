/* The engines, by name. */
#pragma once

/* As a preference, only the first three mean anything: a bounded grid has its own engine. */
typedef enum Engine { ENGINE_AUTO, ENGINE_TILES, ENGINE_HASH, ENGINE_BOUNDED } Engine;
