/* The subcommands for runs in other terminals: live, watch and join; and finding the one meant. */
#include "cli/live.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "cli/cli.h"
#include "cli/options.h"
#include "cli/report.h"
#include "net/lobby.h"

static Lobby ask_hosts(const char *socket)
{
    Store store = {0};

    store_locate(&store);
    return lobby_survey(&store, socket);
}

static Phrase mode_of(const HostStatus *status)
{
    const bool is_quest = status->mode == SIM_QUEST;

    if (*status->title)
        return phrase("%s", status->title);
    return phrase("%s%s%s", name_of(NAMES_MODE, status->mode), is_quest ? " " : "",
                  is_quest ? name_of(NAMES_QUEST, status->quest) : "");
}

/* Such as "3fa1 (ann, quest 1.1), 77c0 (bob, rush)". The caller frees it. */
static char *name_runs(const Lobby *lobby, Role role)
{
    char *text;
    size_t size;
    FILE *out = memory_stream(&text, &size);
    const char *gap = "";

    for (size_t i = 0; i < lobby->listings.count; i++) {
        const Listing *listing = &lobby->listings.items[i];
        const HostStatus *status = &listing->caller.status;
        const LiveId id = address_id(&listing->socket);

        if (listing_suits(listing, role))
            fprintf(out, "%s%s (%s, %s)", gap, id.text, status->player, mode_of(status).text);
        else if (role == ROLE_LISTER && listing_trouble(listing))
            fprintf(out, "%s%s (%s)", gap, id.text, listing_trouble(listing));
        else
            continue;
        gap = ", ";
    }
    fclose(out);
    return text;
}

static void complain_of_choice(const Lobby *lobby, Role role, const char *id, size_t found)
{
    static const char *const verbs[] = {
        [ROLE_WATCHER] = "watch", [ROLE_GUEST] = "join", [ROLE_DEBUGGER] = "attach to"};
    char *runs = name_runs(lobby, found ? role : ROLE_LISTER);
    const char *others = *runs ? "; these are in progress: " : "; none is in progress";

    if (found)
        text_complain("there are several runs to %s; give an id: %s", verbs[role], runs);
    else if (id)
        text_complain("there is no run '%.64s'%s%s", id, others, runs);
    else if (role == ROLE_GUEST)
        text_complain("there is no run to join%s%s. 'crimson play --invite' starts one with a seat",
                      others, runs);
    else
        text_complain("there is no run to %s%s%s", verbs[role], others, runs);
    free(runs);
}

/* One that is named need not suit, since its host's refusal says why not. */
bool live_find(const char *socket, const char *id, Role role, Path *path)
{
    Lobby lobby = ask_hosts(socket);
    size_t found = 0;

    for (size_t i = 0; i < lobby.listings.count; i++) {
        const Listing *listing = &lobby.listings.items[i];

        if (id ? listing_has_id(listing, id) : socket || listing_suits(listing, role)) {
            *path = listing->socket;
            found++;
        }
    }
    if (socket && lobby.listings.count == 0)
        text_complain("%s: nobody is playing there", socket);
    else if (found != 1)
        complain_of_choice(&lobby, role, id, found);
    lobby_free(&lobby);
    return found == 1;
}

static const char *const seat_names[SEAT_STATES] = {
    [SEAT_NONE] = "none", [SEAT_FREE] = "free", [SEAT_KEPT] = "kept", [SEAT_TAKEN] = "taken"};

static void print_object(const LiveId *id, const HostStatus *status)
{
    report_json(json_pack("{so so so* ss ss* so* si si si ss sb sb}",
                          /* clang-format off */
        "id",        report_string(id->text),
        "player",    report_string(status->player),
        "guest",     status->guest[0] ? report_string(status->guest) : NULL,
        "mode",      name_of(NAMES_MODE, status->mode),
        "quest",     status->mode == SIM_QUEST ? name_of(NAMES_QUEST, status->quest) : NULL,
        "title",     *status->title ? report_string(status->title) : NULL,
        "tick",      status->tick,
        "score",     status->score,
        "watchers",  status->watchers,
        "seat",      seat_names[status->seat],
        "seat_free", status->seat == SEAT_FREE,
        "held",      status->halt != HALT_NONE));
    /* clang-format on */
}

#define ROW "%-5s %-16s %-*s %8s %9s %8s  %s"

static int mode_width(const Lobby *lobby)
{
    size_t width = strlen("quest 1.10");

    for (size_t i = 0; i < lobby->listings.count; i++)
        width = MAX(width, strlen(lobby->listings.items[i].caller.status.title));
    return (int)width;
}

static void print_row(const LiveId *id, const HostStatus *status, int width)
{
    const bool is_named = status->seat == SEAT_KEPT || status->seat == SEAT_TAKEN;
    const Phrase seat = phrase("%s %s %s", seat_names[status->seat],
                               status->seat == SEAT_KEPT ? "for" : "by", status->guest);

    report_line(ROW, id->text, status->player, width, mode_of(status).text,
                phrase("%d", status->tick).text, phrase("%d", status->score).text,
                phrase("%d", status->watchers).text,
                is_named ? seat.text : seat_names[status->seat]);
}

static void list_runs(const char *socket, bool json)
{
    Lobby lobby = ask_hosts(socket);
    const int width = mode_width(&lobby);
    size_t listed = 0;

    for (size_t i = 0; i < lobby.listings.count; i++) {
        const Listing *listing = &lobby.listings.items[i];
        const LiveId id = address_id(&listing->socket);

        if (listing_trouble(listing))
            text_complain("%s: %s", id.text, listing_trouble(listing));
        if (!listing_suits(listing, ROLE_LISTER))
            continue;
        if (!json && listed == 0)
            report_line(ROW, "ID", "PLAYER", width, "MODE", "TICK", "SCORE", "WATCHERS", "SEAT");
        if (json)
            print_object(&id, &listing->caller.status);
        else
            print_row(&id, &listing->caller.status, width);
        listed++;
    }
    if (!json && listed == 0)
        report_line("No run is in progress.");
    lobby_free(&lobby);
}

Status live_main(int argc, char **argv)
{
    static const struct option options[] = {
        {"json", no_argument, NULL, 'J'}, SOCKET_OPTION, HELP_OPTION, {0}};
    static const char help[] =
        "Usage: crimson live [--json]\n"
        "\n"
        "Lists the runs in progress, with the ids that watch, join and attach take.\n"
        "\n"
        "  --json             print one JSON object for each\n" SOCKET_HELP;
    const char *socket = NULL;
    bool json = false;
    SimError error;
    int option;

    while ((option = getopt_long(argc, argv, ":h", options, NULL)) == 'J' || option == ARG_SOCKET) {
        json |= option == 'J';
        socket = option == ARG_SOCKET ? optarg : socket;
    }
    if (option == 'h') {
        fputs(help, stdout);
        return STATUS_OK;
    }
    if (option == -1 && optind == argc) {
        list_runs(socket, json);
        return STATUS_OK;
    }
    if (option == -1)
        error_set(&error, "unexpected '%.64s'", argv[optind]);
    else
        option_error(option, argv[optind - 1], &error);
    return usage_error("crimson live", &error);
}
