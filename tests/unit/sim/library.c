/* What sim.h promises: its layout, handles, columns, events and the bot. */
#include "sim/array.h"
#include "tests/unit/worlds.h"

#include <string.h>

static int32_t field(const char *path)
{
    SimError error;
    const int32_t handle = sim_field(path, &error);

    if (handle < 0)
        fail_msg("%s: %s", path, error.text);
    return handle;
}

static void let_bot_play(World *world, int ticks)
{
    while (ticks-- > 0) {
        const SimInput inputs[] = {sim_bot_input(world, 0), sim_bot_input(world, 1)};
        char command[SIM_COMMAND_SIZE];

        if (sim_bot_command(world, command))
            poke(world, command);
        sim_step(world, inputs);
    }
}

/* Programs that are already built, and ctypes, have these numbers in them. They never change. */
static void structs_keep_their_layout(void **state)
{
    const size_t word = sizeof(void *);
    /* clang-format off */
    const size_t layout[][2] = {
        {sizeof(SimError), 512},
        {sizeof(SimSettings), 32},
        {offsetof(SimSettings, seed), 4},      {offsetof(SimSettings, quest), 8},
        {offsetof(SimSettings, players), 12},  {offsetof(SimSettings, retries), 16},
        {offsetof(SimSettings, unlocked), 20}, {offsetof(SimSettings, unlocked_hardcore), 24},
        {offsetof(SimSettings, hardcore), 28},
        {sizeof(SimInput), 20},
        {offsetof(SimInput, move), 1},         {offsetof(SimInput, aim), 2},
        {offsetof(SimInput, move_x), 4},       {offsetof(SimInput, move_y), 8},
        {offsetof(SimInput, aim_x), 12},       {offsetof(SimInput, aim_y), 16},
        {sizeof(SimEvent), 40},
        {offsetof(SimEvent, player), 4},       {offsetof(SimEvent, slot), 8},
        {offsetof(SimEvent, id), 12},          {offsetof(SimEvent, cause), 16},
        {offsetof(SimEvent, cause_slot), 20},  {offsetof(SimEvent, cause_id), 24},
        {offsetof(SimEvent, amount), 28},      {offsetof(SimEvent, pos_x), 32},
        {offsetof(SimEvent, pos_y), 36},
        {sizeof(SimCommand), 2 * word},        {offsetof(SimCommand, text), word},
        {sizeof(SimRun), 32 + 4 * word},
        {offsetof(SimRun, inputs), 32},        {offsetof(SimRun, ticks), 32 + word},
        {offsetof(SimRun, commands), 32 + 2 * word},
        {SIM_MAX_PLAYERS, 2}, {SIM_MAX_SLOTS, 512}, {SIM_MAX_OFFER, 7}, {SIM_COMMAND_SIZE, 128},
        {SIM_EVENT_KILL, 7}, {SIM_EVENT_OUTCOME, 16}, {SIM_CAUSE_PERK, 5}, {SIM_CAUSE_EDIT, 10},
    };
    /* clang-format on */

    (void)state;
    for (int i = 0; i < COUNT_OF(layout); i++) {
        if (layout[i][0] != layout[i][1])
            fail_msg("row %d is %zu, and was %zu", i, layout[i][0], layout[i][1]);
    }
}

/* A template's rolled figures are NaN. */
static bool same_number(double a, double b)
{
    return a == b || (isnan(a) && isnan(b));
}

