/* How a race stands, and how it came out. */
#include "screens/replays/race.h"

#include <stdlib.h>

#include "base/clock.h"
#include "sim/queries.h"

/* Quests and Rush are ranked by a time that isn't known until the end, so kills stand in for it. */
static bool goes_by_time(const World *world)
{
    return world->settings.mode == SIM_QUEST || world->settings.mode == SIM_RUSH;
}

static Look look_of(int64_t lead)
{
    return lead > 0 ? LOOK_GOOD : lead < 0 ? LOOK_BAD : LOOK_TEXT;
}

static Phrase amount_of(int64_t lead, const char *unit)
{
    return phrase("%lld %s%s", llabs(lead), unit, llabs(lead) == 1 ? "" : "s");
}

static void draw_lead(Grid *grid, Rect row, const World *ghost, const World *world)
{
    const bool by_kills = goes_by_time(world);
    const int64_t lead = by_kills
                             ? (int64_t)world->kill_count - ghost->kill_count
                             : (int64_t)world->player[0].experience - ghost->player[0].experience;
    const Phrase words = phrase("%s %s", amount_of(lead, by_kills ? "kill" : "point").text,
                                lead > 0 ? "ahead" : "behind");

    ui_pair(grid, row, 0, "You are", look_of(lead), lead ? words.text : "neck and neck");
}

void race_draw(Grid *grid, GameView *view, Run *ghost, const World *world)
{
    view->ghost = NULL;
    if (!ghost)
        return;

    const int32_t length = run_timeline(ghost)->length, to_go = length - world->tick;
    const bool abreast = game_view_approach(ghost, to_go > 0 ? world->tick : length);

    if (abreast && to_go >= 0)
        view->ghost = run_world(ghost);
    draw_lead(grid, ui_take_bottom(&view->side, 1), run_world(ghost), world);
    ui_heading(grid, ui_take_bottom(&view->side, 1),
               to_go > 0 ? phrase("Ghost: %s to go", ui_ticks(to_go).text).text
                         : "Ghost: finished");
}

static Phrase compare(const World *ghost, const World *world, Look *look)
{
    const Result theirs = result_of(ghost, false, ""), ours = result_of(world, false, "");
    const bool they_won = theirs.outcome == OUTCOME_QUEST_COMPLETED;
    const bool we_won = ours.outcome == OUTCOME_QUEST_COMPLETED;
    const int64_t lead = result_merit(&ours) - result_merit(&theirs);
    const Phrase margin =
        goes_by_time(world) ? ui_clock(llabs(lead), true) : amount_of(lead, "point");

    if (world->settings.mode == SIM_QUEST && !(we_won && they_won)) {
        *look = look_of(we_won - they_won);
        return phrase("%s completed the quest.", we_won     ? "You, and not the ghost,"
                                                 : they_won ? "The ghost"
                                                            : "Neither you nor the ghost");
    }
    *look = look_of(lead);
    if (lead == 0)
        return phrase("A dead heat with the ghost.");
    return phrase(lead > 0 ? "You beat the ghost by %s." : "The ghost wins by %s.", margin.text);
}

bool race_judge(Verdict *verdict, Run *ghost, const World *world, int64_t deadline)
{
    Moment *finish = &verdict->finish;

    if (!finish->revision)
        run_seek(ghost, finish, 0);
    while (finish->world.tick < run_timeline(ghost)->length && !world_finished(&finish->world)) {
        if (!run_step(ghost, finish) || clock_now() > deadline)
            return false;
    }
    verdict->words = compare(&finish->world, world, &verdict->look);
    return true;
}
