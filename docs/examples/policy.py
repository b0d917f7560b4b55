#!/usr/bin/env python3
"""policy.py [CAPTURE [GAMES]]: plays Survival through ctypes, and saves its best game.

For a library that is not installed, set CRIMSON_SIM to its path, as in build/libcrimson-sim.so.
"""
import ctypes as c
import math
import os
import sys
import time
from ctypes.util import find_library
from functools import partial

SURVIVAL, FIRE, STICK, MAX_SLOTS, MAX_OFFER = 1, 16, 1, 512, 7  # from sim.h
MAX_TICKS, RANGE = 10 * 60 * 60, 400.0
LIKED = [b"uranium_filled_bullets", b"fastshot", b"fastloader", b"long_distance_runner"]


def struct(*groups):
    fields = [(name, kind) for kind, names in groups for name in names.split()]
    return type("Struct", (c.Structure,), {"_fields_": fields})


Settings = struct((c.c_int, "mode"), (c.c_uint32, "seed"),
                  (c.c_int32, "quest players retries unlocked unlocked_hardcore"),
                  (c.c_bool, "hardcore"))
Input = struct((c.c_uint8, "keys move aim"), (c.c_float, "move_x move_y aim_x aim_y"))
Command = struct((c.c_int32, "tick"), (c.c_char_p, "text"))
Run = struct((Settings, "settings"), (c.POINTER(Input * 2), "inputs"), (c.c_size_t, "ticks"),
             (c.POINTER(Command), "commands"), (c.c_size_t, "command_count"))

sim = c.CDLL(os.environ.get("CRIMSON_SIM") or find_library("crimson-sim") or "libcrimson-sim.so.1")
sim.sim_default_settings.restype = Settings
sim.sim_start.restype = sim.sim_edit.restype = c.c_bool
sim.sim_get.restype = c.c_double
sim.sim_name.restype = c.c_char_p
for function in sim.sim_world_size, sim.sim_column, sim.sim_perk_offer, sim.sim_capture:
    function.restype = c.c_size_t

world = c.create_string_buffer(sim.sim_world_size())
error = c.create_string_buffer(512)


def check(ok):
    if not ok:
        sys.exit(error.value.decode())


def field(path):
    handle = sim.sim_field(path.encode(), error)
    check(handle >= 0)
    return handle


def column(path):
    """Returns a function that reads the column, into a buffer of its own."""
    values = (c.c_double * MAX_SLOTS)()
    read = partial(sim.sim_column, world, field(path), values, c.c_size_t(MAX_SLOTS))
    view = memoryview(values).cast("B").cast("d")
    return lambda: view[:read()]


xs, ys, healths = map(column, ("creatures.pos_x", "creatures.pos_y", "creatures.health"))
X, Y, OUTCOME, SCORE = map(field, ("player.pos_x", "player.pos_y", "outcome", "score"))
LEVELS, PERKS = field("perk_pending_count"), field("perk_choices")


def steer(held):
    """Shoots the nearest living creature, and backs away from it round the arena's middle."""
    x, y = sim.sim_get(world, X), sim.sim_get(world, Y)
    least = RANGE
    for at_x, at_y, health in zip(xs(), ys(), healths()):
        if -least < at_x - x < least and -least < at_y - y < least:  # which spares most roots
            if health > 0 and (distance := math.hypot(at_x - x, at_y - y)) < least:
                least, aim_x, aim_y = distance, at_x, at_y
    if least < RANGE:
        fear = 40000 / (least * least + 1)
        held.keys, held.move, held.aim_x, held.aim_y = FIRE, STICK, aim_x, aim_y
        held.move_x = (x - aim_x) * fear + (512 - x) / 2 + (y - 512)
        held.move_y = (y - aim_y) * fear + (512 - y) / 2 - (x - 512)


def spend_level():
    """Opens the menu, and after a step picks from it."""
    offer = (c.c_int32 * MAX_OFFER)()
    names = [sim.sim_name(PERKS, perk) for perk in offer[:sim.sim_perk_offer(world, offer)]]
    liked = [names.index(name) for name in LIKED if name in names]
    return b"pick %d" % (liked[0] + 1 if liked else 1) if names else b"perks"


def play(seed):
    """Returns the score, and the run that made it."""
    settings = sim.sim_default_settings(SURVIVAL)
    settings.seed = seed
    check(sim.sim_start(world, c.byref(settings), error))
    inputs, commands = (Input * 2 * MAX_TICKS)(), []
    for tick, held in enumerate(inputs):
        if sim.sim_get(world, LEVELS) > 0:
            commands.append(Command(tick, spend_level()))
            check(sim.sim_edit(world, commands[-1].text, error))
        steer(held[0])
        sim.sim_step(world, held)
        if sim.sim_get(world, OUTCOME):
            break
    run = Run(settings, inputs, tick + 1, (Command * len(commands))(*commands), len(commands))
    return sim.sim_get(world, SCORE), run


def save(run, path):
    length = sim.sim_capture(world, c.byref(run), None, c.c_size_t(0), error)
    check(length)
    text = c.create_string_buffer(length + 1)
    sim.sim_capture(world, c.byref(run), text, c.c_size_t(len(text)), error)
    with open(path, "wb") as file:
        file.write(text.value)


def main(path="best.json", games=20):
    start = time.process_time()
    played = [play(seed) for seed in range(1, int(games) + 1)]
    speed = sum(run.ticks for _, run in played) / (time.process_time() - start)
    score, best = max(played, key=lambda game: game[0])
    save(best, path)
    print(f"{path}: seed {best.settings.seed} scored {score:.0f} in {best.ticks} ticks")
    print(f"{speed:.0f} steps a second")


if __name__ == "__main__":
    main(*sys.argv[1:])
