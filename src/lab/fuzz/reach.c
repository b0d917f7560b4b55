/* Watching a run for the parts of the game that it uses. */
#include "lab/fuzz/reach.h"

#include "lab/catalog.h"

_Static_assert((int)TEMPLATE_IDS <= PART_IDS && (int)OUTCOME_TUTORIAL_DONE < PART_IDS,
               "every id fits");

static const char *const gates[PART_IDS] = {"console", "pause", "freeze"};
static const char *const variants[PART_IDS] = {"two_players", "hardcore", "short_frames",
                                               "long_frames"};

static const struct {
    const char *plural; /* or NULL, for the catalog's */
    NameSet set;
    const char *const *names; /* in place of a set */
} parts[PART_KINDS] = {
    [PART_MODE] = {"modes", .set = NAMES_MODE},
    [PART_QUEST] = {"quests", .set = NAMES_QUEST},
    [PART_WEAPON] = {.set = NAMES_WEAPON},
    [PART_PERK] = {.set = NAMES_PERK},
    [PART_BONUS] = {.set = NAMES_BONUS},
    [PART_TEMPLATE] = {.set = NAMES_TEMPLATE},
    [PART_GATE] = {"gates", .names = gates},
    [PART_VARIANT] = {"variants", .names = variants},
    [PART_OUTCOME] = {"outcomes", .set = NAMES_OUTCOME},
};

const char *part_plural(PartKind kind)
{
    return parts[kind].plural ? parts[kind].plural : catalog_plural(parts[kind].set);
}

NameSet part_names(PartKind kind)
{
    return parts[kind].set;
}

/* An arena is no part of the original, so no port need have one. */
const char *part_name(PartKind kind, int32_t id)
{
    if (parts[kind].names)
        return parts[kind].names[id];
    if (!catalog_has(parts[kind].set, id) || (kind == PART_QUEST && id > QUEST_COUNT))
        return NULL;
    return name_of(parts[kind].set, id);
}

static void note(Reach *reach, PartKind kind, int32_t id, bool reached)
{
    if (reached && id >= 0 && id < PART_IDS)
        reach->runs[kind][id] = 1;
}

static void note_world(Reach *reach, const World *world)
{
    const SimSettings *settings = &world->settings;
    const float frame_ms = world->gates.frame_ms, usual_ms = 1000.0f / TICKS_PER_SECOND;

    note(reach, PART_MODE, (int32_t)settings->mode, true);
    note(reach, PART_QUEST, settings->quest, settings->mode == SIM_QUEST);
    note(reach, PART_GATE, PART_CONSOLE, world->gates.console_open);
    note(reach, PART_GATE, PART_PAUSE, world->gates.paused);
    note(reach, PART_GATE, PART_FREEZE, world->gates.engine_frozen);
    note(reach, PART_VARIANT, PART_TWO_PLAYERS, settings->players > 1);
    note(reach, PART_VARIANT, PART_HARDCORE, settings->hardcore);
    note(reach, PART_VARIANT, PART_SHORT_FRAMES, frame_ms >= 0.0f && frame_ms < usual_ms);
    note(reach, PART_VARIANT, PART_LONG_FRAMES, frame_ms > usual_ms);
    note(reach, PART_OUTCOME, world->outcome, true);
}

void reach_note(Reach *reach, const World *world)
{
    note_world(reach, world);
    for (int i = 0; i < world->journal.event_count; i++) {
        const Event *event = &world->journal.events[i];

        note(reach, PART_WEAPON, event->id, event->kind == EVENT_SHOT);
        note(reach, PART_PERK, event->id, event->kind == EVENT_PERK);
        note(reach, PART_BONUS, event->id, event->kind == EVENT_PICKUP);
        note(reach, PART_TEMPLATE, event->template_id, event->kind == EVENT_SPAWN);
    }
}

void reach_add(Reach *total, const Reach *reach)
{
    for (PartKind kind = 0; kind < PART_KINDS; kind++) {
        for (int32_t id = 0; id < PART_IDS; id++)
            total->runs[kind][id] += reach->runs[kind][id];
    }
}
