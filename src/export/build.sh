#!/bin/sh
# Gets this copy of odjudge ready on the judge's machine.
set -e
[ ! -f task.tar ] || tar -xf task.tar
[ ! -f odjudge ] || chmod +x odjudge
if ! ./odjudge --version >/dev/null 2>&1; then
    if ! installed=$(command -v odjudge); then
        echo "The bundled odjudge does not run on this machine. Install odjudge here and put it on PATH." >&2
        exit 1
    fi
    rm -f odjudge
    cp "$installed" odjudge
fi
# A judge may run programs with no environment, and the task's own programs need their tools.
printf '%s\n' "$PATH" "$HOME" "$ODJUDGE_CACHE" >environment
chmod +x run
./run --prepare
