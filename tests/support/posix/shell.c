#include "support/test.h"

#include <sys/wait.h>

TestRun test_shell(const char *command, const char *input) {
    const char *output = test_path("shell-output");
    const char *errors = test_path("shell-errors");
    const char *source = test_file("shell-input", span_of(input));
    const int status = system(test_printf("(%s) <'%s' >'%s' 2>'%s'", command, source, output, errors));
    assert_true(WIFEXITED(status));
    return (TestRun){WEXITSTATUS(status), test_read(output), test_read(errors).data};
}

TestRun test_cli(const char *arguments, const char *input) {
    const char *command =
        getenv("GRIDPLAY_CLI") ? getenv("GRIDPLAY_CLI") : "'" PROGRAMS_FOLDER "/gridplay-cli'";
    return test_shell(test_printf("%s %s", command, arguments), input);
}
