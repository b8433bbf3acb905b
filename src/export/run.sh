#!/bin/sh
here=${0%/*}
{ read -r PATH; read -r home; read -r cache; } <"$here/environment"
export PATH
[ -n "$HOME" ] || export HOME="$home"
[ -z "$cache" ] || export ODJUDGE_CACHE="$cache"
if [ "$1" = --prepare ]; then set -- prepare; else set -- @ROLE@ "$@"; fi
exec "$here/odjudge" --tasks "$here/"@TASKS@ export @ID@ --hook "$@"
