/* Each command is run again and again, with another of its allocations refused each time. */
#include "cli/arguments.h"
#include "platform/system.h"
#include "support/scarcity.h"
#include "support/test.h"

#include <getopt.h>
#include <stdatomic.h>

enum { MOST_WORDS = 16, MOST_RUNS = 400 };

static atomic_long allocations;
static long refused = -1;

bool scarcity_refuses(void) {
    return allocations++ == refused;
}

/* Returns how many allocations it asked for. */
static long run(const char *line, long refuse, Buffer *output, Error *error) {
    char copy[512];
    char *words[MOST_WORDS] = {0};
    int count = 0;
    snprintf(copy, sizeof copy, "gridplay-cli %s", line);
    for (char *word = strtok(copy, " "); word; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    CliRequest request = {0};
    CliCall call = {.host = system_host()};
    optind = 0; /* starts getopt afresh */
    allocations = 0;
    refused = refuse;
    const bool done = cli_parse(count, words, &request, &call, error) && request.command->run(&call, error) &&
                      buffer_check(&call.output, error);
    refused = -1;
    *output = call.output;
    output->failed = !done;
    return allocations;
}

static void sweep(const char *command, const char *input) {
    const char *line = test_printf("%s %s", command, input ? test_file("input", span_of(input)) : "");
    Buffer expected;
    Error error;
    const long count = run(line, -1, &expected, &error);
    assert_done(!expected.failed, &error);
    int failures = 0;
    for (long refuse = 0; refuse < count; refuse += 1 + count / MOST_RUNS) {
        Buffer output;
        run(line, refuse, &output, &error);
        if (output.failed
                ? error.kind != ERROR_MEMORY
                : output.size != expected.size || memcmp(output.data, expected.data, output.size) != 0) {
            fail_msg("%s, without allocation %ld: %s", command, refuse,
                     output.failed ? test_say(&error.message) : "another answer");
        }
        failures += output.failed;
        buffer_free(&output);
    }
    assert_true(failures > 0);
    buffer_free(&expected);
}

TEST(mines_answers_alike_or_says_that_memory_ran_out) {
    sweep("mines hints", "2 3\r\n*..\r\n..*\r\n1 1\r\n.\r\n0 0\r\n");
    sweep("mines hints", "MINES1-5x1x1-0-4-g");
    sweep("mines analyze", "5x2x2\nHHHHH\n11211\n");
    sweep("mines analyze --json", "6x4x6\nHHHHHH\nH2HH2H\nHH3HHH\n1HHHH1\n");
    sweep("mines generate --board beginner --no-guess --seed 1", NULL);
    sweep("mines generate --board 9x9x12 --logic medium --seed 1", NULL);
    sweep("mines analyze", "5x3x2\nHHHHH\nH121H\nHHHHH\n");
    sweep("mines review",
          "Width: 5\nHeight: 1\nMines: 2\nBoard:\n0*0*0\n0 lr 3 1\n1 rc 1 1\n1 rr 1 1\n4 lr 2 1\n");
    sweep("mines autoplay --board 9x9x20 --games 3 --seed 2 --json", NULL);
}

TEST(life_answers_alike_or_says_that_memory_ran_out) {
    static const char PENTOMINO[] = "#N R\n#O nobody\n#C grows\nx = 3, y = 3\nb2o$2o$bo!";
    static const char *const COMMANDS[] = {
        "run -g 300",          "run -g 2^20 --to mc",   "run -g 50 --rule HighLife:T20,20",
        "run -g 9 --to cells", "run -g 9 --to life105", "run -g 9 --to life106",
        "run -g 9 --to png",   "run -g 9 --json"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        sweep(test_printf("life %s", COMMANDS[i]), PENTOMINO);
    }
    sweep("life run -g 8 --to gif --zoom 2", PENTOMINO);
    sweep("life run", "[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]");
    sweep("life run", "[M2]\n#R B3/S23\n.*$..*$***$\n4 0 0 0 1\n");
    sweep("life run -g 40 --history", "x = 3, y = 3, rule = LifeHistory\n.EA$CA$.A!");
    sweep("life run -g 9 --to mc", "#MCell 4.00\n#RULE /2/3\n#BOARD 9x9\n#WRAP 1\n#L BA$BA\n");
    sweep("life run -g 40",
          "[M2]\n#R T\n1 1 2 0 0\n@RULE "
          "T\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\nvar a={1,2}\n0,a,0,0,0,a\n");
    sweep("life identify", "xq4_153");
    sweep("life census", "3o$obo$obo!");
    sweep("life census --json", "4o!");
    sweep("life census --rule B3/S23:T8,8", "xq4_153");
    sweep("life census", "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
                         "10bo5bo7bo$11bo3bo$12b2o!");
    sweep("life search --soups 2 --seed 1 --threads 1 --json", NULL);
    sweep("life identify --json", "!Name: T\nOOO\n.O.\n");
}

TEST(rotate_answers_alike_or_says_that_memory_ran_out) {
    static const char *const FORMATS[] = {"text", "matrix", "pbm", "xbm", "png", "c"};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        sweep(test_printf("rotate apply cw --to %s", FORMATS[i]), "P1 3 2 1 1 0 0 1 0");
    }
    sweep("rotate apply cw", "[[1,2,3],[4,5,6]]");
    sweep("rotate apply cw", "福字\nab\n");
    sweep("rotate apply cw", "// 8x2, rows-msb\nconst uint8_t logo[] = {0xf0, 0x11};");
    sweep("rotate fu", "$ 3\n@@@\n @ \n@  \n");
    sweep("rotate symmetry", "@ @\n @ \n");
}

TEST_MAIN(cmocka_unit_test(mines_answers_alike_or_says_that_memory_ran_out),
          cmocka_unit_test(life_answers_alike_or_says_that_memory_ran_out),
          cmocka_unit_test(rotate_answers_alike_or_says_that_memory_ran_out))
