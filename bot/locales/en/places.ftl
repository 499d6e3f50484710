command-place = place
    .description = The party's own map: its places, and the roads between them
command-place-road = road
    .description = GM: save a road between two places, so that routes can go by name
    .example = from:Ashford to:Wolf Hill route:30 highway, 12 hills trail
command-place-here = here
    .description = GM: say where the party is
    .example = place:Ashford
command-place-list = list
    .description = The places and hexes, or one place's roads, stashes and distance
command-place-remove = remove
    .description = GM: take a place, a hex or one road off the map
    .example = place:Ashford to:Wolf Hill
command-place-export = export
    .description = Download the map as CSV
command-place-import = import
    .description = GM: add the roads of a CSV file to the map
option-place = place
    .description = A place on the party's map
option-place-road-from =
    .name = from
    .description = The place at one end, new or known
option-place-road-to =
    .name = to
    .description = The place at the other end
option-place-remove-to =
    .name = to
    .description = To remove only a road: the place at its other end
option-place-import-file =
    .description = A CSV file with the columns from, to and route
option-place-list-place =
    .description = One place or hex; all of them if left out
option-place-here-place =
    .description = A place, new or known
option-place-remove-place =
    .description = A place or a hex on the map
option-one-way = one-way
    .description = It cannot be travelled the other way

map-title = The party's map
map-how = A GM saves a road with /place road, or by starting a journey on `Ashford to Wolf Hill 40 miles`. /place import reads the map that another party exports.
places-count = { $n } { $n ->
        [one] place
       *[other] places
    }
roads-count = { $n } { $n ->
        [one] road
       *[other] roads
    }
hexes-count = { $n } { $n ->
        [one] hex
       *[other] hexes
    }
hex-labelled = hex { $label }
hex-explored = explored
hex-unexplored = not explored
party-is-at = The party is at **{ $place }**
party-was-at = Before, it was at { $place }.
party-is-nowhere = The party is at no named place
party-is-here = **The party is here**
place-away = **{ $time }** away · { $miles } · arrives on day { $day }
place-stashes = Stashes here: { $names }
place-is-new = ⚠ { $place } is a new place.
place-removed = **{ $place }** is off the map.
place-roads-gone = { $n } { $n ->
        [one] road
       *[other] roads
    } went with it.
roads-heading = Roads
road-saved = Road saved
road-removed = Road removed
roads-alongside = { $n } roads now join these two, and a route takes the fastest. /place remove takes one away.
route-to = to { $place }
route-back = back
route-starts-elsewhere = ⚠ This route begins at { $origin }, and the party is at { $here }.

map-exported = /place import reads this file back, for this party or another.
map-imported = Roads added: **{ $roads }**. Places and hexes added: **{ $places }**.
map-refused = That is in **row { $row }** ({ $text }). Nothing was imported.
map-columns-unread = ⚠ Columns that were not read: { $names }
map-place = place
map-hours = { $n } h
map-column-from = from
    .also = origin, start, source, place
map-column-to = to
    .also = destination, end, dest
map-column-route = route
    .also = routes, legs, leg, distance, unit, units, length, terrain, road, transport
map-column-one-way = one-way
    .also = one way only
map-column-explored = explored
    .also = is explored

error-unknown-place = “{ $text }” is not on this party's map.
error-no-places = “{ $text }” is not on the map, which has no places yet. Give the way too, as in `Ashford to Wolf Hill 40 miles`, or save it with /place road.
error-places-need-party = Places and the way back belong to a party, and there is none here. Give the distance, as in `Ashford to Wolf Hill 40 miles`.
error-place-missing = The route does not say where to go. Write it as `A to B`, `to B` or `to B via C`.
error-no-way = No saved roads lead from { $origin } to { $goal }. /place road saves one.
error-party-nowhere = The party is at no named place, so the way to { $goal } has no start. Name one in the route, or have a GM use /place here.
error-count-is-no-distance = “{ $text }” would be read as miles, since a route does not count mounts or wagons. Write `to B by horse`, or give the distance with its unit.
error-back-round-a-loop = The party has come round in a loop to where it began, so “back” could mean several places. Name the place to go to.
error-already-there = That route begins and ends at { $place }, and goes nowhere.
error-route-has-gap = The route reaches { $reached }, and then goes on from { $origin }.
error-via-with-legs = Legs can be given for one road at a time: `A to B 20 miles; to C 30 miles`.
error-no-way-come = There is no way back to retrace, as the latest journey, if any, has not brought the party here. Name the place to go to.
error-home-unknown = The map does not know which place is home. Name it, or write `back` for the way that the latest journey came.
error-way-too-long = That way has more than { $limit } legs. Go to a place along it first.
error-boat-on-saved-road = That way has no water for “{ $text }”. /place road saves a way by water, such as `90 keelboat downstream`.
error-hex-needs-terrain = Hex { $label } is new, so give its terrain: `hex { $label } forest`.
error-road-to-itself = Both ends of that road are { $place }.
error-road-names-places = A road's route has only its legs, such as `40 hills trail`. Its two places are given apart.
error-road-ends-in-a-wait = A road cannot begin or end with a wait. Add that to the journey's route.
error-no-such-road = No road joins { $origin } and { $goal }.
error-which-road = Say which road between { $origin } and { $goal }, by the number that /place list shows.
error-place-has-stash = { $place } stays on the map while a stash lies there: { $names }.
error-too-many-places = A party keeps { $limit } places at most.
error-too-many-hexes = A party keeps { $limit } labelled hexes at most.
error-too-many-roads = A party keeps { $limit } roads at most.
error-too-many-road-legs = A party's roads can have { $limit } legs in all.
error-not-a-map = No roads were found in that file. It must be CSV, with one column each for from, to and route.
error-row-lacks-from = A road needs the place that it leads from.
error-row-lacks-to = A road needs the place that it leads to.
error-row-lacks-route = A road needs a route, such as `40 hills trail`.
error-row-too-wide = There are more cells than headings. Put quotation marks around a route that has commas.
error-not-yes-or-no = “{ $text }” is neither yes nor no.

