/* A row for every member of World. Adding a field is adding its line here. */
#include "sim/array.h"
#include "sim/error.h"
#include "sim/fields/fields.h"
#include "sim/queries.h"

static int32_t quest_final_ms(const World *world)
{
    return world->settings.mode == SIM_QUEST ? quest_time(world).final : 0;
}

/* clang-format off */
#define TYPE_OF(value) _Generic((value), \
    float: FIELD_FLOAT, int32_t: FIELD_INT, uint32_t: FIELD_UINT, int16_t: FIELD_SHORT, \
    uint8_t: FIELD_BYTE, bool: FIELD_FLAG, char *: FIELD_TEXT)

/* FIELD(name, member of RECORD, help, more...). The type comes from the member. */
#define FIELD(path, member, ...) \
    {.name = (path), .type = TYPE_OF(((RECORD *)0)->member), .offset = offsetof(RECORD, member), \
     .size = sizeof(((RECORD *)0)->member), .help = __VA_ARGS__}

/* The one field of a plain array. */
#define ELEMENT(Type, ...) \
    {{.name = "", .type = TYPE_OF((Type)0), .size = sizeof(Type), .help = __VA_ARGS__}}

#define RANGE(low, high) .min = (low), .max = (high)
#define CAPTURED         .traits = FIELD_CAPTURED
#define ALIAS            .traits = FIELD_ALIAS
#define BOOKKEEPING      .traits = FIELD_BOOKKEEPING | FIELD_READ_ONLY
#define DIGEST(place)    .digest = (place), CAPTURED
#define INDEX  {"index", "its slot", FIELD_INDEX, .digest = 1, .traits = FIELD_CAPTURED | FIELD_READ_ONLY}
#define ACTIVE {"active", "the slot is in use", FIELD_ACTIVE, .traits = 0}
#define SHOOTER \
    FIELD("shooter", shooter.player, "the player who fired it, or -1", BOOKKEEPING), \
    FIELD("weapon_id", shooter.weapon, "what they fired; none for a bonus or a perk", \
          .names = NAMES_WEAPON, BOOKKEEPING)

