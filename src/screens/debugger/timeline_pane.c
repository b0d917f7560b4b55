/* The debugger's timeline: where the run is, and where its events, edits and marks are. */
#include "screens/debugger/timeline_pane.h"

#include <string.h>
#include <sys/param.h>

#include "sim/array.h"

enum {
    NO_EVENT = -1,
    SURVEY_GRAIN = 60,
    SURVEY_DETAIL_TICKS = 36000,
    LEFT_LABEL = 3,
    RIGHT_LABEL = 8
};

/* In order of rank. Edits are not events, and come from the timeline itself. */
static const struct {
    int event;
    char glyph;
    Look look;
    const char *legend;
} ranks[] = {
    {NO_EVENT, ' ', LOOK_DIM, NULL},         {EVENT_KILL, '.', LOOK_DIM, "kill"},
    {EVENT_PICKUP, '*', LOOK_GOOD, "bonus"}, {EVENT_LEVEL, '+', LOOK_GOOD, "level"},
    {EVENT_HURT, '!', LOOK_BAD, "hurt"},     {NO_EVENT, 'e', LOOK_ACCENT, "edit"},
    {EVENT_DEATH, 'X', LOOK_TITLE, "death"},
};

enum { EDIT_RANK = 5 };

void survey_free(Survey *survey)
{
    scan_free(survey->scan);
    free(survey->landmarks.items);
    *survey = (Survey){0};
}

static int rank_of(const Scan *scan)
{
    int best = 0;

    for (size_t i = 0; i < scan->events.count; i++) {
        for (int rank = best + 1; rank < COUNT_OF(ranks); rank++)
            best = ranks[rank].event == scan->events.items[i].kind ? rank : best;
    }
    return best;
}

/* Late in a run a column covers many seconds, so one landmark a second is plenty. */
static void add_landmark(Survey *survey, Landmark landmark)
{
    Landmark *last =
        survey->landmarks.count ? &survey->landmarks.items[survey->landmarks.count - 1] : NULL;

    if (!last || landmark.tick < SURVEY_DETAIL_TICKS || landmark.tick - last->tick >= SURVEY_GRAIN)
        LIST_PUSH(&survey->landmarks, landmark);
    else if (landmark.rank > last->rank)
        last->rank = landmark.rank;
}

/* Keeps what was found before the first tick that has changed, and goes on from a keyframe. */
static void start_again(Survey *survey, Run *run)
{
    const int32_t tick = run_keyframe_before(run, scan_holds_until(survey->scan, run));

    while (survey->landmarks.count > 0 &&
           survey->landmarks.items[survey->landmarks.count - 1].tick > tick)
        survey->landmarks.count--;
    scan_to_phase(survey->scan, run, tick, 0);
}

bool survey_advance(Survey *survey, Run *run, int ticks)
{
    if (!survey->scan)
        survey->scan = scan_new(SCAN_EVENTS | SCAN_KEYFRAMES);

    Scan *scan = survey->scan;
    const World *world = &scan->moment.world;

    if (scan_holds_until(scan, run) < world->tick)
        start_again(survey, run);
    while (ticks-- > 0 && scan_next(scan, run, MAX_TICKS)) {
        scan_edits(scan, run);
        if (rank_of(scan) > 0)
            add_landmark(survey, (Landmark){world->tick, rank_of(scan)});
    }
    return world->tick < run_timeline(run)->length;
}

static Rect bar_of(Rect area)
{
    return (Rect){area.x + LEFT_LABEL, area.y + 1, area.width - LEFT_LABEL - RIGHT_LABEL, 1};
}

static int column_of(Rect bar, int32_t length, int32_t tick)
{
    return length > 0 ? (int)(((int64_t)tick * (bar.width - 1) + length / 2) / length) : 0;
}

int32_t timeline_pane_tick(Rect area, const Run *run, int x)
{
    const Rect bar = bar_of(area);
    const int column = x < bar.x ? 0 : x >= bar.x + bar.width ? bar.width - 1 : x - bar.x;

    return (int32_t)((int64_t)run_timeline(run)->length * column / (bar.width - 1));
}

static void draw_landmarks(Grid *grid, Rect bar, const Survey *survey, const Timeline *timeline)
{
    int *best = memory_zeroed((size_t)bar.width * sizeof *best);

    for (size_t i = 0; i < survey->landmarks.count + timeline->edits.count; i++) {
        const Landmark landmark =
            i < survey->landmarks.count
                ? survey->landmarks.items[i]
                : (Landmark){TRACK_AT(&timeline->edits, i - survey->landmarks.count).tick,
                             EDIT_RANK};
        const int column = column_of(bar, timeline->length, landmark.tick);

        if (landmark.tick <= timeline->length && landmark.rank > best[column])
            best[column] = landmark.rank;
    }
    for (int column = 0; column < bar.width; column++)
        grid_put(grid, bar.x + column, bar.y - 1, (uint32_t)ranks[best[column]].glyph,
                 look_style(grid, ranks[best[column]].look));
    free(best);
}

static void draw_marks(Grid *grid, Rect bar, int32_t length, const Debugger *debugger)
{
    const char *name;
    int32_t tick;

    for (size_t i = 0; (name = debugger_mark(debugger, i, &tick)); i++) {
        const int column = column_of(bar, length, tick), size = (int)strlen(name) + 1;

        if (tick > length)
            continue;
        if (column + size <= bar.width)
            grid_text(grid, bar.x + column, bar.y, size, look_style(grid, LOOK_INFO), "|%s", name);
        else
            grid_text(grid, bar.x + column - size + 1, bar.y, size, look_style(grid, LOOK_INFO),
                      "%s|", name);
    }
}

void timeline_pane_draw(Grid *grid, Rect area, const Survey *survey, const Run *run,
                        const Debugger *debugger)
{
    const Timeline *timeline = run_timeline(run);
    const Rect bar = bar_of(area);
    const int now = column_of(bar, timeline->length, run_world(run)->tick);
    const Style dim = look_style(grid, LOOK_DIM);

    grid_text(grid, area.x + 1, bar.y, 1, dim, "0");
    grid_text(grid, bar.x + bar.width + 1, bar.y, RIGHT_LABEL - 1, dim, "%d", timeline->length);
    look_bar(grid, bar.x, bar.y, bar.width, LOOK_BAR_PROGRESS, (float)now / (float)bar.width);
    draw_landmarks(grid, bar, survey, timeline);
    draw_marks(grid, bar, timeline->length, debugger);
    grid_put(grid, bar.x + now, bar.y, '@', look_style(grid, LOOK_STRONG));
}

void timeline_pane_legend(Grid *grid, Rect area)
{
    int x = area.x;

    for (int rank = 1; rank < COUNT_OF(ranks); rank++) {
        grid_put(grid, x, area.y, (uint32_t)ranks[rank].glyph, look_style(grid, ranks[rank].look));
        x += 4 + grid_text(grid, x + 2, area.y, area.x + area.width - x - 2,
                           look_style(grid, LOOK_DIM), "%s", ranks[rank].legend);
    }
}
