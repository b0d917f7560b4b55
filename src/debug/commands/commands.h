/*
 * The commands whose code is in another file than their record, and the little that files of
 * commands share. Each folder here holds one or more of the manual's groups.
 */
#pragma once

#include "debug/call.h"

/* runs/: Runs */
bool cmd_save(Call *call);

/* time/: Moving in time, and Stopping */
bool cmd_continue(Call *call);
bool cmd_until(Call *call);
bool cmd_reverse_continue(Call *call);

/* looking/: Looking at the world, and at the last tick */
bool cmd_events(Call *call);
bool cmd_draws(Call *call);
bool cmd_phases(Call *call);
bool cmd_expected(Call *call);

/* Events of many ticks, a row for each. There may be millions, so the columns have set widths. */
typedef struct {
    int tick_width;
    size_t count;
} EventRows;

/* Begins the data's "events", for ticks up to `last`; and says a row, after the headings. */
EventRows event_rows_begin(Call *call, int32_t last);
void event_rows_say(Call *call, EventRows *rows, int32_t tick, const char *event, const char *phase,
                    const char *what);

/* history/: Looking across ticks */
bool cmd_why(Call *call);
bool cmd_life(Call *call);
bool cmd_plot(Call *call);
bool cmd_csv(Call *call);
bool cmd_verify(Call *call);

/* What `life` does, for an expression that should be a slot. */
bool life_show(Call *call, const Expr *expr);

/* changes/: Gates, Edits and Input */
bool cmd_inputs(Call *call);
bool cmd_edits(Call *call);

/* "keys W LMB, aim 512 300", with the walk between them if there is one. */
Phrase input_phrase(const SimInput *input);

/* branches/: Branches */
bool cmd_compare(Call *call);

/* Fails if another branch would pass a limit. */
bool has_room_for_branch(Call *call);

/* Takes the name of a branch that there is. */
bool args_branch(Call *call, int *index);

/* scripts/: Variables and blocks, and Scripts and the prompt */
bool cmd_define(Call *call);
bool cmd_printf(Call *call);
