/* crimson replay info. */
#include "base/text.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/report.h"
#include "run/setup.h"

static const char help[] = "Usage: crimson replay info [--json] FILE\n"
                           "\n"
                           "Says what a capture holds, without playing it.\n"
                           "\n"
                           "  --json             print one JSON object\n";

static void add_final(json_t *facts, const Capture *capture)
{
    for (FinalFigure figure = 0; figure < FINAL_FIGURES; figure++) {
        const double value = capture->final[figure];
        const bool whole = value == floor(value) && fabs(value) <= UINT32_MAX;
        const char *outcome = figure == FINAL_OUTCOME && whole
                                  ? name_of(NAMES_OUTCOME, (int32_t)(int64_t)value)
                                  : NULL;

        if (outcome)
            json_object_set_new(facts, capture_final_names[figure], json_string(outcome));
        else if (!isnan(value))
            json_object_set_new(facts, capture_final_names[figure],
                                whole ? json_integer((json_int_t)value) : json_real(value));
    }
}

/* The Fire Bullets key is a cheat, though a keyboard has it. */
static bool has_player_actions_only(const Timeline *timeline)
{
    for (int player = 0; player < timeline->settings.players; player++) {
        if (timeline_ever_holds(timeline, player, SIM_KEY_CHEAT))
            return false;
    }
    return edits_only_played(&timeline->edits, 0);
}

static json_t *gather_facts(const Capture *capture)
{
    const Timeline *timeline = &capture->timeline;
    const SimSettings *settings = &timeline->settings;
    const QuestSpec *quest = settings->mode == SIM_QUEST ? quest_spec(settings->quest) : NULL;
    const TimedEdit *custom = setup_end(timeline);
    const int32_t seconds = capture->duration / TICKS_PER_SECOND;
    json_t *facts = json_pack(
        "{ss ss* ss* sI si sb si si si sb sb si so sI sI sI ss* ss*}",
        /* clang-format off */
        "mode",              name_of(NAMES_MODE, (int32_t)settings->mode),
        "quest",             quest ? quest->number : NULL,
        "title",             custom ? custom->edit.text : quest ? quest->title : NULL,
        "seed",              (json_int_t)settings->seed,
        "players",           settings->players,
        "hardcore",          settings->hardcore,
        "retries",           settings->retries,
        "unlocked",          settings->unlocked,
        "unlocked_hardcore", settings->unlocked_hardcore,
        "assisted",          timeline->assisted,
        "player_actions_only", has_player_actions_only(timeline),
        "ticks",             capture->duration,
        "length",            json_sprintf("%d:%02d", seconds / 60, seconds % 60),
        "inputs",            (json_int_t)timeline->inputs[0].count + (json_int_t)timeline->inputs[1].count,
        "commands",          (json_int_t)timeline->edits.count,
        "checkpoints",       (json_int_t)capture->checkpoints.count,
        "writer",            capture->writer[0] ? capture->writer : NULL,
        "note",              capture->note[0] ? capture->note : NULL);
    /* clang-format on */

    add_final(facts, capture);
    return facts;
}

static void print_facts(json_t *facts)
{
    const char *name;
    json_t *value;

    json_object_foreach(facts, name, value)
    {
        if (json_is_number(value))
            printf("%s: %.10g\n", name, json_number_value(value));
        else if (json_is_string(value))
            printf("%s: %s\n", name, json_string_value(value));
        else
            printf("%s: %s\n", name, json_is_true(value) ? "yes" : "no");
    }
    json_decref(facts);
}

Status replay_info_main(int argc, char **argv)
{
    Operands operands = {"crimson replay info", help, .least = 1, .most = 1, .takes_json = true};
    Capture capture;
    SimError error;

    if (!operands_parse(&operands, argc, argv))
        return operands.status;
    if (!capture_read(&capture, operands.files[0], READ_STRICT, &error)) {
        text_complain("%s", error.text);
        return STATUS_BAD_INPUT;
    }
    (operands.json ? report_json : print_facts)(gather_facts(&capture));
    capture_free(&capture);
    return STATUS_OK;
}
