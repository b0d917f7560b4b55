/* The debugger's top row: whether the run is held, where it is, and what is out of the ordinary. */
#include <string.h>

#include "run/branches.h"
#include "screens/debugger/state.h"

typedef struct {
    Look look;
    Phrase text;
    Phrase terse; /* for when there is too little room; empty if it can go altogether */
} Item;

enum { MAX_ITEMS = 9 };

typedef struct {
    Item items[MAX_ITEMS];
    int count;
} Row;

static void add(Row *row, Look look, Phrase text, Phrase terse)
{
    row->items[row->count++] = (Item){look, text, terse};
}

static void add_gate(Row *row, const char *name, bool active, const char *on, const char *off)
{
    add(row, active ? LOOK_ALERT : LOOK_STATUS, phrase(" %s %s ", name, active ? on : off),
        active ? phrase("%s ", name) : (Phrase){""});
}

static Phrase pace_phrase(const DebugScreen *debug)
{
    const char *verb = debugger_reversing(debug->debugger) ? "reversing" : "running";
    const double pace = debug_screen_pace(debug);

    if (debug->busy.app)
        return phrase(" busy ");
    if (!debugger_running(debug->debugger))
        return phrase(" held ");
    return pace == 1  ? phrase(" %s ", verb)
           : pace > 0 ? phrase(" %s x%g ", verb, pace)
                      : phrase(" %s max ", verb);
}

static void gather(Row *row, const DebugScreen *debug)
{
    const Run *run = *debug->run;
    const World *world = run_world(run);
    const Gates *gates = &world->gates;
    const char *phase = phase_name(world, world->phase);
    const char *branch = run_branch_name(run, run_branch(run));
    const Phrase dt = frame_phrase(gates);

    add(row, LOOK_SELECTED, pace_phrase(debug), pace_phrase(debug));
    add(row, LOOK_STATUS, phrase(" tick %d ", world->tick), phrase(" tick %d ", world->tick));
    if (world->phase != 0)
        add(row, LOOK_ALERT, phrase(" before %s ", phase), phrase("%s ", phase));
    else
        add(row, LOOK_STATUS, phrase(" between ticks "), (Phrase){""});
    add_gate(row, "console", gates->console_open, "open", "closed");
    add_gate(row, "pause", gates->paused, "on", "off");
    add_gate(row, "freeze", gates->engine_frozen, "on", "off");
    if (gates->frame_ms >= 0.0f)
        add(row, LOOK_ALERT, phrase(" dt %s ", dt.text), phrase("dt %s ", dt.text));
    if (run_bot_waits_for(run))
        add(row, LOOK_ALERT, phrase(" old inputs to %d ", run_bot_waits_for(run)),
            phrase("old inputs "));
    else if (run_has_bot(run))
        add(row, LOOK_ALERT, phrase(" bot "), phrase("bot "));
    if (run_branch_count(run) > 1)
        add(row, LOOK_SELECTED, phrase(" branch %s ", branch), phrase(" %s ", branch));
}

static int width_of(const Row *row)
{
    int width = 0;

    for (int i = 0; i < row->count; i++)
        width += (int)strlen(row->items[i].text.text);
    return width;
}

/* What is as usual goes first, and only then is the rest shortened. */
static void squeeze(Row *row, int width)
{
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < row->count && width_of(row) > width; i++) {
            if (pass > 0 || !*row->items[i].terse.text)
                row->items[i].text = row->items[i].terse;
        }
    }
}

void status_line_draw(const DebugScreen *debug, Grid *grid)
{
    const Style plain = look_style(grid, LOOK_STATUS);
    const char *way_out = debug->console ? "` goes back" : "Ctrl-D quits";
    const int last = grid->width - (int)strlen(way_out) - 1;
    Row row = {0};
    int x = 0;

    gather(&row, debug);
    squeeze(&row, grid->width);
    grid_fill(grid, debug->panes.status, ' ', plain);
    for (int i = 0; i < row.count; i++)
        x += grid_text(grid, x, 0, grid->width - x, look_style(grid, row.items[i].look), "%s",
                       row.items[i].text.text);
    if (x < last)
        grid_text(grid, last, 0, grid->width, plain, "%s", way_out);
}
