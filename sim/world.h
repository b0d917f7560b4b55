/*
 * Everything a run is at one moment: one flat struct with no pointers, so a copy is a snapshot.
 * This layout is private to the project. Every member has a row in fields/table.c.
 */
#pragma once

#include "sim/content.h"
#include "sim/journal.h"
#include "sim/revisions.h"
#include "sim/sim.h"
#include "sim/slots.h"
#include "sim/vec.h"

#define ARENA_SIZE 1024.0f
#define ALIVE 16.0f /* a death_timer that has not begun to run */
#define FLYING 0.4f /* the life_timer of a projectile that has not stopped */

enum {
    TICKS_PER_SECOND = 60,
    MAX_CREATURES = 384,
    OVERFLOW_SLOT = MAX_CREATURES, /* takes spawns while the pool is full; never updated */
    MAX_PROJECTILES = 96,
    MAX_ROCKETS = 64,
    MAX_FLAMES = 128,
    MAX_SMOKE = 384,
    MAX_BONUSES = 16,
    MAX_DENS = 32,
    MAX_QUEST_SPAWNS = 256,
    MAX_KEYSTROKES = 256,
    PERK_CHOICES = 7,
    TYPO_BUFFER_LIMIT = 17,
    TYPO_NAME_SIZE = 28,
    TITLE_SIZE = 64,
    OWNER_PLAYER = -100, /* the owner of a projectile that either player fired */
    FIXED_FRAME = -1,
    DEFAULT_AMOUNT = -1, /* of a bonus: the one in its row */
};

/* The players in the run, by number. Both records always exist. */
#define FOR_EACH_PLAYER(index, world) \
    for (int index = 0; (index) < (world)->settings.players; (index)++)

/* The timing domains of the last tick, in the order they are derived, then the accumulators. */
typedef struct {
    float dt; /* as supplied */
    int32_t dt_ms;
    float dt_outer; /* after Reflex Boosted */
    int32_t dt_outer_ms;
    float dt_audio;
    float time_scale; /* Reflex Boost's factor */
    float dt_sim;     /* the world's: after the console, Reflex Boost and the pause */
    int32_t dt_sim_ms;
    float dt_move; /* player one's turning and walking */
    int32_t game_time_ms;
    float game_time_s;
    int32_t play_time_ms, time_played_ms;
} Clock;

typedef struct {
    int32_t id; /* a WeaponId */
    float clip_size, ammo;
    float shot_cooldown, reload_timer, reload_timer_max;
    bool reload_active;
} Weapon;

typedef struct {
    Vec2 pos, vel, aim;
    float heading, aim_heading; /* of the legs and the gun: 0 is up, and they grow clockwise */
    float move_speed, move_phase, speed_multiplier;
    float health, death_timer, size, low_health_timer;
    int32_t experience, level;
    Weapon weapon, alt_weapon;
    float spread_heat, muzzle_flash_alpha;
    float man_bomb_timer, living_fortress_timer, fire_cough_timer, hot_tempered_timer;
    float speed_bonus_timer, shield_timer, fire_bullets_timer;
    int32_t hover_ms;         /* how long the aim has rested on a bonus */
    int32_t evil_eyes_target; /* a creature's slot, or NO_SLOT */
    bool plaguebearer_active;
    bool fire_pressed; /* held in this tick and not in the one before */
} Player;

/*
 * A spawn leaves many fields as the slot's last occupant had them, and the rules depend on that.
 * The code in fast/ takes the first fields in fours.
 */
