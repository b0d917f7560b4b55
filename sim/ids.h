/* The numbers that the rules give to things. Most come from the tables under data/. */
#pragma once

typedef enum {
#include "data/weapons.ids"
    WEAPON_ROWS, /* not all below this have one */
    WEAPON_IDS = 64,
} WeaponId;

typedef enum {
    PERK_NONE,
#include "data/perks.ids"
    PERK_IDS,
} PerkId;

typedef enum {
    BONUS_NONE,
#include "data/bonuses.ids"
    BONUS_IDS,
} BonusId;

typedef enum {
#include "data/templates.ids"
    TEMPLATE_IDS,
} TemplateId;

typedef enum {
#include "data/quests.ids"
    QUEST_IDS,
    QUEST_COUNT = QUEST_THE_GATHERING, /* the arena comes later, and is none of them */
    QUESTS_PER_TIER = 10,
} QuestId;

typedef enum {
#include "data/rockets.ids"
    ROCKET_TYPES,
} RocketType;

typedef enum {
#include "data/flames.ids"
    FLAME_STYLES,
} FlameStyle;

typedef enum {
#include "data/sounds.ids"
    SOUND_IDS,
} SoundId;

/* What a random draw is for. */
typedef enum {
#include "data/draws.ids"
    DRAW_LABELS,
} DrawLabel;

typedef enum {
    CREATURE_ZOMBIE,
    CREATURE_LIZARD,
    CREATURE_ALIEN,
    CREATURE_SPIDER_SP1,
    CREATURE_SPIDER_SP2,
    CREATURE_TROOPER, /* nothing spawns one */
    CREATURE_TYPES,
} CreatureType;

typedef enum {
    FLAG_NONE = 0,
    FLAG_POISONED = 0x1,
    FLAG_POISONED_STRONG = 0x2,
    FLAG_DEN = 0x4,             /* breeds, and stands still */
    FLAG_SPLITS = 0x8,          /* dies into two smaller copies */
    FLAG_SHOOTS_PLASMA = 0x10,  /* fires Plasma Rifle shots */
    FLAG_LONG_ANIMATION = 0x40, /* with FLAG_DEN: it walks after all */
    FLAG_STOP_AND_GO = 0x80,    /* runs and pauses by turns */
    FLAG_SHOOTS = 0x100,        /* fires its ranged_projectile_type */
    FLAG_CARRIER = 0x400,       /* drops a set bonus */
    FLAGS_ALL = 0x7ff,
} CreatureFlag;

/* How a creature picks the point it steers for. */
typedef enum {
    AI_FLANK,
    AI_FLANK_TIGHT,
    AI_CHASE,
    AI_FOLLOW,
    AI_FLANK_LINKED,
    AI_FOLLOW_TETHERED,
    AI_ORBIT,
    AI_HOLD,
    AI_FLANK_WIDE,
    AI_MODES,
} AiMode;

typedef enum {
    OUTCOME_RUNNING = 0,
    OUTCOME_GAME_OVER = 7,
    OUTCOME_QUEST_COMPLETED = 8,
    OUTCOME_QUEST_FAILED = 12,
    OUTCOME_TUTORIAL_DONE = 100,
} Outcome;

/* The tutorial's stages. */
typedef enum {
    LESSON_WELCOME,
    LESSON_WALKING,
    LESSON_BONUSES,
    LESSON_FIRING,
    LESSON_AIMING,
    LESSON_PRACTICE,
    LESSON_PERK,
    LESSON_LAST_FIGHT,
    LESSON_READY,
    LESSONS,
} Lesson;
