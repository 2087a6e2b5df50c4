#include "host/host.h"

int main(int count, char **words) {
    if (!host_start(count, words))
        return 1;
    while (host_frame())
        host_wait();
    return host_stop();
}
