/* What other systems do, acted out on this one. */
#include "tests/unit/home.h"

#include <errno.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "base/text.h"
#include "net/address.h"
#include "render/blocks.h"
#include "render/look.h"
#include "store/suspended.h"
#include "term/font.h"

static int lock_error;

/* In place of the C library's. */
int flock(int fd, int operation) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
    (void)fd, (void)operation;
    errno = lock_error;
    return -1;
}

static void a_file_system_without_locks_holds_none(void **state)
{
    Suspended files;

    (void)state;
    put_file("suspended/a.log", "a run");
    lock_error = EWOULDBLOCK;
    assert_int_equal(suspended_find(&store, 0, &files), 0);
    lock_error = ENOLCK;
    assert_int_equal(suspended_find(&store, 0, &files), 1);
    assert_int_equal(close(suspended_claim(&files, NULL)), 0);
}

/* One that is bound and doesn't listen refuses here, as one with a full backlog does on a BSD. */
static void a_host_that_refuses_keeps_its_socket_until_it_dies(void **state)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    const int host = socket(AF_UNIX, SOCK_STREAM, 0);
    SimError error;
    Path path;

    (void)state;
    snprintf(address.sun_path, sizeof address.sun_path, "%s/busy", home);
    path_join(&path, home, "busy");
    assert_int_equal(bind(host, (struct sockaddr *)&address, sizeof address), 0);
    assert_true(address_connect(&path) < 0 && !address_is_vacant(errno));
    assert_int_equal(address_listen_at(&path, &error), -1);
    assert_non_null(strstr(error.text, "another game is listening"));
    close(host);
    assert_true(address_connect(&path) < 0 && address_is_vacant(errno));
    assert_int_equal(close(address_listen_at(&path, &error)), 0);
}

static uint32_t fitted(Font font, uint32_t glyph)
{
    Cell cell = {.glyph = glyph};

    font_fit(font, &(Grid){1, 1, .cells = &cell});
    return cell.glyph;
}

static void the_linux_console_has_a_stand_in_for_every_look(void **state)
{
    const Font console = font_of("linux");

    (void)state;
    assert_int_equal(fitted(console, U'▆'), U'█');
    assert_int_equal(fitted(console, U'†'), '+');
    assert_int_equal(fitted(console, U'░'), U'░');
    assert_int_equal(fitted(console, U'é'), U'é');
    assert_int_equal(fitted(font_of("xterm"), U'▆'), U'▆');
    for (int i = 0; i < 8 * LOOK_COUNT; i++) {
        const uint32_t glyph = look_glyph(&(Grid){0}, i / 8, i % 8);

        assert_true(glyph == '?' || fitted(console, glyph) != '?');
    }
}

static void unknown_sextants_become_quadrants(void **state)
{
    static const struct {
        unsigned bits;
        uint32_t quadrant;
    } shapes[] = {{001, U'▘'}, {014, U'▀'}, {024, U'▖'}, {025, U'▌'},
                  {026, U'▞'}, {051, U'▚'}, {053, U'▜'}, {076, U'▟'}};

    (void)state;
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        assert_int_equal(
            fitted((Font){.no_sextants = true}, block_glyph(BLOCKS_SEXTANT, shapes[i].bits)),
            shapes[i].quadrant);
    assert_int_equal(fitted((Font){0}, U'🬀'), U'🬀');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_file_system_without_locks_holds_none),
        HOME_TEST(a_host_that_refuses_keeps_its_socket_until_it_dies),
        cmocka_unit_test(the_linux_console_has_a_stand_in_for_every_look),
        cmocka_unit_test(unknown_sextants_become_quadrants),
    };

    text_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
