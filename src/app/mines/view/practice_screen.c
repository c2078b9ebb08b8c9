#include "app/mines/view/practice_screen.h"

#include "app/mines/view/board.h"
#include "app/mines/view/hint_cards.h"
#include "app/mines/view/icons.h"
#include "ui/widgets/panel.h"

const MessageId MINES_DRILL_NAMES[DRILL_SET_COUNT] = {
    PHRASE("The 1-1 pattern"),     PHRASE("The 1-2 pattern"),        PHRASE("The 1-2-1 pattern"),
    PHRASE("The 1-2-2-1 pattern"), PHRASE("Three numbers together"), PHRASE("Counting the mines"),
    PHRASE("Your own mistakes"),
};

const char *mines_say_skill(Ui *ui, Skill skill) {
    if (skill.tries == 0) {
        return SAY(ui, "Not tried yet");
    }
    return skill.right == 0
               ? SAY(ui, "None right yet")
               : SAY(ui, "{0:.0}% right, in {1:.1} s", skill_accuracy(skill) * 100, skill_seconds(skill));
}

static void figures(const Practice *practice, Ui *ui, Rect *column) {
    const MinePosition *position = &practice->drills.items[practice->present].position;
    int32_t left = position->size.mines;
    FOR_EACH_CELL(cell, position->size) {
        left -= mine_position_at(position, cell) == MINE_TILE_FLAGGED;
    }
    const Rect row = rect_next_row(column, STAT_HEIGHT);
    ui_stat(ui, rect_part(row, 0, 2, SPACE), SAY(ui, "Mines left"), SAY(ui, "{0}", left));
    ui_stat(ui, rect_part(row, 1, 2, SPACE), SAY(ui, "Drill"),
            SAY(ui, "{0} / {1}", practice->present + 1, practice->drills.count));
}

static void primary_button(App *app, Rect *column, const char *name) {
    Button look = app_command_look(app, name);
    look.look = BUTTON_PRIMARY;
    app_button_as(app, rect_next_row(column, CONTROL_HEIGHT), name, &look);
}

static void question(const Practice *practice, Ui *ui, Rect *column) {
    ui_card(ui, column,
            &(Card){TONE_ACCENT, &MINES_ICON_HINT, ui_phrase(ui, MINES_DRILL_NAMES[practice->set]),
                    SAY(ui, "Open a cell that is certainly safe. Every flag is right.")});
    if (practice->answer_time >= 0) {
        ui_card(ui, column,
                &(Card){TONE_GOOD, &ICON_CHECK,
                        .title = SAY(ui, "Right, in {0:.1} s", (double)practice->answer_time / 1000)});
    }
}

static void miss(Practice *practice, Ui *ui, Rect *column) {
    App *app = practice->document->app;
    const MineAnalysis *analysis = &practice->drills.items[practice->present].analysis;
    const bool is_mine = mine_analysis_verdict(analysis, practice->answer) == MINE_VERDICT_MINE;
    ui_card(ui, column,
            &(Card){TONE_BAD, &ICON_CLOSE,
                    .title = is_mine ? SAY(ui, "That is a mine") : SAY(ui, "That was a guess")});
    primary_button(app, column, "mines.drill-next");
    mines_hint_cards(app, &practice->hints, column);
}

static void summary(const Practice *practice, Ui *ui, Rect *column) {
    App *app = practice->document->app;
    const RecordsStore *store = practice->document->shared;
    ui_card(ui, column,
            &(Card){TONE_GOOD, &MINES_ICON_CUP,
                    SAY(ui, "{0} of {1} right", practice->round.right, practice->round.tries),
                    ui_phrase(ui, MINES_DRILL_NAMES[practice->set])});
    ui_fact(ui, column, SAY(ui, "This round"), mines_say_skill(ui, practice->round));
    ui_fact(ui, column, SAY(ui, "Overall"), mines_say_skill(ui, store->skills.of[practice->set]));
    rect_cut_top(column, SPACE);
    primary_button(app, column, "mines.drill-again");
}

void practice_panel(Practice *practice, Ui *ui, Rect *column) {
    if (practice->stage == PRACTICE_DONE) {
        summary(practice, ui, column);
        return;
    }
    figures(practice, ui, column);
    if (practice->stage == PRACTICE_MISSED) {
        miss(practice, ui, column);
    } else {
        question(practice, ui, column);
    }
}

void practice_draw(const Practice *practice, Ui *ui, Rect area) {
    const GridView *grid = &practice->view.grid;
    mines_draw_board(&practice->view, &practice->hints, ui, area);
    if (practice->stage == PRACTICE_MISSED) {
        canvas_outline(&ui->canvas, rect_inset(grid_tile_rect(grid, to_grid_cell(practice->answer)), -2, -2),
                       grid_tile_radius(grid) + 2, 3, ui_color(ui, COLOR_BAD));
    }
}

void practice_pointer(Practice *practice, const GridPointer *pointer) {
    if (pointer->phase == POINTER_RELEASE && pointer->button == MOUSE_LEFT && pointer->inside) {
        practice_answer(practice, to_board_cell(pointer->cell));
    }
}

const char *practice_describe(const Practice *practice, Ui *ui) {
    GridCell pointed;
    const MineAnalysis *analysis = &practice->drills.items[practice->present].analysis;
    if (practice->stage == PRACTICE_MISSED && grid_view_pointed_cell(&practice->view.grid, &pointed) &&
        mine_analysis_verdict(analysis, to_board_cell(pointed)) != MINE_VERDICT_OPEN) {
        return ui_say(ui, mine_analysis_describe(analysis, to_board_cell(pointed)));
    }
    return SAY(ui, "Your own board is waiting. Esc goes back to it.");
}
