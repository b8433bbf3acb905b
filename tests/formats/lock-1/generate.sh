echo $((0x$(echo $2 | cut -c11-) + 2))