#define RECORD World
static const Field root[] = {
    FIELD("tick", tick, "steps taken", .traits = FIELD_CAPTURED | FIELD_READ_ONLY),
    FIELD("tick_counter", tick, "another name for tick", .traits = FIELD_ALIAS | FIELD_READ_ONLY),
    FIELD("rng_calls", rng_calls, "draws since the run's start, its set-up included", CAPTURED),
    FIELD("rng_state", rng_state, "the generator", CAPTURED),
    FIELD("elapsed_ms", elapsed_ms, "the run's time", CAPTURED),
    FIELD("score", player[0].experience,
          "player one's experience", .traits = FIELD_CAPTURED | FIELD_ALIAS | FIELD_READ_ONLY),
    FIELD("kill_count", kill_count, "creatures that have landed or shattered", CAPTURED),
    FIELD("shots_fired", shots_fired, "by both players", CAPTURED),
    FIELD("shots_hit", shots_hit, "hits on living creatures", CAPTURED),
    FIELD("outcome", outcome, "how the run ended", CAPTURED, .names = NAMES_OUTCOME),
    FIELD("run_active", run_active, "clear once the run is lost or left", CAPTURED),
    FIELD("run_down_ms", run_down_ms, "how long the world plays on after an outcome", CAPTURED),
    FIELD("perk_pending_count", perks.pending_count, "level-ups not yet spent", CAPTURED),
    FIELD("time_scale_active", time_scale_active, "the coming tick is in slow motion", CAPTURED),
    FIELD("reflex_boost_timer", reflex_boost_timer, "seconds of slow motion left", CAPTURED),
    FIELD("weapon_power_up_timer", weapon_power_up_timer,
          "seconds of faster firing left", CAPTURED),
    FIELD("energizer_timer", energizer_timer, "seconds left in which creatures flee", CAPTURED),
    FIELD("freeze_timer", freeze_timer, "seconds left in which creatures stand still", CAPTURED),
    FIELD("double_xp_timer", double_xp_timer, "seconds left in which kills pay twice", CAPTURED),
    FIELD("shock_chain_links_left", shock_chain_links_left,
          "jumps left to the Shock Chain", CAPTURED),
    FIELD("plaguebearer_infection_count", perks.plaguebearer_infection_count,
          "deaths from the plague", CAPTURED),
    FIELD("camera_offset_y", camera.offset.y, "from the arena to the original's screen", CAPTURED),
    FIELD("camera_shake_pulses", camera.shake_pulses, "jolts left", CAPTURED),
    FIELD("spawn_cooldown_ms", spawn_cooldown_ms,
          "time to the next spawn in Survival, Rush and Typ-o", CAPTURED),
    FIELD("survival_stage", survival.stage, "the next set wave", CAPTURED),
    FIELD("survival_reward_weapon_guard_id", survival.weapon_guard_id,
          "the secret weapon that has been earned", CAPTURED, .names = NAMES_WEAPON),
    FIELD("quest_timeline_ms", quest.timeline_ms, "the quest's clock", CAPTURED),
    FIELD("quest_spawn_stall_timer_ms", quest.stall_timer_ms,
          "how long the arena has been empty", CAPTURED),
    FIELD("quest_transition_timer_ms", quest.transition_timer_ms,
          "time since the quest was cleared, or -1", CAPTURED),
    FIELD("typo_length", typo.length, "characters typed", CAPTURED, RANGE(0, TYPO_BUFFER_LIMIT)),
    FIELD("typo_submit_count", typo.submit_count, "words submitted", CAPTURED),
    FIELD("typo_match_count", typo.match_count, "words that named a creature", CAPTURED),
    FIELD("tutorial_stage", tutorial.stage,
          "the lesson, or -1 before the first", CAPTURED, RANGE(-1, LESSONS - 1)),
    FIELD("tutorial_stage_timer_ms", tutorial.stage_timer_ms, "the tutorial's clock", CAPTURED),
    FIELD("tutorial_transition_ms", tutorial.transition_ms,
          "below -1 fading out, above it fading in", CAPTURED),
    FIELD("tutorial_wave", tutorial.wave, "the practice wave", CAPTURED),
    FIELD("tutorial_hint_index", tutorial.hint_index, "the hint to show, or -1", CAPTURED),
    FIELD("command_hash", command_hash, "of every presentation command so far", BOOKKEEPING),
    FIELD("phase", phase,
          "the next phase to run; 0 between ticks", .names = NAMES_PHASE, BOOKKEEPING),
    FIELD("rules_revision", rules,
          "of the rules that the run was begun under", .traits = FIELD_READ_ONLY),
    FIELD("custom_title", title,
          "of a custom quest that is being played", .traits = FIELD_READ_ONLY),
    FIELD("dt", dt, "the working delta, in seconds"),
    FIELD("dt_ms", dt_ms, "the working delta, in whole milliseconds"),
    FIELD("console_open", gates.console_open, "the console gate"),
    FIELD("paused", gates.paused, "the pause gate"),
    FIELD("engine_frozen", gates.engine_frozen, "the engine freeze"),
    FIELD("frame_ms", gates.frame_ms, "the length of a frame, or negative for 1/60 second"),
    FIELD("perk_menu_requested", requests.perk_menu, "for the coming tick"),
    FIELD("tutorial_leave_requested", requests.tutorial_leave, "for the coming tick"),
    FIELD("tutorial_repeat_requested", requests.tutorial_repeat, "for the coming tick"),
    FIELD("fire_press_waiting", requests.fire_press, "for the first living player", BOOKKEEPING),
    FIELD("fire_latch", fire_latch, "fire was held when the players last had a turn", BOOKKEEPING),
    FIELD("keystroke_count", requests.keystroke_count,
          "Typ-o keystrokes for the coming tick", RANGE(0, MAX_KEYSTROKES), .traits = FIELD_READ_ONLY),
    FIELD("music_tune_latch", music_tune_latch, "the game's tune is playing"),
    FIELD("score_xp", score_xp, "player one's experience, as the mode last copied it"),
    FIELD("unlocked", unlocked, "quests completed, this one included"),
    FIELD("unlocked_hardcore", unlocked_hardcore, "the same, in hardcore"),
    FIELD("terrain_ground", terrain_ground, "a texture, for the display", RANGE(0, 7)),
    FIELD("terrain_patches", terrain_patches, "a texture, for the display", RANGE(0, 7)),
    FIELD("terrain_top", terrain_top, "a texture, for the display", RANGE(0, 7)),
    FIELD("bonus_spawn_guard", bonus_spawn_guard,
          "kills drop nothing, and projectiles are not shots"),
    FIELD("shock_chain_projectile_id", shock_chain_projectile_id, "the slot of the chain's head"),
    FIELD("creature_update_tick", creature_update_tick, "ticks in which creatures were updated"),
    FIELD("corpse_queue_length", corpse_queue_length, "bodies that landed in this tick"),
    FIELD("camera_offset_x", camera.offset.x, "from the arena to the original's screen"),
    FIELD("camera_shake_offset_x", camera.shake_offset.x, "the current jolt"),
    FIELD("camera_shake_offset_y", camera.shake_offset.y, "the current jolt"),
    FIELD("camera_shake_timer", camera.shake_timer, "time to the next jolt"),
    FIELD("perk_choices_dirty", perks.choices_dirty, "the offer must be rolled before it is used"),
    FIELD("lean_mean_timer", perks.lean_mean_timer, "time to Lean Mean Exp Machine's next payment"),
    FIELD("jinxed_timer", perks.jinxed_timer, "time to Jinxed's next strike"),
    FIELD("fire_cough_interval", perks.fire_cough_interval, "seconds between coughs"),
    FIELD("hot_tempered_interval", perks.hot_tempered_interval, "seconds between rings"),
    FIELD("swap_cooldown_ms", perks.swap_cooldown_ms, "time until a held key swaps weapons again"),
    FIELD("survival_recent_death_count", survival.death_count,
          "creature deaths, up to 6", RANGE(0, 6)),
    FIELD("survival_reward_fire_seen", survival.fire_seen, "a shot has been fired"),
    FIELD("survival_reward_damage_seen", survival.damage_seen, "a player has been struck"),
    FIELD("survival_reward_handout_enabled", survival.handout_enabled,
          "the Shrinkifier can still be earned"),
    FIELD("quest_stage_banner_timer_ms", quest.banner_timer_ms,
          "how long the quest's title has shown"),
    FIELD("creatures_none_active_flag", quest.arena_empty, "the quest's latest look at the arena"),
    FIELD("quest_spawn_count", quest.spawn_count,
          "entries in quest_spawns", RANGE(0, MAX_QUEST_SPAWNS), .traits = FIELD_READ_ONLY),
    {"quest_final_ms", "the quest's score if it were won now: its time, less both bonuses",
     FIELD_INT, .derive = quest_final_ms, .traits = FIELD_ALIAS | FIELD_READ_ONLY},
    FIELD("typo_buffer", typo.buffer, "what has been typed", .traits = FIELD_READ_ONLY),
    FIELD("typo_target_x", typo.target.x, "where the player aims"),
    FIELD("typo_target_y", typo.target.y, "where the player aims"),
    FIELD("typo_wants_shot", typo.wants_shot, "a word named a creature in this tick"),
    FIELD("typo_wants_reload", typo.wants_reload, "the word in this tick was 'reload'"),
    FIELD("typo_scores_read", typo.scores_read, "a high scorer's name has been used"),
    FIELD("tutorial_carrier", tutorial.carrier,
          "the slot of the latest bonus carrier", RANGE(NO_SLOT, OVERFLOW_SLOT)),
    FIELD("tutorial_hint_latch", tutorial.hint_latch, "this wave's hint has been given"),
    FIELD("tutorial_hint_alpha", tutorial.hint_alpha, "how much the hint shows, to 1000"),
    FIELD("tutorial_prompt_alpha", tutorial.prompt_alpha, "how much the prompt shows, to 1"),
    FIELD("event_count", journal.event_count, "entries in events", BOOKKEEPING),
    FIELD("events_stepped", journal.events_stepped,
          "those not made by edits since the last step", BOOKKEEPING),
    FIELD("events_dropped", journal.events_dropped,
          "events of the last tick that did not fit", BOOKKEEPING),
    FIELD("events_heard", journal.events_heard, "a debugger is listening, within a tick", BOOKKEEPING),
    FIELD("draws_heard", journal.draws_heard, "a debugger is listening, within a tick", BOOKKEEPING),
    FIELD("last_shooter", journal.shooter.player, "who gets the next launch's credit", BOOKKEEPING),
    FIELD("last_shooter_weapon_id", journal.shooter.weapon,
          "and with what", .names = NAMES_WEAPON, BOOKKEEPING),
    FIELD("cue_count", journal.cue_count, "entries in cues", BOOKKEEPING),
    FIELD("cues_stepped", journal.cues_stepped,
          "those not made by edits since the last step", BOOKKEEPING),
};
#undef RECORD

