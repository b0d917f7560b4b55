/*
 * The rules of Crimsonland 1.9.93, bit for bit: start a world, step it, edit it and read it. The
 * manual is crimson-sim(3).
 *
 * The library keeps no state of its own, allocates nothing and does no I/O, so worlds on different
 * threads are independent. A World is sim_world_size() plain bytes, and memcpy() is a snapshot; the
 * bytes mean nothing to another release. Text is read and written alike in every locale.
 *
 * Programs built against this header keep working: its structs keep their sizes and layouts, and
 * its constants their values.
 */
#ifndef CRIMSON_SIM_H
#define CRIMSON_SIM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default) /* every other name in the library is hidden */
#endif

typedef struct World World;

/* Why a call failed, as a phrase for a person. Any call takes NULL for one. */
typedef struct {
    char text[512];
} SimError;

typedef enum {
    SIM_SURVIVAL = 1,
    SIM_RUSH = 2,
    SIM_QUEST = 3,
    SIM_TYPO = 4,
    SIM_TUTORIAL = 8,
} SimMode;

enum {
    SIM_MAX_PLAYERS = 2,
    SIM_MAX_SLOTS = 512,    /* no column, and no tick's list of events, is longer */
    SIM_MAX_OFFER = 7,      /* perks */
    SIM_COMMAND_SIZE = 128, /* bytes */
    SIM_ARENA = 100,        /* the quest whose list is empty, until the command "wave" adds to it */
};

typedef struct {
    SimMode mode;
    uint32_t seed;
    int32_t quest;                       /* 1 for quest 1.1, up to 50 for 5.10; or SIM_ARENA */
    int32_t players;                     /* Typ-o has one, whatever this says */
    int32_t retries;                     /* failures in a row, which weaken the creatures */
    int32_t unlocked, unlocked_hardcore; /* quests completed, 0 to 50 */
    bool hardcore;
} SimSettings;

typedef enum {
    SIM_KEY_UP = 1 << 0,
    SIM_KEY_LEFT = 1 << 1,
    SIM_KEY_DOWN = 1 << 2,
    SIM_KEY_RIGHT = 1 << 3,
    SIM_KEY_FIRE = 1 << 4,
    SIM_KEY_RELOAD = 1 << 5,
    SIM_KEY_CHEAT = 1 << 6, /* the original's Fire Bullets key */
} SimKey;

typedef enum {
    SIM_MOVE_KEYS,
    SIM_MOVE_STICK,   /* move_x and move_y are a direction */
    SIM_MOVE_WALK_TO, /* they are a point of the arena; x = -1 for none */
} SimMove;

typedef enum {
    SIM_AIM_POINT,  /* aim_x and aim_y are a point of the 1024 x 1024 arena */
    SIM_AIM_OFFSET, /* relative to the player */
    SIM_AIM_MOUSE,  /* a point of the original's 1024 x 768 screen */
} SimAim;

/* What one player holds during one tick. */
typedef struct {
    uint8_t keys; /* SimKey bits */
    uint8_t move; /* a SimMove */
    uint8_t aim;  /* a SimAim */
    float move_x, move_y;
    float aim_x, aim_y;
} SimInput;

typedef enum {
    SIM_EVENT_HURT,      /* `player` lost `amount` of health to `cause` */
    SIM_EVENT_DEATH,     /* ... and that was the last of it */
    SIM_EVENT_SHOT,      /* `player` fired weapon `id` */
    SIM_EVENT_RELOAD,    /* `player` began to reload weapon `id` */
    SIM_EVENT_WEAPON,    /* `player` was handed weapon `id` */
    SIM_EVENT_SPAWN,     /* creature `slot`, of type `id`, appeared with `amount` of health */
    SIM_EVENT_HIT,       /* creature `slot`, of type `id`, lost `amount` of health to `cause` */
    SIM_EVENT_KILL,      /* creature `slot`, of type `id` and worth `amount`, died of `cause` */
    SIM_EVENT_DROP,      /* bonus `slot`, of kind `id` and `amount`, appeared */
    SIM_EVENT_PICKUP,    /* `player` got bonus `slot`, of kind `id` and `amount` */
    SIM_EVENT_LEVEL,     /* player one reached level `id` */
    SIM_EVENT_PERK_MENU, /* the perk menu opened */
    SIM_EVENT_PERK,      /* perk `id` was applied */
    SIM_EVENT_WAVE,      /* a set wave was sent: Survival's stage, or the quest's entry, `id` */
    SIM_EVENT_WORD,      /* a Typ-o word was submitted, naming creature `slot` or -1 */
    SIM_EVENT_STAGE,     /* the tutorial began stage `id` */
    SIM_EVENT_OUTCOME,   /* the outcome became `id` */
} SimEventKind;

