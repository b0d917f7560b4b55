/* When a kiosk warns its player, and when it drops them. */
#include "ui/kiosk_limits.h"

#include "base/signals.h"

enum { SECOND_US = 1000000, WARNING_S = 30 };

static int64_t limit_us(const KioskLimits *limits, Option option)
{
    return (int64_t)limits->app->settings.options[option] * SECOND_US;
}

static int64_t idle_end(const KioskLimits *limits)
{
    return limits->touched_at + limit_us(limits, OPTION_KIOSK_IDLE);
}

static int64_t end_of(const KioskLimits *limits)
{
    return clock_sooner(idle_end(limits),
                        limits->started_at + limit_us(limits, OPTION_KIOSK_SESSION));
}

static bool ends_idle(const KioskLimits *limits)
{
    return end_of(limits) == idle_end(limits);
}

KioskLimits kiosk_limits_begin(App *app)
{
    KioskLimits limits = {.app = app, .started_at = clock_now()};

    kiosk_limits_touch(&limits);
    return limits;
}

void kiosk_limits_touch(KioskLimits *limits)
{
    limits->touched_at = clock_now();
    if (limits->app->kiosk)
        signals_hang_up_at(end_of(limits));
}

/* A limit that is shorter than the warning comes with none. */
int64_t kiosk_limits_warning_due(const KioskLimits *limits)
{
    const int64_t notice_us = (int64_t)WARNING_S * SECOND_US;
    const Option limit = ends_idle(limits) ? OPTION_KIOSK_IDLE : OPTION_KIOSK_SESSION;

    if (!limits->app->kiosk || limits->warned_of == end_of(limits) ||
        limit_us(limits, limit) <= notice_us)
        return CLOCK_NEVER;
    return end_of(limits) - notice_us;
}

bool kiosk_limits_warn(KioskLimits *limits)
{
    const int64_t due = kiosk_limits_warning_due(limits), now = clock_now();

    if (due == CLOCK_NEVER || now < due)
        return false;
    app_notify(limits->app, "%s be disconnected in %d seconds.",
               ends_idle(limits) ? "Press a key, or you will" : "Your time is nearly up. You will",
               (int)((end_of(limits) - now + SECOND_US / 2) / SECOND_US));
    limits->warned_of = end_of(limits);
    return true;
}

const char *kiosk_limits_farewell(const KioskLimits *limits)
{
    if (!limits->app->kiosk || clock_now() < end_of(limits))
        return NULL;
    return ends_idle(limits) ? "you were idle for too long" : "your time on this server is up";
}