#define RECORD Clock
static const Field clock_fields[] = {
    FIELD("dt", dt, "seconds supplied to the last tick", CAPTURED),
    FIELD("dt_ms", dt_ms, "the same, in whole milliseconds", CAPTURED),
    FIELD("dt_outer", dt_outer, "after Reflex Boosted", CAPTURED),
    FIELD("dt_outer_ms", dt_outer_ms, "the same, in whole milliseconds", CAPTURED),
    FIELD("dt_audio", dt_audio, "for sound, which only an engine freeze stops", CAPTURED),
    FIELD("time_scale", time_scale, "Reflex Boost's factor", CAPTURED),
    FIELD("dt_sim", dt_sim, "the world's: after the console, Reflex Boost and the pause", CAPTURED),
    FIELD("dt_sim_ms", dt_sim_ms, "the same, in whole milliseconds", CAPTURED),
    FIELD("dt_move", dt_move, "for player one's turning and walking", CAPTURED),
    FIELD("game_time_ms", game_time_ms, "the restored deltas, added a tick late", CAPTURED),
    FIELD("game_time_s", game_time_s, "the outer deltas", CAPTURED),
    FIELD("play_time_ms", play_time_ms, "the supplied deltas, while playing", CAPTURED),
    FIELD("time_played_ms", time_played_ms, "the outer deltas, while playing", CAPTURED),
};
#undef RECORD

