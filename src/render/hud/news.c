/* The foot of the HUD: sounds as captions, and the event log. */
#include "render/hud/panel.h"

#include "render/things.h"
#include "sim/array.h"

enum { CAPTION_MS = 600, FRESH_MS = 4000, MOST_CAPTIONS = 3 };

static const struct {
    SoundId sound;
    const char *text;
} captions[] = {
#include "data/captions.rows"
};

/* Set into the rule above the log. */
static void draw_captions(Panel *panel)
{
    const Rect room = panel->room;
    int right = room.x + room.width, shown = 0;

    for (int i = 0; i < COUNT_OF(captions) && shown < MOST_CAPTIONS; i++) {
        const int width = grid_text_width(captions[i].text) + 3;

        if (panel->scene->now_ms - panel->scene->heard_ms[captions[i].sound] >= CAPTION_MS ||
            right - width < room.x + 4)
            continue;
        right -= width;
        grid_text(panel->grid, right, room.y - 1, width, look_style(panel->grid, LOOK_DIM), " *%s*",
                  captions[i].text);
        shown++;
    }
}

static const char *culprit(Cause cause)
{
    static const char *const biters[CREATURE_TYPES] = {"zombies", "lizards",      "aliens",
                                                       "spiders", "crab spiders", "troopers"};

    switch ((CauseKind)cause.kind) {
    case CAUSE_BITE:
        return cause.id >= 0 && cause.id < CREATURE_TYPES ? biters[cause.id] : "the horde";
    case CAUSE_PROJECTILE:
        return weapon_spec(cause.id)->title;
    case CAUSE_PERK:
        return perk_spec(cause.id)->title;
    default:
        return "meddling";
    }
}

static Look describe(const Event *event, char text[PANEL_LINE])
{
    char name[BONUS_NAME_SIZE];

    switch ((EventKind)event->kind) {
    case EVENT_HURT:
        snprintf(text, PANEL_LINE, "Lost %d to %s", whole(ceilf(event->amount)),
                 culprit(event->cause));
        return LOOK_BAD;
    case EVENT_DEATH:
        snprintf(text, PANEL_LINE, "Killed by %s", culprit(event->cause));
        return LOOK_TITLE;
    case EVENT_PICKUP:
        bonus_name(event->id, whole(event->amount), name);
        snprintf(text, PANEL_LINE, "+ %s", name);
        return LOOK_GOOD;
    case EVENT_LEVEL:
        snprintf(text, PANEL_LINE, "Level %d", event->id);
        return LOOK_ACCENT;
    case EVENT_PERK:
        snprintf(text, PANEL_LINE, "Perk: %s", perk_spec(event->id)->title);
        return LOOK_INFO;
    default:
        snprintf(text, PANEL_LINE, "A new wave arrives");
        return LOOK_ACCENT;
    }
}

static bool is_personal(const Event *event)
{
    return event->kind == EVENT_HURT || event->kind == EVENT_DEATH || event->kind == EVENT_PICKUP;
}

void news_draw(Panel *panel)
{
    const News *news;

    if (panel->room.height < 2 + panel->roomy)
        return;
    panel_heading(panel, "Log");
    draw_captions(panel);
    for (int back = 0; panel->room.height > 0 && (news = scene_news(panel->scene, back)); back++) {
        const bool whose = panel->world->settings.players > 1 && is_personal(&news->event);
        char text[PANEL_LINE];
        const Look look = describe(&news->event, text);

        panel_pair(panel, panel->scene->now_ms - news->born_ms < FRESH_MS ? look : LOOK_DIM, text,
                   LOOK_DIM, "%s",
                   !whose               ? ""
                   : news->event.player ? "P2"
                                        : "P1");
    }
}
