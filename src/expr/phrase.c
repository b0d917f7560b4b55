/* Short texts that name parts of a run. */
#include "expr/phrase.h"

#include <string.h>

#include "run/scan.h"
#include "sim/step.h"

Phrase frame_phrase(const Gates *gates)
{
    Phrase result = {"fixed"};

    if (gates->frame_ms >= 0.0f)
        float_format(gates->frame_ms, result.text);
    return result;
}

const char *phase_name(const World *world, int phase)
{
    int count;
    const Phase *phases = step_phases(world->settings.mode, &count);

    if (phase == PHASE_START)
        return "start";
    return phase >= 0 && phase < count ? phases[phase].name : "edit";
}

int phase_number(const World *world, const char *name)
{
    int count, phase = PHASE_START;

    step_phases(world->settings.mode, &count);
    while (phase < count && strcmp(phase_name(world, phase), name) != 0)
        phase++;
    return phase;
}

Phrase moment_phrase(const World *world)
{
    if (world->phase == 0)
        return phrase("tick %d", world->tick);
    return phrase("tick %d, before phase %s", world->tick, phase_name(world, world->phase));
}

Phrase gates_phrase(unsigned gates)
{
    const bool console = gates & GATE_CONSOLE, pause = gates & GATE_PAUSE;

    return phrase("%s%s%s", console ? "console" : "", console && pause ? ", " : "",
                  pause ? "pause" : "");
}

Phrase event_phrase(const Event *event)
{
    Phrase description;

    event_describe(event, description.text, sizeof description.text);
    return description;
}

Phrase path_phrase(FieldRef ref)
{
    Phrase path;

    field_path(ref, path.text);
    return path;
}

Phrase entity_phrase(FieldRef ref)
{
    const Group *group = &field_groups[ref.group];

    return group->slots > 1 ? phrase("%s[%d]", group->name, ref.slot) : phrase("%s", group->name);
}
