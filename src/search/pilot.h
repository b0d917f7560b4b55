/* Playing a leg's orders, tick by tick. The same game and orders always get the same inputs. */
#pragma once

#include "run/timeline.h"
#include "search/game.h"

/* Set the first three, and leave the rest zero. */
typedef struct {
    Game *game;
    const Leg *leg;
    Timeline *record; /* takes the inputs and edits; or NULL */

    int32_t ticks; /* played so far */
    struct Hand {
        Firepower gun;
        int32_t weapon; /* which that describes: negative under Fire Bullets */
        int target;
    } hands[SIM_MAX_PLAYERS];
} Pilot;

/* Plays the next tick; or returns false, if the perk menu has nothing worth picking. */
bool pilot_step(Pilot *pilot);
