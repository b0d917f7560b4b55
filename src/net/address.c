/* Making, reaching and clearing away sockets. */
#include "net/address.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <time.h>
#include <unistd.h>

#include <sodium.h>

enum { BACKLOG = 128, ID_TRIES = 16, NEWBORN_S = 5 };

typedef int SocketCall(int fd, const struct sockaddr *address, socklen_t length);

static const char *last_part(const Path *path)
{
    const char *slash = strrchr(path->text, '/');

    return slash ? slash + 1 : path->text;
}

LiveId address_id(const Path *socket)
{
    LiveId id;

    snprintf(id.text, sizeof id.text, "%.*s", (int)sizeof id.text - 1, last_part(socket));
    return id;
}

static int discard(int fd)
{
    const int cause = errno;

    close(fd);
    errno = cause;
    return -1;
}

static int tame(int fd)
{
    if (fd >= 0 && (fcntl(fd, F_SETFL, O_NONBLOCK) != 0 || fcntl(fd, F_SETFD, FD_CLOEXEC) != 0))
        return discard(fd);
    return fd;
}

static int call_by_name(SocketCall *call, int fd, const char *name)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};

    if (strlen(name) >= sizeof address.sun_path) {
        errno = ENAMETOOLONG;
        return -1;
    }
    memcpy(address.sun_path, name, strlen(name));
    return call(fd, (const struct sockaddr *)&address, sizeof address);
}

/* A socket's address has about 100 bytes, so a deep one is reached from within its folder. */
static int call_from_folder(SocketCall *call, int fd, const Path *path)
{
    const int here = open(".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    Path folder = *path;

    if (here < 0)
        return -1;
    folder.text[last_part(path) - path->text] = '\0';

    const int result = chdir(folder.text) == 0 ? call_by_name(call, fd, last_part(path)) : -1;
    const int cause = errno, returned = fchdir(here);

    close(here);
    errno = cause;
    return returned == 0 ? result : -1;
}

static int open_socket(int type, SocketCall *call, const Path *path)
{
    const int fd = tame(socket(AF_UNIX, type, 0));

    if (fd < 0 || call_by_name(call, fd, path->text) == 0)
        return fd;
    if (errno == ENAMETOOLONG && last_part(path) != path->text &&
        call_from_folder(call, fd, path) == 0)
        return fd;
    return discard(fd);
}

/* With _GNU_SOURCE, bind() and connect() themselves take a union. */
static int call_bind(int fd, const struct sockaddr *address, socklen_t length)
{
    return bind(fd, address, length);
}

static int call_connect(int fd, const struct sockaddr *address, socklen_t length)
{
    return connect(fd, address, length);
}

/* A call of the wrong type is told so only if there is a socket behind the name. */
static bool is_bound(const Path *path)
{
    const int fd = open_socket(SOCK_DGRAM, call_connect, path);

    if (fd < 0)
        return errno == EPROTOTYPE;
    close(fd);
    return true;
}

/* On the BSDs a host with a full backlog refuses, just as a dead one does. */
int address_connect(const Path *path)
{
    const int fd = open_socket(SOCK_STREAM, call_connect, path);

    if (fd < 0 && errno == ECONNREFUSED)
        errno = is_bound(path) ? EAGAIN : ECONNREFUSED;
    return fd;
}

bool address_is_vacant(int cause)
{
    return cause == ECONNREFUSED || cause == ENOENT || cause == ENOTSOCK;
}

static int listen_at(const Path *path, mode_t mode)
{
    const int fd = open_socket(SOCK_STREAM, call_bind, path);

    if (fd >= 0 && (chmod(path->text, mode) != 0 || listen(fd, BACKLOG) != 0))
        return discard(fd);
    return fd;
}

static bool is_socket(const Path *path, time_t older_than)
{
    struct stat file;

    return lstat(path->text, &file) == 0 && S_ISSOCK(file.st_mode) &&
           time(NULL) - file.st_mtime >= older_than;
}

int address_listen_at(const Path *path, SimError *error)
{
    const int other = address_connect(path);

    if (other >= 0 || errno == EAGAIN) {
        error_set(error, "%s: another game is listening there", path->text);
        return other >= 0 ? discard(other) : -1;
    }
    if (errno == ECONNREFUSED && is_socket(path, -1))
        unlink(path->text);

    const int fd = listen_at(path, 0666);

    if (fd < 0)
        error_set(error, "%s: %s", path->text,
                  errno == EADDRINUSE ? "something else has that name" : strerror(errno));
    return fd;
}

int address_listen(const Store *store, Path *path, SimError *error)
{
    for (int tries = 0; tries < ID_TRIES; tries++) {
        char name[sizeof LIVE_FOLDER "/ffff"];

        snprintf(name, sizeof name, LIVE_FOLDER "/%04x", (uint16_t)randombytes_random());
        if (!store_make_way(store, FOLDER_LIVE, name, path, error))
            return -1;

        const int fd = listen_at(path, 0600);

        if (fd >= 0)
            return fd;
        if (errno != EADDRINUSE)
            break;
    }
    error_set(error, "%s: %s", path->text, strerror(errno));
    return -1;
}

int address_accept(int listener)
{
    return tame(accept(listener, NULL, NULL));
}

/* A new socket refuses too, for the moment between its name's being made and bound. */
void address_clear(const Path *path)
{
    if (is_socket(path, NEWBORN_S))
        unlink(path->text);
}
