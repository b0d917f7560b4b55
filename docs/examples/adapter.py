#!/usr/bin/env python3
"""adapter.py [OPTION...] CAPTURE: exits 0 if a port agrees with a capture, for `crimson fuzz`.

It plays the capture on the port, and has `crimson replay diff OPTION...` compare what it saw.
Replace the class Port with your own. This one stands in with libcrimson-sim: if that is not
installed, set CRIMSON_SIM to its path, as in build/libcrimson-sim.so.
"""
import ctypes as c
import json
import os
import subprocess
import sys
from collections import defaultdict
from struct import pack

# What the port has so far. Add to these as it grows.
FIELDS = ["rng_calls", "rng_state", "elapsed_ms", "score", "kill_count"]
PLAYER_FIELDS = ["pos_x", "pos_y", "health", "weapon_id", "ammo"]
CREATURE_FIELDS = ["index", "type", "pos_x", "pos_y", "health"]


class Port:
    MODES = {"survival": 1, "rush": 2, "quest": 3, "typo": 4, "tutorial": 8}  # from sim.h
    KEYS = ["W", "A", "S", "D", "LMB", "R", "G"]
    MOVES, AIMS = [None, "stick", "walk_to"], ["aim", "aim_offset", "mouse"]

    def __init__(self, metadata):
        self.sim = c.CDLL(os.environ.get("CRIMSON_SIM", "libcrimson-sim.so.1"))
        self.world = c.create_string_buffer(self.sim.sim_world_size())
        chapter, number = map(int, metadata.get("quest", "1.1").split("."))
        names = "players", "retries", "unlocked", "unlocked_hardcore", "hardcore"
        settings = pack("iIiiiii?3x", self.MODES[metadata["mode"]], metadata["seed"],
                        10 * (chapter - 1) + number, *map(metadata.get, names))
        self.sim.sim_start(self.world, settings, None)

    def command(self, text):
        self.sim.sim_edit(self.world, text.encode(), None)

    def step(self, held):
        self.sim.sim_step(self.world, b"".join(map(self.encode, held)))

    def encode(self, entry):
        keys = sum(1 << self.KEYS.index(key) for key in entry["keys"])
        move = next((form for form in self.MOVES if form in entry), None)
        aim = next(form for form in self.AIMS if form in entry)
        return pack("BBBffff", keys, self.MOVES.index(move), self.AIMS.index(aim),
                    *entry.get(move, [0, 0]), *entry[aim])

    def read(self, path):
        """A list: of one value, or of one for each slot that is in use."""
        values = (c.c_double * 512)()
        field = self.sim.sim_field(path.encode(), None)
        return values[:self.sim.sim_column(self.world, field, values, c.c_size_t(len(values)))]


def slots(port, group, names):
    columns = [port.read(f"{group}.{name}") for name in names]
    return [dict(zip(names, row)) for row in zip(*columns)]


def checkpoint(port, tick):
    return {"tick": tick, **{name: port.read(name)[0] for name in FIELDS},
            "player": slots(port, "player", PLAYER_FIELDS),
            "creatures": slots(port, "creatures", CREATURE_FIELDS)}


def play(capture):
    """Yields the port's own checkpoint for each of the capture's."""
    port, held = Port(capture["metadata"]), [{"keys": [], "aim": [512, 512]}] * 2
    checked, due = {entry["tick"] for entry in capture["checkpoints"]}, defaultdict(list)
    for entry in capture["commands"] + capture["inputs"]:
        due[entry["tick"]].append(entry)
    for tick in range(capture["metadata"]["duration_ticks"] + 1):
        if tick in checked:
            yield checkpoint(port, tick)
        for entry in due[tick]:
            if "command" in entry:
                port.command(entry["command"])
            else:
                held[entry.get("player", 0)] = entry
        port.step(held)


def main(*options):
    with open(options[-1], encoding="utf-8") as file:
        capture = json.load(file)
    mine = {**capture, "checkpoints": list(play(capture)), "final": {}}
    return subprocess.run(["crimson", "replay", "diff", *options, "/dev/stdin"],
                          input=json.dumps(mine), text=True, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
