#include "core/formats/mines/board_entry.h"

static const char *const KIND_NAMES[MINE_KIND_COUNT] = {
    [MINE_KIND_NO_GUESS] = "no-guess", [MINE_KIND_CLASSIC] = "classic", [MINE_KIND_GIVEN] = "given",
    [MINE_KIND_EASY] = "easy",         [MINE_KIND_MEDIUM] = "medium",   [MINE_KIND_HARD] = "hard",
    [MINE_KIND_EXPERT] = "expert",
};

bool board_entry_read(Entry *entry, MineSize *size, MineKind *kind, Error *error) {
    size_t choice = 0;
    const bool done =
        (mine_size_parse(entry_word(entry), size, error) || error_at_line(error, entry->line)) &&
        entry_choice(entry, KIND_NAMES, MINE_KIND_COUNT, &choice, error);
    *kind = (MineKind)choice;
    return done;
}

void board_entry_write(MineSize size, MineKind kind, Buffer *out) {
    mine_size_write(size, out);
    buffer_printf(out, " %s", KIND_NAMES[kind]);
}
