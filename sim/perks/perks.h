/* Offering, applying and running perks. Most act elsewhere, through has_perk(). */
#pragma once

#include "sim/world.h"

/* The phase that rolls the offer, if the menu was asked for and a perk may be chosen. */
void perks_open_menu(World *world);

/* Spends a level-up on an entry of the offer, from 1. Does nothing if that isn't allowed now. */
void perks_pick(World *world, int32_t entry);

void perk_apply(World *world, PerkId perk);

/* The phase for perks that act on every tick, and for the players' bonus timers. */
void perks_update(World *world);
