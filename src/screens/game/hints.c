/* The key hints beside the arena, and the tutorial's text. */
#include "screens/game/hints.h"

#include <string.h>

#include "base/clamp.h"
#include "sim/array.h"
#include "sim/queries.h"
#include "ui/app.h"

enum { TEXT_SIZE = 512, NARROW = 34 };

Phrase hints_keys(const App *app, int player, Action first)
{
    static const uint32_t arrows[] = {TERM_KEY_UP, TERM_KEY_LEFT, TERM_KEY_DOWN, TERM_KEY_RIGHT};
    uint32_t keys[4];
    KeyName names[4];
    bool single = true;

    for (int i = 0; i < 4; i++) {
        keys[i] = keymap_key(&app->settings.keymap, player, first + i, 0);
        names[i] = keys[i] ? key_label(keys[i]) : (KeyName){"-"};
        single &= grid_text_width(names[i].text) == 1;
    }
    if (!memcmp(keys, arrows, sizeof keys))
        return phrase("arrows");
    return phrase(single ? "%s%s%s%s" : "%s/%s/%s/%s", names[0].text, names[1].text, names[2].text,
                  names[3].text);
}

static void hint_held(App *app, Grid *grid, Rect *side, bool unranked)
{
    const Hint hints[] = {
        {app_key(app, ACTION_PAUSE), "go on", NULL},
        {app_key(app, ACTION_STEP), "step", NULL},
        {app_key(app, ACTION_BACK), unranked ? "back" : "back (forfeits the score)", NULL},
        {app_key(app, ACTION_CONSOLE), "console", NULL},
        {app_key(app, ACTION_LOOK), app->shows_sprites ? "look" : NULL, NULL},
        {app_key(app, ACTION_MENU), "menu", NULL},
    };

    ui_hints(app, grid, side, hints, COUNT_OF(hints));
}

static void hint_typing(App *app, Grid *grid, Rect *side)
{
    const Hint hints[] = {
        {0, "a creature's name", "Type"},          {TERM_KEY_ENTER, "shoots it", NULL},
        {TERM_KEY_BACKSPACE, "erase", NULL},       {app_key(app, ACTION_MENU), "menu", NULL},
        {app_key(app, ACTION_HELP), "help", NULL},
    };

    ui_hints(app, grid, side, hints, COUNT_OF(hints));
}

static const char *auto_aim_state(bool on)
{
    return on ? "auto-aim: on" : "auto-aim: off";
}

/* Player two has the arrows, which leaves player one the mouse. */
static void hint_one_of_two(App *app, Grid *grid, Rect *side, int player, bool auto_aim)
{
    const Keymap *keymap = &app->settings.keymap;
    const Phrase move = hints_keys(app, player, ACTION_UP);
    const Phrase fire = player ? hints_keys(app, player, ACTION_FIRE_UP) : phrase("mouse");
    const Hint hints[] = {
        {0, player ? "move &" : "move @", move.text},
        {keymap_key(keymap, player, ACTION_STOP, 0), term_reports_releases() ? NULL : "stop", NULL},
        {0, "fire", fire.text},
        {keymap_key(keymap, player, ACTION_AUTO_AIM, 0), auto_aim_state(auto_aim), NULL},
    };

    ui_hints(app, grid, side, hints, COUNT_OF(hints));
}

static void hint_alone(App *app, Grid *grid, Rect *side, bool auto_aim)
{
    const Phrase move = hints_keys(app, 0, ACTION_UP), fire = hints_keys(app, 0, ACTION_FIRE_UP);
    const KeyName trigger = key_label(app_key(app, ACTION_FIRE));
    const Phrase diagonals = hints_keys(app, 0, ACTION_UP_LEFT);
    const bool taps = !term_reports_releases() && !app->on_pad;
    const Hint hints[] = {
        {0, "move", app->on_pad ? "LS" : move.text},
        {0, taps ? "diagonally" : NULL, diagonals.text},
        {app_key(app, ACTION_STOP), taps ? "stop" : NULL, NULL},
        {0, app->on_pad ? "aim" : NULL, "RS"},
        {0, "fire", app->on_pad ? trigger.text : fire.text},
        {app_key(app, ACTION_AUTO_AIM), auto_aim_state(auto_aim), NULL},
        {app_key(app, ACTION_ZOOM), "zoom", NULL},
    };

    ui_hints(app, grid, side, hints, COUNT_OF(hints));
}

/* From the bottom row up. */
static void hint_playing(App *app, Grid *grid, Rect *side, const Situation *situation)
{
    const bool *auto_aim = situation->auto_aim;
    const Hint always[] = {
        {app_key(app, ACTION_PAUSE), "pause", NULL},
        {app_key(app, ACTION_HELP), "help", NULL},
        {app_key(app, ACTION_MENU), "menu", NULL},
        {app_key(app, ACTION_LOOK), app->shows_sprites && side->width > NARROW ? "look" : NULL,
         NULL},
    };

    ui_hints(app, grid, side, always, COUNT_OF(always));
    if (situation->has_keyboard) {
        hint_alone(app, grid, side, auto_aim[0]);
    } else {
        hint_one_of_two(app, grid, side, 1, auto_aim[1]);
        hint_one_of_two(app, grid, side, 0, auto_aim[0]);
    }
}

uint32_t hints_key_beside_typing(const App *app, const World *world, Action action)
{
    uint32_t key;
    int nth = 0;

    do
        key = keymap_key(&app->settings.keymap, 0, action, nth++);
    while (world->settings.mode == SIM_TYPO && key >= 'a' && key <= 'z');
    return key;
}

