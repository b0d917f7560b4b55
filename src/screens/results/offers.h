/* What a result screen offers of a search: its line of news, its menu items, and where they lead.
 */
#pragma once

#include "screens/results/lookahead.h"
#include "screens/screens.h"
#include "ui/menu.h"

/* All zero offers nothing. */
typedef struct {
    Lookahead *lookahead;
    const DialogRequest *request;
} Offers;

/* Starts the search, and adds items that are dim until it has found something. */
void offers_open(Offers *offers, const DialogRequest *request, Menu *menu);
void offers_close(Offers *offers);

/* For Screen.update. It asks for another frame in good time, and never waits. */
void offers_update(const Offers *offers, App *app, Menu *menu);

/* Returns whether the item that was chosen is one of these. */
bool offers_choose(const Offers *offers, App *app, int item);

/* Takes a row off the top of `area`, if there is a search. */
void offers_draw(const Offers *offers, Grid *grid, Rect *area);
