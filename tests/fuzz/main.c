/* libFuzzer's entry points. GRIDPLAY_FUZZ_TARGET names the target; without it, the names are listed. */
#include "fuzz/targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const FuzzTarget *chosen;

/* NOLINTNEXTLINE(readability-non-const-parameter): the signature is libFuzzer's */
int LLVMFuzzerInitialize(int *count, char ***words) {
    (void)count;
    (void)words;
    const char *name = getenv("GRIDPLAY_FUZZ_TARGET");
    for (chosen = FUZZ_TARGETS; chosen->name; chosen++) {
        if (!name) {
            puts(chosen->name);
        } else if (strcmp(name, chosen->name) == 0) {
            return 0;
        }
    }
    if (name) {
        fprintf(stderr, "There is no fuzz target named %s.\n", name);
    }
    exit(name ? EXIT_FAILURE : EXIT_SUCCESS);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_target_run(chosen, (Span){(const char *)data, size});
    return 0;
}
