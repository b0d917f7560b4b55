/* Calling again and again, for a while. */
#include "net/vigil.h"

#include <string.h>

enum { PATIENCE_US = 120000000, REST_US = 200000 };

bool vigil_is_kept(const Vigil *vigil)
{
    return vigil->until && !vigil->is_given_up;
}

void vigil_free(Vigil *vigil)
{
    if (vigil->is_calling)
        follower_close(&vigil->caller);
    vigil->is_calling = false;
}

void vigil_await(Vigil *vigil, Wait *wait)
{
    if (vigil->is_calling)
        follower_await(&vigil->caller, wait);
    if (vigil_is_kept(vigil))
        wait_until(wait, vigil->is_calling ? vigil->until : vigil->call_at);
}

/* One that was killed has had no time to say that its link is lost. */
static bool will_be_back(const Follower *follower)
{
    const Reach reach = follower->status.reach;

    return follower->is_gone && follower->reader.run &&
           (reach == REACH_LOST || (reach == REACH_LINKED && !follower->was_dismissed));
}

static void take_place(Vigil *vigil, Follower *follower)
{
    vigil->caller.chat = follower->chat;
    follower_close(follower);
    *follower = vigil->caller;
    vigil->is_calling = false;
    vigil->until = 0;
}

bool vigil_serve(Vigil *vigil, Follower *follower, const Wait *wait)
{
    const int64_t now = clock_now();
    Follower *caller = &vigil->caller;

    if (!vigil->until && will_be_back(follower)) {
        vigil->until = now + PATIENCE_US;
        vigil->call_at = now + REST_US;
    }
    if (!vigil_is_kept(vigil))
        return false;
    if (vigil->is_calling) {
        follower_serve(caller, wait);
    } else if (now >= vigil->call_at) {
        follower_open(caller, vigil->socket, vigil->role, vigil->name.text,
                      follower->reader.keyframe_bytes);
        vigil->is_calling = true;
        vigil->call_at = now + REST_US;
    }
    if (vigil->is_calling && caller->has_status && caller->reader.run &&
        strcmp(caller->status.player, follower->status.player) == 0) {
        take_place(vigil, follower);
        return true;
    }
    vigil->is_given_up = now >= vigil->until;
    if (caller->is_gone || caller->has_status || vigil->is_given_up)
        vigil_free(vigil);
    return false;
}
