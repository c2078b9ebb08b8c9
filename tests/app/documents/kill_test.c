/* Windows in processes of their own, which share a home and are killed. WINDOWS_SEED chooses another run. */
#include "app/documents/work.h"
#include "core/formats/mines/saved_game.h"
#include "io/game_history.h"
#include "support/mine_games.h"

#include <signal.h>
#include <stdatomic.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MODE_COUNT = 3, ROUNDS = 4, STEPS = 60 };

/* Counts down before and after each rename, by which every stored file changes; at zero the process dies. */
static atomic_int moments_left;

static void pass_a_moment(void) {
    if (moments_left > 0 && --moments_left == 0) {
        raise(SIGKILL);
    }
}

int __real_rename(const char *from, const char *to);

int __wrap_rename(const char *from, const char *to) {
    pass_a_moment();
    const int result = __real_rename(from, to);
    pass_a_moment();
    return result;
}

static pid_t fork_window(void) {
    fflush(NULL);
    const pid_t process = fork();
    assert_true(process >= 0);
    if (process == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", true);
    }
    return process;
}

/* True if it was killed, and false if it quit. */
static bool await_end(pid_t process) {
    int status = 0;
    assert_int_equal(waitpid(process, &status, 0), process);
    assert_true(WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : WEXITSTATUS(status) == 0);
    return WIFSIGNALED(status);
}

TEST(a_kill_at_any_moment_of_the_migration_loses_nothing) {
    const char *const samples[MODE_COUNT] = {"stored-mines/game", "stored-life/blinker",
                                             "stored-figure/bitmap"};
    for (size_t i = 0; i < MODE_COUNT; i++) {
        const char *sample = test_read(test_printf(TESTS_FOLDER "/fuzz/corpus/%s", samples[i])).data;
        App *app = driver_start_on_stored(MODES[i]->name, sample);
        const char *work = driver_copied(app);
        driver_quit(app);
        int moment = 0;
        for (bool was_killed = true; was_killed;) {
            driver_new_home();
            driver_store(test_printf("%s.txt", MODES[i]->name), sample);
            const pid_t process = fork_window();
            if (process == 0) {
                moments_left = moment + 1;
                app = driver_restart(MODES[i]->name, NULL);
                driver_run(app, "new-tab");
                driver_quit(app);
                _exit(0);
            }
            was_killed = await_end(process);
            moment += was_killed;
            app = driver_restart(MODES[i]->name, NULL);
            const char *all = work_in_tabs(app);
            assert_has_work(all, work);
            assert_null(strstr(strstr(all, work) + 1, work));
            driver_quit(app);
        }
        assert_true(moment >= 4);
        assert_int_not_equal(access(driver_state_path(test_printf("%s.txt", MODES[i]->name)), F_OK), 0);
    }
}

typedef enum Step { STEP_OPEN_AND_EDIT, STEP_PASTE, STEP_TABS, STEP_QUIT } Step;

typedef struct Request {
    Step step;
    int mode;
    int number; /* no two steps have the same */
    int moments_left;
} Request;

/* The work that the step made, if any, once there has been time to store it. */
static const char *take_step(App *app, Request request) {
    const char *const tab_keys[] = {"Ctrl+W",       "Ctrl+W Ctrl+W", "Ctrl+N",          "Ctrl+T",
                                    "Ctrl+Shift+T", "Ctrl+Tab",      "Ctrl+H Enter Esc"};
    const Mode *mode = MODES[request.mode];
    driver_keys(app, test_printf("%d", request.mode + 1));
    if (request.step == STEP_TABS) {
        driver_keys(app, tab_keys[request.number % COUNT_OF(tab_keys)]);
        return "";
    }
    if (request.step == STEP_PASTE) {
        driver_keys(app, "Ctrl+N");
        driver_paste(app, work_text(mode, request.number));
    } else {
        driver_drop(app, work_file(mode, request.number));
    }
    const char *work = work_edit(app);
    driver_wait(app, 60);
    return work;
}

static void serve(int socket) {
    App *app = driver_restart(NULL, NULL);
    for (Request request; read(socket, &request, sizeof request) > 0 && request.step != STEP_QUIT;) {
        moments_left = request.moments_left;
        const char *work = take_step(app, request);
        assert_true(write(socket, work, strlen(work) + 1) > 0);
    }
    driver_quit(app);
    _exit(0);
}

typedef struct Instance {
    pid_t process; /* 0 while it is not running */
    int socket;
} Instance;

static Instance launch(void) {
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends), 0);
    const pid_t process = fork_window();
    close(ends[process == 0]);
    if (process == 0) {
        serve(ends[0]);
    }
    return (Instance){process, ends[1]};
}

