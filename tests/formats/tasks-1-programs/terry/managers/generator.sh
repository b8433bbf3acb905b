#!/bin/sh
if [ $# = 0 ]; then echo "small repeat=2"; else echo "$@"; fi
