/* How dangerous the places are that the bot could walk to. */
#pragma once

#include "sim/world.h"

/* A multiple of four, and in arrays, so that compilers work on several places at once. */
enum { OUTLOOK_PLACES = 20 };

#define CREATURE_SCALE 70.0f /* for closeness() */

typedef struct Outlook {
    float x[OUTLOOK_PLACES], y[OUTLOOK_PLACES];
    float seconds[OUTLOOK_PLACES]; /* until it would be there */
    float danger[OUTLOOK_PLACES];
} Outlook;

static inline void outlook_set(Outlook *outlook, int place, Vec2 pos, float seconds)
{
    outlook->x[place] = pos.x;
    outlook->y[place] = pos.y;
    outlook->seconds[place] = seconds;
}

/* Adds the danger from each creature, if it heads straight there, and from each hostile shot. */
void outlook_add_dangers(Outlook *outlook, const World *world);

/* The creatures' part of that. */
void outlook_add_creatures(Outlook *outlook, const World *world);

static inline bool is_alive(const Creature *creature)
{
    return creature->death_timer == ALIVE && creature->health > 0.0f;
}

/* 1 at no distance, a quarter at `scale`, and soon next to nothing. */
static inline float closeness(float distance, float scale)
{
    const float falloff = 1.0f + distance * distance / (scale * scale);

    return 1.0f / (falloff * falloff);
}
