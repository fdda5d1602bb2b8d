# The words that the game's code asks for by id. They are built into the game.

## action

action-back = Back
action-carry = Carry
action-cast = Cast
action-clip = Clip
action-command = Command
action-forward = Forward
action-journal = Journal
action-jump = Jump
action-left = Left
action-next-spell = Next spell
action-previous-spell = Previous spell
action-restart = Restart
action-right = Right
action-run = Run
action-undo = Undo

## application

application-level-no-save = This level has no save, so it starts again.
application-tower-last-save = Your tower is as it was at its last save.

## bindings

bindings-button = Button { $number }
bindings-held-letter-key = Held with a letter, that key belongs to the system or the browser.
bindings-one-fixed-job = That one has a fixed job.

## book

book-book-clasped-shut = This book is clasped shut on a spell of its own. Take it up and cast.
book-not-learnt-glyph = You have not learnt that glyph. Discover more to earn it.
book-page-holds-only = A page holds only { $marks_per_glyph } marks of { $name }. Drag or erase one.
book-point-page-draw = Point at the page to draw there.
book-riddle-only-first = A riddle has only the first three glyphs.

## building

building-any = Any
building-cannot-removed = it cannot be removed: { $error }
building-card-changed = That changed the title or the rules.
building-copied-code-which = Copied a code. A friend pastes it with Ctrl+V on the title or pause screen. It is in your Levels too.
building-copied-link-send = Copied a link to it, to send to a friend. It is in your Levels too.
building-copy = Copy
building-counts-nothing-since = It counts for nothing, since { $why }.
building-credit = After { $credits }
building-does-not-fit = it does not fit there
building-done = Done
building-drag-look-fly = Drag to look. { $key } fly, { $rise } rises and { $sink } sinks.
building-drag-look-fly-stick = Drag to look, and fly with the stick.
building-each-five-layouts = each of the five layouts needs a wire into the Goal
building-examination = Examination
building-far-outside-room = the { $name } is far outside the room
building-fetching = Fetching the { $name }...
building-give-title-first = Give it a title first. Your win still counts.
building-gives-no-signal = the { $giver } gives no signal
building-gives-no-signal-wire = the { $giver } gives no signal. Wire it to a Broken or a State sensor, and that to the { $taker }
building-kept-but-cannot = It is kept as it is, but cannot be read: { $problem }
building-layout-not = the { $name } is in a layout that is not there
building-lower = Lower
building-move = Move
building-must-won-before = it must be won before it is shared. Press Play, and win it
building-needs-mark = it needs { $wanted } of the mark { $id }, and has { $count }
building-needs-wire-into = the { $name } needs a wire into it. Select it, and choose Wire
building-no = No
building-no-book-found = no book was found in which the first three glyphs give those parts together. Choose others on the card
building-no-draft-open = no draft is open
building-no-fit =
    { $by_touch ->
        [true] The { $name } does not fit there. Tap a clear place.
       *[false] The { $name } does not fit there. Click a clear place.
    }
building-no-replay = it has no replay
building-no-wire = { $name }: no wire
building-not-one-layout = the { $giver } and the { $taker } are not in one layout
building-not-yet-won = Not yet won
building-nothing-wired-into = nothing is wired into the Goal. Place a Gong, or wire a plate or a sensor to the Goal
building-of-the = of the { $name }
building-one-each-layout = One in each layout
building-one-spell-cast = One spell, cast at the Aim mark, must meet the goal in each of five layouts.
building-other-end =
    { $by_touch ->
        [true] Tap the thing or the label at the wire's other end.
       *[false] Click the thing or the label at the wire's other end.
    }
building-out-range = the { $name } has a { $setting } that is out of range
building-page-does-not = that page does not win with one cast from the Start at the Aim mark, as a shared riddle's must.
building-past-limit = that is { $count } { $what }, and a blueprint can have { $most }
building-play = Play
building-player-seeks-two = The player seeks two to four parts in a book. One cast of them at the Aim mark must meet the goal.
building-player-wires-spells = The player wires spells and casts them, until the goal is met.
building-press-play-win = Press Play and win it. Then you can share it.
building-proof-another-kind = its proof is for another kind of level
building-raise = Raise
building-remove = Remove it
building-remove-2 = Remove
building-remove-draft-cannot =
    Remove the draft { $title }?

    It cannot be brought back.
building-riddle = Riddle
building-riddle-names-two = a riddle names two to four parts. Choose them on its card
building-right-stick-looks = The right stick looks. { $key } and { $back } fly.
building-shapes-effects-lent = Shapes and effects that are lent
building-shared = Shared
building-takes-no-wire = the { $taker } takes no wire
building-things = Things: { $count }. { $state }. { $credit }
building-tip = Tip
building-too-long-link = It is too long for a link. { $said } A friend can drop that file on the game.
building-too-long-link-2 = it is too long for a link, and { $why }
building-trial = Trial
building-turn = Turn
building-turned-too-far = the { $name } is turned too far
building-two-four-parts = The two to four parts to seek
building-unknown = this release has no { $what } { $id }. The blueprint may be from a newer one
building-untitled = Untitled
building-unwire = Unwire
building-watches-props-not = the { $taker } watches props, and not the { $giver }
building-where-it-goes =
    { $by_touch ->
        [true] Tap where the { $name } goes.
       *[false] Click where the { $name } goes.
    }
building-win-cannot-shared = That win cannot be shared
building-wire = Wire
building-wire-needs-two = a wire needs two different things
building-wire-too-many = the { $name } has a wire too many
building-wizard-starts-upright = a wizard starts upright
building-won-can-share = You have won it, so you can share it.
building-won-ready-share = Won, and ready to share
building-would-not-fit = it would not fit like that
building-yes = Yes

## calendar

calendar-today = Today

## canvas

canvas-amount-runs = the amount runs from { $least } to { $most }
canvas-axis = by axis
canvas-drag-pin-start =
    Drag from the pin on Start and let go, or pick a part on the left.
    A spell is a shape, then the effects that it carries.
canvas-drag-pin-start-let =
    Drag from the pin on Start and let go, or press Add a node.
    A spell is a shape, then the effects that it carries.
