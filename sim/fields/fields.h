/*
 * Every member of World, by path. Printing, editing, watching, completion, checkpoints and digests
 * all read this one table.
 *
 * A path is NAME in the root group, GROUP.NAME in a record (clock.dt), GROUP[SLOT].NAME in a pool
 * (creatures[3].health), or GROUP[SLOT] in a plain array, whose one field has the name "".
 */
#pragma once

#include "sim/names.h"
#include "sim/world.h"

typedef enum {
    GROUP_ROOT,
    GROUP_PERK_CHOICES,
    GROUP_CLOCK,
    GROUP_PLAYER, /* from here to GROUP_BONUSES, groups have digests */
    GROUP_CREATURES,
    GROUP_PROJECTILES,
    GROUP_ROCKETS,
    GROUP_FLAMES,
    GROUP_BONUSES,
    GROUP_SMOKE,
    GROUP_DENS,
    GROUP_QUEST_SPAWNS,
    GROUP_SETTINGS,
    GROUP_INPUT,
    GROUP_PERK_COUNTS,
    GROUP_WEAPON_USAGE,
    GROUP_WEAPON_USAGE_TIME,
    GROUP_DEATH_POS,
    GROUP_TYPO_NAMES,
    GROUP_WEAPONS,
    GROUP_TEMPLATES,
    GROUP_KEYSTROKES,
    GROUP_DRAWS,
    GROUP_DRAWS_PENDING,
    GROUP_WEAPONS_BEFORE,
    GROUP_EVENTS,
    GROUP_CUES,
    GROUP_COUNT,
} GroupId;

typedef enum {
    FIELD_INT,
    FIELD_UINT,
    FIELD_SHORT,
    FIELD_BYTE,
    FIELD_FLAG,
    FIELD_FLOAT,
    FIELD_TEXT,   /* read with field_text() */
    FIELD_INDEX,  /* the slot's own number */
    FIELD_ACTIVE, /* its bit of the pool's SlotSet */
} FieldType;

typedef enum {
    FIELD_CAPTURED = 1 << 0, /* part of the capture format: a full checkpoint holds it */
    FIELD_READ_ONLY = 1 << 1,
    FIELD_ALIAS = 1 << 2,       /* it only repeats other fields: leave it out of listings */
    FIELD_BOOKKEEPING = 1 << 3, /* the journal and the like: leave it out of diffs */
    FIELD_EXACT = 1 << 4,       /* a float that is compared without tolerance */
} FieldTrait;

typedef struct {
    const char *name;
    const char *help;
    FieldType type;
    uint32_t offset, size; /* within the group's element */
    unsigned traits;       /* FieldTrait bits */
    NameSet names;
    int digest;      /* its place in the group's digest, from 1; else 0 */
    double min, max; /* of a field that indexes something, or is in a table; else both 0 */
    int32_t (*derive)(const World *world); /* for a FIELD_INT that is worked out, not stored */
} Field;

typedef struct {
    const char *name; /* "" for the root */
    const char *help;
    uint32_t offset, stride;
    int slots;          /* 1 for the root and for a record */
    NameSet slot_names; /* perk_counts[fastshot] */
    uint32_t active;    /* the offset of its SlotSet, or 0 */
    int field_count;
    const Field *fields;
} Group;

extern const Group field_groups[GROUP_COUNT];

/* One value in a World. */
typedef struct {
    uint8_t group; /* a GroupId */
    uint8_t field; /* an index into the group's fields */
    uint16_t slot;
} FieldRef;

enum { FIELD_PATH_SIZE = 64, FIELD_TEXT_SIZE = 32 };

static inline FieldRef field_ref(GroupId group, int field, int slot)
{
    return (FieldRef){(uint8_t)group, (uint8_t)field, (uint16_t)slot};
}

static inline const Field *field_of(FieldRef ref)
{
    return &field_groups[ref.group].fields[ref.field];
}

/* Lookups take any letter case. They return -1 for an unknown name, and suggest the nearest. */
int group_lookup(const char *name, SimError *error);
int field_lookup(GroupId group, const char *name, SimError *error);

/* The slot of a path that names none, in a group that has several. */
enum { EVERY_SLOT = UINT16_MAX };

/* The field of "POOL.index", in a group that has no row of that name. */
enum { IMPLIED_INDEX = UINT8_MAX };

/* Parses a path that may be a column, such as creatures.health, and so yield those two. */
bool field_parse_column(const char *path, FieldRef *ref, SimError *error);

/* Parses a whole path with a literal slot. `player.health` is short for `player[0].health`. */
bool field_parse(const char *path, FieldRef *ref, SimError *error);
void field_path(FieldRef ref, char path[FIELD_PATH_SIZE]);

/* Which slots are active, in a group that has a SlotSet. */
static inline const SlotSet *group_slot_set(const World *world, GroupId group)
{
    return (const void *)((const char *)world + field_groups[group].active);
}

/* Whether the slot is in use: a player in the run, a live creature, an event that happened. */
bool group_slot_active(const World *world, GroupId group, int slot);

/* A double holds any numeric field exactly. Text reads as its length. */
double field_read(const World *world, FieldRef ref);
const char *field_text(const World *world, FieldRef ref);

/* A float's bits as digests take them: every NaN alike, and no negative zero. */
static inline uint32_t float_bits(float value)
{
    const union {
        float value;
        uint32_t bits;
    } both = {value + 0.0f};

    return isnan(value) ? 0x7fc00000u : both.bits;
}

/* The same for any numeric field. */
uint32_t field_bits(const World *world, FieldRef ref);

/* Whether the field can be set to the value. field_write() takes only what this has passed. */
bool field_accepts(FieldRef ref, double value, SimError *error);
void field_write(World *world, FieldRef ref, double value);

/* The shortest text that reads back as the same float: "100", "0.65", "1e-07", "nan". */
void float_format(float value, char text[FIELD_TEXT_SIZE]);

/* A value of this field as a bare number. */
void field_format(FieldRef ref, double value, char text[FIELD_TEXT_SIZE]);

/* Calls `visit` for each value that differs, but for aliases and bookkeeping. Returns how many. */
typedef void FieldVisitor(FieldRef ref, void *context);
int fields_diff(const World *a, const World *b, FieldVisitor *visit, void *context);
