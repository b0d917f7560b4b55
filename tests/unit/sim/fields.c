/* The table of fields, and edits through it. */
#include "sim/array.h"
#include "tests/unit/worlds.h"

#include <string.h>

static void mark_rows(World *marks, GroupId id)
{
    const Group *group = &field_groups[id];

    if (group->active)
        memset((char *)marks + group->active, 0xff, sizeof(SlotSet));
    for (int slot = 0; slot < group->slots; slot++) {
        for (const Field *field = group->fields; field < group->fields + group->field_count;
             field++)
            memset((char *)marks + group->offset + group->stride * slot + field->offset, 0xff,
                   field->size);
    }
}

/* A member small enough to hide in a word's padding is caught by tests/layers.sh instead. */
static void every_word_of_world_has_a_row(void **state)
{
    static World marks;
    const size_t end = offsetof(World, journal) + sizeof(Journal);

    (void)state;
    for (GroupId id = 0; id < GROUP_COUNT; id++)
        mark_rows(&marks, id);
    for (size_t at = 0; at < end; at += 4) {
        if (!((const uint8_t *)&marks)[at])
            fail_msg("byte %zu of World has no row in fields/table.c", at);
    }
    assert_true(sizeof(World) - end < _Alignof(World));
}

static void every_path_reads_back(void **state)
{
    (void)state;
    for (GroupId id = 0; id < GROUP_COUNT; id++) {
        for (int field = 0; field < field_groups[id].field_count; field++) {
            const FieldRef ref = field_ref(id, field, field_groups[id].slots - 1);
            char path[FIELD_PATH_SIZE];
            FieldRef parsed;

            field_path(ref, path);
            assert_true(field_parse(path, &parsed, NULL));
            assert_memory_equal(&parsed, &ref, sizeof ref);
        }
    }
}

static void floats_print_as_briefly_as_reads_back(void **state)
{
    static const struct {
        float value;
        const char *text;
    } cases[] = {
        {100.0f, "100"},  {0.65f, "0.65"},     {1.0f / 60, "0.016666668"},
        {1e-7f, "1e-07"}, {1e-45f, "1e-45"},   {1000000.0f, "1000000"},
        {-NAN, "nan"},    {-INFINITY, "-inf"},
    };
    char text[FIELD_TEXT_SIZE];

    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        float_format(cases[i].value, text);
        assert_string_equal(text, cases[i].text);
    }
}

static void commands_are_written_in_one_form(void **state)
{
    static const char *const cases[][2] = {
        {"  GIVE Shotgun 1\r\n", "give 3 1"},
        {"bonus weapon gauss_gun", "bonus 3 6"},
        {"drop nuke 10.5 2e2", "drop 5 10.5 200"},
        {"spawn 36 1 2 -100", "spawn 36 1 2 -100"},
        {"set Player.Health 0.1", "set player[0].health 0.1"},
        {"set perk_counts[fastshot] 2", "set perk_counts[fastshot] 2"},
        {"set run_active false", "set run_active 0"},
        {"type a b#", "type a b#"},
        {"wave Pale_Alien -64 512", "wave 38 -64 512 at 0"},
        {"wave 38 1 2 HEADING 1.5 at 9 count 3", "wave 38 1 2 count 3 at 9 heading 1.5"},
        {"set weapons[3].damage_scale 2.50", "set weapons[shotgun].damage_scale 2.5"},
        {"dt FIXED", "dt fixed"},
        {"dt 6.9440", "dt 6.944"},
        {"console Open", "console open"},
    };
    char line[EDIT_LINE_SIZE];
    Edit edit;

    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(edit_parse(cases[i][0], &edit, NULL));
        edit_format(&edit, line);
        assert_string_equal(line, cases[i][1]);
    }
}

static void bad_commands_say_why(void **state)
{
    static const char *const cases[][2] = {
        {"save /tmp/x", "unknown capture command 'save'; did you mean 'wave'?"},
        {"give shotgnu", "unknown weapon 'shotgnu'; did you mean 'shotgun'?"},
        {"give 64", "a weapon must be from 0 to 63, not 64"},
        {"spawn 1 2", "usage: spawn TEMPLATE X Y [HEADING]"},
        {"spawn 1 1e39 0", "a place and a heading must be finite floats"},
        {"dt 1e39", "a frame's length must be a finite float"},
        {"set tick 5", "tick can't be set"},
        {"set score 5", "score can't be set"},
        {"set creatures[0].index 5", "creatures[0].index can't be set"},
        {"set creatures[385].size 5", "creatures has slots 0 to 384, not '385'"},
        {"set player.helth 5", "unknown field 'helth'; did you mean 'health'?"},
        {"set player.health nan", "'nan' is not a finite number"},
        {"set player.weapon_id -1",
         "player[0].weapon_id must be a whole number from 0 to 63, not -1"},
        {"type \033[2J", "only printable ASCII can be typed"},
    };
    SimError error;
    Edit edit;

    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(edit_parse(cases[i][0], &edit, &error));
        assert_string_equal(error.text, cases[i][1]);
    }
}

static void poke_at_random(World *world, uint64_t *seed)
{
    static const double values[] = {0,   1,     -1,  2,    7,    16,    63,       383,
                                    384, 1e-40, 1e6, -1e6, 3e38, -3e38, INT32_MIN};
    const GroupId id = dice(seed, 2) ? GROUP_ROOT : dice(seed, GROUP_KEYSTROKES);
    const int field = (int)dice(seed, (uint32_t)field_groups[id].field_count);
    const int slot = id == GROUP_WEAPONS ? world->player[0].weapon.id % WEAPON_ROWS
                                         : (int)dice(seed, 4) % field_groups[id].slots;
    const Edit edit = {EDIT_SET, .field = field_ref(id, field, slot),
                       .value = values[dice(seed, COUNT_OF(values))]};

    if (edit_check(&edit, NULL))
        edit_apply(world, &edit);
}

/* The sanitizers watch the indexing. */
static void a_step_ends_whatever_is_poked(void **state)
{
    static const SimMode modes[] = {SIM_SURVIVAL, SIM_RUSH, SIM_QUEST, SIM_TYPO, SIM_TUTORIAL};
    uint64_t seed = 6;

    (void)state;
    for (int round = 0; round < 60; round++) {
        World *world = world_of(modes[round % COUNT_OF(modes)]);

        poke(world, "spawn alien_chain 500 500");
        edit_apply(world, &(Edit){EDIT_GIVE, .id = round});
        for (int tick = 0; tick < 40; tick++) {
            for (int i = 0; i < 8; i++)
                poke_at_random(world, &seed);
            step_holding(world, 1, (uint8_t)dice(&seed, 64));
        }
        assert_int_equal(world->tick, 40);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_word_of_world_has_a_row),
        cmocka_unit_test(every_path_reads_back),
        cmocka_unit_test(floats_print_as_briefly_as_reads_back),
        cmocka_unit_test(commands_are_written_in_one_form),
        cmocka_unit_test(bad_commands_say_why),
        cmocka_unit_test(a_step_ends_whatever_is_poked),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
