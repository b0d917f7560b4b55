/* The arena and the HUD, as a player would read them at 80 x 24 with neither colour nor UTF-8. */
#include <stdlib.h>
#include <string.h>

#include "render/arena/arena.h"
#include "sim/array.h"
#include "sim/edits/edit.h"
#include "tests/unit/unit.h"

static World world;
static Scene scene;
static Grid grid;
static Viewport view;

static void begin(SimMode mode, int players)
{
    SimSettings settings = sim_default_settings(mode);

    settings.players = players;
    world_start(&world, &settings);
    scene_start(&scene, &world);
    world.player[0].aim = vec(1000.0f, 1000.0f);
}

static int start(void **state)
{
    (void)state;
    begin(SIM_SURVIVAL, 1);
    grid = (Grid){.ascii = true};
    grid_resize(&grid, 80, 24);
    view = viewport_fit((Rect){0, 0, 80, 24});
    return 0;
}

static int stop(void **state)
{
    (void)state;
    grid_free(&grid);
    return 0;
}

static void edit(const char *command)
{
    assert_true(sim_edit(&world, command, NULL));
}

static void draw(void)
{
    const int edge = view.area.x + view.area.width;

    grid_clear(&grid);
    arena_draw(&grid, &view, &world, &scene, &(ArenaOptions){NO_SLOT, .show_aim = true});
    hud_draw(&grid, (Rect){edge, 0, grid.width - edge, grid.height}, &world, &scene);
}

static bool shows(const char *wanted)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);

    draw();
    grid_print(&grid, out);
    fclose(out);

    const bool found = strstr(text, wanted);

    free(text);
    return found;
}

static uint32_t glyph_at(int x, int y)
{
    draw();
    return grid_cell(&grid, x, y)->glyph;
}

static Creature *add_creature(int slot, CreatureType type, int x, int y)
{
    slots_add(&world.active.creatures, slot);
    world.creatures[slot] = (Creature){.pos = viewport_point(&view, x, y),
                                       .type = type,
                                       .size = 50.0f,
                                       .death_timer = ALIVE,
                                       .health = 5.0f,
                                       .max_health = 10.0f,
                                       .tint = {1.0f, 1.0f, 1.0f, 1.0f}};
    return &world.creatures[slot];
}

static void the_arena_is_square_and_leaves_the_hud_its_columns(void **state)
{
    (void)state;
    assert_true(view.area.width == 48 && view.area.height == 24);
    assert_int_equal(viewport_fit((Rect){0, 0, 41, 50}).area.height, 20);
    assert_int_equal(glyph_at(24, 12), '@');
    assert_true(shows("SURVIVAL") && shows("Pistol") && shows("100") && shows("10/10"));
}

static void kinds_have_letters_and_big_ones_more_cells(void **state)
{
    (void)state;
    for (CreatureType type = 0; type < CREATURE_TROOPER; type++)
        add_creature(type, type, 3 + type, 3);
    add_creature(9, CREATURE_ALIEN, 10, 8)->size = 70.0f;
    add_creature(10, CREATURE_ALIEN, 10, 10)->flags = FLAG_DEN;
    assert_true(shows("zlasx") && shows("(A)") && shows("{O}"));
}

static void finer_cells_give_a_creature_a_tail_and_then_a_figure(void **state)
{
    (void)state;
    grid_resize(&grid, 160, 50);
    view = viewport_fit((Rect){0, 0, 160, 50});
    add_creature(0, CREATURE_LIZARD, 45, 22)->heading = 1.5f;
    add_creature(1, CREATURE_SPIDER_SP1, 55, 28)->heading = -1.5f;
    assert_true(shows("~l") && shows("s<"));
    world.player[0].aim = world.creatures[0].pos;
    assert_true(shows("[~l]"));
    viewport_follow(&view, true, world.player[0].pos);
    world.player[0].aim = vec(1000.0f, 1000.0f);
    assert_true(shows("/(s)\\") && shows("~==l>"));
}