#define RECORD Player
static const Field player[] = {
    FIELD("pos_x", pos.x, "across the arena, 0 to 1024", DIGEST(1)),
    FIELD("pos_y", pos.y, "down the arena, 0 to 1024", DIGEST(2)),
    FIELD("health", health,
          "dead at 0 or below", .digest = 3, .traits = FIELD_CAPTURED | FIELD_EXACT),
    FIELD("heading", heading, "of the legs: 0 is up, growing clockwise", DIGEST(4)),
    FIELD("aim_heading", aim_heading, "of the gun", DIGEST(5)),
    FIELD("move_speed", move_speed, "builds up to 2 while walking", DIGEST(6)),
    FIELD("spread_heat", spread_heat, "how widely shots scatter", DIGEST(7)),
    FIELD("weapon_id", weapon.id,
          "the weapon held", DIGEST(8), .names = NAMES_WEAPON, RANGE(0, WEAPON_IDS - 1)),
    FIELD("ammo", weapon.ammo,
          "rounds in the clip", .digest = 9, .traits = FIELD_CAPTURED | FIELD_EXACT),
    FIELD("clip_size", weapon.clip_size, "rounds in a full clip", DIGEST(10)),
    FIELD("reload_timer", weapon.reload_timer, "seconds of reloading left", DIGEST(11)),
    FIELD("shot_cooldown", weapon.shot_cooldown, "seconds to the next shot", DIGEST(12)),
    FIELD("experience", experience, "the score", DIGEST(13)),
    FIELD("level", level, "from 1", DIGEST(14)),
    FIELD("death_timer", death_timer, "16 while alive; the run ends below 0", DIGEST(15)),
    FIELD("shield_timer", shield_timer, "seconds of Shield left", DIGEST(16)),
    FIELD("fire_bullets_timer", fire_bullets_timer, "seconds of Fire Bullets left", DIGEST(17)),
    FIELD("speed_bonus_timer", speed_bonus_timer, "seconds of Speed left", DIGEST(18)),
    FIELD("aim_x", aim.x, "the point aimed at", CAPTURED),
    FIELD("aim_y", aim.y, "the point aimed at", CAPTURED),
    FIELD("reload_active", weapon.reload_active, "a reload has begun", CAPTURED),
    FIELD("alt_weapon_id", alt_weapon.id,
          "the spare weapon", CAPTURED, .names = NAMES_WEAPON, RANGE(0, WEAPON_IDS - 1)),
    FIELD("reload_timer_max", weapon.reload_timer_max, "the length of the latest reload"),
    FIELD("alt_ammo", alt_weapon.ammo, "of the spare weapon"),
    FIELD("alt_clip_size", alt_weapon.clip_size, "of the spare weapon"),
    FIELD("alt_reload_timer", alt_weapon.reload_timer, "of the spare weapon"),
    FIELD("alt_reload_timer_max", alt_weapon.reload_timer_max, "of the spare weapon"),
    FIELD("alt_shot_cooldown", alt_weapon.shot_cooldown, "of the spare weapon"),
    FIELD("alt_reload_active", alt_weapon.reload_active, "of the spare weapon"),
    FIELD("vel_x", vel.x, "units a second"),
    FIELD("vel_y", vel.y, "units a second"),
    FIELD("move_phase", move_phase, "the walk cycle, 0 to 14"),
    FIELD("speed_multiplier", speed_multiplier, "2, and 3 during a turn with Speed"),
    FIELD("size", size, "the body's diameter"),
    FIELD("low_health_timer", low_health_timer, "time to the next bleed; 100 if not bleeding"),
    FIELD("muzzle_flash_alpha", muzzle_flash_alpha, "how bright the muzzle is"),
    FIELD("man_bomb_timer", man_bomb_timer, "seconds standing still, with Man Bomb"),
    FIELD("living_fortress_timer", living_fortress_timer,
          "seconds standing still, with Living Fortress"),
    FIELD("fire_cough_timer", fire_cough_timer, "seconds since the last cough"),
    FIELD("hot_tempered_timer", hot_tempered_timer, "seconds since the last ring"),
    FIELD("hover_ms", hover_ms, "how long the aim has rested on a bonus"),
    FIELD("evil_eyes_target", evil_eyes_target,
          "the creature held still, or -1", RANGE(NO_SLOT, MAX_CREATURES - 1)),
    FIELD("plaguebearer_active", plaguebearer_active, "creatures that touch this player sicken"),
    FIELD("fire_pressed", fire_pressed, "fire is held, and was not in the tick before"),
};
#undef RECORD

#define RECORD Creature
static const Field creature[] = {
    INDEX, ACTIVE,
    FIELD("type", type,
          "its species", DIGEST(2), .names = NAMES_CREATURE_TYPE, RANGE(0, CREATURE_TYPES - 1)),
    FIELD("type_id", type,
          "another name for type", ALIAS, .names = NAMES_CREATURE_TYPE, RANGE(0, CREATURE_TYPES - 1)),
    FIELD("health", health,
          "dead at 0 or below", .digest = 3, .traits = FIELD_CAPTURED | FIELD_EXACT),
    FIELD("pos_x", pos.x, "across the arena", DIGEST(4)),
    FIELD("pos_y", pos.y, "down the arena", DIGEST(5)),
    FIELD("vel_x", vel.x, "its last step", DIGEST(6)),
    FIELD("vel_y", vel.y, "its last step", DIGEST(7)),
    FIELD("heading", heading, "0 is up, growing clockwise", DIGEST(8)),
    FIELD("size", size, "its diameter", DIGEST(9)),
    FIELD("move_speed", move_speed, "in 30 units a second", DIGEST(10)),
    FIELD("contact_damage", contact_damage, "the damage of a bite", DIGEST(11)),
    FIELD("reward_value", reward_value, "the experience for its death", DIGEST(12)),
    FIELD("attack_cooldown", attack_cooldown, "seconds to its next bite or shot", DIGEST(13)),
    FIELD("death_timer", death_timer, "16 while alive; falling above 0; fading below", DIGEST(14)),
    FIELD("ai_mode", ai_mode,
          "how it steers", DIGEST(15), .names = NAMES_AI_MODE, RANGE(0, AI_MODES - 1)),
    FIELD("flags", flags, "its traits, as bits", DIGEST(16), .names = NAMES_CREATURE_FLAG),
    FIELD("max_health", max_health, "its health at birth", CAPTURED),
    FIELD("link_index", link_index, "its leader, den, stop-and-go timer or cargo", CAPTURED),
    FIELD("target_player", target_player, "its prey", CAPTURED, RANGE(0, SIM_MAX_PLAYERS - 1)),
    FIELD("plague_infected", plague_infected, "it has the plague", CAPTURED),
    FIELD("target_x", target.x, "the point it steers for"),
    FIELD("target_y", target.y, "the point it steers for"),
    FIELD("target_heading", target_heading, "the heading it is turning to"),
    FIELD("target_offset_x", target_offset.x, "its place in a formation"),
    FIELD("target_offset_y", target_offset.y, "its place in a formation"),
    FIELD("phase_seed", phase_seed, "picks the side it closes in from"),
    FIELD("orbit_angle", orbit_angle, "round its leader; or the least pause between shots"),
    FIELD("orbit_radius", orbit_radius, "from its leader; or the seconds it still waits"),
    FIELD("ranged_projectile_type", ranged_projectile_type,
          "the bits of orbit_radius, if it shoots", ALIAS, .names = NAMES_WEAPON, RANGE(0, WEAPON_IDS - 1)),
    FIELD("dot_tick_timer", dot_tick_timer, "seconds to the next harm from plague or radiation"),
    FIELD("hit_flash_timer", hit_flash_timer, "it flashes while this is above 0"),
    FIELD("tint_r", tint.r, "for the display"),
    FIELD("tint_g", tint.g, "for the display"),
    FIELD("tint_b", tint.b, "for the display"),
    FIELD("tint_a", tint.a, "for the display"),
};
#undef RECORD

