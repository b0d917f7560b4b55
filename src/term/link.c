/* A model of the queue between here and the screen. */
#include "term/link.h"

#include "base/clamp.h"
#include "render/grid.h"

enum {
    ALLOWED_WAIT_US = 20000,
    SLOW_FRAME_US = 60000, /* frames that take this long come too seldom to waste on decoration */
    HICCUP_US = 300000,    /* the most that one frame counts for */
    SLOW_FOR_US = 8000000,
    MAX_SLOW_FOR_US = 16 * SLOW_FOR_US,
    FIRST_REPLY_US = 1000000, /* after which the terminal is taken to be one that never answers */
    FENCE_US = 500000,
    ASSUMED_BYTES_PER_SECOND = 16000, /* until it has been measured */
    TELLING_BYTES = 400, /* a frame this large that takes this long was held up by its size */
    TELLING_US = 20000,
    TRIAL_BYTES = 4000, /* a first frame this large is enough to measure the link by */
    HANDLING_US = 1000, /* the least that any frame is taken to take */
};

/* The bytes a second, for each cell, that each step of thrift needs. The last is for any slower. */
static const double speed_for_thrift[THRIFT_MOST] = {40, 28, 19, 12};

#define MEMORY 0.875 /* the weight that each reply leaves to those before it */

static int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static unsigned owed(const Link *link)
{
    return link->sent - link->answered;
}

bool link_awaits_reply(const Link *link)
{
    return link->answered_at && owed(link);
}

static int64_t time_to_carry(const Link *link, size_t bytes)
{
    const double per_byte =
        link->measured ? link->busy_us / link->bytes : 1e6 / ASSUMED_BYTES_PER_SECOND;

    return (int64_t)((double)bytes * per_byte);
}

/* When the oldest unanswered frame should have been through. A large one explains a silence. */
static int64_t waiting_since(const Link *link)
{
    const unsigned oldest = link->answered % LINK_FRAMES;

    return later(link->frames[oldest].sent_at, link->answered_at) +
           time_to_carry(link, link->frames[oldest].bytes);
}

int64_t link_backlog(const Link *link, int64_t now)
{
    int64_t reply_at = link->answered_at;

    if (!owed(link) || (!link->answered_at && now - link->frames[0].sent_at > FIRST_REPLY_US))
        return 0;
    for (unsigned i = link->answered; i != link->sent; i++) {
        const int64_t earliest = link->frames[i % LINK_FRAMES].sent_at + link->round_trip;

        reply_at =
            later(reply_at, earliest) + time_to_carry(link, link->frames[i % LINK_FRAMES].bytes);
        /* A late reply shows the model wrong: expect it to be as late again. */
        if (i == link->answered && link->answered_at && reply_at < now)
            reply_at = now + (now - reply_at) + link->round_trip / 2;
    }
    return later(reply_at - now - link->round_trip, 0);
}

/* Putting anything back costs a whole screen, so each time that fails, wait twice as long. */
static void hold_back(LinkHold *hold, int64_t now)
{
    if (now >= hold->until && hold->duration < MAX_SLOW_FOR_US)
        hold->duration = later(2 * hold->duration, SLOW_FOR_US);
    hold->until = now + hold->duration;
}

/* Frames come too seldom. Light goes a step at a time, and then the decoration. */
static void give_way(Link *link, int64_t now)
{
    const int thrift = link_thrift(link, now);

    if (thrift == THRIFT_MOST) {
        hold_back(&link->bare, now);
        return;
    }
    link->least_thrift = thrift + 1;
    link->usual_time /= 2;
    hold_back(&link->dim, now);
}

static void learn_speed(Link *link, size_t bytes, int64_t took, int64_t now)
{
    link->bytes = link->bytes * MEMORY + (double)bytes;
    link->busy_us = link->busy_us * MEMORY + (double)took;
    link->usual_time += ((took < HICCUP_US ? took : HICCUP_US) - link->usual_time) / 8;
    if (link->usual_time > SLOW_FRAME_US)
        give_way(link, now);
}

