/*
 * The tutorial's script. Each stage fades in, waits for the player to do something, and fades out.
 */
#include <string.h>

#include "sim/array.h"
#include "sim/bonuses/bonuses.h"
#include "sim/creatures/creatures.h"
#include "sim/effects.h"
#include "sim/error.h"
#include "sim/modes/modes.h"
#include "sim/player/player.h"
#include "sim/progress.h"
#include "sim/queries.h"

enum { FADE_MS = 1000, SETTLED = -1 };

typedef struct {
    int count;
    struct {
        TemplateId template_id;
        Vec2 pos;
    } members[3];
} Pack;

#define GREEN TEMPLATE_GREEN_ALIEN
#define PALE TEMPLATE_PALE_ALIEN

static const Pack left_trio = {3,
                               {{GREEN, {-164, 412}}, {PALE, {-184, 512}}, {GREEN, {-154, 612}}}};
static const Pack right_trio = {3,
                                {{GREEN, {1188, 412}}, {PALE, {1208, 512}}, {GREEN, {1178, 612}}}};
static const Pack low_trio = {3,
                              {{GREEN, {1188, 1136}}, {PALE, {1208, 512}}, {GREEN, {1178, 612}}}};
static const Pack hint_pair = {2, {{GREEN, {128, 128}}, {PALE, {152, 160}}}};
static const Pack purple_alien = {1, {{TEMPLATE_PURPLE_ALIEN, {-32, -32}}}};
static const Pack blue_spider = {1, {{TEMPLATE_BLUE_SPIDER, {512, 1056}}}};

static void send(World *world, const Pack *pack)
{
    for (int i = 0; i < pack->count; i++)
        creature_spawn(world, pack->members[i].template_id, pack->members[i].pos, HALF_TURN,
                       cause_none());
}

static void finish_stage(World *world)
{
    world->tutorial.transition_ms = -FADE_MS;
}

static void finish_with_chime(World *world)
{
    finish_stage(world);
    emit_sound(world, SOUND_LEVEL_UP, world->player[0].pos);
}

static bool no_bonuses(const World *world)
{
    for (int slot = 0; slot < MAX_BONUSES; slot++) {
        if (world->bonuses[slot].bonus_id != BONUS_NONE)
            return false;
    }
    return true;
}

static bool all_clear(const World *world)
{
    return no_bonuses(world) && slots_empty(&world->active.creatures);
}

/* Oddity: player two's keys count, though they are not in the run. */
static bool anyone_holds(const World *world, unsigned keys)
{
    return (world->input[0].keys | world->input[1].keys) & keys;
}

static void welcome(World *world)
{
    Tutorial *tutorial = &world->tutorial;

    if (tutorial->stage_timer_ms <= 6000)
        return;
    finish_stage(world);
    tutorial->wave = 0;
    tutorial->hint_index = -1;
    tutorial->hint_latch = false;
}

static void walking(World *world)
{
    static const Bonus points[] = {
        {BONUS_POINTS, 500, {260, 260}, 100.0f, 100.0f, false},
        {BONUS_POINTS, 1000, {600, 400}, 100.0f, 100.0f, false},
        {BONUS_POINTS, 500, {300, 400}, 100.0f, 100.0f, false},
    };

    if (!anyone_holds(world, SIM_KEY_UP | SIM_KEY_LEFT | SIM_KEY_DOWN | SIM_KEY_RIGHT))
        return;
    finish_with_chime(world);
    for (int slot = 0; slot < COUNT_OF(points); slot++) {
        bonus_fill_slot(world, slot, points[slot], cause_none());
        effect_burst(world, 12, points[slot].pos);
    }
}

static void collecting(World *world)
{
    if (no_bonuses(world))
        finish_with_chime(world);
}

static void firing(World *world)
{
    if (!anyone_holds(world, SIM_KEY_FIRE))
        return;
    finish_with_chime(world);
    send(world, &left_trio);
}

static void aiming(World *world)
{
    if (!slots_empty(&world->active.creatures))
        return;
    finish_with_chime(world);
    world->tutorial.stage_timer_ms = 1000;
    world->tutorial.wave = 0;
    send(world, &right_trio);
}

/* Odd waves come from the left and even ones from the right. The first five bring a bonus. */
static void send_practice_wave(World *world, int32_t wave)
{
    static const struct {
        BonusId bonus;
        int32_t amount;
    } cargoes[PRACTICE_WAVES + 1] = {
        [1] = {BONUS_SPEED, DEFAULT_AMOUNT},
        [2] = {BONUS_WEAPON, WEAPON_SUBMACHINE_GUN},
        [3] = {BONUS_DOUBLE_EXPERIENCE, DEFAULT_AMOUNT},
        [4] = {BONUS_NUKE, DEFAULT_AMOUNT},
        [5] = {BONUS_REFLEX_BOOST, DEFAULT_AMOUNT},
    };
    Tutorial *tutorial = &world->tutorial;
    const bool from_left = wave % 2 == 1;

    tutorial->hint_latch = false;
    if (cargoes[wave].bonus != BONUS_NONE) {
        tutorial->carrier =
            creature_spawn(world, TEMPLATE_BONUS_CARRIER,
                           vec(from_left ? -32.0f : 1056.0f, 1056.0f), HALF_TURN, cause_none());
        world->creatures[tutorial->carrier].cargo =
            cargo_of(cargoes[wave].bonus, cargoes[wave].amount);
    }
    send(world, from_left ? &left_trio : &low_trio);
    if (cargoes[wave].bonus == BONUS_NUKE)
        send(world, &blue_spider);
}

