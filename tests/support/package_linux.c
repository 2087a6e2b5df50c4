#include "tests/support/package.h"

#include "tests/support/support.h"

#include <stdlib.h>

void assert_shippable(const char *package, const char *folder, const char *const *libraries) {
    assert_in_range(strtol(RUN("du", "-sb", package).out, NULL, 10), 1000000, 10000000);
    const char *notices = read_text(format_text("%s/THIRD-PARTY-NOTICES.txt", folder));
    for (; *libraries; libraries++)
        assert_contains(notices, *libraries);
    assert_string_equal(RUN("grep", "-rlE", "F6 timeline|reload code|nosedive-headless", folder).out, "");
    assert_string_equal(RUN("find", folder, "-name", "*.py", "-o", "-name", "*.c").out, "");
}

const char *playthrough_ending(void) {
    Output output = RUN(HEADLESS, "replay", PLAYTHROUGH);
    assert_int_equal(output.status, 0);
    return output.out;
}
