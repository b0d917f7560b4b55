/* One thread, little memory and a small effort, since a kiosk's visitors share a machine. */
#include "screens/results/lookahead.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

#include "run/branches.h"
#include "run/setup.h"
#include "search/referee.h"

enum { GHOST_EFFORT = EFFORT_UNIT, MOST_SECONDS = 10 };

struct Lookahead {
    pthread_t thread;
    Run *run; /* the thread's */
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

static void *search(void *context)
{
    Lookahead *lookahead = context;
    const Means means = {.effort = lookahead->rescues ? RESCUE_EFFORT : GHOST_EFFORT,
                         .threads = 1,
                         .frugal = true,
                         .prompt = true,
                         .report = is_wanted,
                         .context = lookahead};

    if (lookahead->rescues)
        search_rescue(lookahead->run, &means, &lookahead->rescue, NULL);
    else
        search_solve(lookahead->run, &(Goal){0}, &means, &lookahead->solution, NULL);
    run_free(lookahead->run);
    lookahead->done = true;
    return NULL;
}

/* The same quest, as a race would begin it. */
static Run *open_afresh(const Run *run)
{
    Timeline setup = setup_copy(run_timeline(run));
    Run *fresh = setup_end(&setup) ? setup_open(&setup, KEYFRAME_BYTES_PLAY)
                                   : run_new(&run_timeline(run)->settings, KEYFRAME_BYTES_PLAY);

    timeline_free(&setup);
    return fresh;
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
    lookahead->run =
        died ? run_open_branch(run, run_branch(run), KEYFRAME_BYTES_PLAY) : open_afresh(run);
    sigfillset(&all); /* signals are the loop's */
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    if (pthread_create(&lookahead->thread, NULL, search, lookahead) != 0) {
        run_free(lookahead->run);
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
