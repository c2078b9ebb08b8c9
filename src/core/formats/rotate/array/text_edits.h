/* Replacements in a text, gathered in any order. A zeroed set is empty. Running out of memory is sticky. */
#pragma once

#include "core/base/error.h"

typedef struct TextEdit {
    Span old;     /* in the text; empty for an insertion */
    size_t start; /* of the replacement, in `words` */
    size_t size;
} TextEdit;

typedef struct TextEdits {
    TextEdit *items;
    size_t count;
    size_t capacity;
    Buffer words;
} TextEdits;

/* What is added to the buffer that it returns, until the next edit, takes the place of `old`. */
Buffer *text_edits_add(TextEdits *edits, Span old);
/* Puts them in the order of the text, without repeats. `clash` is left at the first text that is given two
 * replacements, or else with no data. False if memory has run out. */
bool text_edits_finish(TextEdits *edits, Span *clash);
Span text_edit_words(const TextEdits *edits, size_t index);
void text_edits_free(TextEdits *edits);
