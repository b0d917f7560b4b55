/* The pseudo-terminal, the shell and the link. */
#include "tests/tty/mock.h"

#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/descriptor.h"
#include "sim/array.h"

static void move_in(const char *home)
{
    static const char *const overrides[] = {
        "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "NO_COLOR", "STY", "TMUX", "SSH_TTY"};

    for (int i = 0; i < COUNT_OF(overrides); i++)
        unsetenv(overrides[i]);
    if (setenv("HOME", home, true) != 0 || chdir(home) != 0)
        abort();
}

static _Noreturn void be_job(const Mock *mock)
{
    const MockOptions *options = &mock->options;
    char program[PATH_MAX];

    if (!options->run && !realpath(options->argv[0], program))
        _exit(127);
    move_in(mock->home);
    setpgid(0, 0);
    tcsetpgrp(STDIN_FILENO, getpid());
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    setenv("TERM", options->term ? options->term : "xterm-256color", true);
    setenv("LC_ALL", options->locale ? options->locale : "C.UTF-8", true);
    setenv("COLORTERM", options->colorterm ? options->colorterm : "", true);
    if (options->run)
        _exit(options->run());
    execv(program, (char *const *)options->argv);
    _exit(127);
}

static void log_in(int terminal)
{
    setsid();
    ioctl(terminal, TIOCSCTTY, 0);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(terminal, fd);
    close(terminal);
}

/* A job can be suspended only if it has a parent in its own session. */
static _Noreturn void be_shell(Mock *mock)
{
    const pid_t test = getppid();
    int status;

    close(mock->master);
    log_in(mock->slave);
    signal(SIGHUP, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);

    const pid_t pid = fork();

    if (pid == 0)
        be_job(mock);
    mock->job->pid = pid;
    while (waitpid(pid, &status, WUNTRACED | WCONTINUED) == pid) {
        mock->job->status = status;
        mock->job->stopped = WIFSTOPPED(status);
    }
    mock->job->ended = true;
    while (getppid() == test)
        sleep(1);
    _exit(0);
}

Mock *mock_start(MockOptions options)
{
    Mock *mock = memory_zeroed(sizeof *mock);

    mock->options = options;
    mock->vt = (Vt){.mute = options.mute,
                    .has_key_flags = options.has_key_flags,
                    .refused_flags = options.refused_flags,
                    .has_24bit = options.has_24bit,
                    .wide = options.wide};
    mock->job = mmap(NULL, sizeof(Job), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    mock->started_at = clock_now();
    snprintf(mock->home, sizeof mock->home, P_tmpdir "/crimson-XXXXXX");
    if (!mkdtemp(mock->home) || !descriptor_open_pty(&mock->master, &mock->slave))
        abort();
    tcgetattr(mock->slave, &mock->before);
    fcntl(mock->master, F_SETFL, O_NONBLOCK);
    mock_resize(mock, options.columns ? options.columns : 80, options.rows ? options.rows : 24);
    fflush(NULL);
    mock->shell = fork();
    if (mock->shell < 0)
        abort();
    if (mock->shell == 0)
        be_shell(mock);
    MOCK_AWAIT(mock, mock->job->pid);
    if (mock->job->pid <= 0)
        abort();
    return mock;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

void mock_stop(Mock *mock)
{
    if (!mock->job->ended)
        kill(mock->job->pid, SIGKILL);
    MOCK_AWAIT(mock, mock->job->ended);
    kill(mock->shell, SIGKILL);
    waitpid(mock->shell, NULL, 0);
    mock_hang_up(mock);
    close(mock->slave);
    nftw(mock->home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    munmap(mock->job, sizeof(Job));
    grid_free(&mock->vt.screen);
    free(mock->down.packets.items);
    free(mock->up.packets.items);
    free(mock);
}

static void post(Mock *mock, Wire *wire, const char *bytes, size_t length)
{
    const int rate = wire == &mock->down ? mock->options.bytes_per_second : 0;

    for (size_t at = 0; at < length;) {
        Packet packet = {.sent_at = clock_now()};

        packet.length =
            (int)(length - at < sizeof packet.bytes ? length - at : sizeof packet.bytes);
        memcpy(packet.bytes, bytes + at, packet.length);
        at += packet.length;
        if (rate) {
            mock->free_at = mock->free_at > packet.sent_at ? mock->free_at : packet.sent_at;
            mock->free_at += packet.length * INT64_C(1000000) / rate;
        }
        packet.due_at = (rate ? mock->free_at : packet.sent_at) + mock->options.delay_us;
        LIST_PUSH(&wire->packets, packet);
    }
}

static const Packet *arrival(Wire *wire)
{
    if (wire->delivered == wire->packets.count)
        wire->delivered = wire->packets.count = 0;
    if (wire->packets.count == 0 || wire->packets.items[wire->delivered].due_at > clock_now())
        return NULL;
    return &wire->packets.items[wire->delivered++];
}

static void deliver(Mock *mock)
{
    for (const Packet *packet; (packet = arrival(&mock->down));) {
        const int frames = mock->vt.cursor_queries;

        vt_feed(&mock->vt, packet->bytes, packet->length);
        if (mock->vt.cursor_queries != frames)
            mock->frame_sent_at = packet->sent_at;
        post(mock, &mock->up, mock->vt.replies, strlen(mock->vt.replies));
        mock->vt.replies[0] = '\0';
    }
    for (const Packet *packet; (packet = arrival(&mock->up));) {
        if (write(mock->master, packet->bytes, packet->length) < 0)
            break;
    }
}

void mock_pump(Mock *mock)
{
    struct pollfd watch = {.fd = mock->not_reading ? -1 : mock->master, .events = POLLIN};
    char bytes[65536];
    const ssize_t length = poll(&watch, 1, 1) > 0 ? read(mock->master, bytes, sizeof bytes) : 0;

    if (length > 0) {
        mock->bytes_read += length;
        post(mock, &mock->down, bytes, length);
    }
    deliver(mock);
}

void mock_pump_for(Mock *mock, int64_t duration_us)
{
    for (const int64_t end = clock_now() + duration_us; clock_now() < end;)
        mock_pump(mock);
}

void mock_send(Mock *mock, const char *bytes)
{
    post(mock, &mock->up, bytes, strlen(bytes));
    deliver(mock);
}

void mock_resize(Mock *mock, int columns, int rows)
{
    if (mock->vt.screen.cells)
        grid_resize(&mock->vt.screen, columns, rows);
    else
        vt_start(&mock->vt, columns, rows);
    ioctl(mock->master, TIOCSWINSZ,
          &(struct winsize){.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns});
}

void mock_hang_up(Mock *mock)
{
    if (mock->master >= 0)
        close(mock->master);
    mock->master = -1;
}

const char *mock_leftover(Mock *mock)
{
    const struct termios *before = &mock->before;
    struct termios now;

    MOCK_AWAIT(mock, !vt_leftover(&mock->vt));
    tcgetattr(mock->slave, &now);
    if (now.c_iflag != before->c_iflag || now.c_oflag != before->c_oflag ||
        now.c_lflag != before->c_lflag || memcmp(now.c_cc, before->c_cc, sizeof now.c_cc) != 0)
        return "the line settings";
    return vt_leftover(&mock->vt);
}
