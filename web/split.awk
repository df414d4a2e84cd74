# Reads the game as wasm-dis prints it, and lists the functions that only a game can reach.
#
# There are two ways into a game, and the app takes neither until that game has loaded: a call of
# `screens::open_game`, and a pointer to a method of its `Screen`. Every other function that is
# exported or has a pointer to it is kept in the first module, and so is all that those call.

BEGIN {
  GAME = "(voyage|dodge|battleship|monster|forge)"
  OPEN_GAME = "screens9open_game17h"
  METHOD = "screens[.][.]" GAME "[.][.].*screens[.][.]Screen[$]GT[$][0-9]+[a-z_]+17h"
  PART_OF_A_GAME = "screens[0-9]+" GAME "|views5arena"
  FEWEST_LINES = 30
}

{ gsub(/[()]/, " ") }
$1 == "export" || $1 == "elem" || $1 == "start" || $1 == "ref.func" { roots = roots " " $0 }
$1 == "func" { current = $2; functions[++count] = current }
$1 == "call" || $1 == "return_call" { callees[current] = callees[current] " " $2 }
{ lines[current]++ }

# Functions with the same code are merged under one of their names. So a short method may also be
# the title's, unless it calls into a game's screen or the arena.
function is_method_of_a_game(name) {
  return name ~ METHOD && (lines[name] >= FEWEST_LINES || callees[name] ~ PART_OF_A_GAME)
}

function keep(name) {
  if (name in kept || name ~ OPEN_GAME) return
  kept[name] = 1
  queue[++queued] = name
}

END {
  split(roots, names, " ")
  for (i in names) if (!is_method_of_a_game(names[i])) keep(names[i])
  for (done = 1; done <= queued; done++) {
    split(callees[queue[done]], names, " ")
    for (i in names) keep(names[i])
  }
  # Without the dollar sign that begins each name.
  for (i = 1; i <= count; i++) if (!(functions[i] in kept)) print substr(functions[i], 2)
}
