/*
 * What a result screen offers of a search: its line of news, its menu items, and where they lead.
 */
#pragma once

#include "screens/results/lookahead.h"
#include "screens/screens.h"
#include "ui/menu.h"

/* All zero offers nothing. */
typedef struct {
    Lookahead *lookahead;
    const DialogRequest *request;
    bool has_answer;
} Offers;

/* Starts the search, and adds items that are dim until it has found something. */
void offers_open(Offers *offers, const DialogRequest *request, Menu *menu);
void offers_close(Offers *offers);

/* For the Screen's own. Neither waits for the search. */
void offers_await(const Offers *offers, Wait *wait);
bool offers_serve(Offers *offers, Menu *menu);

/* Returns whether the item that was chosen is one of these. */
bool offers_choose(const Offers *offers, App *app, int item);

/* Takes a row off the top of `area`, if there is a search. */
void offers_draw(const Offers *offers, Grid *grid, Rect *area);