canvas-drag-sideways-click = From { $least } to { $most } { $unit }. Drag sideways, or click and type.
canvas-evenly = evenly
canvas-height = height
canvas-length = length
canvas-locked-discover-casting = { $name } is locked. Discover it by casting it from a book.
canvas-no-level-chosen = With no level chosen, what is built lasts until Arcane strips it, and any other effect a few seconds.
canvas-not-number = { $typed } is not a number
canvas-nothing-redo = there is nothing to redo
canvas-nothing-undo = there is nothing to undo
canvas-release-no-such = { $name }: this release has no such part.
canvas-same-stage = same stage
canvas-saved-spell = saved spell
canvas-saved-spell-cast = { $name }: a saved spell, cast as if its nodes stood here.
canvas-start = Start
canvas-start-spell-whatever = Start: the spell is whatever is wired from here.
canvas-starts = starts
canvas-trial-does-not = This trial does not allow { $name }.
canvas-unknown-part = unknown part
canvas-width = width

## casting

casting-trial-does-not = This trial does not allow { $name }.

## category

category-casting = casting
category-effect = effect
category-element = element
category-filter = filter
category-modifier = modifier
category-path = path
category-shape = shape
category-trigger = trigger

## cause

cause-broken-potion = a broken potion
cause-burning = being on fire
cause-burning-oil = burning oil
cause-elements = the elements
cause-falling-off = falling off the world
cause-fireball = a fireball
cause-hard-knock = a hard knock
cause-long-fall = a long fall
cause-melting = melting
cause-own-spell = your own spell
cause-poison = poison
cause-shock = a shock
cause-thorns = thorns
cause-trap = a trap
cause-wet-lightning = lightning, while soaked

## challenge

challenge-claims-but-replay = it claims { $claimed }, but its replay takes { $found }
challenge-hands-more-than = it hands in more than one spell
challenge-level-not-trial = its level is not a trial
challenge-replay-cannot-played = its replay cannot be played: { $detail }
challenge-replay-does-not = its replay does not win. It may be from another version of the game or the level
challenge-replay-over-kb = its replay is over { $most } KB, the limit for a challenge
challenge-replay-over-minutes = its replay is over { $most } minutes, the limit for a challenge
challenge-score-out-range = its score is out of range
challenge-step-holds-key = step { $number } holds a key that play never records
challenge-views-damaged = its views are damaged

## challenges

challenges-beat-my = Beat my { $mark } in { $title }: { $link }
challenges-challenge-refused = the challenge is refused: { $problem }.
challenges-copied-challenge-beat = Copied a challenge to beat your { $mark }. { $advice }
challenges-friend-can-paste = A friend pastes it with Ctrl+V on the title or pause screen.
challenges-letters-which-too = It has { $letters } letters, which is too long for some chats.
challenges-level-not-installed = its level, { $title }, is not installed
challenges-send-friend = Send it to a friend.

## clipboard

clipboard-browser-gave-no = the browser gave no text
clipboard-browser-would-not = The browser would not let the game copy. It offered the text in a box, to copy by hand.
clipboard-cannot-copy = Cannot copy: { $reason }
clipboard-clipboard-holds-no = the clipboard holds no text

## clips

clips-browser-asked-download = The browser was asked to download it.
clips-clip-being-saved = A clip is being saved already.
clips-clip-not-saved = The clip was not saved: { $problem }
clips-graphics-card-did = the graphics card did not give a frame back.
clips-it-is = It is { $path }
clips-nothing-been-recorded = Nothing has been recorded yet.
clips-page = A page
clips-recording-clips-off = Recording for clips is off. The settings can turn it on.
clips-saved-clip = Saved a clip. { $place }
clips-saving-clip = Saving a clip...
clips-site-does-not = this site does not let the game download files.

## code

code-code-cut-short = the code is cut short or mistyped
code-code-newer-release = the code is from a newer release

## commands

commands-page-copied-into = The page is copied into the book in your hand.

## context

context-riddle-answered-page = A riddle is answered with a page, so the spell editor is shut.

## contrast

contrast-became = { $old } became { $new }
contrast-gained = Gained { $word }
contrast-level = { $dial } { $from } to { $to }
contrast-lost = Lost { $word }
contrast-something-unknown = something unknown

## count

count-most-1-shape = At most 1 shape a cast
count-most-shapes-cast = At most { $shapes } shapes a cast
count-most-shapes-cast-rest = At most { $most_shapes } shapes a cast: the rest will fizzle
count-no-shapes = No shapes
count-shapes-cast-one = { $shapes } shapes a cast with one target, more with many, at most { $most_shapes }

## crash

crash-crashed = Marginalia has crashed. Your tower is as it was at its last save, moments ago.
crash-details = The details are in { $file }
crash-graphics = Marginalia needs OpenGL 3.3, and could not get it here. Updating your graphics driver may help. A remote desktop or a virtual machine may not have it at all.

## date

date-day = { $day } { date-month } { $year }
date-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
date-riddle-of-day = The riddle of { $day }
date-riddles-of-month = Riddles of { date-month } { $year }
date-today = { $day } { date-month }. { $about }

## day

day-day-written-like = a day is written like 2027-01-31, and { $typed } is not one

## dial

dial-direction = direction
dial-duration = duration
dial-power = power
dial-range = range
dial-size = size
dial-speed = speed

## dialogs

dialogs-already = { $path } is there already
dialogs-exported = Exported to { $path }.
dialogs-exported-2 = Exported as { $name }.
dialogs-exported-look-downloads = Exported as { $name }. Look in your downloads.
dialogs-levels = Levels
dialogs-no-file-chosen = no file was chosen
dialogs-text = Text
dialogs-towers = Towers

## direct

direct-spell-acts-book = That spell acts on a book. Take one up first.

## disk

disk-games-data-folder = the game's data folder is neither beside the program nor here. If it came in a zip, unpack all of it first
disk-larger-than-limit = it is larger than the limit of { $limit } MB
disk-not-saved-utf = it is not saved as UTF-8: { $error }

## editor

