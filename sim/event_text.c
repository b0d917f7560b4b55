/* Events in words. */
#include <stdio.h>
#include <string.h>

#include "sim/fields/fields.h"

enum { PHRASE_SIZE = 128 };

static const char *name_or_unknown(NameSet set, int32_t id)
{
    return name_of(set, id) ? name_of(set, id) : "unknown";
}

static void describe_cause(Cause cause, char text[PHRASE_SIZE])
{
    static const struct {
        const char *before;
        NameSet names;
        const char *after;
    } phrases[CAUSE_KINDS] = {
        [CAUSE_NONE] = {"the mode's script", NAMES_NONE, ""},
        [CAUSE_PROJECTILE] = {"a player's ", NAMES_WEAPON, " shot"},
        [CAUSE_ROCKET] = {"a ", NAMES_ROCKET, ""},
        [CAUSE_FLAME] = {"a ", NAMES_FLAME, ""},
        [CAUSE_PERK] = {"the perk ", NAMES_PERK, ""},
        [CAUSE_BONUS] = {"the bonus ", NAMES_BONUS, ""},
        [CAUSE_POISON] = {"poison", NAMES_NONE, ""},
        [CAUSE_LEADER] = {"the loss of its leader", NAMES_NONE, ""},
        [CAUSE_TRODDEN] = {"being trodden on", NAMES_NONE, ""},
        [CAUSE_EDIT] = {"an edit", NAMES_NONE, ""},
        [CAUSE_BITE] = {"a bite from", NAMES_CREATURE_TYPE, ""},
        [CAUSE_DEN] = {"the den that is", NAMES_CREATURE_TYPE, ""},
        [CAUSE_KILL] = {"the death of", NAMES_CREATURE_TYPE, ""},
    };
    const NameSet names = phrases[cause.kind].names;

    if (names == NAMES_CREATURE_TYPE) {
        snprintf(text, PHRASE_SIZE, "%s creature %d (%s)", phrases[cause.kind].before, cause.slot,
                 name_or_unknown(names, cause.id));
    } else if (cause.kind == CAUSE_WAVE) {
        snprintf(text, PHRASE_SIZE, "wave %d", cause.id);
    } else if (cause.kind == CAUSE_PROJECTILE && cause.slot != OWNER_PLAYER) {
        snprintf(text, PHRASE_SIZE, "a %s shot from creature %d", name_or_unknown(names, cause.id),
                 cause.slot);
    } else {
        snprintf(text, PHRASE_SIZE, "%s%s%s", phrases[cause.kind].before,
                 names ? name_or_unknown(names, cause.id) : "", phrases[cause.kind].after);
    }
}

/* "projectile 5 (fire_bullets) from player 0's shotgun". */
static void describe_shot(const Event *event, char text[PHRASE_SIZE])
{
    static const NameSet kinds[] = {[CAUSE_PROJECTILE] = NAMES_WEAPON,
                                    [CAUSE_ROCKET] = NAMES_ROCKET,
                                    [CAUSE_FLAME] = NAMES_FLAME};
    const Cause cause = event->cause;
    const char *kind = name_or_unknown(kinds[cause.kind], cause.id),
               *weapon = name_or_unknown(NAMES_WEAPON, event->weapon);
    const bool names_victim = event->kind == EVENT_HURT || event->kind == EVENT_DEATH;
    char *end =
        text + snprintf(text, PHRASE_SIZE / 2, strcmp(kind, weapon) ? "%s %d (%s)" : "%s %d",
                        name_of(NAMES_CAUSE, cause.kind), cause.projectile, kind);

    if (names_victim || event->player == NO_PLAYER)
        snprintf(end, PHRASE_SIZE / 2, " from creature %d", cause.slot);
    else if (event->weapon == WEAPON_NONE)
        snprintf(end, PHRASE_SIZE / 2, " from a bonus or perk of player %d", event->player);
    else
        snprintf(end, PHRASE_SIZE / 2, " from player %d's %s", event->player, weapon);
}

/*
 * In a sentence: @p the player, @s the slot, @i the id, @n its name, @a the amount, @c the cause
 * and @t the template. What follows a bar is only said in full.
 */
