/* Hands and requests go to the host, and its ticks come back. */
#include "play/followed.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/compat.h"
#include "net/follower.h"
#include "net/vigil.h"
#include "wire/run_writer.h"

enum { HEARTBEAT_US = 250000 };

typedef struct {
    Venue venue;
    Path socket;
    LiveId id;
    Follower follower;
    Vigil vigil;
    Owner visitor;
    bool has_own_statistics; /* which the host's run is not already counted in */

    InputSource hands;
    SimInput input; /* as last sent */
    int64_t sent_at;
    Presence presence; /* likewise */
    uint32_t requests; /* sent; the status counts those that the host has acted on */

    RunId shown;
    bool is_unanswered;
    bool has_strayed; /* from the host's world, at some checksum of that run */
    bool has_played;  /* sat in that run, which has yet to be counted */
    bool knows_ending;
    Ending ending;
    Run *copy; /* what is lent, since the host may replace its run */
} Followed;

static void put(Followed *followed, const Record *record)
{
    if (!followed->follower.is_gone)
        channel_put(&followed->follower.channel, record);
}

static Phrase trouble_of(const Followed *followed)
{
    if (vigil_is_kept(&followed->vigil))
        return phrase("Waiting for %s to come back", followed->follower.status.player);
    if (followed->is_unanswered && !followed->venue.run)
        return phrase("The host is not answering.");
    if (followed->is_unanswered)
        return phrase("%s's game is not answering", followed->follower.status.player);
    return phrase("%s", followed->has_strayed ? "This is no longer the host's world" : "");
}

static void refresh(Followed *followed)
{
    Venue *venue = &followed->venue;
    const Follower *follower = &followed->follower;

    if (venue->run || follower->has_status)
        venue->run = follower->reader.run;
    if (venue->run && run_id(venue->run) != followed->shown) {
        followed->shown = run_id(venue->run);
        followed->has_strayed = followed->has_played = followed->knows_ending = false;
    }
    followed->is_unanswered = follower_is_unanswered(follower);
    venue->status = follower->status;
    venue->is_current = follower->has_status && follower->status.heard == followed->requests &&
                        venue->run && run_world(venue->run)->tick == follower->status.tick &&
                        (follower->status.halt != HALT_OVER || followed->knows_ending);
    venue->trouble = trouble_of(followed);
    venue->is_gone = follower->is_gone && !vigil_is_kept(&followed->vigil);
    venue->why = follower->why;
}

static void sit(Venue *venue, const InputSource hands[SIM_MAX_PLAYERS])
{
    ((Followed *)venue)->hands = hands[0];
}

static void request(Venue *venue, Request what)
{
    Followed *followed = (Followed *)venue;

    if (!venue->run || (what.kind == REQUEST_PRESENCE && what.value == followed->presence))
        return;
    if (what.kind == REQUEST_PRESENCE)
        followed->presence = what.value;
    put(followed, &(Record){RECORD_REQUEST, .request = what});
    followed->requests++;
    refresh(followed);
}

static void say(Venue *venue, const char *text)
{
    Record record = {.kind = RECORD_MESSAGE};

    snprintf(record.message.text, MESSAGE_SIZE, "%s", text);
    put((Followed *)venue, &record);
}

/* After each key and each frame, since auto-aim and the mouse depend on the world. */
static void send_hands(Followed *followed, Wait *wait)
{
    const InputSource *hands = &followed->hands;
    const SimInput input = hands->input(hands->source, run_world(followed->venue.run), GUEST);

    if (!timeline_same_input(&input, &followed->input) ||
        clock_now() >= followed->sent_at + HEARTBEAT_US) {
        put(followed, &(Record){RECORD_HANDS, .input = input});
        followed->input = input;
        followed->sent_at = clock_now();
    }
    wait_until(wait, followed->sent_at + HEARTBEAT_US);
}

static void await(Venue *venue, Wait *wait)
{
    Followed *followed = (Followed *)venue;

    if (followed->hands.input && venue->run && !venue->is_gone)
        send_hands(followed, wait);
    follower_await(&followed->follower, wait);
    vigil_await(&followed->vigil, wait);
}

static bool serve(Venue *venue, const Wait *wait)
{
    Followed *followed = (Followed *)venue;
    Follower *follower = &followed->follower;
    const HostStatus before = follower->status;
    const uint32_t messages = follower->chat.count;
    const bool had_status = follower->has_status, was_unanswered = followed->is_unanswered;
    const RunWriter had = venue->run ? run_writer_abreast(venue->run) : (RunWriter){0};
    const bool heard = follower_serve(follower, wait), was_gone = venue->is_gone;
    const bool is_back = vigil_serve(&followed->vigil, follower, wait);

    if (is_back) {
        followed->presence = PRESENCE_ARRIVING;
        followed->requests = 0;
    }
    refresh(followed);
    return followed->is_unanswered != was_unanswered || is_back || venue->is_gone != was_gone ||
           (heard &&
            (follower->is_gone || follower->has_status != had_status ||
             follower->chat.count != messages || !host_status_equals(&before, &follower->status) ||
             (venue->run && run_writer_is_behind(&had, venue->run))));
}