editor-add-node = Add a node
editor-add-none = Add none
editor-cannot-cast-until = It cannot be cast until this is put right
editor-cannot-cast-until-discover = Cannot be cast until you discover { $name }
editor-close = Close
editor-copied-text-spells = Copied as text, with the spells that it refers to.
editor-copy-code = Copy a code
editor-copy-link = Copy a link
editor-delete = Delete it
editor-delete-library = Delete { $name } from the library?{ $users }
editor-deleted-library-undo = Deleted from the library. Undo brings it back.
editor-draft-error-wand = The draft has an error, so the wand keeps its last spell.
editor-draft-library = Your draft is in the library, as { $name }.
editor-draft-part-not = The draft has a part that you have not discovered, so the wand keeps its last spell.
editor-draft-part-trial = The draft has a part that this trial does not allow, so the wand keeps its last spell.
editor-drag-pans-pinch = Drag pans, a pinch zooms, and Frame all shows the whole spell.
editor-drag-pin-wire = Drag from a pin to wire it. Tap a node's rows to set them. Pinch to zoom.
editor-equip-close = Equip and close
editor-error-now-wand = { $name } has an error now, so the wand is empty.
editor-example = For example: { $spell }.
editor-full-speed = Full speed
editor-glass-cannot-show = The glass cannot show a part that is locked.
editor-glass-waits-until = The glass waits until the error is put right.
editor-hide = Hide
editor-ink = { $shapes }. Ink: { $ink }
editor-layout = Layout { $layout }
editor-library-another-spell = The library has another spell called { $name }. Replace it with this one?{ $users }
editor-more = { $count } more
editor-no-longer-library = { $name } is no longer in the library, so the wand is empty.
editor-no-other-spell = No other spell is saved.
editor-nodes-out-view = Nodes out of view: { $unseen }. { $to_see }
editor-none-allowed-trial = None that you have is allowed in this trial.
editor-none-yet-cast = None yet. Cast from a book to discover some.
editor-nothing-know-matches = Nothing that you know matches.
editor-nothing-pasted = nothing was pasted: { $reason }
editor-opened-library-had = Opened. The library had all of it already.
editor-pasted-saved-library = Pasted, and saved in the library.
editor-pasted-spells-into = Pasted { $added } spells into the library.
editor-pasted-spells-library = Pasted { $added } of { $pasted } spells. The library had { $known } already.
editor-pause = Pause
editor-play = Play
editor-renamed-references-keys = Renamed. References, keys and the wand follow.
editor-replace = Replace it
editor-right-drag-pans = Right-drag pans, the wheel zooms, Space adds a node, Delete removes, Ctrl+D duplicates.
editor-right-drag-pans-wheel = Right-drag pans, the wheel zooms, and Frame all shows the whole spell.
editor-saved = Saved.
editor-saved-spell-cast = A saved spell, cast as if its nodes stood here.
editor-show = Show
editor-slow = Slow
editor-spell-cast-here = Your spell is cast here as you wire it. Point at a part to see an example.
editor-tap-node-remove = tap the node to remove first
editor-trial-does-not = This trial does not allow { $name }
editor-untitled = Untitled
editor-users-broken =
    { $count ->
        [one] { $names } uses it, and cannot be cast without it.
       *[other] { $names } use it, and cannot be cast without it.
    }
editor-users-replaced =
    { $count ->
        [one] { $names } uses it, and would cast this one in its place.
       *[other] { $names } use it, and would cast this one in its place.
    }

## endings

endings-back-checkpoint-after = Back at the checkpoint, after { $cause }.
endings-deaths-along-way = Deaths along the way: { $deaths }
endings-died = You died of { $cause }
endings-discovered-parts-magic = You have discovered { $parts_found } of the { $count } parts of magic.
endings-undo-last-cast = Undo the last cast

## events

events-cannot-opened = { $title } cannot be opened: { $cause }
events-level-leads-not = The level that it leads to is not installed.
events-level-were-no = The level that you were in is no longer installed.

## examination

examination-failed-layouts =
    { $count ->
        [one] Layout { $layouts }: { $reason }
       *[other] Layouts { $layouts }: { $reason }
    }
examination-faster = Faster
examination-hand = Hand in
examination-last-time = { $layout } Last time: { $result }
examination-layout = Layout { $layout } of { $layouts }.
examination-layouts = Layouts
examination-skip = Skip
examination-slower = Slower

## excuse

excuse-nothing-that-the-heeds-came-near-it = nothing that the # heeds came near it
excuse-the-ended-before-the-command-make-it-sticky-or-still = the # ended before the command; make it sticky or still
excuse-the-never-bounced = the # never bounced

## figures

figures-draw-calls-live = Draw calls { $draw_calls }   Live shapes { $live_shapes }
figures-frame-ms-tick = Frame { $frame_milliseconds } ms   Tick { $tick_milliseconds } ms  {" "}

## file

file-a-blueprint = a blueprint
file-a-built-level = a built level
file-a-challenge = a challenge
file-a-list-of-packs = a list of packs
file-a-pack-s-manifest = a pack's manifest
file-a-page = a page
file-a-saved-tower = a saved tower
file-a-settings-file = a settings file
file-a-spell = a spell
file-a-spell-file = a spell file

## fizzle

fizzle-already-where-aim = You are already where you are. Aim that one somewhere else.
fizzle-cast-is-spent = One cast can make only so much. The rest fizzles.
fizzle-fixed-place-no = That is fixed in place, so no spell can move, resize or copy it.
fizzle-glue-does-not = Glue does not take on wizards. It is the robes.
fizzle-hinge-needs-thing = A hinge needs a thing that touches another, or a wall.
fizzle-made-already-another = That is made of that already. Another power makes another material.
fizzle-no-free-spot = There is no free spot nearby to blink to.
fizzle-no-room-another = There is no room for another copy.
fizzle-no-room-grow = That has no room to grow.
fizzle-no-room-slab = There is no room for a slab there.
fizzle-no-room-stand = There is no room to stand there.
fizzle-no-room-two = There is no room for the two of you to change places.
fizzle-no-spring-long = No spring is that long.
fizzle-not-moved-lately = That has not moved lately, so there is nothing to rewind.
fizzle-nothing-mend-mending = There is nothing to mend there. Mending is for props, and for what has just broken.
fizzle-one-enough-wizard = One of you is enough. A wizard cannot be copied.
fizzle-too-attached-being = You are too attached to being flesh.
fizzle-too-many-joints = The tower holds only 200 joints of glue, hinges and springs.
fizzle-wizard-cannot-part = A wizard cannot be a part of a machine.

## full

full-stop = { $text }.

## glyph

glyph-coil = Coil
glyph-crown = Crown
glyph-ember = Ember
glyph-eye = Eye
glyph-gale = Gale
glyph-key = Key
glyph-moon = Moon
glyph-root = Root
glyph-thorn = Thorn
glyph-tide = Tide

## guide

