/* Made-up play: by turns the bot's, a restless player's and a still one's. */
#pragma once

#include "lab/fuzz/brief.h"

typedef enum { FEET_BOT, FEET_WILD, FEET_STILL } Feet;
typedef enum { TRIGGER_BOT, TRIGGER_HELD, TRIGGER_TAPPED, TRIGGER_LEFT, TRIGGERS } Trigger;

/* All zero is ready for tick 0. */
typedef struct {
    int32_t until; /* the tick where this spell ends */
    Feet feet;
    Trigger trigger;
    bool tracks; /* the aim is the bot's, and not one point */
    SimInput held;
} Hands;

/* What the player holds for the coming tick. Without edits, they try harder to stay alive. */
SimInput hands_input(Hands *hands, Brief *brief, const World *world, int player);

/* Whether they make a command before it, as a player can, and which. */
bool hands_command(Brief *brief, const World *world, Edit *edit);

/* A point so far from another, in whole units. */
Vec2 hands_point_near(Dice *dice, Vec2 from, int least, int most);
