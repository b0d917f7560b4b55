/*
 * Threads that lend a hand with one short job after another. Unlike a Pool's, they last between
 * jobs, and the caller works too: so a job never waits for a thread that has yet to be given a
 * processor.
 */
#pragma once

typedef struct Crew Crew;

/* With as many of these as can be started, which may be none. */
Crew *crew_new(int helpers);
void crew_free(Crew *crew);

/*
 * Calls `work` here, and on up to `helpers` threads that come before it has returned. So each call
 * must go on taking parts of the job until none is left. Returns when they all have.
 */
void crew_run(Crew *crew, int helpers, void (*work)(void *context), void *context);
