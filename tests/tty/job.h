/* For tests of term/ against a mock terminal: a small job that notes all that it is told. */
#pragma once

#include "tests/tty/mock.h"
#include "tests/unit/unit.h"

#include "term/term.h"

#define AWAIT(condition)             \
    do {                             \
        MOCK_AWAIT(mock, condition); \
        assert_true(condition);      \
    } while (0)

enum { MAX_NOTES = 64, FRAME_US = 16667, SECOND = 1000000 };
enum { FIRST_QUERIES = 3 }; /* for the link, the glyphs and the first frame */

typedef struct {
    /* Set by the test. */
    atomic_bool animated, kiosk, overruled;
    atomic_int picture, colors;
    /* Set by the job. */
    TermEvent events[MAX_NOTES];
    atomic_int event_count, turns, link;
    atomic_bool releases, spared, working;
    atomic_int depth;
    char pasted[32];
} Notes;

extern Notes *notes;
extern Mock *mock;

/*
 * Quits on q, an interrupt or a hang-up. On p it goes to a prompt, and on ! it crashes. On # it is
 * out of time, and works until that interrupts it; on @ it works for ever, as a kiosk's.
 */
int job(void);

/* Starts the job in place of any other, and waits for its first picture. */
void start(MockOptions options);
TermEvent next_event_after(const char *bytes);
bool shows_picture(ColorDepth colors, bool ascii);
void assert_ends_tidily(void);

int prepare(void **state);
int clear_up(void **state);

#define TEST(name) cmocka_unit_test_setup_teardown(name, prepare, clear_up)
