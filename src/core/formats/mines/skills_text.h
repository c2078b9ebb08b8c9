/* The results of practice as versioned text, a line for each set. docs/stored-formats.md describes it. */
#pragma once

#include "core/base/error.h"
#include "core/mines/practice/skills.h"

bool skills_read(Span text, Skills *skills, Error *error);
void skills_write(const Skills *skills, Buffer *out);
