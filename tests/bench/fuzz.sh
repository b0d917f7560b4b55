# shellcheck shell=bash disable=SC2154,SC2016 # tests/bench/run sets $root and $scratch; $(...) is make's
# What `crimson fuzz` reaches, and finds in copies of the core that have one fault each.

# plant FILE OLD NEW: builds $scratch/faulty, in which that one object comes before the core's own.
plant() {
    local text
    text=$(<"$root/sim/$1")
    [[ $text == *"$2"* ]] || ! echo "sim/$1 no longer has: $2" || return
    printf '%s\n' "${text/"$2"/"$3"}" >"$scratch/faulty.c"
    make -s --no-print-directory -f Makefile -f - faulty FAULTY="$scratch/faulty" <<'END'
faulty:
	$(COMPILE) -c -o $(FAULTY).o $(FAULTY).c
	$(CCLD) $(AM_CFLAGS) $(CFLAGS) $(LDFLAGS) -o $(FAULTY) $(crimson_OBJECTS) $(FAULTY).o $(crimson_LDADD) $(LIBS)
END
}

./crimson fuzz --assert 'tick >= 0' | sed '$d'

found=0 longest=0
while IFS=$'\t' read -r file old new; do
    plant "$file" "$old" "$new"
    rm -rf "$scratch/found"
    /usr/bin/time -o "$scratch/time" -f '%U %S' ./crimson fuzz --json --seed "${FUZZ_SEED:-1}" --keep "$scratch/found" \
        --against "$scratch/faulty replay verify --exact" >"$scratch/report" || (($? == 1))
    jq -r --arg fault "$file, $new" --arg spent "$(tail -n 1 "$scratch/time" | awk '{ print $1 + $2 }')" \
        '"\($fault): \(.failed) runs, in \($spent) s: \([.findings[] | "\(.ticks) ticks, \(.needs)"] | join("; "))"' "$scratch/report"
    found=$((found + $(jq '[.failed, 1] | min' "$scratch/report")))
    longest=$(jq "[.findings[].ticks, $longest] | max" "$scratch/report")
done < <(grep -v '^#' "$root/tests/bench/faults.tsv" | grep -e "${FUZZ_FAULTS:-}")
echo "planted faults found: $found of 20 (target 18), shrunk to at most $longest ticks (target 299)"
