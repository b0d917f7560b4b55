/* `compare`: where two branches part, and how each comes out. */
#include "debug/interpreter.h"
#include "sim/array.h"
#include "store/scores.h"

enum { SIDES = 2, NOWHERE = -1, FIELDS_NAMED = 3 };

typedef struct {
    const char *name;
    Run *run;
} Side;

/* How two worlds differ. */
typedef struct {
    int32_t tick;
    int count;
    FieldRef first[FIELDS_NAMED];
} Split;

typedef enum {
    FIGURE_TICKS,
    FIGURE_TIME,
    FIGURE_FINAL_TIME,
    FIGURE_SCORE,
    FIGURE_KILLS,
    FIGURE_HEALTH,
    FIGURE_HEALTH_1,
    FIGURES,
} Figure;

static const struct {
    const char *name, *unit;
    ValueKind kind;
} figures[FIGURES] = {
    [FIGURE_TICKS] = {"ticks", NULL, VALUE_WHOLE},
    [FIGURE_TIME] = {"time", "second", VALUE_DOUBLE},
    [FIGURE_FINAL_TIME] = {"final_time", "second", VALUE_DOUBLE},
    [FIGURE_SCORE] = {"score", "point", VALUE_WHOLE},
    [FIGURE_KILLS] = {"kills", "kill", VALUE_WHOLE},
    [FIGURE_HEALTH] = {"health", NULL, VALUE_FLOAT},
    [FIGURE_HEALTH_1] = {"health_1", NULL, VALUE_FLOAT},
};

static bool has_won(const World *world)
{
    return world->outcome == OUTCOME_QUEST_COMPLETED;
}

/* Times are in milliseconds, so that their difference is exact. NAN if the world has none. */
static double figure_of(const World *world, Figure figure)
{
    const Result result = result_of(world, false, "");
    const double values[FIGURES] = {
        [FIGURE_TICKS] = world->tick,
        [FIGURE_TIME] = world->elapsed_ms,
        [FIGURE_FINAL_TIME] = has_won(world) ? (double)result.time_ms : NAN,
        [FIGURE_SCORE] = result.experience,
        [FIGURE_KILLS] = result.kills,
        [FIGURE_HEALTH] = world->player[0].health,
        [FIGURE_HEALTH_1] = world->settings.players > 1 ? world->player[1].health : NAN,
    };

    return values[figure];
}

static Value value_of(Figure figure, double number)
{
    const ValueKind kind = figures[figure].kind;

    if (kind == VALUE_WHOLE)
        return value_whole((int64_t)number);
    return value_real(kind, kind == VALUE_DOUBLE ? number / 1000 : number);
}

static void note_field(FieldRef ref, void *context)
{
    Split *split = context;

    if (split->count < FIELDS_NAMED)
        split->first[split->count] = ref;
    split->count++;
}

static bool goes_on(const Run *run)
{
    return !world_finished(run_world(run)) && run_world(run)->tick < run_timeline(run)->length;
}

/* Plays both to their ends. They are known to be the same before `shared`. */
static bool play_out(Call *call, const Side sides[SIDES], int32_t shared, Split *split)
{
    const World *a = run_world(sides[0].run), *b = run_world(sides[1].run);
    bool moved = true;

    for (int i = 0; i < SIDES; i++) {
        Run *run = sides[i].run;

        run_set_interrupt(run, call->debugger->config.interrupt);
        run_seek(run, run_now(run), MAX(shared - 1, 0));
        if (world_finished(run_world(run))) /* at some earlier tick, which is the one to judge by */
            run_seek(run, run_now(run), 0);
    }
    while (moved && !interrupted(call->debugger)) {
        if (split->count == 0 && a->tick == b->tick && a->tick >= shared &&
            fields_diff(a, b, note_field, split) > 0)
            split->tick = a->tick;
        moved = false;
        for (int i = 0; i < SIDES; i++)
            moved |= goes_on(sides[i].run) && run_step(sides[i].run, run_now(sides[i].run));
    }
    return !moved || error_set(&call->error, "interrupted");
}

/* Returns whether the two hold different things. */
static bool say_inputs(Call *call, const Side sides[SIDES], int player, int32_t tick)
{
    const SimInput inputs[SIDES] = {timeline_input(run_timeline(sides[0].run), player, tick),
                                    timeline_input(run_timeline(sides[1].run), player, tick)};

    if (timeline_same_input(&inputs[0], &inputs[1]))
        return false;
    say(call, "%s part at tick %d", player ? "player 1's inputs" : "inputs", tick);
    for (int i = 0; i < SIDES; i++)
        say(call, "  %s: %s", sides[i].name, input_phrase(&inputs[i]).text);
    return true;
}

static void say_edits(Call *call, const Side sides[SIDES], int32_t tick)
{
    const TimedEdit *edits[SIDES];
    size_t number = 0;

    do {
        for (int i = 0; i < SIDES; i++)
            edits[i] = timeline_edit(run_timeline(sides[i].run), tick, number);
        number++;
    } while (edits[0] && edits[1] && timeline_same_edit(edits[0], edits[1]));
    say(call, "edits part at tick %d", tick);
    for (int i = 0; i < SIDES; i++) {
        char line[EDIT_LINE_SIZE] = "no edit";

        if (edits[i])
            edit_format(&edits[i]->edit, line);
        say(call, "  %s: %s", sides[i].name, line);
    }
}

static json_t *tick_json(int32_t tick)
{
    return tick == NOWHERE ? json_null() : json_integer(tick);
}