#define RECORD Projectile
static const Field projectile[] = {
    INDEX, ACTIVE,
    FIELD("type", type,
          "the weapon it is named after", DIGEST(2), .names = NAMES_WEAPON, RANGE(0, WEAPON_IDS - 1)),
    FIELD("type_id", type,
          "another name for type", ALIAS, .names = NAMES_WEAPON, RANGE(0, WEAPON_IDS - 1)),
    FIELD("pos_x", pos.x, "across the arena", DIGEST(3)),
    FIELD("pos_y", pos.y, "down the arena", DIGEST(4)),
    FIELD("angle", angle, "0 is up, growing clockwise", DIGEST(5)),
    FIELD("life_timer", life_timer, "0.4 in flight; then it lingers", DIGEST(6)),
    FIELD("damage_pool", damage_pool, "what it can still deal, if it pierces", DIGEST(7)),
    FIELD("owner_id", owner_id, "a creature's slot, or -100 for a player", DIGEST(8)),
    FIELD("origin_x", origin.x, "where it started"),
    FIELD("origin_y", origin.y, "where it started"),
    FIELD("speed_scale", speed_scale, "1, but for pellets and shrapnel"),
    FIELD("travel_budget", travel_budget, "steps in a tick"),
    FIELD("hit_radius", hit_radius, "how near it must come"),
    SHOOTER,
};
#undef RECORD

#define RECORD Rocket
static const Field rocket[] = {
    INDEX, ACTIVE,
    FIELD("type", type,
          "a kind of rocket, or a blast", DIGEST(2), .names = NAMES_ROCKET, RANGE(1, ROCKET_TYPES - 1)),
    FIELD("type_id", type,
          "another name for type", ALIAS, .names = NAMES_ROCKET, RANGE(1, ROCKET_TYPES - 1)),
    FIELD("pos_x", pos.x, "across the arena", DIGEST(3)),
    FIELD("pos_y", pos.y, "down the arena", DIGEST(4)),
    FIELD("vel_x", vel.x, "units a second; or a blast's progress", DIGEST(5)),
    FIELD("vel_y", vel.y, "units a second; or a blast's scale", DIGEST(6)),
    FIELD("life_timer", life_timer, "fuel left", DIGEST(7)),
    FIELD("angle", angle, "0 is up, growing clockwise"),
    FIELD("target_id", target_id,
          "the creature that a seeker follows", RANGE(0, MAX_CREATURES - 1)),
    FIELD("trail_timer", trail_timer, "to the next puff of smoke"),
    SHOOTER,
};
#undef RECORD

#define RECORD Flame
static const Field flame[] = {
    INDEX, ACTIVE,
    FIELD("style_id", style_id,
          "a kind of fire, or a bubble", DIGEST(2), .names = NAMES_FLAME, RANGE(0, FLAME_STYLES - 1)),
    FIELD("pos_x", pos.x, "across the arena", DIGEST(3)),
    FIELD("pos_y", pos.y, "down the arena", DIGEST(4)),
    FIELD("intensity", intensity, "fades from 1", DIGEST(5)),
    FIELD("angle", angle, "0 points along +x", DIGEST(6)),
    FIELD("vel_x", vel.x, "units a second"),
    FIELD("vel_y", vel.y, "units a second"),
    FIELD("target_id", target_id,
          "the creature that a bubble stuck to, or -1", RANGE(NO_SLOT, MAX_CREATURES - 1)),
    FIELD("render_flag", in_flight, "it is still in flight"),
    SHOOTER,
};
#undef RECORD

#define RECORD Bonus
static const Field bonus[] = {
    INDEX,
    FIELD("bonus_id", bonus_id,
          "its kind; 0 while the slot is free", DIGEST(2), .names = NAMES_BONUS, RANGE(0, BONUS_IDS - 1)),
    FIELD("picked", picked, "collected, and fading", DIGEST(3)),
    FIELD("pos_x", pos.x, "across the arena", DIGEST(4)),
    FIELD("pos_y", pos.y, "down the arena", DIGEST(5)),
    FIELD("time_left", time_left, "seconds until it goes", DIGEST(6)),
    FIELD("amount", amount, "points, seconds or a weapon", DIGEST(7)),
    FIELD("time_max", time_max, "time_left at first"),
};
#undef RECORD

