/*
 * What the last tick did. Events say who did what, for logs and the debugger. Cues are the
 * presentation commands: what to sound, stain and flash. No rule reads either.
 */
#pragma once

#include "sim/ids.h"
#include "sim/sim.h"
#include "sim/vec.h"

/* sim.h says what each kind and cause means. */
typedef enum {
    EVENT_HURT = SIM_EVENT_HURT,
    EVENT_DEATH = SIM_EVENT_DEATH,
    EVENT_SHOT = SIM_EVENT_SHOT,
    EVENT_RELOAD = SIM_EVENT_RELOAD,
    EVENT_WEAPON = SIM_EVENT_WEAPON,
    EVENT_SPAWN = SIM_EVENT_SPAWN,
    EVENT_HIT = SIM_EVENT_HIT,
    EVENT_KILL = SIM_EVENT_KILL,
    EVENT_DROP = SIM_EVENT_DROP,
    EVENT_PICKUP = SIM_EVENT_PICKUP,
    EVENT_LEVEL = SIM_EVENT_LEVEL,
    EVENT_PERK_MENU = SIM_EVENT_PERK_MENU,
    EVENT_PERK = SIM_EVENT_PERK,
    EVENT_WAVE = SIM_EVENT_WAVE,
    EVENT_WORD = SIM_EVENT_WORD,
    EVENT_STAGE = SIM_EVENT_STAGE,
    EVENT_OUTCOME = SIM_EVENT_OUTCOME,
    EVENT_KINDS,

    /* The journal has no room for these, and only a listener hears of them. */
    EVENT_LAUNCH = EVENT_KINDS, /* the shot that is its `cause` set out */
    EVENT_BITE,                 /* `player` was bitten, and lost nothing by it */
} EventKind;

typedef enum {
    CAUSE_NONE = SIM_CAUSE_NONE,
    CAUSE_BITE = SIM_CAUSE_BITE,
    CAUSE_PROJECTILE = SIM_CAUSE_PROJECTILE,
    CAUSE_ROCKET = SIM_CAUSE_ROCKET,
    CAUSE_FLAME = SIM_CAUSE_FLAME,
    CAUSE_PERK = SIM_CAUSE_PERK,
    CAUSE_BONUS = SIM_CAUSE_BONUS,
    CAUSE_POISON = SIM_CAUSE_POISON,
    CAUSE_LEADER = SIM_CAUSE_LEADER,
    CAUSE_TRODDEN = SIM_CAUSE_TRODDEN,
    CAUSE_EDIT = SIM_CAUSE_EDIT,
    CAUSE_WAVE = SIM_CAUSE_WAVE,
    CAUSE_DEN = SIM_CAUSE_DEN,
    CAUSE_KILL = SIM_CAUSE_KILL,
    CAUSE_KINDS,
} CauseKind;

typedef struct {
    int16_t kind; /* a CauseKind */
    int16_t slot;
    int16_t id;
    int16_t projectile; /* the slot of the projectile, rocket or flame that it is; or NO_SLOT */
} Cause;

enum { NO_PLAYER = -1, NO_TEMPLATE = -1, PHASE_EDIT = -1 };

/* Whose a projectile, a rocket or a flame is. No rule asks. */
typedef struct {
    int16_t player; /* or NO_PLAYER */
    int16_t weapon; /* WEAPON_NONE if a creature, a bonus or a perk let it fly */
} Shooter;

typedef struct {
    int16_t kind;   /* an EventKind */
    int16_t phase;  /* its index in step_phases(), or PHASE_EDIT */
    int16_t player; /* or NO_PLAYER */
    int16_t slot;   /* or NO_SLOT */
    Cause cause;
    int16_t weapon;      /* that was used or handed over; or WEAPON_NONE */
    int16_t template_id; /* of a spawn; or NO_TEMPLATE */
    int32_t id;
    float amount;
    Vec2 pos;
} Event;

typedef enum {
    CUE_SOUND,     /* SoundId `id` */
    CUE_TUNE,      /* Tune `id` */
    CUE_DECAL,     /* `id` lasting bloodstains, within `size` */
    CUE_CORPSE,    /* a lasting body of CreatureType `id` and `size` */
    CUE_SCORCH,    /* a lasting burn from a blast of scale `size` */
    CUE_BLOOD,     /* `id` splatters of blood in the air */
    CUE_BURST,     /* `id` sparks */
    CUE_EXPLOSION, /* of scale `size`: 1 for a rocket or a Nuke, 1.8 for Final Revenge */
    CUE_SHOCKWAVE, /* a ring of radius `size`, from a Nuke or Final Revenge */
    CUE_ICE,       /* `id` shards */
    CUE_IMPACT,    /* the sparks or core of a hit by projectile type `id` */
    CUE_MUZZLE,    /* the flash of weapon `id` */
    CUE_SMOKE,     /* `id` puffs of alpha `size`, which is also their life in seconds */
    CUE_SPARKLE,   /* round a bonus of kind `id`, as it appears or is collected */
    CUE_KINDS,
} CueKind;

typedef enum { TUNE_SILENCE, TUNE_GAME, TUNE_VICTORY } Tune;

typedef struct {
    int16_t kind; /* a CueKind */
    int16_t id;
    Vec2 pos;
    float size;
} Cue;

enum {
    MAX_EVENTS = 512,
    SPARE_EVENT = MAX_EVENTS - 1, /* never in the list: it holds one that did not fit */
    MAX_CUES = 512,
};

/*
 * Between ticks, the lists hold what the last step did, with the edits just before it; then, from
 * `*_stepped` on, what edits have done since. A full list drops the rest, spawns and hits first.
 */
typedef struct {
    int32_t draws[DRAW_LABELS];              /* by the last step and the edits just before it */
    int32_t draws_pending[DRAW_LABELS];      /* since */
    int32_t weapons_before[SIM_MAX_PLAYERS]; /* as the last step began */
    int32_t event_count, events_stepped, events_dropped;
    int32_t cue_count, cues_stepped;
    Shooter shooter;                /* of whatever is launched next */
    bool events_heard, draws_heard; /* by a listener; never between calls into the rules */
    Event events[MAX_EVENTS];
    Cue cues[MAX_CUES];
} Journal;

/* A journal still has the events of the edits of the tick before, which belong to that tick. */
static inline bool event_is_new(const Journal *journal, int index)
{
    return journal->events[index].phase != PHASE_EDIT || index >= journal->events_stepped;
}

static inline bool journal_has(const Journal *journal, EventKind kind)
{
    for (int i = 0; i < journal->event_count; i++) {
        if ((EventKind)journal->events[i].kind == kind)
            return true;
    }
    return false;
}

/*
 * One line without a full stop, such as "player 0 lost 5.9 health to a bite from creature 3
 * (alien)".
 */
void event_describe(const Event *event, char *text, size_t size);

/* The same, with what made a creature or a bonus, and whose a shot was. */
void event_describe_fully(const Event *event, char *text, size_t size);

/* Such as "hurt", or "launch". */
const char *event_kind_name(const Event *event);