typedef struct {
    Vec2 pos;
    float size;
    float death_timer; /* ALIVE; then above 0 while it falls; then below, as it fades */
    Vec2 vel, target;
    float heading, target_heading, hit_flash_timer, attack_cooldown;
    union {                 /* Oddity: shared, so that a stale value of one is read as another */
        int32_t link_index; /* its leader's slot or its den's number */
        int32_t stop_and_go_ms; /* below 0 while it runs */
        int32_t cargo;          /* a carrier's bonus in the low half, the amount in the high */
    };
    int32_t target_player;
    float dot_tick_timer, move_speed;
    float health;
    int32_t flags, phase_seed;
    uint8_t ai_mode;
    bool plague_infected;
    float max_health, contact_damage, reward_value;
    int32_t type;
    Vec2 target_offset; /* its place in a formation */
    union {
        float orbit_angle;
        float shot_delay;
    };
    union {
        float orbit_radius;
        float hold_timer;
        int32_t ranged_projectile_type;
    };
    Tint tint;
} Creature;

typedef struct {
    int32_t owner; /* a creature's slot, or NO_SLOT while the den is free */
    int32_t count, limit, child;
    float timer, interval;
} Den;

/* A bullet, plasma ball, blade or ion beam. */
typedef struct {
    int32_t type;     /* a WeaponId */
    int32_t owner_id; /* a creature's slot, or OWNER_PLAYER */
    Vec2 pos, origin;
    float angle;
    float life_timer; /* FLYING; then it counts down as it lingers */
    float speed_scale, travel_budget, hit_radius, damage_pool;
    Shooter shooter;
} Projectile;

typedef struct {
    int32_t type, target_id;
    Vec2 pos;
    union {
        Vec2 vel;
        struct {
            float progress, scale; /* once it is a ROCKET_BLAST, of radius 80 times both */
        };
    };
    float angle, life_timer, trail_timer;
    Shooter shooter;
} Rocket;

typedef struct {
    int32_t style_id, target_id;
    Vec2 pos, vel;
    float angle; /* unlike a heading, 0 points along +x */
    float intensity;
    bool in_flight;
    Shooter shooter;
} Flame;

typedef struct {
    int32_t bonus_id; /* BONUS_NONE while the slot is free */
    int32_t amount;   /* points, seconds or a weapon */
    Vec2 pos;
    float time_left, time_max;
    bool picked;
} Bonus;

/* The three controls that switch parts of a tick off, and the length of a frame. */
typedef struct {
    bool console_open, paused, engine_frozen;
    float frame_ms; /* negative, like FIXED_FRAME, for 1/60 second */
} Gates;

/* What has been asked of the coming tick. It lapses at the tick's end, taken or not. */
typedef struct {
    bool perk_menu, tutorial_leave, tutorial_repeat;
    bool fire_press; /* someone holds fire, and the latch was clear */
    int32_t keystroke_count;
    uint8_t keystrokes[MAX_KEYSTROKES];
} Requests;

typedef struct {
    Vec2 offset, shake_offset;
    int32_t shake_pulses;
    float shake_timer;
} Camera;

typedef struct {
    int32_t counts[PERK_IDS]; /* shared by both players */
    int32_t choices[PERK_CHOICES];
    int32_t pending_count;
    bool choices_dirty;
    float lean_mean_timer, jinxed_timer, fire_cough_interval, hot_tempered_interval;
    int32_t plaguebearer_infection_count, swap_cooldown_ms;
} Perks;

/* Survival's set waves, and the record of play that earns its two secret weapons. */
typedef struct {
    int32_t stage;
    int32_t weapon_guard_id; /* the secret weapon that has been earned */
    int32_t death_count;
    Vec2 death_pos[3];
    bool fire_seen, damage_seen, handout_enabled;
} Survival;

typedef struct {
    float x, y, heading;
    int32_t template_id, trigger_ms;
    int32_t count; /* 0 once it has been released */
} QuestSpawn;

typedef struct {
    int32_t timeline_ms, stall_timer_ms, transition_timer_ms, banner_timer_ms;
    bool arena_empty; /* at the latest look */
    int32_t spawn_count;
    QuestSpawn spawns[MAX_QUEST_SPAWNS];
} Quest;

typedef struct {
    char buffer[TYPO_BUFFER_LIMIT + 1];
    int32_t length, submit_count, match_count;
    Vec2 target;
    bool wants_shot, wants_reload, scores_read;
    char names[MAX_CREATURES + 1][TYPO_NAME_SIZE];
} Typo;