static int thrift_for(const Link *link, double speed)
{
    const double cells = link->cells > 0 ? link->cells : MIN_COLUMNS * MIN_ROWS;
    int thrift = 0;

    while (thrift < THRIFT_MOST && speed < cells * speed_for_thrift[thrift])
        thrift++;
    return thrift;
}

/*
 * A frame that is large enough to time proves that the link is at least so fast. A slow one
 * suggests that it is no faster, and it may have met a hiccup. Light comes back only with speed to
 * spare.
 */
static void learn_capacity(Link *link, size_t bytes, int64_t took, int64_t took_with_queue)
{
    const double proved = 1e6 * (double)bytes / (double)(took_with_queue + HANDLING_US);

    if (bytes < TELLING_BYTES)
        return;
    if (proved > link->capacity)
        link->capacity = proved;
    else if (took >= TELLING_US)
        link->capacity += (1e6 * (double)bytes / (double)took - link->capacity) / 4;
    link->measured = true;
    link->thrift = clamp(link->thrift, thrift_for(link, link->capacity),
                         thrift_for(link, link->capacity * 0.75));
}

/* The frame that will measure the link. */
static bool is_trial(const Link *link, size_t bytes)
{
    return !link->measured && bytes >= TRIAL_BYTES;
}

/* Nothing follows such a frame until it is through, since what follows may need to be unlit. */
static bool awaits_trial(const Link *link)
{
    return link_awaits_reply(link) &&
           is_trial(link, link->frames[(link->sent - 1) % LINK_FRAMES].bytes);
}

bool link_send(Link *link, size_t bytes, int64_t now)
{
    if (owed(link) == LINK_FRAMES)
        return false;
    link->frames[link->sent % LINK_FRAMES].sent_at = now;
    link->frames[link->sent++ % LINK_FRAMES].bytes = bytes;
    return true;
}

void link_answer(Link *link, int64_t now)
{
    if (!owed(link))
        return;

    const bool stalled = now - waiting_since(link) >= LINK_STALL_US;
    const int64_t sent_at = link->frames[link->answered % LINK_FRAMES].sent_at;
    const size_t bytes = link->frames[link->answered++ % LINK_FRAMES].bytes;

    if (!link->answered_at || now - sent_at < link->round_trip)
        link->round_trip = now - sent_at;
    /*
     * The first reply shows only the delay, and one that ends a stall shows only the stall; but a
     * first screen that is late may just be on a link slower than was assumed.
     */
    if (link->answered_at && (!stalled || is_trial(link, bytes))) {
        const int64_t took = now - later(sent_at + link->round_trip, link->answered_at);

        learn_speed(link, bytes, took, now);
        learn_capacity(link, bytes, took, now - sent_at - link->round_trip);
    }
    link->answered_at = now;
}

LinkState link_state(const Link *link, int64_t now)
{
    if (link_awaits_reply(link) && now - waiting_since(link) >= LINK_STALL_US)
        return LINK_STALLED;
    if (link_backlog(link, now) > ALLOWED_WAIT_US || awaits_trial(link) ||
        (link->answered_at && owed(link) == LINK_FRAMES))
        return LINK_BUSY;
    return now < link->bare.until ? LINK_SLOW : LINK_CLEAR;
}

int link_thrift(const Link *link, int64_t now)
{
    if (now < link->bare.until)
        return THRIFT_MOST;
    if (now < link->dim.until && link->least_thrift > link->thrift)
        return link->least_thrift;
    if (link->measured)
        return link->thrift;
    /* The first screen is sent cheaply. A terminal that never answers will never be measured. */
    return link->answered_at || now - link->frames[0].sent_at <= FIRST_REPLY_US ? THRIFT_MOST - 1
                                                                                : 0;
}

int64_t link_fence_due(const Link *link)
{
    if (!link_awaits_reply(link))
        return -1;
    return later(waiting_since(link) + link->round_trip + FENCE_US,
                 link->fenced_at + LINK_STALL_US);
}

void link_send_fence(Link *link, int64_t now)
{
    link->fenced = link->sent;
    link->fenced_at = now;
}

void link_answer_fence(Link *link, int64_t now)
{
    if (link->fenced - link->answered <= owed(link) && link->fenced != link->answered) {
        link->answered = link->fenced;
        link->answered_at = now;
    }
}
