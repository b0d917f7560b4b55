/*
 * What the last tick did. Events say who did what, for logs and the debugger. Cues are the
 * presentation commands: what to sound, stain and flash. No rule reads either.
 */
#pragma once

#include "sim/ids.h"
#include "sim/sim.h"
#include "sim/vec.h"

typedef enum {
    EVENT_HURT,      /* `player` lost `amount` of health to `cause` */
    EVENT_DEATH,     /* ... and that was the last of it */
    EVENT_SHOT,      /* `player` fired weapon `id` */
    EVENT_RELOAD,    /* `player` began to reload weapon `id` */
    EVENT_WEAPON,    /* `player` was handed weapon `id` */
    EVENT_SPAWN,     /* creature `slot`, of type `id`, appeared with `amount` of health */
    EVENT_HIT,       /* creature `slot`, of type `id`, lost `amount` of health to `cause` */
    EVENT_KILL,      /* creature `slot`, of type `id` and worth `amount`, died of `cause` */
    EVENT_DROP,      /* bonus `slot`, of kind `id` and `amount`, appeared */
    EVENT_PICKUP,    /* `player` got a bonus of kind `id` and `amount` */
    EVENT_LEVEL,     /* player one reached level `id` */
    EVENT_PERK_MENU, /* the perk menu opened */
    EVENT_PERK,      /* perk `id` was applied */
    EVENT_WAVE,      /* a set wave was sent: Survival's stage, or the quest's entry, `id` */
    EVENT_WORD,      /* a Typ-o word was submitted, naming creature `slot` or NO_SLOT */
    EVENT_STAGE,     /* the tutorial began stage `id` */
    EVENT_OUTCOME,   /* the outcome became `id` */
    EVENT_KINDS,
} EventKind;

typedef enum {
    CAUSE_NONE,
    CAUSE_BITE,       /* of creature `slot`, whose type is `id` */
    CAUSE_PROJECTILE, /* of type `id`, fired by creature `slot` or OWNER_PLAYER */
    CAUSE_ROCKET,     /* rocket `slot` of type `id`, which may be a blast */
    CAUSE_FLAME,      /* flame `slot` of style `id` */
    CAUSE_PERK,       /* perk `id` */
    CAUSE_BONUS,      /* bonus `id` */
    CAUSE_POISON,
    CAUSE_LEADER,  /* the death of its leader, creature `slot` */
    CAUSE_TRODDEN, /* it was small, and walked under a player */
    CAUSE_EDIT,
    CAUSE_KINDS,
} CauseKind;

typedef struct {
    int16_t kind; /* a CauseKind */
    int16_t slot;
    int16_t id;
} Cause;

enum { NO_PLAYER = -1, PHASE_EDIT = -1 };

typedef struct {
    int16_t kind;   /* an EventKind */
    int16_t phase;  /* its index in step_phases(), or PHASE_EDIT */
    int16_t player; /* or NO_PLAYER */
    int16_t slot;   /* or NO_SLOT */
    Cause cause;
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

enum { MAX_EVENTS = 512, MAX_CUES = 512 };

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
    Event events[MAX_EVENTS];
    Cue cues[MAX_CUES];
} Journal;

/* One line without a full stop, such as "player 0 lost 5.9 health to a bite from creature 3
 * (alien)". */
void event_describe(const Event *event, char *text, size_t size);