static void ask(Instance *instance, Request request) {
    *instance = instance->process ? *instance : launch();
    send(instance->socket, &request, sizeof request, MSG_NOSIGNAL);
}

/* NULL if it has ended instead. */
static const char *answer(Instance *instance) {
    char text[4096];
    if (read(instance->socket, text, sizeof text) > 0) {
        return test_printf("%s", text);
    }
    await_end(instance->process);
    close(instance->socket);
    *instance = (Instance){0};
    return NULL;
}

static Request choose_request(Random *dice, int number) {
    const Step steps[] = {STEP_OPEN_AND_EDIT, STEP_OPEN_AND_EDIT, STEP_PASTE, STEP_TABS,
                          STEP_TABS,          STEP_TABS,          STEP_QUIT};
    return (Request){steps[random_below(dice, COUNT_OF(steps))], (int)random_below(dice, MODE_COUNT), number,
                     random_below(dice, 5) == 0 ? 1 + (int)random_below(dice, 4) : 0};
}

/* Both take a step at once. Returns how many pieces of work they made. */
static size_t run_two_windows(Random *dice, const char *made[2 * STEPS], int modes[2 * STEPS]) {
    Instance instances[2] = {0};
    size_t count = 0;
    for (int step = 0; step <= STEPS; step++) {
        Request requests[2];
        for (int i = 0; i < 2; i++) {
            requests[i] = step < STEPS ? choose_request(dice, 2 * step + i) : (Request){STEP_QUIT};
            ask(&instances[i], requests[i]);
        }
        if (random_below(dice, 10) == 0) {
            usleep((useconds_t)random_below(dice, 5000));
            kill(instances[step % 2].process, SIGKILL);
        }
        for (int i = 0; i < 2; i++) {
            const char *work = answer(&instances[i]);
            if (work && *work) {
                modes[count] = requests[i].mode;
                made[count++] = work;
            }
        }
    }
    return count;
}

TEST(two_windows_that_open_close_quit_and_are_killed_lose_no_work) {
    const uint64_t seed = getenv("WINDOWS_SEED") ? strtoull(getenv("WINDOWS_SEED"), NULL, 10) : 1;
    Random dice = random_seeded(seed);
    for (int round = 0; round < ROUNDS; round++) {
        const char *made[2 * STEPS];
        int modes[2 * STEPS];
        driver_new_home();
        const size_t count = run_two_windows(&dice, made, modes);
        assert_true(count > STEPS / 4);
        for (int mode = 0; mode < MODE_COUNT; mode++) {
            App *app = driver_restart(MODES[mode]->name, NULL);
            const char *all = work_anywhere(app);
            driver_quit(app);
            for (size_t i = 0; i < count; i++) {
                if (modes[i] == mode) {
                    assert_has_work(all, made[i]);
                }
            }
        }
    }
}

static pid_t fork_player(int games, int moments) {
    const pid_t process = fork_window();
    if (process == 0) {
        MineGame game = test_game("*..");
        Message notice = {0};
        Error error;
        test_play(&game, "o02");
        moments_left = moments;
        while (games-- > 0 && game_history_add(&game, &notice, &error)) {
        }
        _exit(games >= 0 || notice.id);
    }
    return process;
}

TEST(two_players_and_a_kill_at_any_moment_leave_a_whole_history) {
    enum { GAMES = 5, MOMENTS = 4 };
    test_state_path("");
    for (int moment = 1; moment <= MOMENTS; moment++) {
        const pid_t steady = fork_player(GAMES, 0);
        assert_true(await_end(fork_player(1, moment)));
        assert_false(await_end(steady));
    }
    GameLog log;
    Message notice = {0};
    Error error;
    assert_done(game_history_list(&log, &notice, &error), &error);
    assert_int_equal(log.count, GAMES * MOMENTS + 1); /* the last kill comes just after its game is listed */
    for (size_t i = 0; i < log.count; i++) {
        Buffer text = {0};
        MineGame game;
        assert_done(game_history_read(log.games[i].date, &text, &error) &&
                        mine_saved_game_read(test_keep(&text), &game, &error),
                    &error);
        assert_int_equal(game.state, MINE_GAME_WON);
        mine_game_free(&game);
    }
    game_log_free(&log);
}

TEST_MAIN(cmocka_unit_test(two_players_and_a_kill_at_any_moment_leave_a_whole_history),
          cmocka_unit_test(a_kill_at_any_moment_of_the_migration_loses_nothing),
          cmocka_unit_test(two_windows_that_open_close_quit_and_are_killed_lose_no_work))
