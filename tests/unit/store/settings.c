/* crimsonrc: reading it, and saving options without disturbing what its owner wrote. */
#include "input/pad.h"
#include "tests/unit/home.h"

#include "sim/array.h"
#include "ui/settings.h"

static Settings loaded(void)
{
    Settings settings;
    SimError error = {""};

    settings_reset(&settings);
    if (!settings_load(&settings, &store, &error))
        remember(NULL, error.text);
    return settings;
}

static void the_first_change_makes_a_versioned_file(void **state)
{
    Settings settings = loaded();

    (void)state;
    settings_turn(&settings, &store, OPTION_LAYOUT, -1);
    assert_file("crimsonrc", "# See crimsonrc(5).\noption version 1\noption layout colemak\n");
    assert_int_equal(loaded().keymap.keyboard.chosen, LAYOUT_COLEMAK);
}

static void saving_keeps_every_other_byte(void **state)
{
    (void)state;
    put_file("crimsonrc", "\xef\xbb\xbfOption  SNAP\tOff  # I aim for myself\r\n\r\n"
                          "# option fps 30\r\nbind g reload");

    Settings settings = loaded();

    settings_turn(&settings, &store, OPTION_SNAP, 1);
    settings_turn(&settings, &store, OPTION_FPS, 1);
    assert_file("crimsonrc", "\xef\xbb\xbfOption  SNAP\ton  # I aim for myself\r\n\r\n"
                             "# option fps 30\r\nbind g reload\r\noption fps 60\r\n");
    assert_string_equal(complaints, "");
}

static void assert_same_keys(const Keymap *a, const Keymap *b)
{
    assert_int_equal(a->count, b->count);
    for (const Binding *binding = a->bindings; binding < a->bindings + a->count; binding++)
        assert_int_equal(keymap_action(b, binding->player, binding->key), binding->action);
}

static void any_binding_comes_back_and_can_be_reset(void **state)
{
    Settings settings = loaded();
    const Keymap defaults = settings.keymap;
    Keymap keymap = defaults;

    (void)state;
    for (const char *key = "#\"'\\; =w"; *key; key++)
        keymap_bind(&keymap, (Binding){(uint32_t)*key, 0, ACTION_RELOAD});
    keymap_bind(&keymap, (Binding){TERM_KEY_UP, 1, ACTION_NONE});
    settings_rebind(&settings, &store, &keymap);
    settings = loaded();
    assert_same_keys(&keymap, &settings.keymap);
    settings_rebind(&settings, &store, &defaults);
    settings = loaded();
    assert_same_keys(&defaults, &settings.keymap);
    assert_string_equal(complaints, "");
}

