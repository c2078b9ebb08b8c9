#include "app/life/life.h"

#include <stdlib.h>
#include <string.h>

#define EMPTY_VIEW ((Box){-16, -12, 15, 11})
#define LARGEST_OPEN_TILE 22.0F
#define LARGEST_BOUNDED_TILE 64.0F
#define LARGEST_SPECK 24.0 /* in pixels */

const int64_t LIFE_SPEEDS[SPEED_COUNT] = {
    1, 2, 5, 10, 20, 60, 200, 1000, 5000, 30000, 1000000, 1000000000, SPEED_DOUBLING};

/* A job that lasts as long as the worker takes over an order. It gives the order the shell's progress bar and
 * Cancel, and tells the shell when the mode has caught up. */
typedef struct Escort {
    Life *life;
    Worker *worker;
    Ticket ticket;
    bool to_arrival;
} Escort;

bool life_connect(Life *life, Error *error) {
    life->frame = malloc(sizeof *life->frame);
    if (!life->frame) {
        return error_out_of_memory(error);
    }
    *life->frame = (Frame){.edit_state.state.rule = rule_conway(),
                           .cells = BOX_EMPTY,
                           .outline = BOX_EMPTY,
                           .format = FORMAT_RLE};
    life->worker = worker_create(NODE_STORE_DEFAULT_BUDGET, app_wake, life->app, error);
    return life->worker != NULL;
}

static bool run_escort(void *data, const Host *host, Error *error) {
    const Escort *escort = data;
    return worker_await(escort->worker, escort->ticket, escort->to_arrival, host, error);
}

static void escort_latest(Life *life);

static void finish_escort(void *data, const Error *failure) {
    Escort *escort = data;
    Life *life = escort->life;
    if (!escort->to_arrival) {
        life->escorted = 0;
    }
    if (failure && escort->to_arrival && escort->ticket == life->opened) {
        life_take_back(life, escort->ticket);
    } else if (failure) {
        worker_halt(life->worker, escort->ticket);
    } else if (!escort->to_arrival && life->sent > escort->ticket) {
        escort_latest(life);
    }
    free(escort);
}

static bool start_escort(Life *life, Ticket ticket, MessageId label) {
    Escort *escort = malloc(sizeof *escort);
    if (escort) {
        *escort = (Escort){life, life->worker, ticket, label != NULL};
        document_start_job(life->document, (Job){.lane = JOB_LANE_WORK,
                                                 .label = label,
                                                 .data = escort,
                                                 .run = run_escort,
                                                 .finish = finish_escort});
    }
    return escort != NULL;
}

static void escort_latest(Life *life) {
    if (life->escorted == 0) {
        life->escorted = life->sent;
        if (!start_escort(life, life->sent, NULL)) {
            life->escorted = 0;
        }
    }
}

static Ticket send_order(Life *life, Order order, MessageId label) {
    const Ticket ticket = worker_order(life->worker, order);
    if (ticket == 0) {
        Error error;
        error_out_of_memory(&error);
        app_report(life->app, NULL, &error);
        return 0;
    }
    life->ordered = life->sent = ticket;
    if (label) {
        start_escort(life, ticket, label);
    }
    escort_latest(life);
    if (order.kind != ORDER_RESTORE) {
        (order.kind == ORDER_OPEN ? document_changed : document_edited)(life->document);
    }
    return ticket;
}

Ticket life_order(Life *life, Order order) {
    return send_order(life, order, NULL);
}

Ticket life_edit(Life *life, PatternEdit edit) {
    return life_order(life, (Order){.kind = ORDER_EDIT, .edit = edit});
}

void life_take_back(Life *life, Ticket ticket) {
    if (life->ordered == ticket) {
        life_edit(life, (PatternEdit){.kind = EDIT_UNDO});
    }
}

void life_open_file(Life *life, PatternDocument *parcel) {
    life->opened = send_order(life, (Order){.kind = ORDER_OPEN, .parcel = parcel}, PHRASE("Opening"));
}

void life_step(Life *life, int64_t generations) {
    life_set_playing(life, false);
    send_order(life, (Order){.kind = ORDER_STEP, .generation = generations}, PHRASE("Stepping"));
}

void life_go_to(Life *life, int64_t generation) {
    life_set_playing(life, false);
    send_order(life, (Order){.kind = ORDER_GO_TO, .generation = generation},
               PHRASE("Going to that generation"));
}

void life_set_playing(Life *life, bool playing) {
    if (playing != life->playing) {
        life->playing = playing;
        life->run += playing;
        document_edited(life->document);
        life_send_wishes(life);
    }
}

bool life_is_behind(const Life *life) {
    return life->frame->ticket < life->ordered;
}

static bool same_camera(const Camera *one, const Camera *other) {
    return one->x == other->x && one->y == other->y && one->zoom == other->zoom &&
           memcmp(&one->area, &other->area, sizeof one->area) == 0;
}