static void an_unusual_tint_and_a_hit_both_show(void **state)
{
    (void)state;
    grid.colors = COLORS_256;
    for (int slot = 0; slot < 4; slot++)
        add_creature(slot, CREATURE_ALIEN, slot, 0);
    world.creatures[1].tint = (Tint){0.9f, 0.85f, 0.75f, 1.0f};
    world.creatures[2].tint = (Tint){1.0f, 0.3f, 0.3f, 1.0f};
    world.creatures[3].hit_flash_timer = 0.2f;
    draw();
    assert_int_equal(grid.cells[1].style.ink, grid.cells[0].style.ink);
    assert_int_not_equal(grid.cells[2].style.ink, grid.cells[0].style.ink);
    assert_int_not_equal(grid.cells[3].style.ink, grid.cells[0].style.ink);
}

static void nothing_hides_a_player_and_a_crowd_hides_no_bonus(void **state)
{
    (void)state;
    add_creature(0, CREATURE_ALIEN, 24, 12);
    add_creature(1, CREATURE_ALIEN, 4, 4);
    edit("drop nuke 96 190");
    edit("drop freeze 512 512");
    assert_int_equal(glyph_at(24, 12), '@');
    assert_int_equal(glyph_at(4, 4), 'N');
}

static void a_bonus_is_named_when_near_and_blinks_before_it_goes(void **state)
{
    int seen = 0;

    (void)state;
    edit("drop nuke 96 190");
    assert_false(shows("Nuke"));
    world.player[0].aim = vec(100.0f, 200.0f);
    assert_true(shows("Nuke"));
    for (int i = 0; i < 20; i++) {
        world.bonuses[0].time_left = 0.1f * (float)i;
        seen += glyph_at(4, 4) == 'N';
    }
    assert_in_range(seen, 6, 14);
}

static void pointing_finds_the_creature_in_or_beside_a_cell(void **state)
{
    (void)state;
    add_creature(1, CREATURE_ALIEN, 10, 10);
    add_creature(2, CREATURE_ALIEN, 11, 10);
    add_creature(3, CREATURE_ALIEN, 30, 10)->death_timer = 10.0f;
    assert_int_equal(viewport_creature_at(&view, &world, 11, 10), 2);
    assert_int_equal(viewport_creature_at(&view, &world, 9, 11), 1);
    assert_int_equal(viewport_creature_at(&view, &world, 13, 10), NO_SLOT);
    assert_int_equal(viewport_creature_at(&view, &world, 30, 10), NO_SLOT);
}

static void a_zoomed_view_keeps_the_player_in_sight_and_seldom_moves(void **state)
{
    int jumps = 0;

    (void)state;
    for (int step = 10; step < 1014; step += 2) {
        const Vec2 before = view.origin;

        world.player[0].pos = vec((float)step, 400.0f);
        viewport_follow(&view, true, world.player[0].pos);
        jumps += before.x != view.origin.x;
        assert_true((float)step > view.origin.x && (float)step < view.origin.x + view.span);
    }
    assert_in_range(jumps, 2, 6);
    viewport_follow(&view, false, vec(NAN, NAN));
    assert_true(view.span == ARENA_SIZE && view.origin.x == 0.0f);
}

static void states_show_without_colour(void **state)
{
    (void)state;
    edit("bonus shield");
    assert_true(shows("(@)") && shows("Shield"));
    assert_false(shows("~~~~~~"));
    edit("bonus reflex_boost");
    assert_true(shows("~~~~~~") && shows("Reflex Boost"));
    edit("set perk_pending_count 2");
    assert_true(shows("LEVEL UP: 2 perks"));
}

