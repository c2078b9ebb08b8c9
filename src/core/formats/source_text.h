/* Scanning text that was cut out of a program, where line ends and comments mean nothing. */
#pragma once

#include "core/base/span.h"

/* The length of the comment that `text` starts with, in either of C's forms; or 0. */
size_t source_comment_size(Span text);
/* The line of `text`, from 1, on which `rest` starts. Counted only once there is an error to place. */
int64_t source_line_of(Span text, Span rest);
/* The start of `rest` up to a blank or a separator, for an error to quote. Empty only if `rest` is. */
Span source_word(Span rest);
