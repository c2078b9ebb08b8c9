#include "app/mines/history.h"

#include <string.h>

static void keep_first(MinesHistory *history, size_t count) {
    while (history->count > count) {
        mine_document_free(&history->pages[--history->count].work);
    }
}

void mines_history_free(MinesHistory *history) {
    keep_first(history, 0);
    history->present = 0;
}

static bool is_blank_game(const MineDocument *work) {
    return work->kind == MINE_DOCUMENT_GAME && !mine_game_is_laid(&work->game) && work->game.move_count == 0;
}

void mines_history_add(MinesHistory *history, MineDocument *work) {
    HistoryPage *replaced = &history->pages[history->present];
    if (history->count > 0) {
        replaced->last_step = mine_document_steps_taken(&replaced->work);
        keep_first(history, history->present + !(is_blank_game(&replaced->work) && is_blank_game(work)));
    }
    if (history->count == MINES_HISTORY_LENGTH) {
        mine_document_free(&history->pages[0].work);
        memmove(history->pages, history->pages + 1, --history->count * sizeof *history->pages);
    }
    history->present = history->count++;
    history->pages[history->present] =
        (HistoryPage){.work = *work, .first_step = mine_document_steps_taken(work)};
    *work = (MineDocument){0};
}

void mines_history_stepped(MinesHistory *history) {
    HistoryPage *page = &history->pages[history->present];
    const size_t taken = mine_document_steps_taken(&page->work);
    page->first_step = MIN(page->first_step, taken - (taken > 0));
    keep_first(history, history->present + 1);
}

bool mines_history_is_at_edge(const MinesHistory *history, Direction direction) {
    const HistoryPage *page = &history->pages[history->present];
    const size_t taken = mine_document_steps_taken(&page->work);
    return direction == DIRECTION_UNDO ? history->present > 0 && taken <= page->first_step
                                       : history->present + 1 < history->count && taken >= page->last_step;
}

bool mines_history_can_travel(const MinesHistory *history, Direction direction) {
    const MineDocument *work = &history->pages[history->present].work;
    const size_t end = direction == DIRECTION_UNDO ? 0 : mine_document_step_count(work);
    return mine_document_steps_taken(work) != end || mines_history_is_at_edge(history, direction);
}

void mines_history_travel(MinesHistory *history, Direction direction) {
    MineDocument *work = &history->pages[history->present].work;
    const size_t taken = mine_document_steps_taken(work);
    if (mines_history_is_at_edge(history, direction)) {
        history->present = direction == DIRECTION_UNDO ? history->present - 1 : history->present + 1;
    } else {
        mine_document_seek(work, direction == DIRECTION_UNDO ? taken - 1 : taken + 1);
    }
}