static void say_parting(Call *call, const Side sides[SIDES], int32_t tick, int32_t last)
{
    reply_set(call, "inputs_part", tick_json(tick > last ? NOWHERE : tick));
    if (tick > last)
        say(call, "inputs and edits are the same up to tick %d", last);
    else if (!say_inputs(call, sides, 0, tick) && !say_inputs(call, sides, 1, tick))
        say_edits(call, sides, tick);
}

static void say_split(Call *call, const Split *split, int32_t last)
{
    reply_set(call, "worlds_part", tick_json(split->tick));
    if (split->count == 0) {
        say(call, "worlds are the same up to tick %d", last);
        return;
    }
    fprintf(call->out, "worlds part at tick %d", split->tick);
    for (int i = 0; i < MIN(split->count, FIELDS_NAMED); i++)
        fprintf(call->out, "%s%s", i ? ", " : "\n  in ", path_phrase(split->first[i]).text);
    if (split->count > FIELDS_NAMED)
        fprintf(call->out, " and %d more", split->count - FIELDS_NAMED);
    fputc('\n', call->out);
}

static void add_cell(Table *table, Figure figure, double number, const char *sign)
{
    if (isnan(number)) {
        table_cell(table, "-", json_null());
        return;
    }

    const Value value = value_of(figure, number);

    table_cell(table, phrase("%s%s", sign, value_phrase(&value).text).text, value_json(&value));
}

static void add_outcomes(Table *table, const World *const worlds[SIDES])
{
    table_text(table, "outcome");
    for (int i = 0; i < SIDES; i++) {
        const char *name = name_of(NAMES_OUTCOME, worlds[i]->outcome);

        table_text(table, name ? name : phrase("%d", worlds[i]->outcome).text);
    }
    table_cell(table, "", json_null());
}

static void say_figures(Call *call, const Side sides[SIDES])
{
    const World *const worlds[SIDES] = {run_world(sides[0].run), run_world(sides[1].run)};
    Table table = {0};

    table_head(&table, "figure a b difference");
    table_retitle(&table, 1, sides[0].name);
    table_retitle(&table, 2, sides[1].name);
    add_outcomes(&table, worlds);
    for (Figure figure = 0; figure < FIGURES; figure++) {
        const double a = figure_of(worlds[0], figure), b = figure_of(worlds[1], figure);

        if (isnan(a) && isnan(b))
            continue;
        table_text(&table, figures[figure].name);
        add_cell(&table, figure, a, "");
        add_cell(&table, figure, b, "");
        add_cell(&table, figure, b - a, b > a ? "+" : "");
    }
    table_reply(&table, call, "figures");
}

/* What the scoreboard ranks by, or what stands in for it while that says nothing yet. */
static Figure deciding_figure(const World *a, const World *b)
{
    if (a->settings.mode == SIM_QUEST)
        return has_won(a) || has_won(b) ? FIGURE_FINAL_TIME : FIGURE_KILLS;
    if (a->settings.mode != SIM_RUSH || a->elapsed_ms == b->elapsed_ms)
        return FIGURE_SCORE;
    return a->outcome == OUTCOME_RUNNING && b->outcome == OUTCOME_RUNNING ? FIGURE_SCORE
                                                                          : FIGURE_TIME;
}

static void say_verdict(Call *call, const Side sides[SIDES])
{
    const World *a = run_world(sides[0].run), *b = run_world(sides[1].run);
    const Figure figure = deciding_figure(a, b);
    const double lead =
        (figure_of(b, figure) - figure_of(a, figure)) * (figure == FIGURE_FINAL_TIME ? -1 : 1);
    const char *ahead = sides[isnan(lead) ? has_won(b) : lead > 0].name;
    const Value margin = value_of(figure, fabs(lead));

    reply_set(call, "ahead", lead == 0 ? json_null() : json_string(ahead));
    reply_set(call, "by", value_json(&margin));
    reply_set(call, "figure", json_string(figures[figure].name));
    if (isnan(lead))
        say(call, "%s is ahead: it alone completed the quest", ahead);
    else if (lead == 0)
        say(call, "neither is ahead in %s", figures[figure].name);
    else
        say(call, "%s is ahead by %s %s%s", ahead, value_phrase(&margin).text, figures[figure].unit,
            value_number(&margin) == 1 ? "" : "s");
}

static bool compare(Call *call, const Side sides[SIDES])
{
    const Timeline *a = run_timeline(sides[0].run), *b = run_timeline(sides[1].run);
    const int32_t parting = timeline_parting(a, b), last = MIN(a->length, b->length);
    Split split = {.tick = NOWHERE};

    if (!play_out(call, sides, parting, &split))
        return false;
    reply_set(call, "a", json_string(sides[0].name));
    reply_set(call, "b", json_string(sides[1].name));
    say_parting(call, sides, parting, last);
    say_split(call, &split, MIN(run_world(sides[0].run)->tick, run_world(sides[1].run)->tick));
    say_figures(call, sides);
    say_verdict(call, sides);
    return true;
}

bool cmd_compare(Call *call)
{
    const Run *run = run_of(call);
    int branches[SIDES] = {0, run_branch(run)};
    Side sides[SIDES];

    if (!args_branch(call, &branches[0]) || (args_left(call) && !args_branch(call, &branches[1])) ||
        !args_end(call))
        return false;
    for (int i = 0; i < SIDES; i++)
        sides[i] = (Side){run_branch_name(run, branches[i]), run_open_branch(run, branches[i], 0)};

    const bool compared = compare(call, sides);

    for (int i = 0; i < SIDES; i++)
        run_free(sides[i].run);
    return compared;
}
