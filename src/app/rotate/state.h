/* Rotate's state, and what its files share. */
#pragma once

#include "app/documents/saving.h"
#include "core/rotate/history.h"
#include "core/rotate/lesson.h"
#include "io/figure_source.h"
#include "ui/widgets/text_field.h"

/* The figure is already turned; this is only how it is shown to get there. */
typedef struct Motion {
    Orientation move; /* ORIENTATION_NONE at rest */
    double start;
    float first_scale; /* the old size of a tile over the new */
} Motion;

typedef struct Tutor {
    bool on;
    bool playing;
    Lesson lesson;
    int32_t direction; /* of a single step being shown, or 0 */
    double stepped;    /* when `lesson.done` last changed */
} Tutor;

typedef struct Stroke {
    bool on;
    int64_t value;
    int64_t last_erased; /* what a click puts in a blank cell of characters or integers */
} Stroke;

/* What the dialogs edit. */
typedef struct Forms {
    TextField word;
    TextField word_size;
    bool bold;
    Figure preview;
    int32_t preview_size;

    TextField width;
    TextField height;
    size_t packing;
    Message problem;
} Forms;

typedef struct Rotate {
    App *app;
    Document *document;
    GridView view;
    PoseHistory history;
    Stroke stroke;
    JobId change; /* the one that is making the next pose */

    Symmetry symmetry; /* of the cells before their turns; 0 while unknown */
    JobId symmetry_search;
    Orientation examined; /* the symmetry whose spoilers are marked, or ORIENTATION_NONE */
    Orientation aim;      /* the move for which a pointed cell's destination is shown */

    Motion motion;
    Tutor tutor;
    Forms forms;
    TextField fill;
    int32_t threshold; /* where its slider stands */
    bool threshold_moved;
    bool all_readings;
    Rect copy_button;
    Rect edit_button;
} Rotate;

static inline const Pose *rotate_pose(const Rotate *rotate) {
    return &rotate->history.poses[rotate->history.present];
}

static inline const Figure *rotate_cells(const Rotate *rotate) {
    return &rotate_pose(rotate)->cells->figure;
}

static inline Provenance *rotate_provenance(const Rotate *rotate) {
    return rotate_pose(rotate)->origin;
}

/* Of the figure as it lies; 0 while unknown. */
static inline Symmetry rotate_symmetry(const Rotate *rotate) {
    return symmetry_turned(rotate->symmetry, rotate_pose(rotate)->trail.net);
}

/* editing.c: every change to the pose. Each can be undone, and reports its own failure. */

/* Takes over `pose`. */
void rotate_adopt(Rotate *rotate, Pose pose);
void rotate_turn(Rotate *rotate, Orientation move);
void rotate_reshape(Rotate *rotate, Reshape reshape);
void rotate_read_again(Rotate *rotate, FigureRequest request);
void rotate_travel(Rotate *rotate, int32_t step);
/* Toggles the cell, and gives the cells that follow the same value. */
void rotate_stroke_start(Rotate *rotate, GridCell place);
void rotate_stroke_continue(Rotate *rotate, GridCell place);
void rotate_stroke_end(Rotate *rotate);

/* output.c */

typedef enum Delivery {
    DELIVERY_FILE,
    DELIVERY_CLIPBOARD,
    DELIVERY_ANSWER, /* to the exercise */
    DELIVERY_STORE,
} Delivery;

bool rotate_snapshot(const Rotate *rotate, Delivery delivery, FigureStyle style, Snapshot *snapshot,
                     Error *error);
/* Whether `format` can hold the figure with nothing lost. */
bool rotate_fits_format(const Rotate *rotate, Format format);
extern const Saver ROTATE_PICTURE_SAVER;
size_t rotate_save_choices(const void *state, SaveChoice choices[MAX_SAVE_CHOICES]);
bool rotate_save(void *state, Format format, Snapshot *snapshot, Error *error);

/* commands.c, copy_commands.c */
extern const CommandContext ROTATE_CONTEXTS[];
extern const Command ROTATE_COPY_COMMANDS[];

/* dialogs.c */

/* The word as a bitmap, at the size last chosen. */
bool rotate_render_word(Rotate *rotate, Span word, Pose *pose, Error *error);
void rotate_ask_word(Rotate *rotate);
void rotate_ask_size(Rotate *rotate);
void rotate_ask_reading(Rotate *rotate);

/* tutor.c: the lesson. */
void tutor_start(Rotate *rotate);
void tutor_stop(Rotate *rotate);
void tutor_go_to(Rotate *rotate, int64_t done);
void tutor_toggle_playing(Rotate *rotate);
void tutor_tick(Rotate *rotate, Ui *ui);
void tutor_panel(Rotate *rotate, Ui *ui, Rect *column);
void tutor_draw(const Rotate *rotate, Ui *ui);
/* What stands at a place of the board, which outside the lesson is the figure itself. */
LessonPlace rotate_place(const Rotate *rotate, GridCell place);

/* panel.c, and its two largest parts. */
void rotate_panel(void *state, Ui *ui, Rect *column);
void rotate_orientations_panel(Rotate *rotate, Ui *ui, Rect *column);
void rotate_source_panel(Rotate *rotate, Ui *ui, Rect *column);
void rotate_choose_reading(Rotate *rotate, Reading reading);

/* cells.c: tiles and their labels. */
void rotate_draw_cells(const Rotate *rotate, Ui *ui);
/* The tile of `place` alone, moved by `offset` points and shrunk to a fraction `size`. */
void rotate_draw_tile(const Rotate *rotate, Ui *ui, GridCell place, Point offset, float size);
bool rotate_shows_labels(const Rotate *rotate);
/* For a figure of characters or integers. */
const char *rotate_cell_text(const Pose *pose, Ui *ui, Cell cell);

/* stage.c: the figure with its marks, at rest or in motion. */
void rotate_draw(void *state, Ui *ui, Rect area);
const char *rotate_describe(void *state, Ui *ui);
