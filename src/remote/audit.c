/* Sending checksums, and comparing them with bounded work. */
#include "remote/audit.h"

#include <stdlib.h>
#include <string.h>

#include "store/quota.h"

enum { MOST_REPLAYED = 5 * TICKS_PER_SECOND };

void audit_free(Audit *audit)
{
    free(audit->spare);
    *audit = (Audit){0};
}

static void follow(Audit *audit, const Tunnel *tunnel, const Run *run)
{
    const bool is_same = audit->run == run_id(run);

    if (is_same && audit->revision == run_revision(run))
        return;
    if (audit->spare)
        audit->spare->revision = 0;
    *audit = (Audit){run_id(run), run_revision(run), .spare = audit->spare,
                     .doubts_until = is_same ? tunnel->now + TUNNEL_DEAD_US : 0};
}

void audit_tell(Audit *audit, Tunnel *tunnel, const Run *run, const Moment *truth)
{
    const World *world = &truth->world;

    follow(audit, tunnel, run);
    if (world->tick < audit->told + (world_finished(world) ? 1 : TICKS_PER_SECOND) ||
        truth->edits_done > 0 || world->phase > 0)
        return;
    audit->told = world->tick;
    tunnel_put_record(tunnel,
                      &(Record){RECORD_CHECKSUM, world->tick, .checksum = checksum_of(world)});
}

bool audit_finds_fault(Audit *audit, const Tunnel *tunnel, Run *run, const Record *record)
{
    const int32_t tick = record->tick;
    const Moment *moment = run_now(run);

    follow(audit, tunnel, run);
    if (tunnel->now < audit->doubts_until || tick <= audit->checked ||
        tick > run_timeline(run)->length || tick - run_keyframe_before(run, tick) > MOST_REPLAYED)
        return false;
    audit->checked = tick;
    if (moment->world.tick != tick || moment->revision != audit->revision ||
        moment->edits_done > 0 || moment->world.phase > 0) {
        moment = audit->spare = audit->spare ? audit->spare : memory_zeroed(sizeof *moment);
        if (!run_seek_bare(run, audit->spare, tick))
            return false;
    }

    const Checksum checksum = checksum_of(&moment->world);

    return memcmp(&checksum, &record->checksum, sizeof checksum) != 0;
}

bool audit_keep(const Store *store, const char *end, Run *run, Path *path)
{
    return quota_admits(store, run) &&
           store_make_way(store, FOLDER_SHARED, phrase("differs-%s.json.gz", end).text, path,
                          NULL) &&
           quota_write(run, path, NULL);
}
