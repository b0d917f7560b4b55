/* The job, and the ways of looking at it. */
#include "tests/tty/job.h"

#include <stdlib.h>
#include <sys/mman.h>

#include "base/signals.h"
#include "render/color.h"
#include "render/look.h"
#include "term/font.h"

Notes *notes;
Mock *mock;

/* Rows of every look, differently for each `picture`. */
static void paint(Grid *grid, unsigned picture)
{
    for (int i = grid->width * 2; i < grid->width * grid->height; i++) {
        const unsigned bits = (i / 3 + picture * (i % 5 == 0)) * 2654435761u >> 12;
        const Look look = bits % LOOK_COUNT;

        grid_put(grid, i % grid->width, i / grid->width, look_glyph(grid, look, i),
                 look_style(grid, look));
    }
}

static void draw(Grid *grid)
{
    const char *notice = term_notice();

    term_prepare(grid);
    notes->depth = grid->colors;
    if (notes->overruled) {
        grid->colors = notes->colors;
        grid->ascii = false;
    }
    paint(grid, notes->animated ? notes->picture++ : notes->picture);
    grid_text(grid, 0, 0, grid->width, look_style(grid, LOOK_TEXT), "ready %dx%d #%d.", grid->width,
              grid->height, notes->picture);
    grid_text(grid, 0, 1, grid->width, look_style(grid, LOOK_TEXT), "%s", notice ? notice : "");
    term_present(grid);
}

/* Waits until there is an event, the deadline has come, or a busy link has cleared. */
static bool await_event(int64_t deadline, TermEvent *event)
{
    static Wait wait;

    do {
        wait_begin(&wait, deadline);
        term_await(&wait);
        signals_sleep(&wait);
        term_serve(&wait);
        if (term_next_event(event))
            return true;
    } while ((deadline < 0 || clock_now() < deadline) &&
             (notes->link < LINK_BUSY || term_link() >= LINK_BUSY));
    return false;
}

static void work(int64_t allowed_us, bool heeds)
{
    signals_hang_up_at(clock_now() + allowed_us);
    notes->working = true;
    while (!*term_interrupt_flag() || !heeds)
        notes->turns++;
}

int job(void)
{
    Grid grid = {0};
    TermEvent event;

    if (!term_open(!notes->kiosk, NULL))
        return 2;
    term_want_releases(true);
    for (;; notes->turns++) {
        notes->link = term_link();
        notes->spared |= notes->link == LINK_SLOW;
        if (notes->link < LINK_BUSY)
            draw(&grid);
        if (!await_event(notes->animated ? clock_now() + FRAME_US : -1, &event))
            continue;
        notes->releases = term_reports_releases();
        notes->events[notes->event_count % MAX_NOTES] = event;
        if (event.paste)
            snprintf(notes->pasted, sizeof notes->pasted, "%s", event.paste);
        notes->event_count++;
        if (event.key == 'q' || event.kind >= TERM_EVENT_INTERRUPT)
            break;
        if (event.key == 'p')
            term_want_releases(false);
        if (event.key == '!')
            abort();
        if (event.key == '#' || event.key == '@')
            work(event.key == '#' ? FRAME_US : 3600LL * SECOND, event.key == '#');
    }
    term_close();
    return 0;
}

int prepare(void **state)
{
    (void)state;
    notes = mmap(NULL, sizeof *notes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return 0;
}

int clear_up(void **state)
{
    (void)state;
    if (mock)
        mock_stop(mock);
    mock = NULL;
    return munmap(notes, sizeof *notes);
}

void start(MockOptions options)
{
    if (mock)
        mock_stop(mock);
    options.run = job;
    mock = mock_start(options);
    AWAIT(vt_shows(&mock->vt, "ready"));
}

TermEvent next_event_after(const char *bytes)
{
    const int count = notes->event_count;

    mock_send(mock, bytes);
    AWAIT(notes->event_count > count);
    return notes->events[count % MAX_NOTES];
}

void assert_ends_tidily(void)
{
    AWAIT(mock->job->ended);
    assert_null(mock_leftover(mock));
}

static bool same_look(Cell want, Cell got, ColorDepth colors)
{
    const Style style = color_reduce(want.style, colors);
    const bool blank = want.glyph == ' ' && !(style.attributes & ATTR_REVERSE);
    /* The Linux console can't underline in colour. */
    const int compared = blank ? ATTR_REVERSE : ATTR_REVERSE | ATTR_BOLD;

    if (want.glyph != got.glyph || ((style.attributes ^ got.style.attributes) & compared))
        return false;
    if (colors == COLORS_NONE)
        return got.style.paper == VT_OWN_COLOR && got.style.ink == VT_OWN_COLOR;
    return got.style.paper == style.paper && (blank || got.style.ink == style.ink);
}

bool shows_picture(ColorDepth colors, bool ascii)
{
    Grid want = {.colors = colors, .ascii = ascii};
    bool same = true;

    grid_resize(&want, mock->vt.screen.width, mock->vt.screen.height);
    paint(&want, notes->picture);
    font_fit(font_of(mock->options.term), &want);
    /* Not every terminal can write its last cell. */
    for (int i = want.width * 2; i < want.width * want.height - 1; i++)
        same &= same_look(want.cells[i], mock->vt.screen.cells[i], colors);
    grid_free(&want);
    return same;
}
