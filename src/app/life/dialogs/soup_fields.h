/* The fields that a random fill and a search of soups share. */
#pragma once

#include "ui/widgets/form.h"

/* One that is short enough to note down. */
int32_t life_suggest_seed(void);
uint64_t life_form_seed(Form *form, TextField *field);
/* `symmetry` is an index into SOUP_SYMMETRIES. */
void life_form_symmetry(Form *form, size_t *symmetry);
