#include "app/life/view/words.h"

#include "core/life/analysis/census/census_text.h"
#include "core/life/analysis/library.h"

#include <math.h>
#include <string.h>

#define LARGEST_SPELT_OUT 999999999999

const MessageId LIFE_EDGE_LABELS[EDGE_KINDS] = {
    [TOPOLOGY_INFINITE] = PHRASE("Infinite"),           [TOPOLOGY_PLANE] = PHRASE("Dead"),
    [TOPOLOGY_TORUS] = PHRASE("Wrapped (torus)"),       [TOPOLOGY_KLEIN_BOTTLE] = PHRASE("Klein bottle"),
    [TOPOLOGY_CROSS_SURFACE] = PHRASE("Cross-surface"), [TOPOLOGY_SPHERE] = PHRASE("Sphere"),
};

const char *life_say_shortly(Ui *ui, Int128 count, int64_t largest_spelt_out) {
    if (count <= largest_spelt_out) {
        return SAY(ui, "{0:,}", count);
    }
    const double exponent = floor(log10((double)count));
    return SAY(ui, "{0:.2}e{1}", (double)count / pow(10, exponent), (int32_t)exponent);
}

const char *life_say_count(Ui *ui, Int128 count) {
    return life_say_shortly(ui, count, LARGEST_SPELT_OUT);
}

const char *life_say_rule(Ui *ui, const Rule *rule) {
    Buffer text = {0};
    const NamedRule *named = named_rule_find(rule, &text);
    const char *spelling = ui_keep(ui, &text);
    return named ? ui_phrase(ui, named->name) : spelling;
}

const char *life_say_credit(Ui *ui, const Buffer *credit) {
    const char *text = buffer_text(credit);
    for (const LibraryEntry *entry = LIBRARY; entry < LIBRARY + LIBRARY_SIZE; entry++) {
        if (strcmp(text, entry->name) == 0 || (entry->discoverer && strcmp(text, entry->discoverer) == 0)) {
            return ui_phrase(ui, text);
        }
    }
    return text;
}

const char *life_say_kind(Ui *ui, const ObjectKind *kind, int64_t count) {
    Buffer name = {0};
    object_kind_format(kind, count, ui->catalog, &name);
    return ui_keep(ui, &name);
}

const char *life_say_kind_alone(Ui *ui, const ObjectKind *kind) {
    Buffer name = {0};
    object_kind_format(kind, 1, ui->catalog, &name);
    buffer_capitalize(&name, 0);
    return ui_keep(ui, &name);
}
