/* The keys are digits, as the last five seconds' is: letters may be meant for the game. */
#include "screens/results/offers.h"

#include <sys/param.h>

#include "run/branches.h"
#include "screens/replays/escape.h"

enum { RUN_UP_TICKS = 2 * TICKS_PER_SECOND, GLANCE_US = 100000 };

/* Beyond any Next. */
enum { ITEM_ESCAPE = 1000, ITEM_TAKE_OVER, ITEM_RACE };

static void offer(Menu *menu, int id, const char *label, uint32_t key)
{
    MenuItem *item = menu_add(menu, id, "%s", label);

    item->key = key;
    item->value = phrase("%s", key_label(key).text);
    item->disabled = true;
}

void offers_open(Offers *offers, const DialogRequest *request, Menu *menu)
{
    const bool plays = request->venue->role != ROLE_WATCHER;

    *offers = (Offers){lookahead_start(request->run, plays), .request = request};
    if (!offers->lookahead)
        return;
    if (!lookahead_rescues(offers->lookahead)) {
        offer(menu, ITEM_RACE, "Race the solver's ghost", '6');
        return;
    }
    offer(menu, ITEM_ESCAPE, "The escape, beside your death", '6');
    if (plays)
        offer(menu, ITEM_TAKE_OVER, "Try the escape yourself, unranked", '7');
}

void offers_close(Offers *offers)
{
    lookahead_free(offers->lookahead);
}

static bool is_awaited(const Offers *offers)
{
    return offers->lookahead && !offers->has_answer;
}

void offers_await(const Offers *offers, Wait *wait)
{
    if (is_awaited(offers))
        wait_until(wait, clock_now() + GLANCE_US);
}

bool offers_serve(Offers *offers, Menu *menu)
{
    const Lookahead *lookahead = offers->lookahead;

    if (!is_awaited(offers) || !lookahead_is_done(lookahead))
        return false;
    for (MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        if (item->id >= ITEM_ESCAPE)
            item->disabled = !lookahead_rescue(lookahead) && !lookahead_solution(lookahead);
    }
    return offers->has_answer = true;
}

static RunPlan plan_escape(const Run *played, const Rescue *rescue)
{
    Run *run = run_open_branch(played, run_branch(played), KEYFRAME_BYTES_PLAY);

    run_seek(run, run_now(run), MAX(rescue->from - RUN_UP_TICKS, 0));
    run_mark_assisted(run);
    return (RunPlan){.run = run};
}

static RunPlan plan_ghost(const Solution *solution)
{
    Timeline timeline = timeline_copy(&solution->timeline);

    return plan_race(run_open(&timeline, KEYFRAME_BYTES_PLAY));
}

bool offers_choose(const Offers *offers, App *app, int item)
{
    const DialogRequest *request = offers->request;

    if (item == ITEM_ESCAPE) {
        app_push(app, &escape_screen,
                 &(EscapeRequest){request->run, lookahead_rescue(offers->lookahead)});
    } else if (item == ITEM_TAKE_OVER || item == ITEM_RACE) {
        *request->plan = item == ITEM_RACE
                             ? plan_ghost(lookahead_solution(offers->lookahead))
                             : plan_escape(request->run, lookahead_rescue(offers->lookahead));
        *request->next = NEXT_PLAN;
        app_pop(app);
    }
    return item >= ITEM_ESCAPE;
}

void offers_draw(const Offers *offers, Grid *grid, Rect *area)
{
    const Lookahead *lookahead = offers->lookahead;

    if (!lookahead)
        return;

    const Rect row = ui_take_top(area, 1);
    const bool done = lookahead_is_done(lookahead), rescues = lookahead_rescues(lookahead);
    const Rescue *rescue = lookahead_rescue(lookahead);
    const Solution *solution = lookahead_solution(lookahead);

    if (rescue)
        ui_paragraph(grid, row, LOOK_INFO, "%s",
                     escape_phrase(rescue, run_world(offers->request->run), row.width).text);
    else if (solution)
        ui_paragraph(grid, row, LOOK_INFO, "On this seed, the solver's final time is %s.",
                     ui_clock((int64_t)solution->standing.value, true).text);
    else if (done)
        ui_paragraph(grid, row, LOOK_DIM, "No %s was found.", rescues ? "escape" : "solution");
    else
        ui_paragraph(grid, row, LOOK_DIM, "%s...",
                     rescues ? "Looking for an escape" : "Solving this quest");
}