#define RECORD Den
static const Field den[] = {
    FIELD("owner", owner, "a creature's slot, or -1 while free", RANGE(NO_SLOT, OVERFLOW_SLOT)),
    FIELD("count", count, "how many it has bred"),
    FIELD("limit", limit, "how many it may breed"),
    FIELD("child", child,
          "the template it breeds", .names = NAMES_TEMPLATE, RANGE(0, TEMPLATE_IDS - 1)),
    FIELD("timer", timer, "seconds to the next birth"),
    FIELD("interval", interval, "seconds between births"),
};
#undef RECORD

#define RECORD QuestSpawn
static const Field quest_spawn[] = {
    FIELD("x", x, "where they appear"),
    FIELD("y", y, "where they appear"),
    FIELD("heading", heading, "which way they face"),
    FIELD("template", template_id,
          "what appears", .names = NAMES_TEMPLATE, RANGE(0, TEMPLATE_IDS - 1)),
    FIELD("trigger_ms", trigger_ms, "when, on the quest's clock"),
    FIELD("count", count, "how many; 0 once released", RANGE(0, MAX_CREATURES)),
};
#undef RECORD

#define RECORD WeaponRow
static const Field weapon[] = {
    FIELD("clip_size", clip_size, "rounds in a full clip", RANGE(1, 10000)),
    FIELD("shot_cooldown", shot_cooldown, "seconds between shots", RANGE(0, 3600)),
    FIELD("reload_time", reload_time, "seconds to reload", RANGE(0.001, 3600)),
    FIELD("spread_heat", spread_heat, "how much each shot widens the spread", RANGE(0, 100)),
    FIELD("damage_scale", damage_scale,
          "a hit deals 9.5 + 2850 * this / range", RANGE(0, 1e6)),
    FIELD("travel_budget", travel_budget,
          "a shot's speed, in 20 units a second", RANGE(1, 4096)),
    FIELD("family", family,
          "how it fires", .names = NAMES_WEAPON_FAMILY, .traits = FIELD_READ_ONLY),
    FIELD("shot_type", shot_type,
          "the projectile, rocket or flame", RANGE(0, WEAPON_IDS - 1)),
    FIELD("ammo_cost", ammo_cost, "rounds that a shot takes", RANGE(0, 10000)),
    FIELD("shots", shots, "pellets in a shot", RANGE(1, MAX_PROJECTILES)),
    FIELD("jitter_range", jitter_range, "the angles that a pellet can take", RANGE(1, INT16_MAX)),
    FIELD("jitter_step", jitter_step, "radians between those", RANGE(0, 1)),
    FIELD("speed_range", speed_range,
          "the speeds it can take, 0.01 apart", RANGE(1, 10000)),
    FIELD("speed_base", speed_base, "the least of those, as a factor", RANGE(0.001, 100)),
    FIELD("pellet_count", pellet_count,
          "bullets in a shot under Fire Bullets", RANGE(1, MAX_PROJECTILES)),
    FIELD("ammo_class", ammo_class, "what its shots cost during a reload",
          .names = NAMES_AMMO_CLASS, RANGE(0, AMMO_ION)),
    FIELD("casing", casing, "a shot throws out a casing"),
    FIELD("smoke_small", smoke_small, "the alpha of a puff at the muzzle", RANGE(0, 1)),
    FIELD("smoke_large", smoke_large, "the alpha of a second", RANGE(0, 1)),
    FIELD("source", source, "how it is earned", .names = NAMES_WEAPON_SOURCE, .traits = FIELD_READ_ONLY),
    FIELD("shot_sound", shot_sound, "what a shot sounds like", .names = NAMES_SOUND,
          .traits = FIELD_READ_ONLY),
    FIELD("reload_sound", reload_sound, "what a reload sounds like", .names = NAMES_SOUND,
          .traits = FIELD_READ_ONLY),
};
#undef RECORD

#define RECORD TemplateRow
static const Field template_fields[] = {
    FIELD("type", type, "its species", .names = NAMES_CREATURE_TYPE, RANGE(0, CREATURE_TYPES - 1)),
    FIELD("health", body.health, "at birth", RANGE(0.001, 1e9)),
    FIELD("move_speed", body.move_speed, "in 30 units a second", RANGE(0, 1000)),
    FIELD("size", body.size, "its diameter", RANGE(1, 1024)),
    FIELD("contact_damage", body.contact_damage, "the damage of a bite", RANGE(0, 1e6)),
    FIELD("reward_value", body.reward_value, "the experience for its death", RANGE(0, 1e6)),
    FIELD("ai_mode", ai_mode, "how it steers", .names = NAMES_AI_MODE, RANGE(0, AI_MODES - 1)),
    FIELD("flags", flags, "its traits, as bits", .names = NAMES_CREATURE_FLAG, RANGE(0, FLAGS_ALL)),
    FIELD("bonus_id", bonus_id,
          "what it drops, with the flag carrier", .names = NAMES_BONUS, RANGE(0, BONUS_IDS - 1)),
    FIELD("bonus_amount", bonus_amount,
          "of that bonus; -1 for the usual", RANGE(DEFAULT_AMOUNT, INT16_MAX)),
    FIELD("ranged_projectile_type", ranged_projectile_type,
          "what it fires, with the flag shoots", .names = NAMES_WEAPON, RANGE(0, WEAPON_IDS - 1)),
    FIELD("orbit_angle", orbit_angle, "the least pause between its shots", RANGE(0, 3600)),
    FIELD("orbit_radius", orbit_radius, "seconds that it waits, if it holds", RANGE(0, 3600)),
    FIELD("link_index", link_index,
          "its stop-and-go timer; -1 for none", RANGE(NO_SLOT, INT16_MAX)),
    FIELD("tint_r", body.tint.r, "for the display", RANGE(0, 1)),
    FIELD("tint_g", body.tint.g, "for the display", RANGE(0, 1)),
    FIELD("tint_b", body.tint.b, "for the display", RANGE(0, 1)),
    FIELD("tint_a", body.tint.a, "for the display", RANGE(0, 1)),
};
#undef RECORD

