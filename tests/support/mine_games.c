#include "support/mine_games.h"

BitGrid test_layout(const char *rows) {
    const size_t line = strcspn(rows, "/") + 1;
    BitGrid layout;
    Error error;
    assert_done(bit_grid_create(&layout, (int32_t)line - 1, (int32_t)((strlen(rows) + 1) / line), &error),
                &error);
    for (size_t i = 0; rows[i]; i++) {
        if (rows[i] == '*') {
            bit_grid_set(&layout, (int32_t)(i % line), (int32_t)(i / line), true);
        }
    }
    return layout;
}

MineGame test_game(const char *rows) {
    BitGrid layout = test_layout(rows);
    MineGame game;
    Error error;
    assert_done(mine_game_create_given(&game, &layout, NULL, &error), &error);
    bit_grid_free(&layout);
    return game;
}

void test_play(MineGame *game, const char *moves) {
    Span rest = span_of(moves);
    for (Span word; span_take_word(&rest, &word);) {
        const MineMove move = {(MineAction)span_find(span_of("ofc"), word.data[0]),
                               {word.data[2] - '0', word.data[1] - '0'},
                               game->milliseconds + 1000};
        Error error;
        assert_done(mine_game_play(game, move, &error), &error);
    }
}

const char *test_view(const MinePosition *position) {
    Buffer text = {0};
    for (size_t i = 0; i < mine_size_cells(position->size); i++) {
        buffer_add_text(&text, i > 0 && i % (size_t)position->size.width == 0 ? "/" : "");
        buffer_add_byte(&text, "012345678HF"[position->tiles[i]]);
    }
    return test_keep(&text).data;
}