static void check_column(const World *world, GroupId id, int row)
{
    const Group *group = &field_groups[id];
    const char *name = group->fields[row].name;
    double values[SIM_MAX_SLOTS], slots[SIM_MAX_SLOTS], value;
    char path[FIELD_PATH_SIZE];
    size_t used = 0;

    snprintf(path, sizeof path, "%s%s%s", group->name, name[0] ? "." : "", name);

    const size_t count = sim_column(world, field(path), values, SIM_MAX_SLOTS);

    snprintf(path, sizeof path, "%s.index", group->name);
    assert_int_equal(sim_column(world, field(path), slots, SIM_MAX_SLOTS), count);
    for (int slot = 0; slot < group->slots; slot++) {
        if (!group_slot_active(world, id, slot))
            continue;
        field_path(field_ref(id, row, slot), path);
        assert_true(sim_read(world, path, &value, NULL));
        assert_true(slots[used] == slot && same_number(values[used], value));
        assert_true(same_number(sim_get(world, field(path)), value));
        used++;
    }
    assert_int_equal(count, used);
}

static void every_column_is_what_its_paths_read(void **state)
{
    SimSettings settings = sim_default_settings(SIM_QUEST);

    (void)state;
    settings.players = 2;

    World *world = world_from(settings);

    poke(world, "give flamethrower");
    poke(world, "give rocket_launcher 1");
    for (int i = 0; i < 30; i++)
        poke(world, "spawn alien_chain 300 400");
    poke(world, "drop nuke 900 900");
    let_bot_play(world, 50);
    assert_in_range(count_creatures(world), 129, MAX_CREATURES);
    for (GroupId id = 0; id < GROUP_COUNT; id++) {
        assert_in_range(field_groups[id].slots, 1, SIM_MAX_SLOTS);
        for (int row = 0; field_groups[id].slots > 1 && row < field_groups[id].field_count; row++) {
            if (field_groups[id].fields[row].type != FIELD_TEXT)
                check_column(world, id, row);
        }
    }
}

static void a_column_counts_what_does_not_fit(void **state)
{
    World *world = world_of(SIM_SURVIVAL);
    double out[3] = {-1, -1, -1};

    (void)state;
    for (int i = 0; i < 4; i++)
        poke(world, "spawn 36 100 200");
    poke(world, "set creatures[1].active 0");
    assert_int_equal(sim_column(world, field("creatures.index"), NULL, 0), 3);
    assert_int_equal(sim_column(world, field("Creatures.Index"), out, 2), 3);
    assert_true(out[0] == 0 && out[1] == 2 && out[2] == -1);
    assert_int_equal(sim_column(world, field("perk_choices"), out, 2), PERK_CHOICES);
    assert_true(out[2] == -1);
    assert_int_equal(sim_column(world, field("creatures[2].pos_y"), out, 3), 1);
    assert_true(out[0] == 200);
}

static void a_handle_without_one_number_reads_nan(void **state)
{
    static const int32_t forged[] = {-1,         INT32_MIN,  INT32_MAX, 1,
                                     0x04000181, 0x04fe0000, 0x04ff0000};
    World *world = world_of(SIM_SURVIVAL);
    SimError error;
    double out;

    (void)state;
    assert_true(sim_get(world, field("player.health")) == 100);
    assert_true(isnan(sim_get(world, field("creatures.pos_x"))));
    assert_true(isnan(sim_get(world, field("typo_buffer"))));
    for (int i = 0; i < COUNT_OF(forged); i++) {
        assert_true(isnan(sim_get(world, forged[i])));
        assert_int_equal(sim_column(world, forged[i], &out, 1), 0);
        assert_null(sim_text(world, forged[i], 0));
        assert_null(sim_name(forged[i], 0));
    }
    assert_int_equal(sim_field("creatures.pos_z", &error), -1);
    assert_string_equal(error.text, "unknown field 'pos_z'; did you mean 'pos_x'?");
    assert_int_equal(sim_field("creatures", NULL), -1);
    assert_int_equal(sim_field("clock.index", NULL), -1);
    assert_int_equal(sim_field("", NULL), -1);
    assert_false(sim_read(world, "creatures.pos_x", &out, NULL));
}

