/*
 * A run is played as it is made up, so that each edit can be aimed at the world as it stands. Each
 * run leaves out about half of the moves: one that had them all would never be quiet for long
 * enough to show a slow effect.
 */
#include "lab/fuzz/invent.h"

#include <stdlib.h>

#include "lab/fuzz/hands.h"
#include "sim/array.h"
#include "sim/creatures/creatures.h"

typedef struct {
    Brief brief;
    Dice *dice;
    Timeline timeline;
    World world;
    Hands hands[SIM_MAX_PLAYERS];
    int wishes_made[PART_KINDS];
    unsigned moves; /* a bit for each that this run makes */
    bool guarded;   /* its players are healed when they are low */
    bool hunts;     /* it clears the arena again and again, to see the end of a quest */
    Edit reopening; /* of the gate that is shut */
    int32_t reopens_at;
} Director;

static void add(Director *director, Edit edit)
{
    if (edit_check(&edit, NULL))
        timeline_add_edit(&director->timeline, director->world.tick, &edit);
}

static void set(Director *director, const char *path, double value)
{
    Edit edit = {EDIT_SET, .value = value};

    if (field_parse(path, &edit.field, NULL))
        add(director, edit);
}

static void set_health(Director *director, int player, int health)
{
    set(director, player ? "player[1].health" : "player[0].health", health);
}

/* What the brief asks for, and then anything. */
static int32_t next_part(Director *director, PartKind kind)
{
    int *made = &director->wishes_made[kind];

    return *made < BRIEF_WISHES ? director->brief.wishes[kind][(*made)++]
                                : brief_any(director->dice, kind);
}

static int any_player(Director *director)
{
    return dice_below(director->dice, director->world.settings.players);
}

static Vec2 near_a_player(Director *director, int least, int most)
{
    const Vec2 pos = director->world.player[any_player(director)].pos;

    return hands_point_near(director->dice, pos, least, most);
}

static void give_weapon(Director *director)
{
    const int32_t weapon = next_part(director, PART_WEAPON);

    if (weapon_spec(weapon)->source == SOURCE_SECRET)
        set(director, "survival_reward_weapon_guard_id", weapon);
    add(director, (Edit){EDIT_GIVE, weapon, .amount = any_player(director)});
}

static void give_perk(Director *director)
{
    add(director, (Edit){EDIT_PERK, .id = next_part(director, PART_PERK)});
}

static Edit some_bonus(Director *director, EditKind kind)
{
    const int32_t bonus = next_part(director, PART_BONUS);

    return (Edit){kind, bonus,
                  .amount = bonus == BONUS_WEAPON ? brief_any(director->dice, PART_WEAPON)
                                                  : DEFAULT_AMOUNT};
}

static void give_bonus(Director *director)
{
    add(director, some_bonus(director, EDIT_BONUS));
}

static void drop_bonus(Director *director)
{
    Edit edit = some_bonus(director, EDIT_DROP);

    edit.pos = near_a_player(director, 0, 200);
    add(director, edit);
}

static void spawn_pack(Director *director)
{
    Dice *dice = director->dice;
    const Vec2 centre = near_a_player(director, 30, 250);
    Edit edit = {EDIT_SPAWN, .id = next_part(director, PART_TEMPLATE)};

    for (int left = dice_between(dice, 1, 3); left > 0; left--) {
        edit.pos = hands_point_near(dice, centre, 0, 40);
        edit.heading = dice_one_in(dice, 4) ? RANDOM_HEADING : (float)dice_below(dice, 7);
        add(director, edit);
    }
}

static void shut_gate(Director *director)
{
    static const EditKind gates[] = {EDIT_CONSOLE, EDIT_PAUSE, EDIT_FREEZE};

    if (director->reopens_at > director->world.tick)
        return;
    director->reopening = (Edit){.kind = gates[dice_below(director->dice, COUNT_OF(gates))]};
    director->reopens_at = director->world.tick + dice_between(director->dice, 1, 12);
    add(director, (Edit){director->reopening.kind, .id = true});
}

static void change_frame(Director *director)
{
    static const double frames[] = {FIXED_FRAME, 0, 1, 6.5, 16, 33.25, 50, 99, 100, 250};

    add(director, (Edit){EDIT_DT, .value = frames[dice_below(director->dice, COUNT_OF(frames))]});
}