static bool same_wishes(const Wishes *one, const Wishes *other) {
    return same_camera(&one->camera, &other->camera) && one->follows == other->follows &&
           one->shows_fates == other->shows_fates && grid_cell_equals(one->ghost_place, other->ghost_place) &&
           one->has_probe == other->has_probe && grid_cell_equals(one->probe, other->probe) &&
           one->run == other->run && one->speed == other->speed;
}

/* Time stands still under a stroke, which would otherwise die behind the pen. */
void life_send_wishes(Life *life) {
    const bool held = life->drag == DRAG_PAINT || life->drag == DRAG_SELECTION;
    Wishes wishes = {.camera = life->view.camera,
                     .follows = life->follows,
                     .shows_fates = life->tints || (life_introduces(life) && !life->playing),
                     .ghost_place = life->wishes.ghost_place,
                     .run = life->playing && !held ? life->run : 0,
                     .speed = LIFE_SPEEDS[life->speed]};
    GridCell pointed;
    if (life->frame->has_ghost || life_is_behind(life)) {
        wishes.ghost_place = life_aim(life);
    }
    if (!life->frame->has_ghost && life->view.camera.zoom >= 1 &&
        grid_view_pointed_cell(&life->view, &pointed)) {
        wishes.has_probe = true;
        wishes.probe = pointed;
    }
    if (!same_wishes(&wishes, &life->wishes)) {
        life->wishes = wishes;
        life->sent = worker_wish(life->worker, &wishes);
        escort_latest(life);
    }
}

static void set_content(Life *life) {
    const Frame *frame = life->frame;
    const Topology *grid = &frame->edit_state.state.rule.topology;
    grid_view_set_content(&life->view, box_is_empty(frame->outline) ? EMPTY_VIEW : frame->outline);
    life->view.bounded = grid->width > 0 && grid->height > 0;
    life->view.largest_fit = life->view.bounded ? LARGEST_BOUNDED_TILE : LARGEST_OPEN_TILE;
    life_set_tool(life, life->tool);
}

static bool is_speck(const Life *life, Box cells) {
    const double zoom = life->view.camera.zoom;
    return zoom < 1 && (double)MAX(box_width(cells), box_height(cells)) * zoom < LARGEST_SPECK;
}

/* It is out of sight, or has shrunk to a speck in the jump. */
static bool is_lost(const Life *life) {
    const Box cells = life->frame->cells;
    const bool unseen = !life->follows && box_is_empty(box_overlap(cells, life_cells_in_view(life)));
    return !box_is_empty(cells) &&
           (unseen || (is_speck(life, cells) && !is_speck(life, life->cells_before_jump)));
}

/* Another pattern, another grid, or a jump in time that has left nothing to see. */
static bool needs_fitting(const Life *life, const Frame *before) {
    const Frame *frame = life->frame;
    const Topology *grid = &frame->edit_state.state.rule.topology;
    const Topology *old_grid = &before->edit_state.state.rule.topology;
    return frame->opening != before->opening || grid->width != old_grid->width ||
           grid->height != old_grid->height || (frame->arrivals != before->arrivals && is_lost(life));
}

static void dry_ink(WetInk *wet, Ticket shown) {
    size_t kept = 0;
    for (size_t i = 0; i < wet->count; i++) {
        wet->cells[kept] = wet->cells[i];
        wet->tickets[kept] = wet->tickets[i];
        kept += wet->tickets[i] > shown;
    }
    wet->count = kept;
}

static void adopt(Life *life, Frame *frame) {
    Frame *before = life->frame;
    life->frame = frame;
    /* The introduction makes way for a pattern that the user has chosen, until the next start. */
    life->introduces = life->introduces && !(frame->opening != before->opening && frame->is_own_work);
    if (frame->opening != before->opening && before->ticket >= life->opened) {
        document_forget_file(life->document);
    }
    set_content(life);
    if (needs_fitting(life, before)) {
        grid_view_fit(&life->view);
    } else if (life->follows) {
        life->view.camera.x = life->wishes.camera.x = frame->camera.x;
        life->view.camera.y = life->wishes.camera.y = frame->camera.y;
    }
    if ((frame->is_moving || before->is_moving) &&
        frame->edit_state.state.generation != before->edit_state.state.generation) {
        document_edited(life->document);
    }
    if (!frame->is_moving || life->playing) {
        life->cells_before_jump = frame->cells;
    }
    dry_ink(&life->wet, frame->ticket);
    free(before);
}

void life_receive(Life *life) {
    Frame *frame = worker_take_frame(life->worker);
    const News news = worker_take_news(life->worker);
    if (frame) {
        adopt(life, frame);
    }
    if (news.failure.message.id) {
        app_report(life->app, NULL, &news.failure);
    } else if (news.warning.id) {
        life_warn(life, &news.warning);
    }
    if (news.failed_run == life->run) {
        life_set_playing(life, false);
    }
}
