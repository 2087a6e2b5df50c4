// What the tests of every package check.
#ifndef TESTS_SUPPORT_PACKAGE_H
#define TESTS_SUPPORT_PACKAGE_H

#define DIST SOURCE_FOLDER "/dist/"
#define PLAYTHROUGH (SOURCE_FOLDER "/tests/replays/playthrough.replay")

// At most 10 MB; and in the unpacked folder, the notices of these libraries (a list that ends with NULL) and no
// developer tools.
void assert_shippable(const char *package, const char *folder, const char *const *libraries);
// What nosedive-headless prints for the playthrough here.
const char *playthrough_ending(void);

#endif