/* A level comes in each tick until they have caught up, and Survival's set waves with them. */
static void earn(Director *director)
{
    const int most = dice_one_in(director->dice, 3) ? 300000 : 5000;

    set(director, "player.experience",
        director->world.player[0].experience + dice_between(director->dice, 1, most));
}

static void skip_ahead(Director *director)
{
    const World *world = &director->world;
    Dice *dice = director->dice;

    if (world->settings.mode == SIM_QUEST)
        set(director, "quest_timeline_ms", world->quest.timeline_ms + dice_below(dice, 20000));
    else if (world->settings.mode == SIM_TUTORIAL)
        set(director, "tutorial_stage", world->tutorial.stage + 1);
    else
        set(director, "elapsed_ms", world->elapsed_ms + dice_below(dice, 120000));
}

static void wound(Director *director)
{
    const int player = any_player(director);

    if (director->world.player[player].health > 0.0f)
        set_health(director, player, dice_between(director->dice, 1, 30));
}

static const struct {
    void (*make)(Director *director);
    int gap;         /* the mean ticks between two, in a run that makes it */
    int least, most; /* at the start of any run */
} moves[] = {
    {give_perk, 30, 4, 14},   {give_weapon, 40, 1, 1}, {spawn_pack, 25, 0, 4},
    {give_bonus, 40, 0, 2},   {drop_bonus, 30, 0, 2},  {shut_gate, 40, 0, 0},
    {change_frame, 80, 0, 0}, {earn, 100, 0, 0},       {skip_ahead, 60, 0, 0},
    {wound, 150, 0, 0},
};

static void set_the_scene(Director *director)
{
    Dice *dice = director->dice;

    director->moves = dice_roll(dice);
    director->guarded = !dice_one_in(dice, 4);
    director->hunts = director->world.settings.mode == SIM_QUEST && dice_one_in(dice, 3);
    if (director->hunts) {
        director->moves = 0;
        if (dice_one_in(dice, 2))
            set(director, "quest_timeline_ms", dice_below(dice, 200000));
    }
    if (director->hunts || dice_one_in(dice, 2))
        add(director, (Edit){EDIT_DT, .value = dice_between(dice, 40, 100)});
    for (int i = 0; i < COUNT_OF(moves); i++) {
        for (int left = dice_between(dice, moves[i].least, moves[i].most); left > 0; left--)
            moves[i].make(director);
    }
}

static void direct(Director *director)
{
    const World *world = &director->world;

    if (world->tick == 0)
        set_the_scene(director);
    else if (world->tick == director->reopens_at)
        add(director, director->reopening);
    for (int i = 0; i < COUNT_OF(moves); i++) {
        if (director->moves >> i & 1 && dice_one_in(director->dice, moves[i].gap))
            moves[i].make(director);
    }
    if (director->hunts && world->tick % 16 == 15 && !slots_empty(&world->active.creatures))
        add(director, (Edit){EDIT_PERK, .id = PERK_BREATHING_ROOM}); /* which kills them all */
    FOR_EACH_PLAYER (player, world) {
        if (director->guarded && world->run_active && world->player[player].health < 10.0f)
            set_health(director, player, 100);
    }
}

Timeline invent_run(Brief brief, Reach *reach)
{
    Director *director = memory_zeroed(sizeof *director);
    Timeline *timeline = &director->timeline;
    World *world = &director->world;

    director->brief = brief;
    director->dice = &director->brief.dice;
    *timeline = (Timeline){brief.settings, .assisted = true};
    timeline_start(timeline, world);
    while (world->tick < brief.length && !world_finished(world)) {
        Edit edit;

        if (brief.edits)
            direct(director);
        if (hands_command(&director->brief, world, &edit))
            add(director, edit);
        FOR_EACH_PLAYER (player, world) {
            const SimInput input =
                hands_input(&director->hands[player], &director->brief, world, player);

            timeline_set_input(timeline, player, world->tick, &input);
        }
        timeline_play_tick(timeline, world);
        reach_note(reach, world);
    }
    timeline->length = world->tick;

    const Timeline made = *timeline;

    free(director);
    return made;
}