static void a_bullet_leaves_a_tracer_and_an_enemys_looks_different(void **state)
{
    (void)state;
    slots_add(&world.active.projectiles, 0);
    world.projectiles[0] = (Projectile){WEAPON_PISTOL,
                                        OWNER_PLAYER,
                                        viewport_point(&view, 20, 3),
                                        viewport_point(&view, 0, 3),
                                        .angle = 1.5707964f,
                                        .life_timer = 0.4f};
    assert_true(shows("...---*"));
    world.projectiles[0].owner_id = 5;
    assert_true(shows("..0"));
}

static void a_slow_link_keeps_only_what_matters(void **state)
{
    int marks = 0;

    (void)state;
    grid.colors = COLORS_256;
    add_creature(0, CREATURE_ZOMBIE, 5, 5);
    add_creature(1, CREATURE_LIZARD, 6, 5);
    arena_draw(&grid, &view, &world, &scene, &(ArenaOptions){NO_SLOT, .spare = true});
    for (int i = 0; i < 80 * 24; i++)
        marks += grid.cells[i].glyph != ' ';
    assert_int_equal(marks, 4); /* with the player and the gun */
    assert_int_equal(grid_cell(&grid, 5, 5)->style.ink, grid_cell(&grid, 6, 5)->style.ink);
}

static void on_a_slow_link_only_the_far_part_of_a_horde_is_rough(void **state)
{
    (void)state;
    grid_resize(&grid, 160, 50);
    view = viewport_fit((Rect){0, 0, 160, 50});
    add_creature(0, CREATURE_LIZARD, 11, 11)->size = 20.0f;
    add_creature(1, CREATURE_LIZARD, 55, 27)->size = 20.0f;
    add_creature(2, CREATURE_LIZARD, 71, 27)->size = 20.0f;
    arena_draw(&grid, &view, &world, &scene, &(ArenaOptions){NO_SLOT, .spare = true});
    assert_int_equal(grid_cell(&grid, 11, 11)->glyph, 'l');

    add_creature(300, CREATURE_ALIEN, 90, 40);
    arena_draw(&grid, &view, &world, &scene, &(ArenaOptions){NO_SLOT, .spare = true});
    assert_int_equal(grid_cell(&grid, 11, 11)->glyph, ' ');
    assert_int_equal(grid_cell(&grid, 8, 10)->glyph, 'l');
    assert_int_equal(grid_cell(&grid, 70, 26)->glyph, 'l');
    assert_int_equal(grid_cell(&grid, 55, 27)->glyph, 'l');

    world.creatures[300].size = 80.0f;
    arena_draw(&grid, &view, &world, &scene, &(ArenaOptions){NO_SLOT, .spare = true});
    assert_int_equal(grid_cell(&grid, 88, 40)->glyph, 'A');
    for (int x = 80; x < 100; x++)
        assert_int_equal(grid_cell(&grid, x, 39)->glyph, ' ');
}

static void the_doctor_sees_health(void **state)
{
    (void)state;
    world.player[0].aim = add_creature(0, CREATURE_ALIEN, 10, 10)->pos;
    assert_false(shows("==-.."));
    edit("perk doctor");
    assert_true(shows("==-.."));
}

static void typo_names_stand_clear_of_each_other(void **state)
{
    static const char *const names[] = {"lamb", "gunhead", "tailleg"};

    (void)state;
    begin(SIM_TYPO, 1);
    for (int slot = 0; slot < 3; slot++) {
        add_creature(slot, CREATURE_ALIEN, slot, 6);
        snprintf(world.typo.names[slot], TYPO_NAME_SIZE, "%s", names[slot]);
    }
    assert_true(shows("lamb") && shows("gunhead") && shows("tailleg") && shows("aaa"));
}

static void two_players_and_a_quest_fit_the_hud(void **state)
{
    (void)state;
    begin(SIM_QUEST, 2);
    edit("give shotgun 1");
    edit("bonus freeze");
    assert_true(shows("1.1 Land Hostile") && shows("Waves") && shows("Freeze"));
    assert_true(shows("@  Pistol") && shows("&  Shotgun"));
}