typedef struct {
    int32_t stage, stage_timer_ms, transition_ms, wave, carrier, hint_index, hint_alpha;
    float prompt_alpha;
    bool hint_latch;
} Tutorial;

struct World {
    SimSettings settings;
    struct {
        SlotSet creatures, projectiles, rockets, flames, smoke;
    } active;

    int32_t rules; /* the revision that it follows */
    int32_t tick;
    int32_t phase; /* the next to run: 0 between ticks */
    uint32_t rng_state, rng_calls;
    uint32_t command_hash; /* of every cue so far */

    SimInput input[SIM_MAX_PLAYERS];
    Gates gates;
    Requests requests;

    Clock clock;
    float dt; /* the working delta, which the tick changes as it goes */
    int32_t dt_ms;
    int32_t elapsed_ms;

    int32_t outcome, run_down_ms;
    bool run_active, music_tune_latch;
    int32_t score_xp, kill_count, shots_fired, shots_hit;
    int32_t unlocked, unlocked_hardcore; /* as the settings, until the quest is won */
    int32_t terrain_ground, terrain_patches, terrain_top;

    bool fire_latch; /* someone held fire when the players last had their turns */
    bool time_scale_active;
    bool bonus_spawn_guard; /* while set, kills drop nothing and projectiles aren't shots */
    float reflex_boost_timer, weapon_power_up_timer, energizer_timer, freeze_timer, double_xp_timer;
    int32_t shock_chain_links_left, shock_chain_projectile_id;
    int32_t creature_update_tick, corpse_queue_length, spawn_cooldown_ms;
    int32_t weapon_usage[WEAPON_IDS], weapon_usage_time[WEAPON_IDS];

    Camera camera;
    Perks perks;
    Player player[SIM_MAX_PLAYERS];

    Creature creatures[MAX_CREATURES + 1];
    Projectile projectiles[MAX_PROJECTILES];
    Rocket rockets[MAX_ROCKETS];
    Flame flames[MAX_FLAMES];
    float smoke_alpha[MAX_SMOKE];
    Bonus bonuses[MAX_BONUSES];
    Den dens[MAX_DENS];

    Survival survival;
    Quest quest;
    Typo typo;
    Tutorial tutorial;

    char title[TITLE_SIZE]; /* of a custom quest, once it has been set up; else empty */
    WeaponRow weapons[WEAPON_ROWS];
    TemplateRow templates[TEMPLATE_IDS];

    Journal journal;
};

static inline bool has_perk(const World *world, PerkId perk)
{
    return world->perks.counts[perk] > 0;
}

/* A weapon's numbers in this run. It takes any id, as weapon_spec() does. */
static inline const WeaponRow *weapon_row(const World *world, int32_t id)
{
    return &world->weapons[id >= 0 && id < WEAPON_ROWS ? id : WEAPON_NONE];
}

static inline const Revision *revision_of(const World *world)
{
    return &revisions[world->rules];
}

/* Whether the run has ended and its run-down is over, which is when live play stops. */
static inline bool world_finished(const World *world)
{
    return world->run_down_ms < 0;
}

static inline bool settings_are_arena(const SimSettings *settings)
{
    return settings->mode == SIM_QUEST && settings->quest == QUEST_ARENA;
}

/* Sets the mode by its name. "arena" is taken for one, though it is a quest. */
bool settings_take_mode(SimSettings *settings, const char *name, SimError *error);

/* Whether every setting is in range. */
bool settings_check(const SimSettings *settings, SimError *error);

/* Makes `world` tick 0. The settings must have passed settings_check(). */
void world_start(World *world, const SimSettings *settings);

/* The same, under a revision of the rules from RULES_1_0_0 to RULES_NEWEST. */
void world_start_under(World *world, const SimSettings *settings, int32_t rules);

/* The same for a world that is all zero, but for a listener's flags. */
void world_set_up(World *world, const SimSettings *settings, int32_t rules);