/* The board is the host's, which is this one too unless the host is of another account. */
static void learn_ending(Followed *followed)
{
    const Venue *venue = &followed->venue;
    const Owner *visitor = &followed->visitor;
    Ending *ending = &followed->ending;

    ending_describe(ending, venue->run, visitor->name);
    if (followed->has_played && followed->has_own_statistics)
        ending_count(ending, visitor->store, venue->run);
    followed->has_played = false;
    ending_find_board(ending, visitor->store, venue->status.place - 1);
    ending->unranked = venue->status.unranked[0] ? venue->status.unranked : NULL;
    ending->given_up = venue->status.given_up;
}

static bool advance(Venue *venue, int64_t elapsed_us)
{
    Followed *followed = (Followed *)venue;
    Follower *follower = &followed->follower;
    const Halt halt = follower->has_status ? follower->status.halt : HALT_BETWEEN_RUNS;

    (void)elapsed_us;
    if (!venue->run || (!follower->has_status && !follower->is_gone))
        return false;

    const int32_t tick =
        halt == HALT_BETWEEN_RUNS ? run_timeline(venue->run)->length : follower->status.tick;

    if (!run_reader_seek(&follower->reader, run_now(venue->run), tick,
                         followed->has_strayed ? NULL : &venue->news) &&
        !followed->has_strayed)
        followed->has_strayed = venue->is_fault = true;
    followed->has_played |= venue->role == ROLE_GUEST && halt != HALT_OVER &&
                            halt != HALT_BETWEEN_RUNS && halt != HALT_RESUMING;
    if (halt == HALT_OVER && !followed->knows_ending)
        learn_ending(followed);
    followed->knows_ending = halt == HALT_OVER;
    refresh(followed);
    return false;
}

static Run **lend(Venue *venue, bool to_console)
{
    Followed *followed = (Followed *)venue;

    (void)to_console;
    followed->copy = run_copy(venue->run, keyframe_bytes_to_seek(followed->visitor.kiosk));
    return &followed->copy;
}

static void replace(Venue *venue, Run *run)
{
    Followed *followed = (Followed *)venue;

    run_free(followed->copy);
    followed->copy = run;
}

static void take_back(Venue *venue)
{
    replace(venue, NULL);
}

static Venue *join(Venue *venue)
{
    const Followed *followed = (Followed *)venue;

    return venue_follow(followed->socket.text, ROLE_GUEST, followed->visitor);
}

static Run *retire(Venue *venue)
{
    return run_copy(venue->run, KEYFRAME_BYTES_PLAY);
}

static bool close_venue(Venue *venue)
{
    Followed *followed = (Followed *)venue;

    run_free(followed->copy);
    vigil_free(&followed->vigil);
    follower_close(&followed->follower);
    free(followed);
    return false;
}

void followed_hold(Venue *venue, int32_t tick, const SimInput *input)
{
    put((Followed *)venue, &(Record){RECORD_HANDS, tick, .input = *input});
}

static bool is_of_another_account(const Follower *follower)
{
    uid_t uid;

    return compat_peer_uid(follower->channel.fd, &uid) && uid != geteuid();
}

Venue *venue_follow(const char *socket, Role role, Owner visitor)
{
    static const VenueKind kind = {sit,  request, say,       await, serve,  advance,
                                   lend, replace, take_back, join,  retire, close_venue};
    Followed *followed = memory_zeroed(sizeof *followed);

    snprintf(followed->socket.text, PATH_MAX, "%s", socket);
    follower_open(&followed->follower, &followed->socket, role, owner_public_name(&visitor).text,
                  role == ROLE_GUEST ? KEYFRAME_BYTES_PLAY : keyframe_bytes_to_seek(visitor.kiosk));
    followed->id = address_id(&followed->socket);
    followed->venue = (Venue){&kind, role, .ending = &followed->ending,
                              .chat = &followed->follower.chat, .address = followed->id.text};
    followed->visitor = visitor;
    followed->vigil = (Vigil){&followed->socket, role, .name = owner_public_name(&visitor)};
    followed->has_own_statistics =
        visitor.kiosk ? !visitor.store->guest : is_of_another_account(&followed->follower);
    followed->presence = PRESENCE_ARRIVING;
    refresh(followed);
    return &followed->venue;
}
