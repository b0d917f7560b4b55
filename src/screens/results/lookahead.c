/* One thread, little memory and a small effort, since a kiosk's visitors share a machine. */
#include "screens/results/lookahead.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

#include "search/referee.h"

enum { GHOST_EFFORT = EFFORT_UNIT, MOST_SECONDS = 10 };

struct Lookahead {
    pthread_t thread;
    Timeline timeline; /* the thread's */
    bool rescues;
    atomic_bool done, unwanted;

    Rescue rescue; /* these two are the thread's until it is done */
    Solution solution;
};

static bool is_wanted(void *context, const Standing *best)
{
    const Lookahead *lookahead = context;
    struct timespec spent;

    (void)best;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
    return !lookahead->unwanted && spent.tv_sec < MOST_SECONDS;
}

/* A long run takes a while to play through, so this too can be called off. */
static bool play_through(Lookahead *lookahead, Run *run)
{
    enum { STRIDE = 256 };

    run_seek(run, run_now(run), 1);
    run_seek(run, run_now(run), 0); /* which makes it keep keyframes */
    while (run_world(run)->tick + STRIDE < run_timeline(run)->length && !lookahead->unwanted)
        run_seek(run, run_now(run), run_world(run)->tick + STRIDE);
    return !lookahead->unwanted;
}

static void *search(void *context)
{
    Lookahead *lookahead = context;
    Run *run = run_open_headless(&lookahead->timeline, KEYFRAME_BYTES_PLAY);
    const Means means = {.effort = lookahead->rescues ? RESCUE_EFFORT : GHOST_EFFORT,
                         .threads = 1,
                         .frugal = true,
                         .report = is_wanted,
                         .context = lookahead};

    if (!lookahead->rescues)
        search_solve(run, &(Goal){0}, &means, &lookahead->solution, NULL);
    else if (play_through(lookahead, run))
        search_rescue(run, &means, &lookahead->rescue, NULL);
    run_free(run);
    lookahead->done = true;
    return NULL;
}

Lookahead *lookahead_start(const Run *run, bool wants_ghost)
{
    const World *world = run_world(run);
    const bool died = !anyone_lives(world), won = world->outcome == OUTCOME_QUEST_COMPLETED;

    if (!search_plays(world->settings.mode, NULL) || !(died || (won && wants_ghost)))
        return NULL;

    Lookahead *lookahead = memory_zeroed(sizeof *lookahead);
    sigset_t all, usual;

    lookahead->rescues = died;
    lookahead->timeline =
        died ? timeline_copy(run_timeline(run)) : (Timeline){.settings = world->settings};
    sigfillset(&all); /* signals are the loop's */
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    if (pthread_create(&lookahead->thread, NULL, search, lookahead) != 0) {
        timeline_free(&lookahead->timeline);
        free(lookahead);
        lookahead = NULL;
    }
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return lookahead;
}

void lookahead_free(Lookahead *lookahead)
{
    if (!lookahead)
        return;
    lookahead->unwanted = true;
    pthread_join(lookahead->thread, NULL);
    timeline_free(&lookahead->rescue.timeline);
    timeline_free(&lookahead->solution.timeline);
    free(lookahead);
}

bool lookahead_rescues(const Lookahead *lookahead)
{
    return lookahead->rescues;
}

bool lookahead_is_done(const Lookahead *lookahead)
{
    return lookahead->done;
}

const Rescue *lookahead_rescue(const Lookahead *lookahead)
{
    return lookahead->done && lookahead->rescue.found ? &lookahead->rescue : NULL;
}

const Solution *lookahead_solution(const Lookahead *lookahead)
{
    return lookahead->done && lookahead->solution.standing.found ? &lookahead->solution : NULL;
}
