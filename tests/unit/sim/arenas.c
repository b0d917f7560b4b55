/* Arenas, waves, and the tables that a run can change. */
#include "tests/unit/worlds.h"

#include <stdio.h>
#include <string.h>

#include "sim/array.h"
#include "sim/fields/admit.h"

static World *arena(void)
{
    SimSettings settings = sim_default_settings(SIM_QUEST);

    settings.quest = SIM_ARENA;
    settings.unlocked = 3;
    return world_from(settings);
}

static void assert_refused(World *world, const char *command, const char *cause)
{
    static World before;
    SimError error;

    before = *world;
    assert_false(sim_edit(world, command, &error));
    assert_string_equal(error.text, cause);
    assert_memory_equal(&before, world, sizeof before);
}

static void an_arena_with_no_wave_stays_empty_and_is_never_won(void **state)
{
    World *world = arena();

    (void)state;
    step(world, 1000);
    assert_int_equal(count_creatures(world), 0);
    assert_int_equal(world->outcome, OUTCOME_RUNNING);
    assert_int_equal(world->quest.transition_timer_ms, -1);
    assert_int_equal(world->quest.timeline_ms, 16000);
}

static void waves_come_on_time_and_winning_unlocks_nothing(void **state)
{
    World *world = arena();

    (void)state;
    poke(world, "wave pale_alien -64 512 at 500 count 3 heading 2");
    step(world, 31);
    assert_int_equal(count_creatures(world), 0);
    step(world, 1);
    assert_int_equal(count_creatures(world), 3);
    assert_same_float(world->creatures[2].pos.y, 592.0f);
    assert_same_float(world->creatures[2].heading, 2.0f);
    world->active.creatures = (SlotSet){0};
    step(world, 200);
    assert_int_equal(world->outcome, OUTCOME_QUEST_COMPLETED);
    assert_int_equal(world->quest.timeline_ms, 512);
    assert_int_equal(world->unlocked, 3);
}

static void a_wave_needs_a_list_with_room(void **state)
{
    World *world = world_of(SIM_QUEST);

    (void)state;
    while (world->quest.spawn_count < MAX_QUEST_SPAWNS)
        poke(world, "wave 38 0 0");
    assert_refused(world, "wave 38 0 0", "the list is full: it holds at most 256 waves");
    edit_apply(world, &(Edit){EDIT_WAVE, .amount = 1}); /* as a capture would */
    assert_int_equal(world->quest.spawn_count, MAX_QUEST_SPAWNS);
}

static void an_entry_poked_past_the_lists_end_comes(void **state)
{
    World *world = world_of(SIM_QUEST);

    (void)state;
    poke(world, "set quest_spawns[4].template 38");
    poke(world, "set quest_spawns[4].count 3");
    step(world, 1);
    assert_int_equal(count_creatures(world), 3);
    assert_same_float(world->creatures[0].size, 45.0f);
    world_start_under(world, &world->settings, RULES_1_1_0);
    assert_refused(world, "set quest_spawns[4].count 3",
                   "under this run's older rules, only 'wave' adds to the list");
}

