/* From days to seeds, and back. */
#include "store/daily.h"

#include <time.h>

/* Their product is 1, modulo 2^32. Every release must give a day the same seed. */
#define DAY_TO_SEED UINT32_C(2654435761)
#define SEED_TO_DAY UINT32_C(244002641)

enum { DAYS_RECOGNISED = 366 };

int32_t daily_today(void)
{
    return (int32_t)(time(NULL) / SECONDS_PER_DAY);
}

SimSettings daily_settings(int32_t day)
{
    SimSettings settings = sim_default_settings(SIM_SURVIVAL);

    settings.seed = (uint32_t)day * DAY_TO_SEED;
    return settings;
}

int32_t daily_day_of(const SimSettings *settings, int32_t today)
{
    const uint32_t day = settings->seed * SEED_TO_DAY, age = (uint32_t)today - day;
    const SimSettings daily = daily_settings(today);
    const bool alike = settings->mode == daily.mode && settings->players == daily.players &&
                       settings->hardcore == daily.hardcore && settings->retries == daily.retries &&
                       settings->unlocked == daily.unlocked &&
                       settings->unlocked_hardcore == daily.unlocked_hardcore;

    return alike && age < DAYS_RECOGNISED ? (int32_t)day : 0;
}

bool daily_is_open(int32_t day, int32_t today)
{
    return today - day <= 1;
}

Phrase daily_date(int32_t day)
{
    const time_t midnight = (time_t)day * SECONDS_PER_DAY;
    struct tm date;
    Phrase words = {""};

    if (gmtime_r(&midnight, &date))
        strftime(words.text, sizeof words.text, "%Y-%m-%d", &date);
    return words;
}
