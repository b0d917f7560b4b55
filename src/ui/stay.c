/* When a kiosk warns its player, and when it drops them. */
#include "ui/stay.h"

#include "term/signals.h"

enum { SECOND_US = 1000000, WARNING_S = 30 };

static int64_t limit_us(const Stay *stay, Option option)
{
    return (int64_t)stay->app->settings.options[option] * SECOND_US;
}

static int64_t idle_end(const Stay *stay)
{
    return stay->touched_at + limit_us(stay, OPTION_KIOSK_IDLE);
}

static int64_t end_of(const Stay *stay)
{
    return clock_sooner(idle_end(stay), stay->started_at + limit_us(stay, OPTION_KIOSK_SESSION));
}

static bool ends_idle(const Stay *stay)
{
    return end_of(stay) == idle_end(stay);
}

Stay stay_begin(App *app)
{
    Stay stay = {.app = app, .started_at = clock_now()};

    stay_touch(&stay);
    return stay;
}

void stay_touch(Stay *stay)
{
    stay->touched_at = clock_now();
    if (stay->app->kiosk)
        signals_hang_up_at(end_of(stay));
}

/* A limit that is shorter than the warning comes with none. */
int64_t stay_warning_due(const Stay *stay)
{
    const int64_t notice_us = (int64_t)WARNING_S * SECOND_US;
    const Option limit = ends_idle(stay) ? OPTION_KIOSK_IDLE : OPTION_KIOSK_SESSION;

    if (!stay->app->kiosk || stay->warned_of == end_of(stay) || limit_us(stay, limit) <= notice_us)
        return CLOCK_NEVER;
    return end_of(stay) - notice_us;
}

bool stay_warn(Stay *stay)
{
    const int64_t due = stay_warning_due(stay), now = clock_now();

    if (due == CLOCK_NEVER || now < due)
        return false;
    app_notify(stay->app, "%s be disconnected in %d seconds.",
               ends_idle(stay) ? "Press a key, or you will" : "Your time is nearly up. You will",
               (int)((end_of(stay) - now + SECOND_US / 2) / SECOND_US));
    stay->warned_of = end_of(stay);
    return true;
}

const char *stay_farewell(const Stay *stay)
{
    if (!stay->app->kiosk || clock_now() < end_of(stay))
        return NULL;
    return ends_idle(stay) ? "you were idle for too long" : "your time on this server is up";
}