/* Overwrites a word in four with a wild float, which is also a wild integer. */
static void poke_floats(void *start, size_t size, uint32_t *random)
{
    static const float wild[] = {NAN,    INFINITY, -INFINITY, 3e38f, -3e38f, 0.0f,
                                 1e-40f, 512.0f,   ALIVE,     0.4f,  2e9f,   -1.0f};

    for (size_t at = 0; at + sizeof(float) <= size; at += sizeof(float)) {
        *random = *random * 1664525u + 1013904223u;
        if (*random >> 30 == 0)
            memcpy((char *)start + at, &wild[(*random >> 8) % COUNT_OF(wild)], sizeof(float));
    }
}

#define POKE(Type, object, end) poke_floats(&(object), offsetof(Type, end), &random)

static void no_poked_value_draws_outside_the_arena(void **state)
{
    uint32_t random = 1;

    (void)state;
    for (int round = 0; round < 300; round++) {
        begin(round % 2 ? SIM_TYPO : SIM_QUEST, 2);
        for (int slot = 0; slot < MAX_BONUSES; slot++) {
            POKE(Creature, *add_creature(slot, CREATURE_ALIEN, slot, slot), plague_infected);
            slots_add(&world.active.projectiles, slot);
            slots_add(&world.active.rockets, slot);
            slots_add(&world.active.flames, slot);
            world.rockets[slot].type = ROCKET_BLAST;
            world.bonuses[slot].bonus_id = slot;
            poke_floats(&world.projectiles[slot], sizeof(Projectile), &random);
            poke_floats(&world.rockets[slot], sizeof(Rocket), &random);
            POKE(Flame, world.flames[slot], in_flight);
            POKE(Bonus, world.bonuses[slot], picked);
        }
        POKE(Player, world.player[0], weapon.reload_active);
        world.input[0].keys = (uint8_t)(round % 16);
        scene_absorb(&scene, &world);
        for (PerkId perk = 1; perk < PERK_IDS; perk++)
            world.perks.counts[perk] = 1;
        grid.colors = round / 2 % 4;
        grid.ascii = round % 7 == 0;
        grid.look = round / 8 % 2;
        grid.blocks = round / 16 % 3;
        view = viewport_fit((Rect){1, 1, 78, round % 23});
        viewport_follow(&view, round % 3 == 0, world.player[0].pos);
        grid_clear(&grid);
        arena_draw(&grid, &view, &world, &scene,
                   &(ArenaOptions){3, .show_aim = true, .show_steering = true});
        for (int i = 0; i < 80 * 24; i++)
            assert_true(rect_holds(view.area, i % 80, i / 80) || grid.cells[i].glyph == ' ');
        hud_draw(&grid, (Rect){0, 0, round % 80, round % 50}, &world, &scene);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, start, stop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_arena_is_square_and_leaves_the_hud_its_columns),
        TEST(kinds_have_letters_and_big_ones_more_cells),
        TEST(finer_cells_give_a_creature_a_tail_and_then_a_figure),
        TEST(an_unusual_tint_and_a_hit_both_show),
        TEST(nothing_hides_a_player_and_a_crowd_hides_no_bonus),
        TEST(a_bonus_is_named_when_near_and_blinks_before_it_goes),
        TEST(pointing_finds_the_creature_in_or_beside_a_cell),
        TEST(a_zoomed_view_keeps_the_player_in_sight_and_seldom_moves),
        TEST(states_show_without_colour),
        TEST(a_bullet_leaves_a_tracer_and_an_enemys_looks_different),
        TEST(a_slow_link_keeps_only_what_matters),
        TEST(on_a_slow_link_only_the_far_part_of_a_horde_is_rough),
        TEST(the_doctor_sees_health),
        TEST(typo_names_stand_clear_of_each_other),
        TEST(two_players_and_a_quest_fit_the_hud),
        TEST(no_poked_value_draws_outside_the_arena),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