#define RECORD SimSettings
static const Field settings[] = {
    FIELD("mode", mode, "the mode", .names = NAMES_MODE, .traits = FIELD_READ_ONLY),
    FIELD("seed", seed, "the generator's state before the start", .traits = FIELD_READ_ONLY),
    FIELD("quest", quest, "the quest's ordinal", .names = NAMES_QUEST, .traits = FIELD_READ_ONLY),
    FIELD("players", players, "1 or 2", .traits = FIELD_READ_ONLY),
    FIELD("retries", retries,
          "failures in a row, which weaken creatures", .traits = FIELD_READ_ONLY),
    FIELD("unlocked", unlocked, "quests completed before the run", .traits = FIELD_READ_ONLY),
    FIELD("unlocked_hardcore", unlocked_hardcore,
          "the same, in hardcore", .traits = FIELD_READ_ONLY),
    FIELD("hardcore", hardcore, "stronger and more creatures", .traits = FIELD_READ_ONLY),
};
#undef RECORD

#define RECORD SimInput
static const Field input[] = {
    FIELD("keys", keys,
          "held in the last tick, as bits", .names = NAMES_KEY, .traits = FIELD_READ_ONLY),
    FIELD("move", move, "0 keys, 1 stick, 2 walk_to",
          RANGE(0, SIM_MOVE_WALK_TO), .traits = FIELD_READ_ONLY),
    FIELD("aim", aim, "0 a point, 1 an offset, 2 the mouse",
          RANGE(0, SIM_AIM_MOUSE), .traits = FIELD_READ_ONLY),
    FIELD("move_x", move_x, "the stick or the point to walk to", .traits = FIELD_READ_ONLY),
    FIELD("move_y", move_y, "the stick or the point to walk to", .traits = FIELD_READ_ONLY),
    FIELD("aim_x", aim_x, "as it was given", .traits = FIELD_READ_ONLY),
    FIELD("aim_y", aim_y, "as it was given", .traits = FIELD_READ_ONLY),
};
#undef RECORD

#define RECORD Vec2
static const Field point[] = {
    FIELD("x", x, "across the arena"),
    FIELD("y", y, "down the arena"),
};
#undef RECORD

#define RECORD Event
static const Field event[] = {
    FIELD("kind", kind, "what happened", .names = NAMES_EVENT, BOOKKEEPING),
    FIELD("phase", phase,
          "the phase it happened in, or -1 for an edit", .names = NAMES_PHASE, BOOKKEEPING),
    FIELD("player", player, "the player it happened to, or whose shot did it; or -1", BOOKKEEPING),
    FIELD("slot", slot, "the creature or bonus it happened to, or -1", BOOKKEEPING),
    FIELD("id", id, "a weapon, creature type, bonus, perk, level or wave", BOOKKEEPING),
    FIELD("amount", amount, "health, experience, or a bonus's amount", BOOKKEEPING),
    FIELD("cause", cause.kind, "what did it", .names = NAMES_CAUSE, BOOKKEEPING),
    FIELD("cause_slot", cause.slot, "the creature, rocket or flame that did it", BOOKKEEPING),
    FIELD("cause_id", cause.id, "the type, perk, bonus or wave that did it", BOOKKEEPING),
    FIELD("projectile", cause.projectile,
          "the slot of the projectile, rocket or flame that did it, or -1", BOOKKEEPING),
    FIELD("weapon_id", weapon, "the weapon that was used", .names = NAMES_WEAPON, BOOKKEEPING),
    FIELD("template", template_id, "what was spawned, or -1", .names = NAMES_TEMPLATE, BOOKKEEPING),
    FIELD("pos_x", pos.x, "where", BOOKKEEPING),
    FIELD("pos_y", pos.y, "where", BOOKKEEPING),
};
#undef RECORD

#define RECORD Cue
static const Field cue[] = {
    FIELD("kind", kind, "what to present", .names = NAMES_CUE, BOOKKEEPING),
    FIELD("id", id, "a sound, a type or a count", BOOKKEEPING),
    FIELD("pos_x", pos.x, "where", BOOKKEEPING),
    FIELD("pos_y", pos.y, "where", BOOKKEEPING),
    FIELD("size", size, "a radius, a scale or an alpha", BOOKKEEPING),
};
#undef RECORD

