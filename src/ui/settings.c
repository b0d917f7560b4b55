/* The table of options, and how changes reach crimsonrc. */
#include "ui/settings.h"

#include <string.h>
#include <strings.h>

#include "base/clamp.h"
#include "base/text.h"
#include "render/look.h"
#include "sim/names.h"
#include "sound/mixer.h"

enum { MAX_VALUES = 5, NOTCH = 10, DAY = 24 * 60 * 60 };

static const struct {
    const char *name;
    int initial;
    int min, max; /* of a number */
    const char *values[MAX_VALUES];
    const char *title, *help;
} options[OPTIONS] = {
    [OPTION_LOOK] = {"look", .values = {"letters", "sprites"}, .title = "Look",
                     .help = "Creatures as coloured letters, or as bodies made of blocks."},
    [OPTION_BLOCKS] = {"blocks", .values = {"quadrant", "half", "sextant"},
                       .title = "Sprite blocks",
                       .help = "Take the finest that your font draws without gaps or boxes."},
    [OPTION_FLASHES] = {"flashes", 1, .values = {"off", "on"}, .title = "Flashes and shaking",
                        .help = "Off, nothing flashes or shakes the whole field."},
    [OPTION_THEME] = {"theme", .title = "Theme",
                      .help = "The palette, on a terminal with 256 colours or more."},
    [OPTION_COLORS] = {"colors", .values = {"auto", "none", "8", "256", "24bit"},
                       .title = "Colours",
                       .help = "How many colours to use. Auto takes the terminal's word for it."},
    [OPTION_ASCII] = {"ascii", .values = {"auto", "off", "on"}, .title = "Plain ASCII",
                      .help = "Turn this on if lines and bars look like rubbish."},
    [OPTION_FPS] = {"fps", .values = {"30", "60"}, .title = "Frames a second",
                    .help = "The game's speed is the same at both. 30 is lighter over SSH."},
    [OPTION_SOUND_VOLUME] = {"sound_volume", USUAL_SOUND_VOLUME, .max = FULL_VOLUME,
                             .title = "Sound volume",
                             .help = "Guns, creatures and all else but the tunes."},
    [OPTION_MUSIC_VOLUME] = {"music_volume", USUAL_MUSIC_VOLUME, .max = FULL_VOLUME,
                             .title = "Music volume",
                             .help = "The game's tune begins with the first hit."},
    [OPTION_MUTE] = {"mute", .values = {"off", "on"}, .title = "Mute",
                     .help = "Silences both. Captions are shown either way."},
    [OPTION_LAYOUT] = {"layout", .values = {"qwerty", "azerty", "qwertz", "dvorak", "colemak"},
                       .title = "Keyboard layout",
                       .help = "Keeps the movement keys in the same place under your hand."},
    [OPTION_SNAP] = {"snap", 1, .values = {"off", "on"}, .title = "Aim snaps to creatures",
                     .help = "A cell is bigger than most creatures, so without this most shots "
                             "miss."},
    [OPTION_AUTO_AIM] = {"auto_aim", .values = {"off", "on"}, .title = "Auto-aim",
                         .help = "Auto-aim fires at the nearest creature. Two players on one "
                                 "keyboard start with it on."},
    [OPTION_SPECTATORS] = {"spectators", 1, .values = {"off", "on"}, .title = "Spectators",
                           .help = "Whether others on this machine can find your run and watch."},
    [OPTION_MESSAGES] = {"messages", 1, .values = {"off", "on"}, .title = "Messages",
                         .help = "Whether you see what other players and spectators write."},
    [OPTION_NAME] = {.name = "name"},
    [OPTION_DEAD_ZONE] = {"dead_zone", .initial = 25, .max = 90},
    [OPTION_VERSION] = {"version", .initial = RC_VERSION, .min = 1, .max = INT32_MAX},
    [OPTION_KIOSK_IDLE] = {"kiosk_idle", .initial = 5 * 60, .min = 1, .max = DAY},
    [OPTION_KIOSK_SESSION] = {"kiosk_session", .initial = 4 * 60 * 60, .min = 1, .max = DAY},
    [OPTION_KIOSK_PLAYERS] = {"kiosk_players", .initial = 1000, .min = 1, .max = 100000},
    [OPTION_KIOSK_LINKS] = {"kiosk_links", .initial = 20, .min = 0, .max = 10000},
    [OPTION_KIOSK_DISK] = {"kiosk_disk", .initial = 512, .min = 1, .max = 1 << 20},
    [OPTION_KIOSK_MESSAGES] = {"kiosk_messages", 1, .values = {"off", "on"}},
};

const char *option_value(Option option, int value)
{
    if (option == OPTION_THEME)
        return value < THEME_COUNT ? theme_name(value) : NULL;
    return value < MAX_VALUES ? options[option].values[value] : NULL;
}

const char *option_title(Option option)
{
    return options[option].title;
}

const char *option_help(Option option)
{
    return options[option].help;
}

Phrase settings_value(const Settings *settings, Option option)
{
    const int value = settings->options[option];

    return options[option].max ? phrase("%d", value) : phrase("%s", option_value(option, value));
}