static void practice(World *world)
{
    Tutorial *tutorial = &world->tutorial;

    if (!all_clear(world))
        return;
    tutorial->wave++;
    if (tutorial->wave >= 1 && tutorial->wave <= PRACTICE_WAVES) {
        send_practice_wave(world, tutorial->wave);
    } else if (tutorial->wave > PRACTICE_WAVES && tutorial->transition_ms == SETTLED) {
        finish_with_chime(world);
        world->player[0].experience = 3000; /* enough for a level, later in this tick */
    }
}

static void choosing_a_perk(World *world)
{
    if (world->perks.pending_count > 0)
        return;
    finish_stage(world);
    send(world, &left_trio);
    send(world, &purple_alien);
    send(world, &right_trio);
}

static void last_fight(World *world)
{
    if (all_clear(world))
        finish_stage(world);
}

static void run_stage(World *world)
{
    static void (*const stages[LESSONS])(World *) = {
        [LESSON_WELCOME] = welcome,      [LESSON_WALKING] = walking,
        [LESSON_BONUSES] = collecting,   [LESSON_FIRING] = firing,
        [LESSON_AIMING] = aiming,        [LESSON_PRACTICE] = practice,
        [LESSON_PERK] = choosing_a_perk, [LESSON_LAST_FIGHT] = last_fight,
    };
    const int32_t stage = world->tutorial.stage;

    if (stage >= 0 && stages[stage] &&
        (world->tutorial.transition_ms == SETTLED || stage == LESSON_PRACTICE))
        stages[stage](world);
}

static void fade(World *world)
{
    Tutorial *tutorial = &world->tutorial;
    const int32_t before = tutorial->transition_ms;

    if (before == SETTLED)
        return;
    tutorial->transition_ms += world->dt_ms;
    if (before < SETTLED && tutorial->transition_ms >= SETTLED) {
        tutorial->transition_ms = 0;
        tutorial->stage = (tutorial->stage + 1) % LESSONS;
        emit_event(world, EVENT_STAGE, tutorial->stage, world->player[0].pos);
    }
    if (tutorial->transition_ms > FADE_MS)
        tutorial->transition_ms = SETTLED;
}

static bool prompt_is_up(const World *world)
{
    const int32_t stage = world->tutorial.stage;

    return stage >= 0 && (stage != LESSON_PERK || world->perks.pending_count > 0);
}

static float prompt_alpha(const World *world)
{
    const Tutorial *tutorial = &world->tutorial;
    const int32_t shown_ms = tutorial->stage == LESSON_PRACTICE ? tutorial->stage_timer_ms : 0;
    const bool settled = tutorial->transition_ms == SETTLED;

    if (!prompt_is_up(world) || shown_ms > 6000)
        return 0.0f;
    if (shown_ms > 5000 && (settled || tutorial->transition_ms == FADE_MS))
        return 1.0f - (float)(shown_ms - 5000) * 0.001f; /* it gets out of the way */
    return settled ? 1.0f : fabsf((float)tutorial->transition_ms) * 0.001f;
}

/* Oddity: the slot is never forgotten, so whatever is in it is tested again in every wave. */
static bool carrier_is_gone(const World *world)
{
    const int32_t slot = world->tutorial.carrier;

    return slot != NO_SLOT && slot != OVERFLOW_SLOT && !slots_has(&world->active.creatures, slot) &&
           world->creatures[slot].health <= 0.0f && world->creatures[slot].flags & FLAG_CARRIER;
}

static void hint(World *world)
{
    Tutorial *tutorial = &world->tutorial;
    const int32_t alpha = tutorial->hint_alpha + world->dt_ms * (tutorial->hint_latch ? 3 : -3);

    tutorial->hint_alpha = alpha < 0 ? 0 : alpha > 1000 ? 1000 : alpha;
    if (!tutorial->hint_latch && carrier_is_gone(world)) {
        tutorial->hint_latch = true;
        send(world, &hint_pair);
        tutorial->hint_index++;
    }
}

static void take_buttons(World *world)
{
    Player *player = &world->player[0];

    if (world->requests.tutorial_leave &&
        (prompt_is_up(world) || world->tutorial.hint_index >= 0)) {
        emit_sound(world, SOUND_BUTTON_CLICK, player->pos);
        progress_set_outcome(world, OUTCOME_TUTORIAL_DONE);
        world->run_active = false;
        finish_stage(world);
    }
    if (world->requests.tutorial_repeat && world->tutorial.stage == LESSON_READY) {
        emit_sound(world, SOUND_BUTTON_CLICK, player->pos);
        player->level = 1;
        memset(world->perks.counts, 0, sizeof world->perks.counts);
        world->perks.pending_count = 0;
        world->tutorial.stage_timer_ms = 2000;
        finish_stage(world);
    }
}

void tutorial_update(World *world)
{
    Tutorial *tutorial = &world->tutorial;

    world->quest.timeline_ms += world->dt_ms;
    tutorial->stage_timer_ms += world->dt_ms;
    player_set_health(world, &world->player[0], MAX_HEALTH, cause_none());
    if (tutorial->stage != LESSON_PERK)
        world->player[0].experience = 0;
    fade(world);
    tutorial->prompt_alpha = clamped(prompt_alpha(world), 0.0f, 1.0f);
    hint(world);
    take_buttons(world);
    run_stage(world);
}
