/* crimson replay list. */
#include <stdlib.h>

#include "cli/cli.h"
#include "cli/options.h"
#include "cli/report.h"
#include "match/autosave.h"
#include "store/scores.h"

static const char help[] = "Usage: crimson replay list [--json]\n"
                           "\n"
                           "Lists your unfinished runs and then your finished ones, newest first,\n"
                           "with their files.\n"
                           "\n"
                           "  --json             print one JSON object for each\n";

typedef struct {
    const char *state;
    time_t date;
    Board board;
    const Result *result;     /* of a finished run */
    const Timeline *timeline; /* of any other */
    const char *file;         /* or NULL */
} Entry;

typedef struct {
    bool json;
    size_t count;
    Status status;
} Lister;

static Phrase date_of(time_t when, bool for_programs)
{
    Phrase text = {""};
    struct tm date;

    if (for_programs && gmtime_r(&when, &date))
        strftime(text.text, sizeof text.text, "%Y-%m-%dT%H:%M:%SZ", &date);
    else if (localtime_r(&when, &date))
        strftime(text.text, sizeof text.text, "%Y-%m-%d %H:%M", &date);
    return text;
}

static void print_object(const Entry *entry)
{
    const Board *board = &entry->board;
    const Result *result = entry->result;
    json_t *object = json_pack(
        "{ss sb ss ss ss* si sb so?}", "state", entry->state, "finished", result != NULL, "date",
        date_of(entry->date, true).text, "mode", name_of(NAMES_MODE, board->mode), "quest",
        board->quest ? name_of(NAMES_QUEST, board->quest) : NULL, "players", board->players,
        "hardcore", board->hardcore, "file", entry->file ? report_string(entry->file) : NULL);

    if (board->setup)
        json_object_set_new(object, "title", report_string(board->title));
    json_object_update_new(
        object, result ? json_pack("{ss si si si sb so* so*}", "outcome",
                                   name_of(NAMES_OUTCOME, result->outcome), "score",
                                   result->experience, "kills", result->kills, "time_ms",
                                   result->time_ms, "ranked", result->ranked, "player",
                                   result->name[0] ? report_string(result->name) : NULL, "guest",
                                   result->partner[0] ? report_string(result->partner) : NULL)
                       : json_pack("{si sb}", "ticks", entry->timeline->length, "assisted",
                                   entry->timeline->assisted));
    report_json(object);
}

#define ROW "%-16s  %-10s  %-10s  %7s  %8s  %s"

static void print_row(const Entry *entry)
{
    const Board *board = &entry->board;
    const Result *result = entry->result;
    const int32_t seconds =
        result ? result->time_ms / 1000 : entry->timeline->length / TICKS_PER_SECOND;
    const Phrase mode = board->setup
                            ? phrase("custom")
                            : phrase("%s %s", name_of(NAMES_MODE, board->mode),
                                     board->quest ? name_of(NAMES_QUEST, board->quest) : "");

    report_line(
        ROW, date_of(entry->date, false).text, entry->state, mode.text,
        phrase("%s%d:%02d", seconds < 0 ? "-" : "", abs(seconds / 60), abs(seconds % 60)).text,
        result ? phrase("%d", result->experience).text : "-", entry->file ? entry->file : "-");
}

static void list_entry(Lister *lister, const Entry *entry)
{
    if (!lister->json && lister->count == 0)
        report_line(ROW, "DATE", "STATE", "MODE", "TIME", "SCORE", "FILE");
    (lister->json ? print_object : print_row)(entry);
    lister->count++;
}

static void list_unfinished(Lister *lister, const Store *store)
{
    const SuspendedList list = suspended_list(store);

    for (size_t i = 0; i < list.count; i++) {
        const Suspended *files = &list.items[i];
        Run *run = autosave_salvage(store, files);

        if (run)
            list_entry(lister,
                       &(Entry){files->in_play ? "playing" : "unfinished", files->left,
                                board_of_run(run_timeline(run)), .timeline = run_timeline(run),
                                .file = files->in_play ? files->log.text : files->capture.text});
        run_free(run);
    }
    free(list.items);
}

static void list_finished(Lister *lister, const Store *store)
{
    Scores scores = {0};
    Path path;

    scores_load(store, &scores);
    for (size_t i = scores.count; i-- > 0;) {
        const Result *result = &scores.items[i];

        list_entry(lister,
                   &(Entry){"finished", (time_t)result->date, result->board, result,
                            .file = scores_find_replay(store, result, &path) ? path.text : NULL});
    }
    free(scores.items);
}

static void complain(void *context, const char *text)
{
    text_complain("%s", text);
    ((Lister *)context)->status = STATUS_BAD_INPUT;
}

Status replay_list_main(int argc, char **argv)
{
    Operands operands = {"crimson replay list", help, .takes_json = true};
    Lister lister = {0};
    Store store = {.complain = complain, .context = &lister};

    if (!operands_parse(&operands, argc, argv))
        return operands.status;
    lister.json = operands.json;
    store_locate(&store);
    list_unfinished(&lister, &store);
    list_finished(&lister, &store);
    if (!lister.json && lister.count == 0)
        report_line("No run has been saved.");
    return lister.status;
}