void settings_dress(const Settings *settings, Grid *grid)
{
    const int *chosen = settings->options;

    grid->look = (ArenaLook)chosen[OPTION_LOOK];
    grid->blocks = (Blocks)chosen[OPTION_BLOCKS];
    grid->calm = !chosen[OPTION_FLASHES];
    grid->theme = chosen[OPTION_THEME];
    if (chosen[OPTION_COLORS])
        grid->colors = (ColorDepth)(chosen[OPTION_COLORS] - 1);
    if (chosen[OPTION_ASCII] != CHOICE_AUTO)
        grid->ascii = chosen[OPTION_ASCII] == CHOICE_ON;
}

static void assign(Settings *settings, Option option, int value)
{
    settings->options[option] = value;
    settings->keymap.keyboard.chosen = (Layout)settings->options[OPTION_LAYOUT];
}

void settings_reset(Settings *settings)
{
    *settings = (Settings){0};
    for (Option option = 0; option < OPTIONS; option++)
        assign(settings, option, options[option].initial);
    keymap_reset(&settings->keymap);
}

static bool set_named(Settings *settings, Option option, const char *text, SimError *error)
{
    char known[64] = "";

    for (int value = 0; option_value(option, value); value++) {
        const size_t used = strlen(known);

        if (!strcasecmp(text, option_value(option, value))) {
            assign(settings, option, value);
            return true;
        }
        snprintf(known + used, sizeof known - used, "%s%s", used ? ", " : "",
                 option_value(option, value));
    }
    return error_set(error, "'%.40s' is not one of %s", text, known);
}

static bool set_number(Settings *settings, Option option, const char *text, SimError *error)
{
    long long value = 0;

    if (!text_to_int(text, options[option].min, options[option].max, &value, error))
        return false;
    if (option == OPTION_VERSION && value > RC_VERSION)
        return error_set(error, "%lld is from a newer release; this one reads up to %d", value,
                         RC_VERSION);
    assign(settings, option, (int)value);
    return true;
}

static bool set_name(Settings *settings, const char *text, SimError *error)
{
    if (strlen(text) >= PLAYER_NAME_SIZE)
        return error_set(error, "a name has at most %d bytes", PLAYER_NAME_SIZE - 1);
    snprintf(settings->name, sizeof settings->name, "%s", text);
    text_make_plain(settings->name);
    return true;
}

static bool set_option(Settings *settings, Option option, const char *text, SimError *error)
{
    if (option >= OPTION_KIOSK_IDLE && settings->kiosk_fixed)
        return error_set(error, "only the host can change this");
    if (option == OPTION_NAME)
        return set_name(settings, text, error);
    return (options[option].max ? set_number : set_named)(settings, option, text, error);
}

bool settings_set(Settings *settings, const char *name, const char *value, SimError *error)
{
    Suggestion suggestion = {.wrong = name};

    for (Option option = 0; option < OPTIONS; option++) {
        if (!strcasecmp(name, options[option].name))
            return set_option(settings, option, value, error) ||
                   error_locate(error, "%s", options[option].name);
        suggestion_offer(&suggestion, options[option].name);
    }
    return suggestion_fail(&suggestion, "option", error);
}

static bool on_option(void *context, const char *name, const char *value, SimError *error)
{
    return settings_set(context, name, value, error);
}

static bool on_bind(void *context, const char *key, const char *action, SimError *error)
{
    Settings *settings = context;
    Binding binding;

    return binding_parse(key, action, &binding, error) &&
           (keymap_bind(&settings->keymap, binding) ||
            error_set(error, "at most %d keys can be bound", MAX_BINDINGS));
}

SettingsHooks settings_hooks(Settings *settings)
{
    return (SettingsHooks){on_option, on_bind, settings};
}

bool settings_load(Settings *settings, const Store *store, SimError *error)
{
    const SettingsHooks hooks = settings_hooks(settings);

    return rc_file_read(store, &hooks, error);
}

/* Named values go round, and a number stops at its ends. */
static int turned(Option option, int value, int turn)
{
    int count = 1;

    if (options[option].max)
        return clamp(value + turn * NOTCH, options[option].min, options[option].max);
    while (option_value(option, count))
        count++;
    return (value + count + turn) % count;
}

void settings_turn(Settings *settings, const Store *store, Option option, int turn)
{
    assign(settings, option, turned(option, settings->options[option], turn));
    rc_file_put(store, "option", options[option].name, settings_value(settings, option).text);
}

/* Writes a line for each key of `keys` that `before` and `after` disagree on. */
static bool save_differences(const Store *store, const Keymap *keys, const Keymap *before,
                             const Keymap *after)
{
    for (int i = 0; i < keys->count; i++) {
        const Binding binding = keys->bindings[i];
        const Action action = keymap_action(after, binding.player, binding.key);

        if (action != keymap_action(before, binding.player, binding.key) &&
            !rc_file_put(store, "bind", binding_key_name(binding).text, action_name(action)))
            return false;
    }
    return true;
}

void settings_rebind(Settings *settings, const Store *store, const Keymap *keymap)
{
    const Keymap *before = &settings->keymap;

    if (save_differences(store, keymap, before, keymap))
        save_differences(store, before, before, keymap);
    settings->keymap = *keymap;
}