void hints_draw(App *app, Grid *grid, Rect *side, const World *world, const Situation *situation)
{
    const Hint retry = {hints_key_beside_typing(app, world, ACTION_RETRY),
                        "retry from the take-over", NULL};
    const Hint perk = {app_key(app, ACTION_PERKS), "choose a perk", NULL};

    ui_hints(app, grid, side, &retry, situation->retries);
    if (situation->held)
        hint_held(app, grid, side, situation->unranked);
    else if (world->settings.mode == SIM_TYPO)
        hint_typing(app, grid, side);
    else
        hint_playing(app, grid, side, situation);
    ui_hints(app, grid, side, &perk, perk_may_choose(world));

    const Rect rule = ui_take_bottom(side, 1);

    ui_rule(grid, rule, 0);
    if (situation->unranked)
        ui_centred(grid, rule, 0, LOOK_BAD, " UNRANKED ");
}

/* What the bonus of each practice wave is for. */
static const char *const bonus_lessons[] = {
    "That one dropped «Speed». Walk over it to run faster for a while.",
    "A «weapon»! Walk over it to trade yours for it. There is no trading back.",
    "«Double Experience» makes every kill count twice while it lasts.",
    "A «Nuke» goes off as you touch it, and spares only you. Let them come close first.",
    "«Reflex Boost» slows the world down more than it slows you.",
};

static const char *fixed_lesson(const Tutorial *tutorial)
{
    const int bonus = tutorial->hint_latch ? tutorial->hint_index : -1;

    switch (tutorial->stage) {
    case LESSON_BONUSES:
        return "Walk over all three bonuses, each a «$». You turn in an arc, so line up early; or "
               "«right-click» one to go there.";
    case LESSON_PRACTICE:
        return bonus >= 0 && bonus < COUNT_OF(bonus_lessons)
                   ? bonus_lessons[bonus]
                   : "Practice: kill every creature and collect whatever drops. Nothing can kill "
                     "you here.";
    case LESSON_LAST_FIGHT:
        return "Perks last for the whole run, and they add up. Try yours out: clear the arena once "
               "more.";
    case LESSON_READY:
        return "That is all there is to it. Outside, bites hurt, so keep moving.\n«Enter» "
               "finishes; «Backspace» goes through it again.";
    default:
        return "Welcome. You are the «@» in the middle. Everything that comes in from the edges "
               "wants to eat you.";
    }
}

static void write_lesson(const App *app, const Tutorial *tutorial, char text[TEXT_SIZE])
{
    const bool holds = term_reports_releases();
    const Phrase move = hints_keys(app, 0, ACTION_UP), fire = hints_keys(app, 0, ACTION_FIRE_UP);

    if (tutorial->stage == LESSON_WALKING && holds)
        snprintf(text, TEXT_SIZE, "Hold «%s» to walk, or «right-click» a place. Try it now.",
                 move.text);
    else if (tutorial->stage == LESSON_WALKING)
        snprintf(text, TEXT_SIZE,
                 "Tap one of «%s» and you keep walking that way. «%s» go diagonally, and «%s» "
                 "stops. Or «right-click» a place.",
                 move.text, hints_keys(app, 0, ACTION_UP_LEFT).text,
                 key_label(app_key(app, ACTION_STOP)).text);
    else if (tutorial->stage == LESSON_FIRING)
        snprintf(text, TEXT_SIZE,
                 "You can fire as you walk. Hold the «left mouse button», or %s one of the «%s»%s.",
                 holds ? "hold" : "tap", fire.text, holds ? "" : " (again to stop)");
    else if (tutorial->stage == LESSON_AIMING)
        snprintf(text, TEXT_SIZE,
                 "Aliens! Point at one, or fire its way. Or press «%s» to aim and fire at the "
                 "nearest. «%s» reloads early.",
                 key_label(app_key(app, ACTION_AUTO_AIM)).text,
                 key_label(app_key(app, ACTION_RELOAD)).text);
    else if (tutorial->stage == LESSON_PERK)
        snprintf(text, TEXT_SIZE,
                 "Kills earn experience, and each new level earns a perk. Press «%s» to choose "
                 "yours. The game waits while you read.",
                 key_label(app_key(app, ACTION_PERKS)).text);
    else
        snprintf(text, TEXT_SIZE, "%s", fixed_lesson(tutorial));
}

/* Practice takes minutes, so it shows how far it has got. */
static Phrase lesson_title(const Tutorial *tutorial)
{
    const Phrase title =
        phrase("Lesson %d of %d", clamp(tutorial->stage, 0, LESSONS - 1) + 1, LESSONS);

    if (tutorial->stage != LESSON_PRACTICE || tutorial->wave < 1)
        return title;
    return phrase("%s: wave %d/%d", title.text, clamp(tutorial->wave, 1, PRACTICE_WAVES),
                  PRACTICE_WAVES);
}

void hints_draw_lesson(App *app, Grid *grid, Rect *side, const World *world)
{
    char text[TEXT_SIZE];

    write_lesson(app, &world->tutorial, text);

    const Rect box = ui_take_bottom(side, ui_rows(side->width - 4, text) + 2);
    const Phrase title = lesson_title(&world->tutorial);

    ui_paragraph(grid, ui_panel(grid, box, title.text), LOOK_STRONG, "%s", text);
    if (world->tutorial.stage == LESSON_READY)
        app_hotspot(app, box, TERM_KEY_ENTER);
}
