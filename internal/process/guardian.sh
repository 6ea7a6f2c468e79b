# shellcheck shell=sh
# Takes orders until its input closes, which happens however its parent ends.
# This text is its command line. It does not name the parent, so that a kill by name spares it.
PATH=$PATH:/usr/bin:/bin
engines='' stateless='' providers='' starting='' signalled='' unreported=''
trap '' HUP PIPE
trap 'signalled=yes unreported=yes woken=yes' INT TERM QUIT
echo ready

set --
while :; do
  woken=''
  if ! read -r order words; then
    [ -n "$woken" ] && continue
    break
  fi
  case $order in
    engines) engines=$words ;;
    stateless) stateless=$words ;;
    providers) providers=$words ;;
    starting) starting=$words ;;
    signalled) signalled=yes ;;
    ask) echo "$unreported" && unreported='' ;;
    remove | run) set -- "$@" "$order" "$words" ;;
  esac
done

# In a container, nothing may ever collect a process that has ended.
is_running() {
  kill -0 "$1" && ! grep -qs '^State:.Z' "/proc/$1/status"
}

for pid in $engines $stateless; do
  [ -n "$signalled" ] || kill -s TERM "$pid"
done
for pid in $providers; do
  kill -s KILL -- "-$pid" || kill -s KILL "$pid"
done
for pid in $engines $stateless; do
  while is_running "$pid"; do sleep 0.1 || sleep 1; done
done
for pid in $stateless; do
  kill -s TERM -- "-$pid"
done

# An engine whose id never arrived may still be using the files.
[ -z "$starting" ] || exit
while [ $# -gt 0 ]; do
  if [ -e "$2" ]; then
    case $1 in
      remove) rm -rf -- "$2" ;;
      run) "$2" ;;
    esac
  fi
  shift 2
done
