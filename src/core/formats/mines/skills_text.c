#include "core/formats/mines/skills_text.h"

#include "core/formats/entry.h"

#include <inttypes.h>

#define TITLE "Gridplay mines practice"
enum { VERSION = 1 };

static const char *const SET_NAMES[DRILL_SET_COUNT] = {"1-1",           "1-2",        "1-2-1",   "1-2-2-1",
                                                       "three-numbers", "mine-count", "mistakes"};

static bool read_skill(Entry *entry, Skills *skills, Error *error) {
    size_t set = 0;
    if (!entry_choice(entry, SET_NAMES, DRILL_SET_COUNT, &set, error)) {
        return false;
    }
    Skill *skill = &skills->of[set];
    return entry_expect(entry, "tries", error) &&
           entry_number(entry, 0, ENTRY_MAX_NUMBER, &skill->tries, error) &&
           entry_expect(entry, "right", error) &&
           entry_number(entry, 0, skill->tries, &skill->right, error) && entry_expect(entry, "time", error) &&
           entry_number(entry, 0, ENTRY_MAX_NUMBER, &skill->milliseconds, error) && entry_end(entry, error);
}

bool skills_read(Span text, Skills *skills, Error *error) {
    LineScanner lines = {.rest = text};
    Skills read = {0};
    bool done = entry_heading(&lines, TITLE, VERSION, error);
    for (Entry entry; done && entry_next(&lines, &entry);) {
        done = read_skill(&entry, &read, error);
    }
    if (done) {
        *skills = read;
    }
    return done;
}

void skills_write(const Skills *skills, Buffer *out) {
    buffer_printf(out, TITLE " %d\n", VERSION);
    for (DrillSet set = 0; set < DRILL_SET_COUNT; set++) {
        const Skill skill = skills->of[set];
        buffer_printf(out, "%s tries %" PRId64 " right %" PRId64 " time %" PRId64 "\n", SET_NAMES[set],
                      skill.tries, skill.right, skill.milliseconds);
    }
}
