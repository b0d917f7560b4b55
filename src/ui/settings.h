/* The player's options and key bindings: what crimsonrc(5) describes. */
#pragma once

#include "base/player_name.h"
#include "input/keymap.h"
#include "render/grid.h"
#include "store/rc_file.h"

typedef enum {
    OPTION_LOOK,   /* an ArenaLook */
    OPTION_BLOCKS, /* a Blocks */
    OPTION_FLASHES,
    OPTION_THEME,
    OPTION_COLORS, /* 0 leaves it to the terminal; otherwise a ColorDepth, plus one */
    OPTION_ASCII,  /* a Choice */
    OPTION_FPS,    /* 0 for 30 frames a second, 1 for 60 */
    OPTION_SOUND_VOLUME,
    OPTION_MUSIC_VOLUME,
    OPTION_MUTE,
    OPTION_LAYOUT,
    OPTION_SNAP,
    OPTION_AUTO_AIM,
    OPTION_SPECTATORS,
    OPTION_MESSAGES,
    PLAYER_OPTIONS,               /* those above are on the options screen */
    OPTION_NAME = PLAYER_OPTIONS, /* its value is Settings.name */
    OPTION_DEAD_ZONE,
    OPTION_VERSION,
    OPTION_KIOSK_IDLE, /* from here on, they are the host's of a kiosk */
    OPTION_KIOSK_SESSION,
    OPTION_KIOSK_PLAYERS,
    OPTION_KIOSK_LINKS,
    OPTION_KIOSK_DISK,
    OPTION_KIOSK_MESSAGES,
    OPTIONS,
} Option;

typedef enum { CHOICE_AUTO, CHOICE_OFF, CHOICE_ON } Choice;

typedef struct {
    int options[OPTIONS];
    char name[PLAYER_NAME_SIZE]; /* for public_name(), outside a kiosk; plain text, or empty */
    Keymap keymap;
    bool kiosk_fixed; /* the kiosk's limits are in force, and no longer to be changed */
} Settings;

void settings_reset(Settings *settings);

/* What `option` and `bind` do to these settings, which must stay where they are. */
SettingsHooks settings_hooks(Settings *settings);
bool settings_set(Settings *settings, const char *name, const char *value, SimError *error);

/* Applies the store's crimsonrc, if there is one. */
bool settings_load(Settings *settings, const Store *store, SimError *error);

/* Overrules what the terminal said of a grid, and says how the arena is to be drawn on it. */
void settings_dress(const Settings *settings, Grid *grid);

/* These take one of the PLAYER_OPTIONS. The name of a value is NULL past the last. */
const char *option_value(Option option, int value);
const char *option_title(Option option);
const char *option_help(Option option);
Phrase settings_value(const Settings *settings, Option option);

/* Each makes its change and saves it. `turn` is 1 for an option's next value, -1 for the last. */
void settings_turn(Settings *settings, const Store *store, Option option, int turn);
void settings_rebind(Settings *settings, const Store *store, const Keymap *keymap);
