#include "app/life/dialogs/soup_fields.h"

#include "core/life/analysis/census/soup.h"
#include "platform/system.h"

enum { CHOSEN_SEEDS = 1000000000 };

int32_t life_suggest_seed(void) {
    return (int32_t)(system_random_seed() % CHOSEN_SEEDS);
}

uint64_t life_form_seed(Form *form, TextField *field) {
    return (uint64_t)form_number(form, ui_id("life.seed"), SAY(form->ui, "Seed"), field, 0, INT32_MAX);
}

void life_form_symmetry(Form *form, size_t *symmetry) {
    MessageId names[SOUP_SYMMETRY_COUNT];
    for (size_t i = 0; i < SOUP_SYMMETRY_COUNT; i++) {
        names[i] = SOUP_SYMMETRIES[i].name;
    }
    ui_dropdown(form->ui, ui_id("life.symmetry"), form_row(form, SAY(form->ui, "Symmetry")), names,
                SOUP_SYMMETRY_COUNT, symmetry);
}
