output=$(cat)
[ "$output" = "$(cat "$TEST_OUTPUT")" ] && exit 42
[ "$output" = half ] || exit 43
printf 'half of it\nPOINTS=2\n' >&2
exit 42
