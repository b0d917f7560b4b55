/*
 * The rules of Crimsonland 1.9.93, bit for bit: start a world, step it, edit it and read it.
 *
 * The library keeps no state of its own, allocates nothing and does no I/O, so worlds on different
 * threads are independent. A World is sim_world_size() plain bytes, and memcpy() is a snapshot; the
 * bytes mean nothing to another release. Numbers in commands follow LC_NUMERIC: leave it at "C".
 *
 * Programs written against this header keep compiling. Structs may gain members at the end, for
 * which zero keeps the old behaviour, so initialise them whole.
 */
#ifndef CRIMSON_SIM_H
#define CRIMSON_SIM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct World World;

/* Why a call returned false, as a phrase for a person. */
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

enum { SIM_MAX_PLAYERS = 2 };

typedef struct {
    SimMode mode;
    uint32_t seed;
    int32_t quest;                       /* 1 for quest 1.1, up to 50 for 5.10 */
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

/* One player, seed 1, quest 1.1, everything unlocked. */
SimSettings sim_default_settings(SimMode mode);

/* No keys, aiming at the middle of the arena. */
SimInput sim_idle_input(void);

/* The bytes a World needs, aligned as by malloc(). */
size_t sim_world_size(void);

/* Makes `world` tick 0 of a run. Fails, touching nothing, if a setting is out of range. */
bool sim_start(World *world, const SimSettings *settings, SimError *error);

/* Plays one tick. `inputs` has an element for both players, however many are in the run. */
void sim_step(World *world, const SimInput inputs[SIM_MAX_PLAYERS]);

/* Applies a command of crimson-capture(5), such as "give shotgun". A bad one changes nothing. */
bool sim_edit(World *world, const char *command, SimError *error);

/* Reads a number by its path, such as "creatures[3].health". A double holds every field exactly. */
bool sim_read(const World *world, const char *path, double *value, SimError *error);

#ifdef __cplusplus
}
#endif

#endif
