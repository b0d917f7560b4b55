/* Each call goes straight to the host. */
#include "play/hosted.h"

#include <stdlib.h>

typedef struct {
    Venue venue;
    Host *host;
    Attempt attempt;
    LiveId id;
    Run *lent;
    bool is_at_console;
} Hosted;

/* It isn't once the run is retired, or while a screen over this one plays another. */
static bool has_host(const Hosted *hosted)
{
    return hosted->host->attempt == &hosted->attempt;
}

static void refresh(Hosted *hosted)
{
    Venue *venue = &hosted->venue;
    const Host *host = hosted->host;
    const RunPlan *plan = &hosted->attempt.plan;
    const bool replaces = plan->record && plan->record->taken && !plan->record->written;

    if (!has_host(hosted))
        return;
    hosted->id = address_id(&host->server.path);
    venue->run = match_run(hosted->attempt.match);
    venue->ghost = plan->ghost;
    venue->status = host->status;
    venue->address = host->is_shared ? host->server.path.text : hosted->id.text;
    venue->opening = phrase("%s", replaces ? "--record replaces a file, and keeps a copy" : "");
}

static void sit(Venue *venue, const InputSource hands[SIM_MAX_PLAYERS])
{
    Hosted *hosted = (Hosted *)venue;

    host_take(hosted->host, &hosted->attempt, hands);
    refresh(hosted);
}

static void request(Venue *venue, Request what)
{
    Hosted *hosted = (Hosted *)venue;

    if (has_host(hosted))
        host_request(hosted->host, what);
    refresh(hosted);
}

static void say(Venue *venue, const char *text)
{
    host_say(((Hosted *)venue)->host, text, &venue->news);
}

static void await(Venue *venue, Wait *wait)
{
    (void)wait;
    refresh((Hosted *)venue);
}

static bool serve(Venue *venue, const Wait *wait)
{
    (void)wait;
    refresh((Hosted *)venue);
    return false;
}

static bool advance(Venue *venue, int64_t elapsed_us)
{
    Hosted *hosted = (Hosted *)venue;
    const bool is_moving = has_host(hosted) && host_advance(hosted->host, elapsed_us);

    refresh(hosted);
    return is_moving;
}

static Run **lend(Venue *venue, bool to_console)
{
    Hosted *hosted = (Hosted *)venue;

    if (to_console && !host_open_console(hosted->host, &venue->news))
        return NULL;
    hosted->is_at_console = to_console;
    hosted->lent = venue->run;
    return &hosted->lent;
}

static void replace(Venue *venue, Run *run)
{
    host_replace_run(((Hosted *)venue)->host, run);
    refresh((Hosted *)venue);
}

static void take_back(Venue *venue)
{
    Hosted *hosted = (Hosted *)venue;

    if (hosted->is_at_console)
        host_close_console(hosted->host);
    hosted->is_at_console = false;
    refresh(hosted);
}

static Run *retire(Venue *venue)
{
    Hosted *hosted = (Hosted *)venue;

    host_release(hosted->host, &hosted->attempt);
    venue->run = NULL;
    return attempt_retire(&hosted->attempt);
}

static bool close_venue(Venue *venue)
{
    Hosted *hosted = (Hosted *)venue;

    host_release(hosted->host, &hosted->attempt);
    attempt_end(&hosted->attempt);

    const bool was_kept = hosted->attempt.was_kept;

    free(hosted);
    return was_kept;
}

Venue *venue_host(Host *host, Owner owner, const RunPlan *plan)
{
    static const VenueKind kind = {sit,  request, say,       await, serve,  advance,
                                   lend, replace, take_back, NULL,  retire, close_venue};
    Hosted *hosted = memory_zeroed(sizeof *hosted);

    hosted->venue = (Venue){&kind, ROLE_HOST, .is_current = true, .ending = &hosted->attempt.ending,
                            .chat = &host->server.chat};
    hosted->host = host;
    attempt_begin(&hosted->attempt, owner, plan);
    return &hosted->venue;
}
