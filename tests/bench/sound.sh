# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run sets these

mkfifo "$scratch/speaker"
CRIMSON_SDL=$PWD/crimson-sdl SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$scratch/speaker \
    tests/bench/sound "$captures/bench/horde.json.gz" "$scratch/speaker"
