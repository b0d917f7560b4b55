/* Noticing that a recording has been played on past its end, which is easily done by mistake. */
#include "debug/interpreter.h"

void growth_begin(Debugger *debugger)
{
    const Run *run = *debugger->run;
    Growth *growth = &debugger->growth;

    growth->length = run_timeline(run)->length;
    growth->recorded = run_world(run)->tick < growth->length ? growth->length : 0;
    growth->revision = run_revision(run);
}

void growth_report(Call *call)
{
    const Run *run = run_of(call);
    Growth *growth = &call->debugger->growth;
    const int32_t length = run_timeline(run)->length;
    const bool played_on = length > growth->length && growth->revision == run_revision(run);

    if (played_on && growth->recorded > 0 && growth->length == growth->recorded)
        reply_aside(call, "the recording ends at tick %d; the run has been lengthened past it",
                    growth->recorded);
    growth->length = length;
    growth->revision = run_revision(run);
}