static void values_have_names(void **state)
{
    (void)state;
    assert_string_equal(sim_name(field("player.weapon_id"), 3), "shotgun");
    assert_string_equal(sim_name(field("perk_counts.index"), PERK_FASTSHOT), "fastshot");
    assert_string_equal(sim_name(field("events.kind"), SIM_EVENT_PERK_MENU), "perk_menu");
    assert_string_equal(sim_name(field("events.cause"), SIM_CAUSE_TRODDEN), "trodden");
    assert_null(sim_name(field("player.weapon_id"), -1));
    assert_null(sim_name(field("player.health"), 0));
}

static void an_event_is_reported_once(void **state)
{
    World *world = world_of(SIM_TUTORIAL);
    SimEvent events[2] = {[1].kind = -1};

    (void)state;
    poke(world, "spawn 36 100 200");
    poke(world, "set player.health 70");
    assert_int_equal(sim_events(world, events, 2), 0);
    step(world, 1);
    assert_int_equal(sim_events(world, events, 1), 2);
    assert_int_equal(events[0].kind, SIM_EVENT_SPAWN);
    assert_true(events[0].slot == 0 && events[0].player == -1);
    assert_true(events[0].pos_x == 100 && events[0].pos_y == 200);
    assert_int_equal(events[1].kind, -1);
    sim_events(world, events, 2);
    assert_true(events[1].kind == SIM_EVENT_HURT && events[1].cause == SIM_CAUSE_EDIT);
    assert_true(events[1].player == 0 && events[1].amount == 30);
    step(world, 1);
    assert_int_equal(sim_events(world, NULL, 0), 0);
}

static void a_program_takes_the_perk_that_it_saw(void **state)
{
    World *world = world_of(SIM_SURVIVAL);
    int32_t offer[SIM_MAX_OFFER];

    (void)state;
    poke(world, "set perk_pending_count 2");
    assert_int_equal(sim_perk_offer(world, offer), 0);
    poke(world, "perks");
    step(world, 1);
    assert_int_equal(sim_perk_offer(world, offer), 5);
    poke(world, "pick 4");
    assert_int_equal(world->perks.counts[offer[3]], 1);
    assert_int_equal(sim_perk_offer(world, offer), 0);
}

static void a_program_types_the_name_that_it_read(void **state)
{
    World *world = world_of(SIM_TYPO);
    char command[SIM_COMMAND_SIZE];

    (void)state;
    step(world, 5);

    const char *name = sim_text(world, field("typo_names"), 1);

    assert_ptr_equal(name, sim_text(world, field("typo_names[1]"), 0));
    assert_null(sim_text(world, field("typo_names"), MAX_CREATURES + 1));
    snprintf(command, sizeof command, "type %s", name);
    poke(world, command);
    step(world, 1);
    assert_string_equal(sim_text(world, field("typo_buffer"), 0), name);
    poke(world, "submit");
    step(world, 1);
    assert_true(sim_get(world, field("typo_match_count")) == 1);
}

static void the_bot_leaves_an_absent_player_idle(void **state)
{
    World *world = world_of(SIM_RUSH);

    (void)state;
    let_bot_play(world, 300);
    assert_true(world->shots_fired > 0);
    for (int player = -1; player <= SIM_MAX_PLAYERS; player++) {
        const SimInput input = sim_bot_input(world, player);

        assert_int_equal(input.keys == 0 && input.aim == SIM_AIM_POINT && input.aim_x == 512,
                         player != 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(structs_keep_their_layout),
        cmocka_unit_test(every_column_is_what_its_paths_read),
        cmocka_unit_test(a_column_counts_what_does_not_fit),
        cmocka_unit_test(a_handle_without_one_number_reads_nan),
        cmocka_unit_test(values_have_names),
        cmocka_unit_test(an_event_is_reported_once),
        cmocka_unit_test(a_program_takes_the_perk_that_it_saw),
        cmocka_unit_test(a_program_types_the_name_that_it_read),
        cmocka_unit_test(the_bot_leaves_an_absent_player_idle),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