guide-above = , above you
guide-add-different-glyph = Add a different glyph. Each kind gives the spell one more part.
guide-aim-something-cast = Aim at something, and cast: { $key }.
guide-aim-something-press = Aim at something, and press { $key }.
guide-below = , below you
guide-book-holds-spell = The book holds a spell. Look at it and press { $take } to take it up.
guide-book-left-hand = The book has left your hand. Press { $take } to call it back.
guide-can-read-chart = You can read a chart now. Turn toward the label Mirror, and walk into that one: a riddle waits behind it.
guide-cast-see-what = Cast it, to see what it does: { $key }.
guide-chart-now-press = That is on your chart now. Press { $open } to see it.
guide-left-stick = the left stick
guide-m-away = { $metres } m away{ $floor }
guide-marks-add-up = Marks add up. Pick { $glyph } to see its chart, and draw one on { $name }.
guide-page-both-parts = This page has both parts. { $seal }
guide-parts-found-yours = The parts that you have found are yours. Press { $key } to wire them.
guide-pick-glyph-point = Pick a glyph with { $key }, point at the page and press { $cast }.
guide-point-page-press = Point at the page and press { $glyph_keys } to draw a glyph.
guide-press-move-mark = Press { $open } and move a mark: another page is another spell.
guide-press-open-book = Press { $open } to open the book in your hand.
guide-press-seal = Press { $key } to seal it.
guide-seals-lock-door = Seals lock the door. Look at one for its clue, or press { $journal } for a list.
guide-spot-chart-now = That spot is on your chart now. Drag the mark far away, to a blank spot.
guide-tap-page-draw = Tap the page to draw a glyph.
guide-try-spell-then = Try your spell. Then walk into the mirror: a trial waits behind it.
guide-walk-book-left = Walk to the book with your left thumb, look at it with your right, and press { $open }.
guide-walk-book-look = Walk to the book with { $walk }, look at it and press { $open }.
guide-where-mark-stands = Where a mark stands decides what it gives. { $seal }
guide-where-marks-stand = Where the marks stand decides the spell. Press { $open } to seal it.

## hud

hud-book = Your book is { $place }.
hud-book-hand = The book in hand
hud-call-book = Call your book
hud-carry = Carry
hud-cast = Cast
hud-cast-find-out = Cast it, to find out.
hud-cast-find-out-marks = Cast it, to find out. Marks that touch make a ligature, and lose their own parts.
hud-chart = { $glyph }'s chart
hud-close-seal = Close and seal
hud-discovered = Discovered { $found } of { $count }
hud-drag-mark = Drag a mark
hud-draw-drag-mark = Draw, or drag a mark
hud-drop-throw = Drop or throw
hud-effect-seconds = { $name }  { $seconds } s
hud-erase = Erase
hud-every-glyph-yours = Every glyph is yours
hud-find-spellbook-take = Find a spellbook, and take it up.
hud-goes = as it goes
hud-hold-carry = Hold to carry
hud-hold-cast = Hold to cast
hud-hold-charge = Hold to charge
hud-journal = Journal
hud-left = { $count } left
hud-let-go-drop = Let go to drop or throw
hud-look-around = Look around
hud-mirror = Mirror
hud-more = And { $more } more
hud-more-new-glyph = { $count } more to a new glyph
hud-no-spell-hand = No spell in hand
hud-nothing-yet-point = Nothing yet. Point at the page and draw a glyph.
hud-open = Open
hud-page-empty-open = Its page is empty. Open it and draw.
hud-page-will-cast = This page will cast
hud-pages-far = Your pages so far
hud-pick-glyph = Pick a glyph
hud-put-down = Put down
hud-seal = Seal
hud-seals-new-glyph = Seals to a new glyph: { $count }
hud-set-off = Set it off
hud-spell-editor = Spell editor
hud-spellbook = Spellbook
hud-start-stop = Start or stop
hud-stroke-changed-nothing = That stroke changed nothing.
hud-take-up = Take up
hud-undiscovered = Undiscovered
hud-where-ends = where it ends
hud-where-hits = where it hits
hud-where-kills = where it kills
hud-wire-one-spell = Wire one in the spell editor.

## journal

journal-all-pages = All pages
journal-chart = Chart
journal-chart-spots = { $name }'s chart: { $charted } of { $count } spots
journal-close = Close
journal-discovered-point-part = { $parts_found } of { $count } discovered. Point at a part or a seal to read of it, and pick a part to draw it.
journal-draw-held-book = Draw { $name } in the held book
journal-glyph-drawn-more = {" "}A glyph that is drawn more than once can bring a flourish.
journal-margins = Margins ({ $count })
journal-mark-charts-spot = A mark charts its spot when you cast it. Marks that stand apart keep their meanings. Marks that touch do not.
journal-marks-stand-apart = Marks that stand apart keep their meanings. Where two glyphs touch, they make a ligature:
journal-not-discovered-yet = Not discovered yet: { $count }.{ $hint }
journal-note = Note { $number }
journal-nothing-far = Nothing, so far.
journal-one-somewhere-under =
    One { $name } is somewhere under the blot.

    With it, the page casts { $casts }.
journal-page-number = Page { $number }.
journal-page-one-mark = A page of one mark charts its spot when you cast it. In this tower, several marks are read together.
journal-pages = Pages
journal-some-need-glyph = {" "}Some need a glyph of their own: { $names }.
journal-some-of-all = { $count } of { $all }
journal-something-yet-find = something that you have yet to find
journal-starred-only = Starred only
journal-times = { $cause } ({ $times } times)

## key

key-backspace = Backspace
key-click = Click
key-enter = Enter
key-escape = Escape
key-left-button = Left button
key-middle-button = Middle button
key-pad-down = Pad Down
key-pad-left = Pad Left
key-pad-right = Pad Right
key-pad-up = Pad Up
key-right-button = Right button
key-shift = Shift
key-space = Space
key-tab = Tab
key-view = View

## language

language-decimal-mark = .
language-name = English
language-unreadable = { $file } cannot be read whole: { $problem }

## leashes

leashes-tether-snapped-something = The tether has snapped. Something was in its way.

## level

level-bell-pull = Bell pull
level-daily = It is the same for everyone. Each wanted part is on a different glyph's chart.
level-lever = Lever
level-mirror = Mirror
level-no-task = Work out what is wanted.
level-pull = Pull
level-read = Read
level-scrap = A scrap of a margin
level-tidy-the-tower = Tidy the tower

## levels

levels-by = By { $author }
levels-fewest-casts = Fewest casts
levels-fewest-shapes = Fewest shapes
levels-finished = Finished
levels-go = Go on
levels-least-ink = Least ink
levels-not-proved = Not proved
levels-not-yet-proved = Not yet proved
levels-not-yet-solved = Not yet solved. Pages: { $count }
levels-not-yet-visited = Not yet visited
levels-pack-kept-but = This pack is kept as it is, but cannot be read: { $problem }
levels-play = Play
levels-proved = Proved
levels-seals-broken = { $state }. Seals broken: { $broken } of { $all }
levels-seals-broken-2 = { $state }. Seals broken: { $broken }
levels-seconds = Seconds
levels-solved-pages-fewest = Solved. Pages: { $pages }. Fewest marks: { $marks }
levels-version = From { $title }, version { $version }
levels-visited = Visited
levels-won-pars-met = Won. { $bests }Pars met: { $met }

