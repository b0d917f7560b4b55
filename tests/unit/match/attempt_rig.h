/* One player's attempt, in the tests' own home. */
#pragma once

#include "tests/unit/home.h"

#include "match/attempt.h"

static Attempt attempt;
static Profile profile;

static inline void begin(RunPlan plan)
{
    profile = (Profile){0};
    attempt_begin(&attempt, (Owner){.store = &store, .profile = &profile, .name = ""}, &plan);
    match_sit(attempt.match, HOST, (InputSource){0});
}

static inline const Ending *finish(void)
{
    while (match_grant(attempt.match))
        continue;
    attempt_record(&attempt);
    return &attempt.ending;
}

static inline void resume_newest(void)
{
    Suspended files;
    Autosave autosave;

    assert_true(suspended_find(&store, 0, &files));

    Run *run = autosave_resume(&autosave, &store, &files);

    begin((RunPlan){.run = run, .resumed = &autosave});
    while (match_halt(attempt.match) == HALT_RESUMING)
        match_advance(attempt.match, 0);
}
