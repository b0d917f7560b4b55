/* The figures, the board and the rewards of a result. */
#include "screens/results/summary.h"

#include "play/weapon_facts.h"
#include "screens/game/game_view.h"
#include "sim/queries.h"
#include "store/daily.h"

Phrase summary_title(const Board *board)
{
    if (board->day)
        return phrase("Daily run of %s", daily_date(board->day).text);
    return phrase("%s%s%s",
                  *board->title ? board->title : mode_title(board->mode, board->quest).text,
                  board->hardcore ? ", hardcore" : "", board->players > 1 ? ", two players" : "");
}

Phrase summary_names(const Result *result)
{
    return phrase("%s%s%s", result->name[0] ? result->name : "you", result->partner[0] ? " & " : "",
                  result->partner);
}

bool summary_has_score(const World *world)
{
    return world->settings.mode != SIM_RUSH && world->settings.mode != SIM_TUTORIAL;
}

static void add_figure(Grid *grid, Rect *area, const char *label, Look look, Phrase value)
{
    ui_pair(grid, ui_take_top(area, 1), 0, label, look, value.text);
}

static void draw_figures(Grid *grid, Rect area, const World *world)
{
    const SimMode mode = world->settings.mode;
    const int64_t hit =
        world->shots_hit < world->shots_fired ? world->shots_hit : world->shots_fired;
    const int accuracy = world->shots_fired > 0 ? (int)(100 * hit / world->shots_fired) : 0;

    if (summary_has_score(world) && mode != SIM_QUEST)
        add_figure(grid, &area, "Score", LOOK_STRONG, phrase("%d", world->player[0].experience));
    add_figure(grid, &area, mode == SIM_RUSH ? "Time survived" : "Time",
               mode == SIM_RUSH ? LOOK_STRONG : LOOK_TEXT, ui_clock(world->elapsed_ms, true));
    add_figure(grid, &area, "Kills", LOOK_TEXT, phrase("%d", world->kill_count));
    add_figure(grid, &area, "Shots", LOOK_TEXT, phrase("%d", world->shots_fired));
    if (world->settings.players == 1) /* two have a row each */
        add_figure(grid, &area, "Accuracy", LOOK_TEXT, phrase("%d%%", accuracy));
    if (mode == SIM_TYPO)
        add_figure(grid, &area, "Words", LOOK_TEXT, phrase("%d", world->typo.match_count));
    else if (mode != SIM_RUSH)
        add_figure(grid, &area, "Level", LOOK_TEXT, phrase("%d", world->player[0].level));
}

static void draw_final_time(Grid *grid, Rect area, const World *world)
{
    const QuestTime time = quest_time(world);

    ui_pair(grid, area, 0, "Time taken", LOOK_TEXT, ui_clock(time.timeline, true).text);
    ui_pair(grid, area, 1, "Health left", LOOK_GOOD,
            ui_clock(-(int64_t)time.health_bonus, true).text);
    ui_pair(grid, area, 2, "Perks unspent", LOOK_GOOD,
            ui_clock(-(int64_t)time.perk_bonus, true).text);
    ui_rule(grid, area, 3);
    ui_pair(grid, area, 4, "Final time", LOOK_STRONG, ui_clock(time.final, true).text);
    ui_pair(grid, area, 5, "Kills", LOOK_TEXT, phrase("%d", world->kill_count).text);
}

void summary_draw_figures(Grid *grid, Rect area, const World *world)
{
    ui_heading(grid, ui_take_top(&area, 1), "Result");
    (world->outcome == OUTCOME_QUEST_COMPLETED ? draw_final_time : draw_figures)(grid, area, world);
}

void summary_draw_board(Grid *grid, Rect area, const Ending *ending)
{
    if (ending->result.board.mode == SIM_TUTORIAL) {
        ui_heading(grid, ui_take_top(&area, 1), "From here");
        ui_paragraph(grid, area, LOOK_INFO,
                     "Quests unlock weapons and perks for every mode. The daily run, on the title, "
                     "lends you all of them.");
        return;
    }
    ui_heading(grid, ui_take_top(&area, 1), "High scores");
    if (ending->top_count == 0)
        ui_paragraph(grid, area, LOOK_DIM, "None to show");
    for (int row = 0; row < area.height && row < ending->top_count; row++) {
        const bool lower =
            ending->place >= area.height && ending->place < BOARD_SIZE && row == area.height - 1;
        const int place = lower ? ending->place : row;
        const Result *result = &ending->top[place];
        const bool ours = place == ending->place;
        const Phrase who =
            phrase("%2d %s", place + 1, ours ? "this run" : summary_names(result).text);

        ui_pair(grid, area, row, who.text, ours ? LOOK_ACCENT : LOOK_TEXT,
                result_figure(result).text);
    }
}

/* Or NULL. */
static const char *other_news(const Profile *now, const Ending *ending, bool fresh)
{
    const Profile *before = &ending->before;

    if (before->unlocked < VETERAN_QUEST && now->unlocked >= VETERAN_QUEST)
        return "Hardcore quests and Typ-o-Shooter are now open.";
    if (before->unlocked_hardcore < VETERAN_QUEST && now->unlocked_hardcore >= VETERAN_QUEST)
        return "Weapon unlocked: «Splitter Gun»";
    if (fresh && now->unlocked == QUEST_COUNT)
        return "That was the last quest. Hardcore awaits.";
    return ending->place == 0 && ending->top_count > 1 ? "A new best!" : NULL;
}

static void draw_unranked(Grid *grid, Rect *area, const Ending *ending)
{
    if (ending->unranked)
        ui_take_top(area, ui_paragraph(grid, *area, LOOK_INFO, "This run earns nothing: %s.",
                                       ending->unranked));
}

void summary_draw_wait(Grid *grid, Rect *area, const char *host, const Ending *ending)
{
    draw_unranked(grid, area, ending);
    ui_take_top(area, ui_paragraph(grid, *area, LOOK_GOOD,
                                   "Stay here, and you will follow %s into the next run.", host));
}

void summary_draw_rewards(Grid *grid, Rect *area, const Profile *now, const Ending *ending)
{
    const QuestSpec *quest = quest_spec(ending->result.board.quest);
    const int32_t before = ending->before.unlocked;
    const bool fresh = now->unlocked > before && ending->result.board.quest > before;
    const char *reached = other_news(now, ending, fresh);

    draw_unranked(grid, area, ending);
    if (fresh && quest->unlock_weapon)
        ui_take_top(area, ui_paragraph(grid, *area, LOOK_GOOD, "Weapon unlocked: «%s». %s",
                                       weapon_spec(quest->unlock_weapon)->title,
                                       weapon_advice(quest->unlock_weapon)));
    if (fresh && quest->unlock_perk)
        ui_take_top(area, ui_paragraph(grid, *area, LOOK_GOOD, "Perk unlocked: «%s». %s",
                                       perk_spec(quest->unlock_perk)->title,
                                       perk_spec(quest->unlock_perk)->description));
    if (reached)
        ui_take_top(area, ui_paragraph(grid, *area, LOOK_GOOD, "%s", reached));
}
