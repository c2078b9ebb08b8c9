/* The engines, by name. */
#pragma once

/* As a preference, only the first three mean anything: where HashLife cannot run there is no choice.
 * ENGINE_TILES stands for whichever engine works out every generation on the plane. */
typedef enum Engine { ENGINE_AUTO, ENGINE_TILES, ENGINE_HASH, ENGINE_BOUNDED } Engine;
