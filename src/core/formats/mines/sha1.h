/* SHA-1 (FIPS 180-4), with which Tatham's Mines masks a game ID. It guards nothing here. */
#pragma once

#include "core/base/span.h"

enum { SHA1_SIZE = 20 };

void sha1(Span bytes, uint8_t digest[SHA1_SIZE]);