static void what_would_be_lost_or_break_a_rule_is_refused(void **state)
{
    static const char *const cases[][2] = {
        {"wave 38 0 0", "only an arena or a quest has a list of waves, and this run is survival"},
        {"set quest_spawns[0].count 1",
         "only an arena or a quest has a list of waves, and this run is survival"},
        {"wave 68 0 0", "a template must be from 0 to 67, not 68"},
        {"wave 38 0 0 count 0", "a wave's count must be from 1 to 384, not 0"},
        {"wave 38 0 0 at -1", "a wave's time must be from 0 to 2147483647, not -1"},
        {"wave 38 1e30 0", "a wave's X and Y must be from -10000 to 10000"},
        {"wave 38 0 0 count", "usage: wave TEMPLATE X Y [count N] [at MS] [heading H]"},
        {"set weapons[shotgun].clip_size 0",
         "weapons[shotgun].clip_size must be a whole number from 1 to 10000, not 0"},
        {"set weapons[3].reload_time 0",
         "weapons[shotgun].reload_time must be from 0.001 to 3600, not 0"},
        {"set weapons[35].clip_size 5", "weapons[35].clip_size: there is no weapon 35"},
        {"set weapons[60].clip_size 5", "weapons has slots 0 to 53, not '60'"},
        {"set weapons[jackhammer].damage_scale 2",
         "weapons[jackhammer].damage_scale: no rule reads it; its shots go by "
         "weapons[shotgun].damage_scale"},
        {"set weapons[pistol].shots 2",
         "weapons[pistol].shots: no rule reads it, since pistol fires no pellets"},
        {"set weapons[rocket_launcher].shot_type 3",
         "weapons[rocket_launcher].shot_type: a rocket's type is 1, 2 or 4, not 3"},
        {"set templates[38].health nan", "'nan' is not a finite number"},
        {"set templates[38].type 6",
         "templates[pale_alien].type must be a whole number from 0 to 5, not 6"},
        {"title \xc2\x9b", "a title must be printable UTF-8"},
        {"title \xed\xa0\x80", "a title must be printable UTF-8"},
        {"title caf\xe9", "a title must be printable UTF-8"},
    };
    World *world = world_of(SIM_SURVIVAL);

    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(world, cases[i][0], cases[i][1]);
    poke(world, "title Caf\xc3\xa9 \xf0\x9f\x92\x80");
    world = world_of(SIM_TYPO);
    for (int i = 0; i < MAX_KEYSTROKES; i++)
        poke(world, "type a");
    assert_refused(world, "backspace", "a tick takes at most 256 keystrokes");
}

static void a_held_clip_follows_its_row(void **state)
{
    World *world = world_of(SIM_SURVIVAL);

    (void)state;
    poke(world, "set weapons[pistol].clip_size 12");
    assert_same_float(world->player[0].weapon.clip_size, 10.0f);
    poke(world, "set weapons[pistol].clip_size 30");
    assert_same_float(world->player[0].weapon.ammo, 30.0f);
    poke(world, "set player.ammo 4");
    poke(world, "set weapons[pistol].clip_size 20");
    assert_same_float(world->player[0].weapon.clip_size, 20.0f);
    assert_same_float(world->player[0].weapon.ammo, 4.0f);
    assert_int_equal(world_of(SIM_SURVIVAL)->weapons[WEAPON_PISTOL].clip_size, 12);
}

static void a_set_figure_beats_its_roll_and_costs_no_draw(void **state)
{
    World *world = arena();

    (void)state;
    poke(world, "spawn common_spider 9 9");

    const uint32_t draws = world->rng_calls;

    world = arena();
    poke(world, "set templates[common_spider].size 100");
    poke(world, "spawn common_spider 9 9");
    assert_same_float(world->creatures[0].size, 100.0f);
    assert_same_float(world->creatures[0].health, 110.0f); /* which goes by the size */
    assert_int_equal(world->rng_calls, draws);
}

/* A fight that reads every cell of a shotgun and of a boss. The tables are then put back. */
static void fight(World *world, const Edit *edit)
{
    const World *start = arena();

    *world = *start;
    if (edit)
        edit_apply(world, edit);
    poke(world, "give shotgun");
    poke(world, "set player.pos_x 400");
    poke(world, "set player.ammo 2");
    poke(world, "set player.experience 1");
    poke(world, "perk ammunition_within");
    poke(world, "spawn alien_boss 700 512");
    step_holding(world, 150, SIM_KEY_FIRE);
    poke(world, "bonus fire_bullets");
    step_holding(world, 2, SIM_KEY_FIRE);
    memcpy(world->weapons, start->weapons, sizeof world->weapons);
    memcpy(world->templates, start->templates, sizeof world->templates);
}

