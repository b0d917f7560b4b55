/*
 * Kinds of event, and conditions on one event or one draw, as after `break on ... if` and `where`.
 */
#pragma once

#include "debug/call.h"

/* Takes the name of a kind of event, and adds its bit to `*kinds`. */
bool args_event_kind(Call *call, uint32_t *kinds);

/* Whether a word is meant for that: one that `break on` takes, or a slip from a kind's name. */
bool is_like_an_event(const char *word);

/* Each takes an expression in which the members of an event, or of a draw, can be named alone. */
Expr *args_event_condition(Call *call);
Expr *args_draw_condition(Call *call);

/* Each is given the world of the tick that shows it. A NULL condition always holds. */
bool event_meets(Call *call, const Expr *condition, World *world, const Event *event, bool *holds);
bool draw_meets(Call *call, const Expr *condition, const World *world, const Draw *draw,
                bool *holds);

/* The names that a draw's condition has. The last is all zero. */
extern const ExprLocal draw_locals[];
