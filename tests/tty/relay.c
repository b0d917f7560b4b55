/*
 * A bad link to a command: relay FOLDER DELAY JITTER COMMAND...
 *
 * Bytes take DELAY milliseconds each way, and up to JITTER more. Nothing moves while FOLDER/stall
 * exists; with FOLDER/cut, what is on the way is lost, and the relay ends as ssh would.
 * FOLDER/meter has the command's pid, and the bytes so far to it and from it.
 */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>
#include <unistd.h>

#include "base/text.h"
#include "base/wait.h"
#include "tests/unit/dice.h"

enum { MS = 1000, LOOK_US = 20 * MS, SSH_FAILED = 255 };

typedef struct {
    int64_t due_at;
    ssize_t length; /* 0 for the end */
    char bytes[1024];
} Parcel;

typedef struct {
    int from, to;
    LIST(Parcel) parcels;
    size_t delivered;
    long long bytes;
} Way;

static int64_t delay_us, jitter_us;

static void pick_up(Way *way)
{
    static uint64_t seed = 1;
    Parcel parcel = {.due_at = clock_now() + delay_us + dice(&seed, (uint32_t)jitter_us + 1)};

    parcel.length = read(way->from, parcel.bytes, sizeof parcel.bytes);
    parcel.length = MAX(parcel.length, 0);
    way->bytes += parcel.length;
    way->from = parcel.length ? way->from : -1;
    LIST_PUSH(&way->parcels, parcel);
}

static void deliver(Way *way, Wait *wait)
{
    for (; way->delivered < way->parcels.count; way->delivered++) {
        const Parcel *parcel = &way->parcels.items[way->delivered];

        if (parcel->due_at > clock_now()) {
            wait_until(wait, parcel->due_at);
            return;
        }
        if (way->to >= 0 &&
            (!parcel->length || write(way->to, parcel->bytes, (size_t)parcel->length) < 0)) {
            close(way->to);
            way->to = -1;
        }
    }
    way->parcels.count = way->delivered = 0;
}

static pid_t start(char **command, Way *up, Way *down)
{
    int in[2], out[2];
    const pid_t child = pipe(in) == 0 && pipe(out) == 0 ? fork() : -1;

    if (child < 0)
        exit(SSH_FAILED);
    if (child == 0) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        close(in[0]), close(in[1]), close(out[0]), close(out[1]);
        execvp(command[0], command);
        _exit(127);
    }
    close(in[0]), close(out[1]);
    *up = (Way){STDIN_FILENO, .to = in[1]};
    *down = (Way){out[0], .to = STDOUT_FILENO};
    return child;
}

static bool exists(const char *folder, const char *name)
{
    return access(phrase("%s/%s", folder, name).text, F_OK) == 0;
}

int main(int argc, char **argv)
{
    static Way ways[2];
    static Wait wait;

    if (argc < 5 || exists(argv[1], "cut"))
        return SSH_FAILED;
    delay_us = strtol(argv[2], NULL, 10) * MS;
    jitter_us = strtol(argv[3], NULL, 10) * MS;

    const pid_t child = start(argv + 4, &ways[0], &ways[1]);
    const int meter = open(phrase("%s/meter", argv[1]).text, O_WRONLY | O_CREAT, 0600);

    signal(SIGPIPE, SIG_IGN);
    while (ways[1].to >= 0) {
        if (exists(argv[1], "cut"))
            return SSH_FAILED;
        wait_begin(&wait, clock_now() + LOOK_US);
        for (Way *way = ways; way < ways + 2; way++) {
            if (!exists(argv[1], "stall"))
                deliver(way, &wait);
            wait_for(&wait, way->from, POLLIN);
        }
        wait_sleep(&wait);
        for (Way *way = ways; way < ways + 2; way++) {
            if (way->from >= 0 && wait_result(&wait, way->from))
                pick_up(way);
        }
        lseek(meter, 0, SEEK_SET);
        dprintf(meter, "%10d %12lld %12lld\n", (int)child, ways[0].bytes, ways[1].bytes);
    }
    return 0;
}