party-is-between = The party is between **{ $behind }** and **{ $ahead }**
route-is-a-new-road = This road is new. Starting a journey on it saves it.
route-keeps-its-transport = ⚠ Not all of this way can be gone “{ $text }”. The rest goes as the map has it.
route-rejoins-the-map = ⚠ The legs given end at no place on the map, so the route goes back to { $place } before it goes on. The miles include that.
route-leg-or-place = ⚠ A leg has the name of the place { $place }, and is read as a leg. For the place, write “{ $way }”.
route-is-another-road = ⚠ The legs are read as a new road, saved once a journey starts on it, though the map has a way there. That way is “{ $way }”, and legs after a `;` go on from it. /place remove takes a road away.
hex-was-other = ⚠ The map has had hex { $label } as { $terrain }. A journey saves the new terrain.
error-hex-is-no-goal = The map does not know which hexes touch, and neither a saved road nor the party's trail enters { $label }. List each hex to enter, ending with `hex { $label }`.
error-one-way-apart = That a road runs one way is said apart from its route, under `{ option-one-way }`.

route-starts-off-the-road = ⚠ This route begins at { $origin }, and the party is out on the road. Leave out the start to go from where it is.

journey-goes-on = ⚠ The journey under way still goes on from where it stood. /journey route gives it a new route from here, and /journey end ends it.
party-stays-off-the-map = The party is still there. /place here puts it somewhere else.
journey-keeps-its-route = ⚠ The journey under way keeps its route, which leads over { $way }. /journey route gives it another.
error-only-one-way = No saved way leads to { $goal }, since the road { $start } → { $end } is one-way. /place road saves another.
error-unread-after-place = “{ $text }” is no part of a way to { $place }. A saved way takes `by wagon`, `in snow`, `via …`, `avoiding …`, or the number of one road (`#2`).

error-hex-is-no-road-end = A road ends at a place, not at a hex. Name the place, and end the route with `hex { $label }`.
error-water-needs-boat = “{ $text }” is over water, so name the boat, as in `50 keelboat downstream` or `50 sailing ship`. For a way along the shore, write `50 road`.
error-leg-is-a-time = “{ $text }” is a time, and how far that leads depends on who goes. Give the miles, or for a halt write `wait 3 days`. /place road takes a road in days.
road-time-is-miles = A time is saved as the miles that it covers: by the transport named, or else at a speed of 30 ft. A slower party takes longer.
error-route-says-twice = “{ $text }” is at odds with something else in that part of the route. Give one start and one transport for each part, with `;` between parts.
error-back-with-legs = That distance could be one way or both. Give the way out and then `back`, as in `to B 20 miles, back`.
error-cannot-avoid = Every saved way to { $goal } leads through what is to be avoided. /place road saves another.
error-route-crosses-avoided = The route as given leads through what is to be avoided.
error-crossing-is-no-way = That would make a crossing the whole road to { $goal }, and the map has a way there already. Leave it out, or save it with /place road.
error-wait-is-off-the-way = The route does not pass { $place }. Go there first, as in `to { $place }, wait 2 days`.
error-hex-explored-already = Hex { $label } has been explored. To spend the days on it again, give its `{ option-terrain }`.
place-taken-as = “{ $text }” is taken as { $place }.
error-joins-alone = { $name } must be added alone, since a move or a GM's leave needs its own answer.
error-time-after-a-leg = “{ $text }” could be the time of the leg before it, or a leg of its own. Leave it out, or give its ground, as in `3 days hills`.
map-roads-alongside = These were added beside roads that the map had, and a route takes the fastest: { $names }
party-is-crossing = The party is crossing **{ $place }**
error-night-is-no-leg = A leg has no time of day. To travel by night, use /journey set with `{ option-night }`.
place-has-no-hex = The map has no hex for { $place }, so the step into it counts as { $terrain }. A road to it that ends in its hex gives it one.
hex-holds-places = In this hex: { $names }
place-is-over-heights = ⚠ The way leads through thin air, which may slow the party. /journey plan gives the odds.
error-back-misses-place = The way back does not pass { $place }. Write `to { $place }` for the fastest way there.
moving-unseats = ⚠ Left behind on foot: { $names }
error-road-is-barred = That road cannot be taken from { $start } to { $end }. Name only the place to go to, and another way will be looked for.
back-goes-round = ⚠ The road that the party came by does not lead from { $start } to { $end } now, so this is the fastest other way home.
back-retraces = This goes back the way that it came. “{ $way }” finds the fastest way.
route-wagon-stays = ⚠ The party's cart or wagon comes along, even on foot, and riders stay seated. /party hitch with `{ option-animals }:none` leaves it standing.
road-now-two-way = ⚠ This is the saved one-way road, which now runs both ways. For a separate road back, *Undo* and save it with `one-way`.
road-now-one-way = ⚠ This is the saved road, which now runs this way only.
error-no-pass-on-the-way = No saved way to { $goal } crosses a high pass, and no one place is called a pass. Name a place on the road instead.
travel-hard-leg = Hard going: { $leg }, { $rate }
route-from-to = { $start } to { $end }
road-next-step = /journey plan now takes the route “{ $way }”.