static void mistakes_name_their_line_and_cause(void **state)
{
    static const char *const cases[][2] = {
        {"\noption colours 8", "crimsonrc:2: unknown option 'colours'; did you mean 'colors'?"},
        {"option colors 16", "crimsonrc:1: colors: '16' is not one of auto, none, 8, 256"},
        {"bind spcae perks", "unknown key 'spcae'; did you mean 'space'?"},
        {"bind g relaod", "unknown action 'relaod'; did you mean 'reload'?"},
        {"option version 2", "version: 2 is from a newer release"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        put_file("crimsonrc", cases[i][0]);
        loaded();
        assert_complained(cases[i][1]);
    }
}

static void a_kiosks_player_cannot_lift_its_limits(void **state)
{
    Settings settings = loaded();

    (void)state;
    assert_true(settings_set(&settings, "kiosk_idle", "20", NULL));
    settings.kiosk_fixed = true;
    assert_false(settings_set(&settings, "kiosk_idle", "9000", NULL));
    assert_int_equal(settings.options[OPTION_KIOSK_IDLE], 20);
    assert_false(settings_set(&settings, "kiosk_messages", "off", NULL));
    assert_true(settings.options[OPTION_KIOSK_MESSAGES]);
}

static void a_name_is_short_plain_text(void **state)
{
    Settings settings = loaded();

    (void)state;
    assert_string_equal(settings.name, "");
    assert_false(settings_set(&settings, "name", "Ann \033[2J of Leeds", NULL));
    assert_true(settings_set(&settings, "name", "Ann\033[2J of Leeds", NULL));
    assert_string_equal(settings.name, "Ann?[2J of Leeds");
}

static void the_sample_of_release_1_opens(void **state)
{
    (void)state;
    use_samples();

    const Settings settings = loaded();

    assert_string_equal(complaints, "");
    assert_string_equal(settings_value(&settings, OPTION_THEME).text, "amber");
    assert_int_equal(keymap_action(&settings.keymap, 1, TERM_KEY_DELETE), ACTION_RELOAD);
    assert_int_equal(keymap_action(&settings.keymap, 0, 'r'), ACTION_NONE);
}

static void the_sample_of_release_1_1_opens(void **state)
{
    (void)state;
    use_samples_of("2");

    const Settings settings = loaded();
    Grid grid = {0};

    settings_dress(&settings, &grid);
    assert_string_equal(complaints, "");
    assert_int_equal(grid.look, ARENA_SPRITES);
    assert_int_equal(grid.blocks, BLOCKS_SEXTANT);
    assert_int_equal(grid.colors, COLORS_24BIT);
    assert_true(grid.calm);
    assert_int_equal(settings.options[OPTION_KIOSK_DISK], 64);
}

static void the_sample_of_release_1_2_opens(void **state)
{
    (void)state;
    use_samples_of("3");

    const Settings settings = loaded();

    assert_string_equal(complaints, "");
    assert_string_equal(settings.name, "Ann Lee");
    assert_string_equal(settings_value(&settings, OPTION_MUSIC_VOLUME).text, "0");
    assert_int_equal(settings.options[OPTION_DEAD_ZONE], 10);
    assert_int_equal(keymap_action(&settings.keymap, 0, pad_key(0, PAD_RIGHT_BUMPER)), ACTION_FIRE);
    assert_int_equal(keymap_button(&settings.keymap, 1, ACTION_FIRE, 0), 0);
}

static void a_volume_turns_by_tens_and_stops_at_its_end(void **state)
{
    Settings settings = loaded();

    (void)state;
    settings_turn(&settings, &store, OPTION_MUSIC_VOLUME, -1);
    for (int turn = 0; turn < 3; turn++)
        settings_turn(&settings, &store, OPTION_SOUND_VOLUME, 1);
    assert_int_equal(loaded().options[OPTION_MUSIC_VOLUME], 50);
    assert_int_equal(loaded().options[OPTION_SOUND_VOLUME], 100);
    assert_false(settings_set(&settings, "sound_volume", "101", NULL));
}

static void the_look_begins_as_letters_with_quadrants_and_flashes(void **state)
{
    const Settings settings = loaded();
    Grid grid = {.look = ARENA_SPRITES, .blocks = BLOCKS_HALF, .calm = true, .colors = COLORS_8};

    (void)state;
    settings_dress(&settings, &grid);
    assert_int_equal(grid.look, ARENA_LETTERS);
    assert_int_equal(grid.blocks, BLOCKS_QUADRANT);
    assert_false(grid.calm);
    assert_int_equal(grid.colors, COLORS_8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_first_change_makes_a_versioned_file),
        HOME_TEST(saving_keeps_every_other_byte),
        HOME_TEST(any_binding_comes_back_and_can_be_reset),
        HOME_TEST(mistakes_name_their_line_and_cause),
        HOME_TEST(a_kiosks_player_cannot_lift_its_limits),
        HOME_TEST(a_name_is_short_plain_text),
        HOME_TEST(the_sample_of_release_1_opens),
        HOME_TEST(the_sample_of_release_1_1_opens),
        HOME_TEST(the_sample_of_release_1_2_opens),
        HOME_TEST(a_volume_turns_by_tens_and_stops_at_its_end),
        HOME_TEST(the_look_begins_as_letters_with_quadrants_and_flashes),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