## library

library-after-trigger-acts = after a trigger, it acts as self-instant
library-amount-one-number = its amount is one number; only size takes three
library-amount-range =
    { $is_whole ->
        [true] the amount must be a whole number from { $least } to { $most }, not { $found }
       *[false] the amount must be from { $least } to { $most }, not { $found }
    }
library-amount-too-large = its amount is too large to be a number
library-another-spell-already = another spell already has that name
library-canvas-holds-most = the canvas holds at most { $most } nodes
library-counts-triggers-events = it counts a trigger's events, so it does nothing in the first stage
library-did-mean = ; did you mean { $near }?
library-does-nothing-without = it does nothing without { $name }; add that
library-draft-cannot-put = the draft cannot be put aside: { $detail }
library-earlier-spell-same = an earlier spell has the same name
library-holds-no-spell = it holds no spell
library-lasts-never-fires = { $shape } lasts { $life } s, so it never fires; shorten the timer or add duration
library-level-other-than-3 = a { $dial } level other than 3
library-library-holds-most = a library holds at most { $most_spells } spells
library-means-nothing = it means nothing for { $subject }
library-means-nothing-which = it means nothing for { $subject }, which cannot move
library-means-nothing-which-no = it means nothing for { $subject }, which no thing stops
library-means-nothing-which-stays = it means nothing for { $subject }, which stays put; give it a path
library-name-most-letters = a name has at most { $longest_name } letters
library-never-fires-which = it never fires for { $subject }, which does not stay in the world
library-no-nodes-does = it has no nodes, so it does nothing
library-no-spell-named = there is no spell named { $name }{ $near }
library-no-such-part = there is no such part; a saved spell is written with "ref"
library-no-such-part-2 = there is no such part{ $near }
library-node-either-part = a node has either "part" or "ref"
library-nothing-follows-starts = nothing follows it, so it starts nothing
library-nothing-pasted = nothing was pasted: { $detail }
library-only-first-stage = only the first stage is cast with the wand, so it does nothing here
library-only-shapes-effects = only shapes and effects take "levels"
library-only-trigger-takes = only a trigger takes "then"
library-open-saved-spell = open a saved spell first
library-reference-takes-no = a reference takes no amount, levels or "then"; put modifiers after it
library-references-form-cycle = the references form a cycle, { $detail }; remove one of them
library-references-form-cycle-remove = the references form a cycle, { $name } -> { $name }; remove this one
library-save-spell-first = save the spell first
library-spell = spell { $detail }: { $second }
library-spell-2 = spell { $spell }:{" "}
library-spell-error = that spell has an error: { $detail }
library-spell-most-nodes = a spell has at most { $most } nodes, counting those that it refers to
library-spell-needs-name = a spell needs a name
library-spell-node = spell { $spell }, node { $number } ({ $label }):{" "}
library-spell-node-2 = spell { $spell }, node { $number }:{" "}
library-spells-limit = it has { $detail } spells, and the limit is { $most_spells }
library-stage-already-remove = this stage already has the { $kind } "{ $first }"; remove one, or put a trigger between them
library-stage-no-effect = this stage has no effect to give you; add one
library-stage-no-shape = a stage with no shape
library-takes-no-amount =
    { $is_shape ->
        [true] it takes no amount; give it "levels", or add a size node
       *[false] it takes no amount
    }
library-the-shape = the shape "{ $name }"
library-triggers-nest =
    { $with_references ->
        [true] triggers nest at most { $most } deep, counting those in references
       *[false] triggers nest at most { $most } deep
    }
library-type-new-name = type the new name first
library-wire-runs-output = a wire runs from an output to an input
library-wire-would-make = that wire would make a loop; use On timer or Continuous to repeat

## limit

limit-casts = casts
limit-loose-props = loose props
limit-parts = parts
limit-replays = replays
limit-things = things
limit-things-in-one-heap = things in one heap
limit-wires = wires

## links

links-code-missing-cut = its code is missing or cut short
links-copied-code =
    { $what ->
        [page] Copied a code for this page, to paste into the game.
       *[spell] Copied a code for this spell, to paste into the game.
    }
links-copied-link =
    { $what ->
        [page] Copied a link to this page. It can also be pasted into the game.
       *[spell] Copied a link to this spell. It can also be pasted into the game.
    }

## list

list-and = { $most } and { $last }
list-of-sentences = .{" "}
list-separator = ,{" "}

## measure

measure-casts = Casts
measure-ink = Ink
measure-seconds = Seconds
measure-shapes = Shapes

## mode

mode-apprentice = Apprentice
mode-archmage = Archmage

## name

name-and-text = { $name }: { $text }

## pack

pack-error-cut-short-damaged = it is cut short or damaged. Download it again
pack-error-damaged = it is damaged: { $detail }
pack-error-empty = it is empty
pack-error-file-cannot-unpacked = its file { $path } cannot be unpacked: { $detail }
pack-error-file-missing = its file { $detail } is missing
pack-error-holds-shader-which = { $detail } holds a shader, which a pack cannot carry
pack-error-images-million-pixels = its images have { $count } million pixels, and the limit is { $most }
pack-error-instance-file-no = { $detail } has an instance of a file that is no prefab
pack-error-kind-file-pack = { $detail } is a kind of file that a pack cannot carry
pack-error-larger-than-mb = it is larger than { $most } MB, the limit for a pack
pack-error-level-not-scene = the level { $detail } is not a scene
pack-error-lies-within-more = { $path } lies within more than { $most } prefabs
pack-error-manifest-no-proper = the manifest has no proper id for { $detail }
pack-error-more-than-files = it has more than { $most_files } files, the limit for a pack
pack-error-more-than-nodes = { $path } has more than { $most } nodes
pack-error-not-pack-but = it is not a pack, but some other file
pack-error-prefab-contains-itself = the prefab { $detail } contains itself
pack-error-same-id-another = { $detail } has the same id as another file
pack-error-shader-which-pack = { $detail } is a shader, which a pack cannot carry
pack-error-two-files-named = it has two files named { $name }
pack-error-unpacks-mb-limit = it unpacks to { $size } MB, and the limit for a pack is { $most } MB
pack-error-uses-asset-missing = { $detail } uses an asset that is missing from the pack and the game, with the id { $second }
pack-error-zip-but-not = it is a zip, but not a pack: it has no { $manifest }

## packs