static void assert_each_cell_counts(GroupId group, int slot)
{
    static World plain, changed;

    fight(&plain, NULL);
    for (int field = 0; field < field_groups[group].field_count; field++) {
        Edit edit = {EDIT_SET, .field = field_ref(group, field, slot)};
        const Field *cell = field_of(edit.field);
        const double usual = field_read(&plain, edit.field);

        if (cell->traits & FIELD_READ_ONLY || strcmp(cell->name, "bonus_amount") == 0)
            continue;
        edit.value = usual == 1 ? 0 : 1;
        if (!edit_check(&edit, NULL))
            edit.value = 2;
        assert_true(edit_check(&edit, NULL));
        fight(&changed, &edit);
        if (fields_diff(&plain, &changed, NULL, NULL) == 0 &&
            plain.command_hash == changed.command_hash)
            fail_msg("%s changes nothing", cell->name);
    }
}

static void the_rules_read_the_runs_own_tables(void **state)
{
    (void)state;
    assert_each_cell_counts(GROUP_WEAPONS, WEAPON_SHOTGUN);
    assert_each_cell_counts(GROUP_TEMPLATES, TEMPLATE_ALIEN_BOSS);
}

static void set_row_to_limit(World *world, GroupId group, int slot, bool highest)
{
    for (int field = 0; field < field_groups[group].field_count; field++) {
        Edit edit = {EDIT_SET, .field = field_ref(group, field, slot)};

        edit.value = highest ? field_of(edit.field)->max : field_of(edit.field)->min;
        if (edit_check(&edit, NULL))
            edit_apply(world, &edit);
    }
}

static void rows_at_their_limits_are_played_safely(void **state)
{
    (void)state;
    for (int round = 0; round < 2 * TEMPLATE_IDS; round++) {
        const int32_t template_id = round / 2, weapon = template_id % WEAPON_ROWS;
        World *world = arena();

        set_row_to_limit(world, GROUP_WEAPONS, weapon, round % 2);
        set_row_to_limit(world, GROUP_TEMPLATES, template_id, round % 3 == 0);
        poke(world, "set player.pos_x 480");
        edit_apply(world, &(Edit){EDIT_GIVE, .id = weapon});
        edit_apply(world, &(Edit){EDIT_SPAWN, .id = template_id, .pos = {560, 512}});
        step_holding(world, 30, SIM_KEY_FIRE);
        assert_true(isfinite(world->player[0].health + world->player[0].pos.x));
        FOR_EACH_SLOT (slot, &world->active.creatures)
            assert_true(isfinite(world->creatures[slot].health + world->creatures[slot].pos.x));
    }
}

static void a_lent_world_has_only_cells_that_could_be_set(void **state)
{
    static World lent;
    const World *start = arena();

    (void)state;
    lent = *start;
    poke(&lent, "set templates[weak_alien].health 0.001");
    poke(&lent, "title Caf\xc3\xa9");
    assert_true(world_admit(&lent, start, NULL));
    lent.weapons[WEAPON_SHOTGUN].jitter_range = 0;
    assert_false(world_admit(&lent, start, NULL));
    lent = *start;
    memset(lent.title, 'a', sizeof lent.title);
    assert_false(world_admit(&lent, start, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arena_with_no_wave_stays_empty_and_is_never_won),
        cmocka_unit_test(waves_come_on_time_and_winning_unlocks_nothing),
        cmocka_unit_test(a_wave_needs_a_list_with_room),
        cmocka_unit_test(an_entry_poked_past_the_lists_end_comes),
        cmocka_unit_test(what_would_be_lost_or_break_a_rule_is_refused),
        cmocka_unit_test(a_held_clip_follows_its_row),
        cmocka_unit_test(a_set_figure_beats_its_roll_and_costs_no_draw),
        cmocka_unit_test(the_rules_read_the_runs_own_tables),
        cmocka_unit_test(rows_at_their_limits_are_played_safely),
        cmocka_unit_test(a_lent_world_has_only_cells_that_could_be_set),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