typedef enum {
    SIM_CAUSE_NONE,
    SIM_CAUSE_BITE,       /* of creature `cause_slot`, whose type is `cause_id` */
    SIM_CAUSE_PROJECTILE, /* of type `cause_id`, from creature `cause_slot`, or -100 for a player */
    SIM_CAUSE_ROCKET,     /* rocket `cause_slot` of type `cause_id`, which may be a blast */
    SIM_CAUSE_FLAME,      /* flame `cause_slot` of style `cause_id` */
    SIM_CAUSE_PERK,       /* perk `cause_id` */
    SIM_CAUSE_BONUS,      /* bonus `cause_id` */
    SIM_CAUSE_POISON,
    SIM_CAUSE_LEADER,  /* the death of its leader, creature `cause_slot` */
    SIM_CAUSE_TRODDEN, /* it was small, and walked under a player */
    SIM_CAUSE_EDIT,
    SIM_CAUSE_WAVE, /* these made a creature or a bonus: set wave `cause_id`, */
    SIM_CAUSE_DEN,  /* the den that is creature `cause_slot`, of type `cause_id`, */
    SIM_CAUSE_KILL, /* or the death of such a creature */
} SimCause;

/*
 * Something that happened in a tick. A later release may add kinds and causes. For a hit or a kill
 * by a shot, `player` is who fired it. The columns "events.weapon_id", "events.projectile" and
 * "events.template" say more of each event, in the same order.
 */
typedef struct {
    int32_t kind;         /* a SimEventKind */
    int32_t player, slot; /* or -1 */
    int32_t id;
    int32_t cause; /* a SimCause */
    int32_t cause_slot, cause_id;
    float amount;
    float pos_x, pos_y;
} SimEvent;

/* What was given to sim_edit() after `tick` steps. */
typedef struct {
    int32_t tick;
    const char *text;
} SimCommand;

/* All that decides a run. */
typedef struct {
    SimSettings settings;
    const SimInput *inputs; /* what sim_step() was given: SIM_MAX_PLAYERS for each tick in turn */
    size_t ticks;
    const SimCommand *commands; /* in the order they were applied */
    size_t command_count;
} SimRun;

/* One player, seed 1, quest 1.1, everything unlocked. */
SimSettings sim_default_settings(SimMode mode);

/* No keys, aiming at the middle of the arena. */
SimInput sim_idle_input(void);

/* The bytes a World needs, aligned as by malloc(). */
size_t sim_world_size(void);

/* Makes `world` tick 0 of a run. Fails, touching nothing, if a setting is out of range. */
bool sim_start(World *world, const SimSettings *settings, SimError *error);

/*
 * Plays one tick. `inputs` has an element for both players, however many are in the run. A NaN in
 * one counts as 0, and an infinity as far away in its direction.
 */
void sim_step(World *world, const SimInput inputs[SIM_MAX_PLAYERS]);

/* Applies a command of crimson-capture(5), such as "give shotgun". A bad one changes nothing. */
bool sim_edit(World *world, const char *command, SimError *error);

/* Reads a number by its path, such as "creatures[3].health". A double holds every field exactly. */
bool sim_read(const World *world, const char *path, double *value, SimError *error);

/*
 * A handle for a path: one value, as "player[0].health", or a column, as "creatures.pos_x" and
 * "creatures.index". It is -1 if there is none, and holds for every world of this release.
 */
int32_t sim_field(const char *path, SimError *error);

/* One number, as sim_read() gives it. NaN if the handle has no one number. */
double sim_get(const World *world, int32_t field);

/* The values of the slots in use, in order. Returns how many there are, whether or not all fit. */
size_t sim_column(const World *world, int32_t field, double *out, size_t capacity);

/*
 * A text field, in `slot` if it is a column like "typo_names". It points into `world`, or is NULL.
 */
const char *sim_text(const World *world, int32_t field, int32_t slot);

/* What a value of this field is called, such as "shotgun" for a weapon_id of 3, or NULL. */
const char *sim_name(int32_t field, int32_t value);

/* What the last step did, with the edits just before it. It counts as sim_column() does. */
size_t sim_events(const World *world, SimEvent *out, size_t capacity);

/*
 * The perks that "pick 1" onwards would take, and how many. There are none until a level is waiting
 * and a step has followed the command "perks".
 */
size_t sim_perk_offer(const World *world, int32_t perks[SIM_MAX_OFFER]);

/* What the built-in bot would hold for the coming step. Idle for a player who is not in the run. */
SimInput sim_bot_input(const World *world, int player);

/* Whether it would then give sim_edit() a command before that step, for a perk or a keystroke. */
bool sim_bot_command(const World *world, char command[SIM_COMMAND_SIZE]);

/*
 * Plays the run again in `world`, and writes it as a capture that crimson(6) opens and verifies. As
 * snprintf() does, it returns the whole text's length and ends what fits with a NUL. On failure, 0.
 */
size_t sim_capture(World *world, const SimRun *run, char *text, size_t capacity, SimError *error);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
