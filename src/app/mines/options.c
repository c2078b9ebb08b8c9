#include "app/mines/options.h"

const ModeOption MINES_OPTIONS[MINES_OPTION_COUNT + 1] = {
    [MINES_QUESTION_MARKS] = {"mines.question-marks", PHRASE("Question marks")},
    [MINES_FLAG_AROUND] = {"mines.flag-around", PHRASE("Click a number to flag around it")},
    [MINES_DIM_FINISHED] = {"mines.dim-finished", PHRASE("Dim finished numbers")},
    [MINES_STRICT] = {"mines.strict", PHRASE("Strict: a needless guess loses")},
};

bool mines_option(const App *app, MinesOption option) {
    return app_setting(app, MINES_OPTIONS[option].setting, false, false, true);
}

void mines_toggle_option(App *app, MinesOption option) {
    app_set_setting(app, MINES_OPTIONS[option].setting, !mines_option(app, option));
}
