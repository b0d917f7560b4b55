/* A job on a pseudo-terminal, with a shell of sorts above it and a Vt at the far end of a link. */
#pragma once

#include <stdatomic.h>
#include <sys/types.h>
#include <termios.h>

#include "base/memory.h"
#include "term/term.h"
#include "tests/tty/vt.h"

typedef struct {
    const char *term, *locale;                 /* xterm-256color and C.UTF-8 if NULL */
    int columns, rows;                         /* 80 x 24 if 0 */
    bool mute, has_key_flags, has_24bit, wide; /* these are the Vt's */
    int refused_flags;
    const char *colorterm;
    int bytes_per_second; /* towards the screen; 0 for no limit */
    int64_t delay_us;     /* each way */
    /* The job is a function, or else a program. It starts in its home. */
    int (*run)(void);
    const char *const *argv;
} MockOptions;

typedef struct {
    int64_t sent_at, due_at;
    int length;
    char bytes[64];
} Packet;

typedef struct {
    LIST(Packet) packets;
    size_t delivered;
} Wire;

/* Written by the shell. */
typedef struct {
    atomic_int pid, status;
    atomic_bool stopped, ended;
} Job;

typedef struct {
    MockOptions options;
    Vt vt;
    Job *job;
    char home[32]; /* the job's: a fresh folder, removed afterwards */
    int64_t started_at;
    bool not_reading; /* set it to leave the job's output in the kernel */
    size_t bytes_read;
    int64_t frame_sent_at; /* when the job wrote the latest whole frame on the screen */

    int master, slave;
    pid_t shell;
    struct termios before;
    Wire down, up; /* like sshd, the link takes any amount at once and queues it */
    int64_t free_at;
} Mock;

Mock *mock_start(MockOptions options);
void mock_stop(Mock *mock);

/* Carries bytes for a moment: until some move, or a millisecond or two has passed. */
void mock_pump(Mock *mock);
void mock_pump_for(Mock *mock, int64_t duration_us);

/* Pumps until the condition holds, or for half a minute. The caller checks which. */
#define MOCK_AWAIT(mock, condition)                                                          \
    for (const int64_t limit = clock_now() + 30000000; !(condition) && clock_now() < limit;) \
    mock_pump(mock)

void mock_send(Mock *mock, const char *bytes);
void mock_resize(Mock *mock, int columns, int rows);

/* Closes the terminal. The shell passes on no signal. */
void mock_hang_up(Mock *mock);

/* Once the job has ended or stopped: what it left wrong with the terminal, or NULL. */
const char *mock_leftover(Mock *mock);
