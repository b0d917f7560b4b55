/* The transport moves the escape, and the death is kept abreast of it for as long as it lasts. */
#include "screens/replays/escape.h"

#include <string.h>
#include <sys/param.h>

#include "run/branches.h"
#include "screens/game/view_choices.h"
#include "screens/replays/transport.h"
#include "sim/array.h"

enum { RUN_UP_TICKS = 3 * TICKS_PER_SECOND / 2, HALF_SPEED = -1, GUTTER = 2 };

typedef struct {
    Run *run;
    Viewport viewport;
} Pane;

typedef struct {
    const Rescue *rescue;
    Pane death, escape;
    Transport transport;
    bool whole; /* the arena, in place of what is near the player */
} Pair;

Phrase escape_phrase(const Rescue *rescue, const World *world, int width)
{
    const Phrase who = world->settings.players > 1
                           ? phrase("Player %s", rescue->player ? "two" : "one")
                           : phrase("You");
    const Phrase when =
        phrase("%s could still have got away %s before", who.text, rescue_margin(rescue).text);
    const Phrase all = phrase("%s: %s.", when.text, rescue->advice.text);

    return grid_text_width(all.text) <= width ? all
                                              : phrase("%s: %s.", when.text, rescue->steps.text);
}

static void escape_open(App *app, void *state, const void *argument)
{
    const EscapeRequest *request = argument;
    Pair *pair = state;
    Timeline timeline = timeline_copy(&request->rescue->timeline);

    (void)app;
    pair->rescue = request->rescue;
    pair->death.run = run_open_branch(request->run, run_branch(request->run), KEYFRAME_BYTES_PLAY);
    run_add_branch(pair->death.run, 1, "rescue", &timeline);
    pair->escape.run = run_open_branch(pair->death.run, 1, KEYFRAME_BYTES_PLAY);
    pair->transport.speed = HALF_SPEED;
    pair->transport.loop = MAX(request->rescue->from - RUN_UP_TICKS, 0);
    transport_go_to(&pair->transport, pair->escape.run, pair->transport.loop);
}

static void escape_close(App *app, void *state)
{
    Pair *pair = state;

    (void)app;
    transport_free(&pair->transport);
    run_free(pair->death.run);
    run_free(pair->escape.run);
}

static bool escape_toggles(App *app, void *state, const TermEvent *event)
{
    (void)state;
    return transport_toggles(app, event);
}

static void escape_handle(App *app, void *state, const TermEvent *event)
{
    Pair *pair = state;
    const Action action = keymap_command(&app->settings.keymap, event);
    const uint32_t key = ui_key(event);

    if (action == ACTION_ZOOM)
        pair->whole = !pair->whole;
    else if (key == 'q' || key == TERM_KEY_ESCAPE || key == TERM_KEY_ENTER)
        app_pop(app);
    else if (key == TERM_KEY_HOME)
        transport_go_to(&pair->transport, pair->escape.run, pair->transport.loop);
    else if (!view_obey(app, action))
        transport_handle(&pair->transport, app, pair->escape.run, event);
}

static bool escape_update(App *app, void *state, int64_t elapsed_us)
{
    Pair *pair = state;
    const bool moving = transport_update(&pair->transport, app, pair->escape.run, elapsed_us);
    const int32_t tick = transport_position(&pair->transport, pair->escape.run);

    return !game_view_approach(pair->death.run, MIN(tick, run_timeline(pair->death.run)->length)) ||
           moving;
}

static void draw_health(Grid *grid, Rect row, const Player *player)
{
    const bool alive = player->health > 0.0f;

    ui_pair(grid, row, 0, "", alive ? LOOK_GOOD : LOOK_BAD,
            alive ? phrase(" Health %.0f", (double)ceilf(player->health)).text : " Dead");
}

static void draw_pane(App *app, Grid *grid, Rect area, const Pair *pair, Pane *pane,
                      const char *title)
{
    const Moment *now = run_now(pane->run);
    const Player *player = &now->world.player[pair->rescue->player];
    const Rect heading = ui_take_top(&area, 1);
    const Viewport fitted = viewport_fit(area);

    ui_heading(grid, heading, title);
    draw_health(grid, heading, player);
    if (memcmp(&fitted.area, &pane->viewport.area, sizeof area) != 0)
        pane->viewport = fitted;
    viewport_follow(&pane->viewport, !pair->whole, player->pos);
    arena_draw(grid, &pane->viewport, &now->world, &now->scene,
               &(ArenaOptions){NO_SLOT, .spare = app->link != LINK_CLEAR, .show_aim = true});
}

static void draw_hints(App *app, Grid *grid, Rect *room, const Pair *pair)
{
    const Phrase steps = phrase("%s%s", key_label(app_key(app, ACTION_BACK)).text,
                                key_label(app_key(app, ACTION_STEP)).text);
    const Hint hints[] = {
        {' ', pair->transport.paused ? "play " : "pause", NULL},
        {TERM_KEY_HOME, "again", NULL},
        {'+', "speed", "-+"},
        {app_key(app, ACTION_STEP), "step", steps.text},
        {app_key(app, ACTION_ZOOM), "zoom", NULL},
        {TERM_KEY_ESCAPE, "back", NULL},
    };

    ui_hints(app, grid, room, hints, COUNT_OF(hints));
}

static void escape_draw(App *app, void *state, Grid *grid)
{
    Pair *pair = state;
    const World *world = run_world(pair->escape.run);
    const bool parted = world->tick >= pair->rescue->from;
    Rect room = {0, 0, grid->width, grid->height};

    transport_draw_bar(&pair->transport, grid, &room, pair->escape.run);
    draw_hints(app, grid, &room, pair);

    const int width = MIN((room.width - GUTTER) / 4, room.height - 3) * 2;
    const int x = (room.width - GUTTER) / 2 - width, height = 1 + width / 2;

    ui_take_top(&room, (room.height - height - 2) / 2);

    const Rect panes = ui_take_top(&room, height);

    draw_pane(app, grid, (Rect){x, panes.y, width, height}, pair, &pair->death, "What happened");
    draw_pane(app, grid, (Rect){x + width + GUTTER, panes.y, width, height}, pair, &pair->escape,
              parted ? "The escape" : "The same, so far");
    ui_paragraph(grid, (Rect){x, room.y, 2 * width + GUTTER, room.height},
                 parted ? LOOK_INFO : LOOK_DIM, "%s",
                 escape_phrase(pair->rescue, world, INT32_MAX).text);
}

static Audible escape_audible(void *state)
{
    const Pair *pair = state;

    return transport_audible(&pair->transport, pair->escape.run);
}

const Screen escape_screen = {
    .state_size = sizeof(Pair),
    .open = escape_open,
    .toggles = escape_toggles,
    .handle = escape_handle,
    .update = escape_update,
    .draw = escape_draw,
    .audible = escape_audible,
    .close = escape_close,
};
