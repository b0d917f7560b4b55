/* One go at the game: how its run begins, and what is saved when that ends or is cut short. */
#pragma once

#include "play/live_run.h"
#include "screens/screens.h"

typedef struct {
    PlayRequest request;
    LiveRun live;
    Path resumed; /* the suspended run to discard once this one is safe; or empty */
    Ending ending;
    bool catching_up; /* a resumed run is being played back to where it stopped */
    bool recorded;    /* `ending` is of the run as it stands */
    bool dropped;     /* the player has given it up, so it is not kept for later */
} Attempt;

void attempt_begin(Attempt *attempt, const App *app, const PlayRequest *request,
                   const Viewport *view);

/* Retires the run and begins another like it, or the next quest. */
void attempt_again(Attempt *attempt, App *app, bool next_quest);

/* For a run that is over. It is recorded only once. */
void attempt_record_ending(Attempt *attempt, App *app);

/* Saves the run as finished or as suspended, writes any --record, and hands the run over. */
Run *attempt_retire(Attempt *attempt, App *app);