packs-also-version-pack = You also have version { $version } of a pack with that name
packs-can-play-until = you can play { $title } until you leave, but it could not be kept: { $error }
packs-cannot-removed = it cannot be removed: { $error }
packs-file-been-renamed = its file has been renamed
packs-installed = { $title } is installed.
packs-no-file-chosen = no file was chosen
packs-nothing-installed = nothing was installed from { $name }: { $reason }.
packs-now-version-progress = { $title } is now version { $version }. Your progress is kept.
packs-pack-removed = The pack is removed.
packs-put-one-place = { $doubt } Put this one in its place?
packs-remove = Remove it
packs-remove-all-levels =
    Remove { $title } and all its levels?

    Your progress in them is kept, in case you install it again.
packs-remove-scores-kept =
    Remove { $title }?

    Your scores in it are kept, in case you open its link again.
packs-removed-pack-name = You have removed a pack with that name
packs-replace = Replace it
packs-update = It is an update
packs-version-version = You have version { $old } of { $title }, and this is version { $version }.
packs-version-which-may =
    This is version { $version } of { $title }. { $other }, which may be someone else's.

    Is this an update of that one? If so, it takes its place and its progress. If not, they stay two packs.

## pause

pause-back-building = Back to building
pause-build-trial = Build a trial
pause-carry = Carry
pause-cast = Cast
pause-choose-saved-spell = Choose a saved spell
pause-copy = Copy
pause-copy-link = Copy a link
pause-draw-glyph-open = Draw a glyph on the open page
pause-journal = Journal
pause-jump = Jump
pause-open-close-book = Open or close a book
pause-restart-riddle = Restart the riddle
pause-restart-trial = Restart the trial
pause-run = Run
pause-save-last-8 = Save the last 8 seconds
pause-set-off-waiting = Set off waiting spells
pause-spell-editor = Spell editor
pause-take-up-put = Take up or put down a book
pause-tidy-level = Tidy this level
pause-tidy-tower = Tidy the tower
pause-towers-seed = This tower's seed is { $full_seed }
pause-undo-last-cast = Undo the last cast
pause-walk = Walk

## player

player-leave-helm = Leave the helm
player-take-helm = Take the helm

## proof

proof-broke-nothing = the { $noun } broke nothing
proof-did-not-fire = it did not fire { $every } times
proof-ended-before-timer = the { $noun } ended before its timer
proof-glass-began-again = the glass began again before the { $noun } ended
proof-glass-began-again-before = the glass began again before this delay was over
proof-hit-nothing = the { $noun } hit nothing
proof-hit-only-walls = the { $noun } hit only walls
proof-met-nothing-passes = the { $noun } met nothing that passes its filters
proof-never-bounced = the { $noun } never bounced
proof-no-room-another = there was no room for another shape
proof-no-thing-where = there was no thing where its stage started
proof-stage = stage

## proving

proving-wizard-died = That wizard died of { $cause }.

## puzzle

puzzle-finished = Finished
puzzle-finished-2 = You have finished { $title }.
puzzle-glass-cold-hard = The glass is cold and hard. Something here must open it.
puzzle-leads-level-not = It leads to a level that is not installed.
puzzle-one-more-seal = One more seal stirs, but it wants a cast of its own.
puzzle-out-order = Out of order
puzzle-seal-another-floor = A seal on another floor stirs, but it must see you at work.
puzzle-somewhere-below-something = Somewhere below, something begins to sweep.
puzzle-starts-again-first = { $slip }. It starts again from the first.
puzzle-too-slow = Too slow
puzzle-too-soon = Too soon
puzzle-undo-tidy-try = { $objection } Undo or tidy, and try again.
puzzle-walk = Walk in, and you are in { $title }.
puzzle-will-not-go = It will not go back.

## quality

quality-high = High
quality-low = Low
quality-medium = Medium

## receiving

receiving-authors-win-been = Its author's win has been played again, so it can be won.
receiving-level-refused = the level is refused: { $problem }.
receiving-not-proved = Not proved
receiving-proved = Proved
receiving-win-came-does = The win that came with it does not hold here. You can still try it.

## refresh

refresh-built-level-not = A built level is not saved: { $trouble }.
refresh-not-saved-export = Not saved: { $trouble }. Export the tower from the pause screen to keep it.
refresh-opening-level = Opening the level...

## requests

requests-journal = From the journal
requests-read-them-afresh = Read them afresh

## riddle

riddle-all-found = All found.
riddle-all-found-if = All found. If that fails, erase the other marks, or press { $restart } and aim again.
riddle-all-found-more = All found. More marks of a glyph make its part stronger.
riddle-cast-page = Cast the page: { $cast }.
riddle-marks =
    { $count ->
        [one] { $count } mark
       *[other] { $count } marks
    }
