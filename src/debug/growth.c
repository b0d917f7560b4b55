/* Noticing that a recording has been played on past its end, which is easily done by mistake. */
#include "debug/interpreter.h"

void growth_begin(Debugger *debugger)
{
    const Run *run = *debugger->run;
    TimelineState *state = &debugger->timeline;

    state->length = run_timeline(run)->length;
    state->recorded = run_world(run)->tick < state->length ? state->length : 0;
    state->revision = run_revision(run);
}

void growth_report(Call *call)
{
    const Run *run = run_of(call);
    TimelineState *state = &call->debugger->timeline;
    const int32_t length = run_timeline(run)->length;
    const bool played_on = length > state->length && state->revision == run_revision(run);

    if (played_on && state->recorded > 0 && state->length == state->recorded)
        reply_aside(call, "the recording ends at tick %d; the run has been lengthened past it",
                    state->recorded);
    state->length = length;
    state->revision = run_revision(run);
}