static const Field puff[] = {
    ACTIVE,
    {"alpha", "also its life, in seconds", FIELD_FLOAT, .size = sizeof(float)},
};
static const Field typo_name[] = {
    {"", "a slot keeps its name", FIELD_TEXT, .size = TYPO_NAME_SIZE, .traits = FIELD_READ_ONLY},
};
static const Field perk_choice[] =
    ELEMENT(int32_t, "a perk on offer", CAPTURED, .names = NAMES_PERK, RANGE(0, PERK_IDS - 1));
static const Field tally[] = ELEMENT(int32_t, "a running total");
static const Field keystroke[] = ELEMENT(uint8_t, "8 is backspace and 13 submit", BOOKKEEPING);
static const Field weapon_before[] = ELEMENT(int32_t, "a weapon", .names = NAMES_WEAPON, BOOKKEEPING);
static const Field draw_count[] = ELEMENT(int32_t, "draws for this purpose", BOOKKEEPING);

#define MEMBER(member) (((World *)0)->member)
#define ROWS(rows)     .fields = (rows), .field_count = COUNT_OF(rows)
#define ONE(member)    offsetof(World, member), sizeof MEMBER(member), 1
#define MANY(member)   offsetof(World, member), sizeof *MEMBER(member), COUNT_OF(MEMBER(member))
#define POOL(member, set) \
    offsetof(World, member), sizeof *MEMBER(member), COUNT_OF(MEMBER(member)), \
    .active = offsetof(World, active.set)

const Group field_groups[GROUP_COUNT] = {
    [GROUP_ROOT] = {"", "the run as a whole", 0, sizeof(World), 1, ROWS(root)},
    [GROUP_PERK_CHOICES] = {"perk_choices", "the offer", MANY(perks.choices), ROWS(perk_choice)},
    [GROUP_CLOCK] = {"clock", "the timing domains", ONE(clock), ROWS(clock_fields)},
    [GROUP_PLAYER] = {"player", "the players", MANY(player), ROWS(player)},
    [GROUP_CREATURES] = {"creatures", "the living and their corpses; slot 384 takes the overflow",
                         POOL(creatures, creatures), ROWS(creature)},
    [GROUP_PROJECTILES] = {"projectiles", "bullets, plasma, blades and ion beams",
                           POOL(projectiles, projectiles), ROWS(projectile)},
    [GROUP_ROCKETS] = {"rockets", "rockets and their blasts", POOL(rockets, rockets), ROWS(rocket)},
    [GROUP_FLAMES] = {"flames", "flames and bubbles", POOL(flames, flames), ROWS(flame)},
    [GROUP_BONUSES] = {"bonuses", "bonuses on the ground", MANY(bonuses), ROWS(bonus)},
    [GROUP_SMOKE] = {"smoke", "puffs of smoke", POOL(smoke_alpha, smoke), ROWS(puff)},
    [GROUP_DENS] = {"dens", "what breeding creatures breed", MANY(dens), ROWS(den)},
    [GROUP_QUEST_SPAWNS] = {"quest_spawns", "the quest's list", MANY(quest.spawns), ROWS(quest_spawn)},
    [GROUP_SETTINGS] = {"settings", "how the run was started", ONE(settings), ROWS(settings)},
    [GROUP_INPUT] = {"input", "what each player held in the last tick", MANY(input), ROWS(input)},
    [GROUP_PERK_COUNTS] = {"perk_counts", "how often each perk was taken", MANY(perks.counts),
                           NAMES_PERK, ROWS(tally)},
    [GROUP_WEAPON_USAGE] = {"weapon_usage", "how often each weapon was handed out",
                            MANY(weapon_usage), NAMES_WEAPON, ROWS(tally)},
    [GROUP_WEAPON_USAGE_TIME] = {"weapon_usage_time", "milliseconds that player one held each weapon",
                                 MANY(weapon_usage_time), NAMES_WEAPON, ROWS(tally)},
    [GROUP_DEATH_POS] = {"survival_recent_death_pos", "where the first three creatures died",
                         MANY(survival.death_pos), ROWS(point)},
    [GROUP_TYPO_NAMES] = {"typo_names", "creatures' names, by slot", MANY(typo.names), ROWS(typo_name)},
    [GROUP_WEAPONS] = {"weapons", "this run's table of weapons", MANY(weapons), NAMES_WEAPON,
                       ROWS(weapon)},
    [GROUP_TEMPLATES] = {"templates", "this run's table of what can be spawned; nan is rolled",
                         MANY(templates), NAMES_TEMPLATE, ROWS(template_fields)},
    [GROUP_KEYSTROKES] = {"keystrokes", "Typ-o keystrokes for the coming tick",
                          MANY(requests.keystrokes), ROWS(keystroke)},
    [GROUP_DRAWS] = {"draws", "the last tick's draws", MANY(journal.draws), NAMES_DRAW,
                     ROWS(draw_count)},
    [GROUP_DRAWS_PENDING] = {"draws_pending", "draws since the last tick", MANY(journal.draws_pending),
                             NAMES_DRAW, ROWS(draw_count)},
    [GROUP_WEAPONS_BEFORE] = {"weapons_before", "what each player held as the last tick began",
                              MANY(journal.weapons_before), ROWS(weapon_before)},
    [GROUP_EVENTS] = {"events", "what the last tick did", MANY(journal.events), ROWS(event)},
    [GROUP_CUES] = {"cues", "the last tick's presentation commands", MANY(journal.cues), ROWS(cue)},
};
/* clang-format on */