riddle-pages =
    { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
riddle-press-call-book = Press { $take } to call the book back.
riddle-press-draw-mark = Press { $open }, and draw a mark anywhere.
riddle-press-move-mark = Press { $open }, and move a mark or draw one. Hot is near a wanted part. Cold is far, or the wrong glyph.
riddle-result = Marginalia's riddle of { $day }: { $score }
riddle-wanted = Wanted
riddle-wanted-page = Wanted, on page { $number }

## running

running-nothing-undo = There is nothing to undo.

## runtime

runtime-air-holds-only = The air holds only { $most_live_shapes } shapes. The rest fizzle.
runtime-too-many-stages = Too many stages are waiting to start. The rest fizzle.

## saves

saves-browser-clearing-site = this browser. Clearing its site data deletes them, so export those that you value
saves-effects-volume = Effects volume
saves-field-view = Field of view
saves-fullscreen = Fullscreen
saves-game-speed = Game speed
saves-interface-scale = Interface scale
saves-invert-up-down = Invert up and down
saves-lower-when-slow = Lower it when slow
saves-marginalia-home-not = MARGINALIA_HOME is not a folder's path: { $error }
saves-master-volume = Master volume
saves-memory-until-game = memory, until the game ends
saves-missing = it is missing
saves-music-volume = Music volume
saves-no-user-folder = you have no user folder; name one in MARGINALIA_HOME
saves-off = Off
saves-on = On
saves-out-of-range = { $name } is { $value }, but runs from { $least } to { $most }
saves-packs-cannot-kept = packs cannot be kept in { $name }
saves-quality = Quality
saves-record-clips = Record for clips
saves-reduced-flashes = Reduced flashes
saves-reduced-motion = Reduced motion
saves-sensitivity = Sensitivity
saves-toggle-carry = Toggle to carry
saves-toggle-held-spells = Toggle held spells
saves-toggle-run = Toggle to run
saves-usual = Usual
saves-vsync = Vsync
saves-writing-cut-off = the writing was cut off

## score

score-casts =
    { $count ->
        [one] { $count } cast
       *[other] { $count } casts
    }
score-ink = { $count } ink
score-seconds = { $count } seconds
score-shapes =
    { $count ->
        [one] { $count } shape
       *[other] { $count } shapes
    }

## seed

seed-no-edition-release = there is no edition { $edition }; this release has 1 to { $newest_edition }
seed-seed-whole-number = a seed is a whole number of up to 19 digits, not { $typed }

## settings

settings-also = Also: { $rival }
settings-begin-wake-up = Begin or wake up
settings-draw = Draw { $name }
settings-everything-came = Everything is as it came.
settings-left-no-change = { $problem }. It is left as it is, and no change is kept until you reset the settings.
settings-open-close-use = Open, close or use
settings-press-one = Press one
settings-put-every-setting = Put every setting, key and button back as it came?
settings-reset-all = Reset all
settings-reset-lasts-only = the reset lasts only until you leave: { $error }
settings-settings-last-only = the settings last only until you leave: { $error }
settings-skip-ask-hints = Skip or ask for hints
settings-spell = Spell { $number }
settings-spell-editor = Spell editor
settings-take-up-book = Take up a book
settings-try-build-draft = Try or build a draft
settings-unreadable = The settings cannot be read

## sharing

sharing-book-clasped-shut = this book is clasped shut on a spell of its own.
sharing-book-hand-page = The book in your hand has a page that you have not cast, so the journal has no copy. Write over it?
sharing-copied-new-tower = Copied. A new tower with this seed reads pages as yours does.
sharing-devices-clock-not = by this device's clock, { $day } has not yet begun in UTC.
sharing-hold-no-book = you hold no book. Close the journal, look at one and press { $take }.
sharing-no-page-found = no page was found that casts it here, with the glyphs that you know.
sharing-no-riddle-opened = no riddle was opened: { $problem }
sharing-nothing-pasted-leave = nothing was pasted: leave the riddle first.
sharing-page = From a page
sharing-page-casts-nothing = that page casts nothing
sharing-riddles-chart-does = this riddle's chart does not have it yet.
sharing-seed-box-choose = The seed is in its box. Choose Apprentice or Archmage to found a tower with it.
sharing-spell-came-link = A spell came with the link. It opens when you enter a tower.
sharing-what-page-casts = This is what that page casts in the tower where it was drawn.
sharing-write-over = Write over it

## sitting

sitting-died = You died of { $cause }.
sitting-spell-ended-task = The spell ended with the task not done.
sitting-task-not-done = The task was not done in { $seconds } seconds.
sitting-wand-did-not = The wand did not cast it.
sitting-won = Won in { $seconds } s.

## tab

tab-casting = Castings
tab-effect = Effects
tab-element = Elements
tab-filter = Filters
tab-modifier = Modifiers
tab-path = Paths
tab-shape = Shapes
tab-spell = Spells
tab-trigger = Triggers

## thumbs

thumbs-cast = Cast
thumbs-hint = Hint
thumbs-open = Open
thumbs-put-down = Put down
thumbs-set-off = Set off
thumbs-take = Take

## title

title-far = { $pages } so far
title-five-minutes-book = Five minutes with a book
title-release = Release { $version }
title-save-cannot-read = Its save cannot be read. See what can be done
title-seed-edition-harder = That is a seed of edition { $edition }, harder to learn.
title-solved = Solved in { $pages }
title-use-edition = Use edition { $newest_edition }

## toasts

toasts-back-tower = You are back in the tower
toasts-beat-friends = Beat your friend's { $mark }
toasts-challenge-refused = The challenge is refused
toasts-discovered = Discovered: { $names }
toasts-go-try-door = Go and try the door.
toasts-holds-part-no = {" "}It holds a part that no other glyph can cast.
toasts-holds-parts-no = {" "}It holds parts that no other glyph can cast.
toasts-journal-says-what = The journal says what each does.
toasts-ligature = A ligature: { $one } and { $other }
toasts-new-glyph = A new glyph: { $name }
toasts-pick-open-page = Pick it on an open page to draw it.
toasts-press-over-open = Press { $key } over an open page to draw it.
toasts-progress-kept = { $problem } Your progress there is kept.
toasts-seal-broken = Seal broken: { $title }
toasts-seals-broken = { $broken } of { $all } seals are broken. { $next }
toasts-something-opened-nearby = Something has opened nearby.
toasts-something-wrong = Something is wrong
toasts-their-replay-been = Their replay has been checked, and it earns that score.
toasts-way-shut = The way is shut
toasts-wherever-they-touch = Wherever they touch, they give { $name }.

## tower

tower-list-back-tower = It is back, as tower { $slot }.
tower-list-can-brought-back = It can be brought back until you delete another, or its room is needed.
tower-list-cannot-brought-back = it cannot be brought back: { $error }
tower-list-cannot-deleted = it cannot be deleted: { $error }
tower-list-days-ago =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
tower-list-delete = Delete it
tower-list-delete-tower-only =
    Delete this tower?

    { $title }{ $summary }

    Only the last tower that you delete can be brought back.
tower-list-hours-ago =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
tower-list-just-now = just now
tower-list-minutes-ago =
    { $count ->
        [one] { $count } minute ago
       *[other] { $count } minutes ago
    }
tower-list-nickname =
    The { $kind ->
       *[0] Crooked
        [1] Draughty
        [2] Whistling
        [3] Mossy
        [4] Leaning
        [5] Inky
        [6] Sleepless
        [7] Singed
        [8] Damp
        [9] Humming
        [10] Dusty
        [11] Starlit
        [12] Creaking
    } { $building ->
       *[0] Spire
        [1] Turret
        [2] Keep
        [3] Folly
        [4] Belfry
        [5] Steeple
        [6] Roost
        [7] Pinnacle
        [8] Chimney
        [9] Needle
        [10] Perch
    }
tower-list-no-room-keep = There was no room to keep it for bringing back.
tower-list-nothing-exported = nothing was exported: { $problem }
tower-list-played = played { $time }
tower-list-tower = Tower { $slot }
tower-list-tower-deleted = The tower is deleted. { $outlook }
tower-list-unsaved-tower = An unsaved tower
tower-list-where = { $tower }, where you are

## towers

towers-another-window-changed = Another window has changed this tower's save. That is kept, and you go on in a copy, tower { $slot }.
towers-leave = Leave it
towers-level-no-save = This level has no { $missing }. The save keeps them. Pages cast without them, and wired spells wait for them.
towers-nothing-imported = nothing was imported: { $problem }
towers-now-two-towers = Now two towers
towers-pages-cast-what = Your pages cast what they did. When you want the change, choose { $button } on the pause screen.
towers-play = Play
towers-play-last-good = Play the last good copy
towers-save-kept-but = Its save is kept as it is, but cannot be read: { $problem }
towers-seed-discoveries-seals = { $mode }, seed { $seed }. Discoveries: { $found }, seals: { $seals }, spells: { $count }
towers-some-parts-missing = Some parts are missing
towers-tower-cannot-opened = tower { $slot } cannot be opened: { $problem }
towers-tower-could-not =
    The tower that you are in could not be saved. Leave it, and lose what you have done since its last save?

    To keep it, stay and export it.
towers-towers-kept = Towers are kept in { $place }.

## trial

trial-again = Again
trial-attempt-spoilt = This attempt is spoilt.
trial-back-building = Back to building
trial-back-tower = Back to the tower
trial-barred = Barred
trial-best-scores-no = Your best scores. No one attempt need meet every par.
trial-build = Build
trial-checking-can-won = Checking that it can be won. Its author's win is played unseen.
trial-checking-friends-score = Checking your friend's score. Their replay is played unseen.
trial-clip = Clip
trial-each-different-page = Each different page counts, until the riddle is first solved.
trial-friends-mark =
    { $standing ->
        [beaten] You have beaten your friend's { $mark }.
        [matched] You have matched your friend's { $mark }.
       *[open] Beat your friend's { $mark }.
    }
trial-hint = Hint
trial-ink-casts = Ink { $ink }     Casts { $casts }     { $seconds } s
trial-lent = Lent
trial-marks = Marks
trial-no-casts-left = No casts are left.
trial-on-to = On to { $title }
trial-pages = Pages
trial-pages-2 = Pages { $pages }
trial-press-wire-spell = Press { $key } and wire a spell for this trial.
trial-replay-fly-about = A replay. Fly about as you like.
trial-replay-no-longer = This replay no longer wins. The game or the level has changed since, and your score stays.
trial-restart = Restart
trial-shapes-effects = Shapes and effects
trial-solved-further-pages = Solved. Further pages cost nothing.
trial-stop = Stop
trial-watch-failed =
    Watch { $number }
    Failed
trial-watch-won =
    Watch { $number }
    Won
trial-won = Won.
trial-won-better-than = Won, and better than before.
trial-won-draft = Won. Go back to building, and you can share it.
trial-won-no-one = Won. No one attempt need meet every par.
trial-won-no-replay = Won, with no replay: the attempt was too long to keep, or went on from a save.

## trials

trials-challenge-cannot-shown = the challenge cannot be shown: { $problem }.
trials-copied-paste-into = Copied, to paste into a chat. It gives nothing away.
trials-kept-beside-level = Kept beside the level, as { $files }.
trials-replay-cannot-played = that replay cannot be played: { $problem }. Your score stays.
trials-write-over = Write over
trials-write-over-2 = Write over { $taken }?

## typing

typing-amount = An amount from { $least } to { $most }
typing-search = Search for
typing-seed-link-code = A seed, a link or a code
typing-signs-words = The sign's words
typing-spells-name = The spell's name
typing-words-card = Words for the card

## unit

unit-a-second = a second
unit-copies = copies
unit-damage = damage
unit-events = events
unit-health = health
unit-kg = kg
unit-m = m
unit-m-s = m/s
unit-m-s-each-s = m/s each s
unit-of-5 = of 5
unit-rad-s = rad/s
unit-s = s
unit-shapes = shapes
unit-share = share
unit-the-gap = × the gap
unit-things = things

## unknown

unknown-room = room
unknown-setting = setting
unknown-thing = thing

## upgrade

upgrade-accept-new-parts = Accept new parts ({ $count })
upgrade-edition-each-mark = In edition { $newest_edition }, each mark keeps its meaning, so what you learn adds up.
upgrade-every-page-read =
    { $gain }

    Every page is read afresh, in your books and your journal, so your chart starts again. Your discoveries, glyphs, seals and wired spells stay. This cannot be undone.
upgrade-move-edition = Move to edition { $newest_edition }
upgrade-new-parts-need = The new parts need room on the glyphs' maps.
upgrade-release-books-can = This release has books that can be learnt
upgrade-release-new-parts = This release has new parts

## versioned

versioned-begins-comment-which = it begins with a comment, which JSON does not allow
versioned-cannot-brought-format = it cannot be brought from format { $from } to { $to }: { $cause }
versioned-chats-backticks-round = it has a chat's backticks round it; remove them
versioned-cut-short-line = it is cut short, at line { $line }. Some of it was not copied or saved
versioned-empty = it is empty
versioned-format-newer-release = it has format { $found }, from a newer release; this one reads format { $format }
versioned-larger-than-mb = it is larger than { $megabytes } MB, the limit for { $what }
versioned-not = it is not { $what }: { $detail }
versioned-not-but-some = it is not { $what }, but some other text
versioned-not-lacks-format = it is not { $what }: it lacks "format": { $format }

## warmth

warmth-cold = cold
warmth-found = found
warmth-hot = hot
warmth-warm = warm

## wizard

wizard-cannot-lift-what = You cannot lift what you stand on.
wizard-error-open-spell = { $name } has an error. Open it in the spell editor.
wizard-magic-holds-where = Magic holds that where it is. Arcane would free it.
wizard-no-spell-key = No spell is on key { $key }. The spell editor can put one there.
wizard-page-empty-open = The page is empty. Open the book and draw a glyph.
wizard-part-not-discovered = { $name } has a part that you have not discovered yet.
wizard-riddle-answered-page = A riddle is answered with a page. Take up its book.
wizard-spell-empty-wire = That spell is empty. Wire something to its Start.
wizard-spell-part-not = That spell has a part that you have not discovered yet.
wizard-trial-allows-no = This trial allows no more casts. Restart ({ $restart }), or undo ({ $undo }).
wizard-trial-only-magic = In this trial, only magic may move things.
wizard-wand-needs-spell = The wand needs a spell. Take up a book, or wire one.

## workbench

workbench-draft = { $stem } draft

## wrong

wrong-files-file-damaged = that file is damaged.
wrong-files-file-settings = that is a file of settings.
wrong-files-not = that is not { $what }.
wrong-files-page-paste-text = that is a page. Paste its text into the journal.
wrong-files-replay = that is a replay.
wrong-files-saved-tower-import = that is a saved tower. Import it under Your towers, on the title screen.
wrong-files-spell-file-paste = that is a spell file. Paste its text into the spell editor.
