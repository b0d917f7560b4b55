/* What is sent to the helper, and what is made of its reports. */
#include "devices/devices.h"

#include <stdlib.h>
#include <string.h>

enum { TICK_US = 1000000 / TICKS_PER_SECOND, SILENCE_US = 1000000 };

static bool is_ssh_login(void)
{
    static const char *const signs[] = {"SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY", NULL};

    for (const char *const *sign = signs; *sign; sign++) {
        const char *value = getenv(*sign);

        if (value && *value)
            return true;
    }
    return false;
}

static void send_order(Devices *devices, int64_t due, Volumes volumes, const Heard *heard)
{
    SpeakerOrder *order = &devices->last_order;

    order->due = due;
    order->volumes = volumes;
    order->heard = *heard;
    helper_order(&devices->helper, order);
}

void devices_open(Devices *devices, Volumes volumes)
{
    if (is_ssh_login())
        return;
    devices->speaker = helper_start(&devices->helper) ? SPEAKER_OPENING : SPEAKER_NO_HELPER;
    send_order(devices, clock_now(), volumes, &(Heard){.rate = 1.0f});
}

void devices_close(Devices *devices)
{
    helper_stop(&devices->helper);
}

static bool has_pad(const Devices *devices)
{
    return devices->pads[0].present || devices->pads[1].present;
}

void devices_await(const Devices *devices, Wait *wait)
{
    helper_await(&devices->helper, wait);
    if (has_pad(devices))
        wait_until(wait, devices->reported_at + SILENCE_US);
}

static void blip(Devices *devices, Volumes volumes)
{
    const Heard *last = &devices->last_order.heard;
    const Heard heard = {last->tick, last->tune, last->rate,
                         .volume[SOUND_BUTTON_CLICK] = UINT8_MAX};

    send_order(devices, clock_now(), volumes, &heard);
}

/* At 30 frames a second ticks come in pairs, and a gun would limp unless the second waited. */
void devices_play(Devices *devices, const Audible *audible, Volumes volumes)
{
    const int ticks = ear_follow(&devices->ear, audible);
    const int64_t now = clock_now();

    if (memcmp(&volumes, &devices->last_order.volumes, sizeof volumes) != 0)
        blip(devices, volumes);
    for (int i = 0; i < ticks && devices->speaker == SPEAKER_OPEN; i++) {
        const Heard heard =
            hearing_of(run_now(audible->run), devices->ear.tick - ticks + 1 + i, audible->seat);

        send_order(devices, now + (i ? TICK_US * i / (ticks - 1) : 0), volumes, &heard);
    }
}

const char *devices_why_silent(const Devices *devices)
{
    static const char *const reasons[SPEAKER_OPEN + 1] = {
        [SPEAKER_ELSEWHERE] = "There is no sound over SSH, except through crimson connect.",
        [SPEAKER_NO_HELPER] = "There is no sound: crimson-sdl is not installed, or has ended.",
        [SPEAKER_NO_DEVICE] = "There is no sound: no audio device could be opened.",
    };

    return reasons[devices->speaker];
}

static Vec2 pushed(Vec2 first, Vec2 second)
{
    return vec_length(first) > 0.0f ? first : second;
}

static void read_pads(Devices *devices, const PadState states[PADS], bool heeded, int dead_zone)
{
    const Sticks *one = &devices->pads[0].sticks, *two = &devices->pads[1].sticks;

    for (int i = 0; i < PADS; i++)
        pad_read(&devices->pads[i], heeded ? &states[i] : &(PadState){.present = states[i].present},
                 dead_zone, clock_now());
    devices->either = (Sticks){pushed(one->move, two->move), pushed(one->aim, two->aim)};
    devices->reported_at = clock_now();
}

/* Returns whether anything was. What was pressed while the game was suspended is not. */
static bool read_report(Devices *devices, bool heeded, int dead_zone)
{
    DeviceReport report;

    if (helper_next_report(&devices->helper, &report)) {
        devices->speaker = report.has_speaker ? SPEAKER_OPEN : SPEAKER_NO_DEVICE;
        read_pads(devices, report.pads, heeded && clock_now() < report.at + SILENCE_US, dead_zone);
        return true;
    }
    if (!devices->helper.pid && devices->speaker != SPEAKER_ELSEWHERE)
        devices->speaker = SPEAKER_NO_HELPER;
    if (!has_pad(devices) ||
        (devices->helper.pid && clock_now() < devices->reported_at + SILENCE_US))
        return false;
    read_pads(devices, (PadState[PADS]){0}, false, dead_zone);
    return true;
}

bool devices_next_event(Devices *devices, bool heeded, int dead_zone, TermEvent *event)
{
    do {
        for (int i = 0; i < PADS; i++) {
            if (pad_next_event(&devices->pads[i], i, event))
                return true;
        }
    } while (read_report(devices, heeded, dead_zone));
    return false;
}

const Sticks *devices_sticks(const Devices *devices, int player, int players)
{
    return players == 1 ? &devices->either : &devices->pads[player].sticks;
}
