#include "core/mines/session/document.h"

#include <stdlib.h>

bool mine_document_of_layout(MineDocument *document, const BitGrid *layout, Error *error) {
    const bool playable = mine_layout_is_playable(layout);
    *document = (MineDocument){.kind = playable ? MINE_DOCUMENT_GAME : MINE_DOCUMENT_LAYOUT};
    return playable ? mine_game_create_given(&document->game, layout, NULL, error)
                    : bit_grid_copy(layout, &document->layout, error);
}

static bool share_set(const MineDocument *source, MineDocument *made) {
    made->set = ref_retain(source->set);
    made->chosen = source->chosen;
    return true;
}

bool mine_document_derive(MineDocument *source, MineDocumentKind kind, MineDocument *made, Error *error) {
    const BitGrid *layout = mine_document_layout(source);
    const Cell *start = source->kind == MINE_DOCUMENT_GAME ? &source->game.start : NULL;
    const MineSize size = source->game.size;
    *made = (MineDocument){.kind = kind};
    mine_document_reveal_mines(source);
    const bool done = kind == MINE_DOCUMENT_GAME ? mine_game_create_given(&made->game, layout, start, error)
                      : layout                   ? bit_grid_copy(layout, &made->layout, error)
                               : bit_grid_create(&made->layout, size.width, size.height, error);
    return done && share_set(source, made);
}

bool mine_document_copy(const MineDocument *source, MineDocument *copy, Error *error) {
    *copy = (MineDocument){.kind = source->kind};
    const bool done = source->kind == MINE_DOCUMENT_GAME ? mine_game_copy(&source->game, &copy->game, error)
                      : source->kind == MINE_DOCUMENT_LAYOUT
                          ? bit_grid_copy(&source->layout, &copy->layout, error)
                          : mine_position_copy(&source->position, &copy->position, error);
    return done && share_set(source, copy);
}

void mine_document_free(MineDocument *document) {
    mine_game_free(&document->game);
    bit_grid_free(&document->layout);
    mine_position_free(&document->position);
    free(document->edits);
    ref_release(document->set);
    *document = (MineDocument){0};
}

const MinePosition *mine_document_position(const MineDocument *document) {
    if (document->kind == MINE_DOCUMENT_GAME) {
        return &document->game.position;
    }
    return document->kind == MINE_DOCUMENT_POSITION ? &document->position : NULL;
}

MineSize mine_document_size(const MineDocument *document) {
    const MinePosition *position = mine_document_position(document);
    const BitGrid *layout = &document->layout;
    return position ? position->size
                    : (MineSize){layout->width, layout->height, (int32_t)bit_grid_population(layout)};
}

const BitGrid *mine_document_layout(const MineDocument *document) {
    if (document->kind == MINE_DOCUMENT_LAYOUT) {
        return &document->layout;
    }
    return mine_game_is_laid(&document->game) ? &document->game.board.layout : NULL;
}

bool mine_document_is_exercise(const MineDocument *document) {
    return document->set && !document->set->holds_positions && mine_document_layout(document);
}

bool mine_document_is_blank(const MineDocument *document) {
    return document->kind == MINE_DOCUMENT_GAME && !mine_game_is_laid(&document->game) &&
           document->game.move_count == 0;
}

bool mine_document_mark_helped(MineDocument *document, MineHelp help) {
    MineGame *game = &document->game;
    const bool is_new =
        document->kind == MINE_DOCUMENT_GAME && !mine_game_is_over(game) && !game->helped[help];
    game->helped[help] |= is_new;
    return is_new;
}

bool mine_document_reveal_mines(MineDocument *document) {
    return mine_game_is_laid(&document->game) && mine_document_mark_helped(document, MINE_HELP_KNOWN_BOARD);
}

MineEdit mine_document_toggle(const MineDocument *document, Cell cell) {
    if (document->kind == MINE_DOCUMENT_LAYOUT) {
        return (MineEdit){MINE_EDIT_MINE, cell, !bit_grid_get(&document->layout, cell.x, cell.y)};
    }
    const bool is_hidden = mine_position_at(&document->position, cell) == MINE_TILE_HIDDEN;
    return (MineEdit){MINE_EDIT_TILE, cell, is_hidden ? MINE_TILE_FLAGGED : MINE_TILE_HIDDEN};
}

static void swap_edit(MineDocument *document, MineEdit *edit) {
    const int32_t value = edit->value;
    switch (edit->kind) {
    case MINE_EDIT_MINE:
        edit->value = bit_grid_get(&document->layout, edit->cell.x, edit->cell.y);
        bit_grid_set(&document->layout, edit->cell.x, edit->cell.y, value);
        break;
    case MINE_EDIT_TILE:
        edit->value = (int32_t)mine_position_at(&document->position, edit->cell);
        mine_position_set(&document->position, edit->cell, (MineTile)value);
        break;
    case MINE_EDIT_MINE_COUNT:
        edit->value = document->position.size.mines;
        document->position.size.mines = value;
        break;
    }
}

bool mine_document_edit(MineDocument *document, MineEdit edit, Error *error) {
    if (!ARRAY_RESERVE(document->edits, document->edit_capacity, document->edited + 1)) {
        return error_out_of_memory(error);
    }
    const int32_t wanted = edit.value;
    swap_edit(document, &edit);
    if (edit.value != wanted) {
        document->edits[document->edited++] = edit;
        document->edit_count = document->edited;
    }
    return true;
}

size_t mine_document_steps_taken(const MineDocument *document) {
    return document->kind == MINE_DOCUMENT_GAME ? document->game.played : document->edited;
}

size_t mine_document_step_count(const MineDocument *document) {
    return document->kind == MINE_DOCUMENT_GAME ? document->game.move_count : document->edit_count;
}

void mine_document_seek(MineDocument *document, size_t steps) {
    if (document->kind == MINE_DOCUMENT_GAME) {
        mine_game_seek(&document->game, steps);
        return;
    }
    while (document->edited > steps) {
        swap_edit(document, &document->edits[--document->edited]);
    }
    while (document->edited < steps) {
        swap_edit(document, &document->edits[document->edited++]);
    }
}
