#!/usr/bin/env bash
# Captures as people save them, and captures that are malformed or out of bounds.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

gzip -dc "$TOP_SRCDIR/tests/captures/basics/2-keys.json.gz" >clean.json

# same_as_clean NAME COMMAND...: the command rewrites the capture from standard input.
same_as_clean() {
    "${@:2}" <clean.json >variant.json
    cmp -s clean.json variant.json && echo 'the command changed nothing' >variant.json
    check "$1" gives 0 "PASS: All" crimson replay verify --exact variant.json
}
same_as_clean "a byte-order mark" sed '1s/^/\xef\xbb\xbf/'
same_as_clean "CRLF and blank lines" sed 's/$/\r\n\r/'
same_as_clean "other letter case" sed 's/survival/Survival/; s/"W"/"w"/; s/"seed"/"Seed"/; s/"inputs"/"INPUTS"/'
same_as_clean "indented, with sorted keys" jq -S .
same_as_clean "on one line" jq -c .
same_as_clean "entries out of order" jq '.inputs |= reverse | .checkpoints |= reverse'
same_as_clean "keys that we don't know" jq '.extra = [1, {"a": "]"}] | .inputs[0].comment = "x" | .metadata.by = 1'
same_as_clean "gzipped, whatever its name" gzip

# refused MESSAGE: the capture is on standard input.
refused() {
    cat >bad.json
    check "refused: $1" gives 2 "bad.json$1" crimson replay verify bad.json
}
start='{"metadata":{"mode":"rush","seed":1}'

refused ":1: expected a capture's opening '{', but the file ends" </dev/null
refused ":1: expected a capture's opening '{', not the byte 0x1b" <<<$'\033[2J'
refused ": metadata is missing" <<<'{}'
refused ":1: metadata: seed is missing" <<<'{"metadata":{"mode":"rush"}}'
refused ":1: metadata: seed must be a whole number from 0 to 4294967295" <<<'{"metadata":{"mode":"rush","seed":4294967296}}'
refused ":1: metadata: quest must be text" <<<'{"metadata":{"mode":"quest","seed":1,"quest":1.10}}'
refused ":1: metadata: capture version 2.0 is newer" <<<'{"metadata":{"version":"2.0"}}'
refused ":1: metadata: tick_rate must be the number 60" <<<'{"metadata":{"tick_rate":30}}'
refused ":1: metadata: unknown mode '?[31m'" <<<'{"metadata":{"mode":"\u001b[31m"}}'
refused ":1: metadata: duration_ticks must be a whole number from 0 to 5184000" <<<"${start%\}},\"duration_ticks\":5184001}}"
refused ":3: inputs[1]: unknown key 'LMD'; did you mean 'LMB'?" <<<"$start"$',"inputs":[\n{"tick":0},\n{"tick":1,"keys":["LMD"]}]}'
refused ":1: inputs[0]: aim must be two finite floats" <<<"$start"',"inputs":[{"tick":0,"aim":[1e39,0]}]}'
refused ":1: inputs[0]: give aim or mouse, not both" <<<"$start"',"inputs":[{"tick":0,"aim":[1,0],"mouse":[1,0]}]}'
refused ":1: inputs[0]: tick must be a whole number" <<<"$start"',"inputs":[{"tick":-1}]}'
refused ":1: inputs[1]: expected a value, not ']'" <<<"$start"',"inputs":[{"tick":1},]}'
refused ":1: commands[0]: unknown capture command 'save'" <<<"$start"',"commands":[{"tick":0,"command":"save x"}]}'
refused ":1: checkpoints[0]: creatures: index must be a whole number from 0 to 383" \
    <<<"$start"',"checkpoints":[{"tick":0,"creatures":[{"index":384}]}]}'
refused ":1: final: unknown figure 'kils'; did you mean 'kills'?" <<<"$start"',"final":{"kils":0}}'
refused ": the checkpoint of tick 9 is past duration_ticks" <<<"${start%\}}"',"duration_ticks":5},"checkpoints":[{"tick":9}]}'
refused ":1: expected the end of the file, not '{'" <<<"$start}{}"
refused ":2: final: bad JSON" <<<"$start"$',"final":{\n"score":01}}'
refused ":1: x[0]: nested deeper than the limit of 64" < <(printf '%s,"x":' "$start" && head -c 99999 /dev/zero | tr '\0' '[')
refused ":1: x: an entry is larger than the limit of 4 MiB" < <(printf '%s,"x":"' "$start" && head -c 5M /dev/zero | tr '\0' a)

gzip <clean.json | head -c 500 >cut.json.gz
check "refused: a gzip that is cut short" gives 2 "the gzip data is cut short" crimson replay verify cut.json.gz

# Gzip members can be joined, which makes a bomb quickly.
yes '{"tick":0},' | head -c 16M | gzip >member.gz
{ gzip <<<"$start,\"inputs\":[" && for _ in {1..33}; do cat member.gz; done; } >bomb.json.gz
check "refused: a gzip bomb, before any of it is parsed" gives 2 "bomb.json.gz: larger than the limit of 512 MiB" \
    crimson replay verify bomb.json.gz

echo "${start%\}}"',"note":"\u001b]0;x\u0007\u009b"}}' >note.json
check "a note reaches the terminal as plain text" gives 0 "note: ?]0;x??" crimson replay info note.json
