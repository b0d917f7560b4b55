#!/usr/bin/env bash
# crimson replay export, to a WAV file.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

crimson debug --seed 3 -e 'step 60' -e 'keys LMB' -e step -e keys -e 'step 59' -e 'bot on' -e 'step 400' \
    -e 'bonus reflex_boost' -e 'bonus nuke' -e 'step 200' -e 'save run.json' >/dev/null
crimson replay export run.json -o all.wav
crimson replay export run.json -o dry.wav --music OFF
crimson replay export run.json -o part.WAV --from 600 --to 660

# holds EXPRESSION: Python's own reader gives each file's left channel, at 800 samples to a tick.
holds() {
    python3 - "$1" <<'END'
import array, sys, wave
def left(name):
    with wave.open(name) as file:
        assert file.getparams()[:3] == (2, 2, 48000)
        samples = array.array("h", file.readframes(file.getnframes()))
        assert len(samples) == 2 * file.getnframes()
    return samples[::2]
def onset(samples):
    return next(i for i, sample in enumerate(samples) if sample)
whole, dry, part = map(left, ["all.wav", "dry.wav", "part.WAV"])
sys.exit(not eval(sys.argv[1]))
END
}

check "it is as long as its ticks" holds 'len(whole) == 720 * 800 and len(part) == 60 * 800'
check "a shot begins within a millisecond of its tick" holds '0 <= onset(whole) - 61 * 800 < 48'
check "a part is cut from the whole" holds 'any(part) and part[200:-200] == whole[600 * 800 + 200:660 * 800 - 200]'
check "and its ends fade" holds 'part[0] == part[-1] == 0 and whole[600 * 800] and whole[660 * 800 - 1]'
check "--music off leaves out the tune, and nothing else" \
    holds 'whole[:120 * 800] == dry[:120 * 800] and dry.count(0) > whole.count(0) + 9600'

piped() { LC_ALL=C SDL_AUDIODRIVER=none crimson replay export run.json --format wav -o /dev/stdout | cmp - all.wav; }
check "the same capture gives the same bytes, down a pipe too" piped

echo '{"metadata": {"mode": "tutorial", "seed": 1, "duration_ticks": 1296001}}' >long.json
while IFS='|' read -r arguments complaint; do
    # shellcheck disable=SC2086
    check "refused: $arguments" gives 2 "$complaint" crimson replay export $arguments
done <<'END'
run.json -o out.wav --music loud|music: 'loud' is not one of off, on
run.json -o out.wav --format mp3|format: 'mp3' is not one of cast, wav
run.json -o out.wav --zoom|--zoom is only for a cast, and out.wav would be a wav
run.json -o out.cast --music off|--music is only for a wav
run.json -o out.wav --to 721|run.json ends at tick 720
run.json -o /dev/full --format wav|No space left on device
long.json -o out.wav|a wav holds at most 1296000 ticks
END
check "a refusal writes nothing" test ! -e out.wav
