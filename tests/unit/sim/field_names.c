/* No function, keyword or id of the debugger's language hides a row of the table of fields. */
#include "tests/unit/debug/debugger_rig.h"

#include "sim/fields/fields.h"

static void every_field_can_be_printed_and_filtered_on(void **state)
{
    char path[FIELD_PATH_SIZE], line[3 * FIELD_PATH_SIZE];
    Rig rig;

    (void)state;
    rig_open(&rig, (DebuggerConfig){0});
    for (GroupId id = 0; id < GROUP_COUNT; id++) {
        const Group *group = &field_groups[id];

        for (int row = 0; row < group->field_count; row++) {
            const Field *field = &group->fields[row];

            field_path(field_ref(id, row, 0), path);
            snprintf(line, sizeof line, "print %s", path);
            rig_do(&rig, line);
            snprintf(line, sizeof line, "list %s where %s > 0", group->name, field->name);
            if (group->slots > 1 && field->name[0])
                rig_do(&rig, line);
        }
    }
    rig_close(&rig);
}

/* Quest 1.1 has four entries, and its first two are released by then. */
static void a_quest_shows_what_is_left_and_its_final_time(void **state)
{
    Rig rig;

    (void)state;
    rig_open(&rig, (DebuggerConfig){0});
    rig_do(&rig, "new quest 1.1");
    rig_do(&rig, "step 200");
    rig_do(&rig, "assert count(quest_spawns where count > 0) == 2");
    rig_do(&rig, "bot on");
    rig_do(&rig, "continue");
    rig_do(&rig, "assert outcome == quest_completed");

    const double saved = capture_final_figure(run_world(rig.run), FINAL_QUEST_MS);
    char expected[64];

    snprintf(expected, sizeof expected, "quest_final_ms = %.0f\n", saved);
    rig_do(&rig, "print quest_final_ms");
    assert_string_equal(rig.said, expected);
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_can_be_printed_and_filtered_on),
        cmocka_unit_test(a_quest_shows_what_is_left_and_its_final_time),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
