/* A job has so many places, which are withdrawn once the caller finds nothing more to do. */
#include "search/crew.h"

#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/memory.h"

enum { STACK_BYTES = 8 << 20 }; /* some systems give a thread too little for an expression */

struct Crew {
    pthread_mutex_t lock;
    pthread_cond_t has_place, is_idle;
    int places, busy;
    bool dismissed;
    void (*work)(void *context);
    void *context;

    int count;
    pthread_t threads[];
};

static void *help(void *context)
{
    Crew *crew = context;

    pthread_mutex_lock(&crew->lock);
    while (!crew->dismissed) {
        if (crew->places == 0) {
            pthread_cond_wait(&crew->has_place, &crew->lock);
            continue;
        }
        crew->places--;
        crew->busy++;
        pthread_mutex_unlock(&crew->lock);
        crew->work(crew->context);
        pthread_mutex_lock(&crew->lock);
        crew->places = 0;
        if (--crew->busy == 0)
            pthread_cond_signal(&crew->is_idle);
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

Crew *crew_new(int helpers)
{
    Crew *crew = memory_zeroed(sizeof *crew + (size_t)helpers * sizeof(pthread_t));
    pthread_attr_t attributes;
    sigset_t all, usual;

    pthread_mutex_init(&crew->lock, NULL);
    pthread_cond_init(&crew->has_place, NULL);
    pthread_cond_init(&crew->is_idle, NULL);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigfillset(&all); /* signals are the caller's */
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    while (crew->count < helpers &&
           pthread_create(&crew->threads[crew->count], &attributes, help, crew) == 0)
        crew->count++;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    pthread_attr_destroy(&attributes);
    return crew;
}

void crew_free(Crew *crew)
{
    pthread_mutex_lock(&crew->lock);
    crew->dismissed = true;
    pthread_cond_broadcast(&crew->has_place);
    pthread_mutex_unlock(&crew->lock);
    while (crew->count > 0)
        pthread_join(crew->threads[--crew->count], NULL);
    pthread_cond_destroy(&crew->is_idle);
    pthread_cond_destroy(&crew->has_place);
    pthread_mutex_destroy(&crew->lock);
    free(crew);
}

void crew_run(Crew *crew, int helpers, void (*work)(void *context), void *context)
{
    pthread_mutex_lock(&crew->lock);
    crew->work = work;
    crew->context = context;
    crew->places = helpers < crew->count ? helpers : crew->count;
    for (int i = 0; i < crew->places; i++)
        pthread_cond_signal(&crew->has_place);
    pthread_mutex_unlock(&crew->lock);

    work(context);

    pthread_mutex_lock(&crew->lock);
    crew->places = 0;
    while (crew->busy > 0)
        pthread_cond_wait(&crew->is_idle, &crew->lock);
    pthread_mutex_unlock(&crew->lock);
}