static const struct {
    const char *sentence;
    NameSet names;
} sentences[] = {
    [EVENT_HURT] = {"player @p lost @a health to @c", NAMES_NONE},
    [EVENT_DEATH] = {"player @p was killed by @c", NAMES_NONE},
    [EVENT_SHOT] = {"player @p fired the @n", NAMES_WEAPON},
    [EVENT_RELOAD] = {"player @p began to reload the @n", NAMES_WEAPON},
    [EVENT_WEAPON] = {"player @p was handed the @n", NAMES_WEAPON},
    [EVENT_SPAWN] = {"creature @s (@n) appeared with @a health|, made @tby @c",
                     NAMES_CREATURE_TYPE},
    [EVENT_HIT] = {"creature @s (@n) lost @a health to @c", NAMES_CREATURE_TYPE},
    [EVENT_KILL] = {"creature @s (@n), worth @a, was killed by @c", NAMES_CREATURE_TYPE},
    [EVENT_DROP] = {"bonus @s (@n, amount @a) appeared|, left by @c", NAMES_BONUS},
    [EVENT_PICKUP] = {"player @p got the bonus @n (amount @a)", NAMES_BONUS},
    [EVENT_LEVEL] = {"player @p reached level @i", NAMES_NONE},
    [EVENT_PERK_MENU] = {"the perk menu opened", NAMES_NONE},
    [EVENT_PERK] = {"the perk @n was applied", NAMES_PERK},
    [EVENT_WAVE] = {"wave @i was sent", NAMES_NONE},
    [EVENT_WORD] = {"a word named creature @s", NAMES_NONE},
    [EVENT_STAGE] = {"the tutorial began stage @i", NAMES_NONE},
    [EVENT_OUTCOME] = {"the outcome became @n", NAMES_OUTCOME},
    [EVENT_LAUNCH] = {"@c set out", NAMES_NONE},
    [EVENT_BITE] = {"player @p lost nothing to @c", NAMES_NONE},
};

const char *event_kind_name(const Event *event)
{
    if (event->kind < EVENT_KINDS)
        return name_of(NAMES_EVENT, event->kind);
    return event->kind == EVENT_LAUNCH ? "launch" : "bite";
}

/* What a code stands for, which may be written in `text`. */
static const char *expand(const Event *event, char code, bool fully, char text[PHRASE_SIZE])
{
    *text = '\0';
    if (code == 'n')
        return name_or_unknown(sentences[event->kind].names, event->id);
    if (code == 'c' && fully && event->cause.projectile != NO_SLOT)
        describe_shot(event, text);
    else if (code == 'c')
        describe_cause(event->cause, text);
    else if (code == 'a')
        float_format(event->amount, text);
    else if (code == 'i')
        snprintf(text, PHRASE_SIZE, "%d", event->id);
    else if (code != 't')
        snprintf(text, PHRASE_SIZE, "%d", code == 'p' ? event->player : event->slot);
    else if (event->template_id != NO_TEMPLATE)
        snprintf(text, PHRASE_SIZE, "from template %d (%s) ", event->template_id,
                 name_or_unknown(NAMES_TEMPLATE, event->template_id));
    return text;
}

static void describe(const Event *event, bool fully, char *text, size_t size)
{
    const bool missed = event->kind == EVENT_WORD && event->slot == NO_SLOT;
    const char *at = missed ? "a word named no creature" : sentences[event->kind].sentence;
    const char *const last = text + size - 1;
    char piece[PHRASE_SIZE];

    for (; *at && (fully || *at != '|') && text < last; at++) {
        if (*at == '@') {
            for (const char *letter = expand(event, *++at, fully, piece); *letter && text < last;
                 letter++)
                *text++ = *letter;
        } else if (*at != '|') {
            *text++ = *at;
        }
    }
    *text = '\0';
}

void event_describe(const Event *event, char *text, size_t size)
{
    describe(event, false, text, size);
}

void event_describe_fully(const Event *event, char *text, size_t size)
{
    describe(event, true, text, size);
}
