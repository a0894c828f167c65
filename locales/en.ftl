## The frame around a lesson

lessons = Lessons
finished = { $title }, finished
step-count = Step { $number } of { $steps }
back = ← Back
next = Next →
next-lesson = Next lesson →
to-the-sandbox = To the sandbox →
your-own = Your own
sandbox = Sandbox
unsaved = { $name } (unsaved)
divider = The bottom edge of the picture
reset = Reset
undo-last = Undo the last change
close = Close
dismiss = Got it
comma = { ", " }
scroll = Scroll with the arrow keys
copy-link = Copy link
copied = Copied ✓
read-as-page = Read as a page
open-course = Open in the course
present = Present
stop-presenting = Stop presenting
preferences = Language and zoom
zoom = Zoom
zoom-in = Zoom in
zoom-out = Zoom out
zoom-reset = Back to 100%
no-translation = That language could not be downloaded. { $cause }
course-broken = The course’s files have faults. This is the last version that could be shown.
not-watched = The course will not be reloaded when you save it: { $cause }

## Keys

keys = Keys
key-cull-face = Turn CULL_FACE on or off
key-depth-test = Turn DEPTH_TEST on or off
key-next = Next step
key-back = Previous step
key-reset = Reset this step
key-panel = Show the matrices, or the derivation
key-present = Start or stop the lecture view
key-zoom = Zoom in, out, or back to 100%
key-camera = Move the camera, in lessons that have one
key-arrows = The same, or nudge the slider that has the focus
key-focus = Give the focus to the next control
key-undo = Undo the last change; with Shift, redo it
key-paste = Open a pasted link or sketch
key-list = Show or hide this list

## The picture

picture = The picture
camera-at = Camera at ({ $x }, { $y }, { $z })
pick-a-point = Click a corner to follow it
mark-target = target
mark-ring = the P’s draw
triangle-edge-on = Edge-on: no area, so no pixels
triangle-verdict =
    { $winding ->
        [ccw] Counter-clockwise
       *[cw] Clockwise
    } · { $side ->
        [front] front-facing
       *[back] back-facing
    } · { $culled ->
        [true] culled
       *[false] drawn
    }
object-p = P
object-ball = Ball
object-ground = Ground
object-quad = Quad
object-globe = Ball
pick-a-pixel = Click a pixel to see how it got its colour
pixel-history = Pixel ({ $x }, { $y }): see its history ›
stopped-after = Stopped after call { $call } · run to the end
calls-edited = You have edited this step’s calls
view-menu = View
badge = Why?
badge-with-cause = { $cause } · Why?
legend-depth = Depth: dark is { $near }, light is { $far }
legend-facing = Blue is GL’s front; striped orange is its back
legend-overdraw = Brighter where more triangles reach the pixel
variant-switches =
    { $cull_face ->
        [true] { $depth_test ->
            [true] both
           *[false] culling only
        }
       *[false] { $depth_test ->
            [true] depth test only
           *[false] neither
        }
    }
variant-yours = yours
variant-target = the target
variant-orthographic = orthographic
variant-perspective = perspective
vertex-number = vertex { $number }
point-and-vertex = point { $point }, vertex { $number }
outside-view = The scene from outside. Drag to orbit; double-click to fit it again
mark-eye = eye
drag-camera = The camera, to drag
drag-target = The target, to drag
outside-space = The outside view’s space
go-to-space = Show { $name } space
space-model = model
space-world = world
space-view = view
space-clip = clip
space-ndc = NDC

face-front = the green front
face-back = the red back
face-left = the gold left wall
face-top = the purple top
face-right = the blue right wall
face-loop-underside = the orange underside of the loop
face-stem-side = the pink side of the stem
face-foot = the teal foot
face-hole-left = the hole’s yellow left wall
face-hole-top = the hole’s violet ceiling
face-hole-right = the hole’s brown right wall
face-hole-bottom = the hole’s pale blue floor

## The book

figure =
    { $perspective ->
        [true] A perspective
       *[false] An orthographic
    } picture of a scene with { $objects }. Culling is { $cull_face ->
        [true] on
       *[false] off
    } and the depth test is { $depth_test ->
        [true] on
       *[false] off
    }. { $any ->
        [true] Of the letter you can see { $faces }.
       *[false] { "" }
    }
figure-p = the letter P
figure-ball = a blue ball
figure-quad = a square with a different colour at each corner
figure-globe = a shaded, chequered ball
figure-ground = the grey ground
figure-sketch = The picture that the step “{ $title }” draws.
open-live = Open live
derivation-numbers = The numbers are those of the step “{ $step }”, in a picture of { $width } × { $height }.
page-description = An interactive course on how 3D graphics works, from a vertex to a pixel.
page-as-page = Read this step as an ordinary web page, which screen readers can use
page-loading = Starting the live course
page-no-webgl2 = This browser cannot draw with WebGL2, which the live course needs. Try turning on hardware acceleration, or another browser.
page-no-gpu = The browser has taken the GPU away from this page. Your work is kept, and the course will carry on as soon as it is back. If it does not, reload.
page-no-wasm = This browser could not run the course’s WebAssembly. Try a newer one.
page-no-download = The course could not be downloaded. Check your connection, and reload.
page-crashed = The course has stopped because of a fault in it. Reload to carry on from this step.
page-instead = Read this step in the book
page-no-script = The live course needs JavaScript, which is turned off.
page-in-the-book = Read it in the book:
page-contents = Contents

## Why the picture is blank

blank = Nothing to see
blank-puzzle = And GL reports no error. Can you work out why?
waiting = Not drawn yet
waiting-unproven = There is no record that these calls ever finished drawing here, and slow ones would freeze the app. You can read and edit them first.
waiting-slow = A small trial shows that these calls would freeze the app for a long time. A smaller width and height would be quicker.
waiting-panel = There is nothing to show here until the calls have been drawn.
draw-anyway = Draw it
device-too-large = A picture of { $width }x{ $height } is past this GPU’s limit of { $most } pixels a side.
device-failed = The graphics driver failed: { $cause }
blank-depth-zero = The box has a depth of 0. The matrix divides by it, so z is no longer a number.
blank-fov-zero = At a field of view of { $fov }°, the tangent of half of it is 0. The matrix divides by that, so x and y are infinite or NaN.
blank-fov-flat = At a field of view of { $fov }° the frustum is infinitely wide. f is 0, and every vertex lands on the centre.
blank-near-is-far = Near and far are both { $near }, so there is no room between them. The matrix divides by near − far, which is 0.
blank-near-zero = With near at 0, every vertex’s depth works out as 1. The depth buffer is cleared to 1, and 1 is not less than 1.
blank-on-target = The camera is on its target, so there is no direction to look in. Normalising position − target divides 0 by 0.
blank-up-zero = The up vector is (0, 0, 0), which points nowhere. Normalising up × k divides 0 by 0.
blank-up-along-view = The up vector lies along the line of sight, so it cannot say which way is right. Normalising up × k divides 0 by 0.
blank-scale-zero = A scale of 0 on more than one axis has squeezed the model into a line or a point, so no triangle has any area.

## Findings

cause-shader-error = A shader has an error
cause-stale-pointer = A stale pointer
cause-attribute-disabled = An array is off
cause-attribute-layout = A pointer does not fit its data
cause-gl-error = A call was rejected
cause-not-finite = Not a number
cause-transposed-matrix = A transposed matrix
cause-behind-camera = Behind the camera
cause-outside-frustum = Out of view
cause-degenerate = No area
cause-all-culled = Everything is culled
cause-nothing-drawn = Nothing is drawn
cause-draw-order = Far covers near
cause-inside-out = Inside out
cause-z-fighting = Z-fighting
cause-depth-rejected = Lost to the depth test
cause-uniform-unset = A uniform is not set
cause-discarded = Everything is discarded
cause-alpha = An alpha of 0
cause-same-colour = The background’s colour
cause-unexplained = Blank, for no known cause
cause-matrix-unset = A matrix is not set
cause-no-positive-w = No w above 0
suspected = { $message } The evidence only suggests that this is the mistake.
draw-of-p = the P’s draw
draw-of-ball = the ball’s draw
draw-of-ground = the ground’s draw
draw-of-quad = the quad’s draw
draw-of-globe = the ball’s draw
draw-of = the draw of { $name }
draw-at = the draw at call { $call }
count-triangles =
    { $count ->
        [1] 1 triangle
       *[other] { $count } triangles
    }
count-lines =
    { $count ->
        [1] 1 line
       *[other] { $count } lines
    }
count-points =
    { $count ->
        [1] 1 point
       *[other] { $count } points
    }
finding-link = The program did not link, so nothing can be drawn with it. { $log }
finding-compile =
    The { $vertex ->
        [true] vertex
       *[false] fragment
    } shader did not compile, so nothing can be drawn with it. { $log }
finding-compile-line =
    The { $vertex ->
        [true] vertex
       *[false] fragment
    } shader did not compile. Line { $line } is “{ $text }”, and the compiler says: { $log }
finding-gl-error = Call { $call }, { $function }, raised { $error } and did nothing. { $rule } { $remedy }
finding-pointer-replaced = In { $draw }, { $input } reads { $reads }. Its pointer to { $lost } was replaced by call { $call } before any draw could use it.
finding-bound-not-pointed = Call { $call } binds { $bound }, but in { $draw }, { $input } still reads { $reads }. Binding a buffer moves no pointer: only vertexAttribPointer does.
finding-not-enabled = In { $draw }, { $input } has a pointer to { $buffer }, but the array in slot { $index } is off. Every vertex gets the same constant instead.
finding-other-vao = In { $draw }, every array is off, so { $input } is the same for every vertex. Its array was set up in the vertex array { $array }, which is not the one that is bound.
finding-wrong-slot = In { $draw }, { $input } reads slot { $index }, whose array is off. { $buffer } is fed to slot { $other }, which the program does not read.
finding-never-pointed = In { $draw }, { $input } reads slot { $index }, whose array is off. { $buffer } has been filled, and nothing points at it.
finding-layout = In { $draw }, { $input } does not fit the data in { $buffer }. { $evidence }
layout-short-stride =
    Its stride is { $stride } { $stride ->
        [1] byte
       *[other] bytes
    }, and one value takes { $takes }, so each vertex overlaps the next. A stride counts bytes, not components.
layout-wrong-type = It reads { $kind }, and the buffer was filled from a { $array }.
layout-overlap = It and { $other } both read byte { $byte }, so a size, a type, a stride or an offset is wrong.
layout-nonsense = It reads the float { $value }, which looks like the bytes of something else.
layout-uneven =
    The buffer has { $length } { $length ->
        [1] byte
       *[other] bytes
    } for { $count } { $count ->
        [1] vertex
       *[other] vertices
    }, which is { $share } each, and the pointer steps by { $stride }.
layout-not-normalised = Its bytes run up to { $most } and are not normalised, so every colour is pushed past 1.
finding-uniform-not-finite = { $name } holds { $value }, which spoils { $count } of the { $of } in { $draw }. That usually comes of dividing by 0, as when a lookAt’s up lies along the view or near equals far, or of a number too large for a float.
finding-not-finite = A position is NaN or infinite in { $count } of the { $of } in { $draw }.
finding-transposed = { $name } has ({ $row }) as its bottom row, which no mix of moves, turns and a projection gives. Its transpose is such a matrix, so it was probably written row by row. GL reads a column at a time.
finding-matrix-unset = In { $draw }, { $name } has not been set since the program was linked. It is all zeros, so every vertex has w = 0.
finding-behind =
    { $count ->
        [1] The { $all } is
       *[other] All { $all } are
    } behind the camera: the nearest vertex is at z = { $z }, and the eye looks down −z.
finding-no-positive-w =
    { $count ->
        [1] The { $all } is
       *[other] All { $all } are
    } clipped, since no vertex has a w above 0: the largest is { $w }. In perspective, w is the distance in front of the eye, so that is what becomes of anything behind the camera.
finding-outside =
    { $count ->
        [1] The { $all } is
       *[other] All { $all } are
    } { $place }.
finding-partly-behind =
    Of the { $all }, { $count ->
        [1] part is behind the eye, and the rest is
       *[other] some are behind the eye, and the rest are
    } { $place }.
outside-depth = outside the box, which holds z only from −{ $half } to { $half }
outside-near-at = on the wrong side of the near plane, at { $near }
outside-far-at = on the wrong side of the far plane, at { $far }
outside-negative = clipped, because near is { $near } and far is { $far }. In perspective both are distances, and must be above 0
outside-near = in front of the near plane: after the divide, z reaches only { $nearest }, and must be above −1
outside-far = beyond the far plane: after the divide, z is at least { $nearest }, and must be below 1
outside-left = past the left edge: after the divide, x reaches only { $nearest }, and must be above −1
outside-right = past the right edge: after the divide, x is at least { $nearest }, and must be below 1
outside-bottom = below the bottom edge: after the divide, y reaches only { $nearest }, and must be above −1
outside-top = above the top edge: after the divide, y is at least { $nearest }, and must be below 1
outside-around = outside the view, past one edge or another
finding-off-canvas = The viewport is { $width } × { $height } at ({ $x }, { $y }), so what is drawn falls outside the canvas of { $across } × { $up }.
finding-no-viewport = The viewport has no width or no height, so there are no pixels to draw.
finding-degenerate =
    { $lines ->
        [true] No line in view has any length: both its ends fall on one point.
       *[false] No triangle in view has any area: its corners fall on one point or one line.
    }
finding-too-small =
    What is left is too small or too thin to cover the centre of any pixel. Its whole area is { $area } { $area ->
        [1] pixel
       *[other] pixels
    }.
finding-all-culled =
    { $count ->
        [1] The one triangle in view runs
       *[other] All { $count } triangles in view run
    } { $ccw ->
        [true] counter-clockwise
       *[false] clockwise
    }. With frontFace { $front } and cullFace { $side }, CULL_FACE drops every such triangle.
finding-no-draw = There is no drawArrays or drawElements among the calls.
finding-too-few-vertices = The draw has too few vertices to make anything.
finding-discarded = RASTERIZER_DISCARD is on, so nothing reaches a pixel.
finding-cleared-after = The colour is cleared after the last draw, which wipes the picture.
finding-draw-order =
    At about { $pixels } pixels a far surface covers a nearer one. { $why ->
        [off] DEPTH_TEST is off
        [always] depthFunc is { $func }
       *[unwritten] depthMask is off
    }, so whatever is drawn last wins.
finding-inside-out =
    The mesh in { $draw } is closed, and only its far walls show. { $why ->
        [depth] The depth test is keeping the farther surface.
        [side] cullFace is FRONT, which drops the near ones.
        [mirror] Its matrix holds a mirror, which reverses the winding, so culling drops the near walls.
       *[winding] Its near walls do not wind { $front }, as frontFace expects, so culling drops them.
    }
finding-z-crowded = At about { $pixels } pixels, two surfaces get the same depth and rounding picks the winner. All that is visible shares { $levels } of the 16,777,216 depth values, around { $depth }. The near plane is too close to the eye.
finding-z-squeezed = At about { $pixels } pixels, two surfaces that are apart both get a depth of { $depth }, so the depth test cannot tell which is in front. The projection leaves no depth between them, as when far is 0.
finding-z-coplanar = At about { $pixels } pixels, a surface from { $one } and one from { $other } both have a depth of { $depth }, so the depth test cannot tell which is in front. Move one of them a little.
finding-z-doubled = At about { $pixels } pixels, two surfaces of { $one } both have a depth of { $depth }, so the depth test cannot tell which is in front. Either they lie in one plane, or the matrix leaves no depth between them.
finding-z-flattened = A scale of 0 has pressed the model flat, so its walls lie in one plane. At about { $pixels } pixels the depth test cannot tell which is in front.
finding-depth-left-over =
    At { $pixels } { $pixels ->
        [1] pixel
       *[other] pixels
    } every fragment fails the depth test, with nothing in front of it. The colour was cleared and the depth was not, so the depths of an earlier draw are still there.
finding-depth-at-far =
    At { $pixels } { $pixels ->
        [1] pixel
       *[other] pixels
    } every fragment has a depth of { $depth }, and fails { $func } against the cleared 1. A near plane at or very close to 0 does this.
finding-depth-in-pieces = About { $pixels } pixels are missing. Every depth is all but 1, so rounding decides which fragments are clipped or fail against the cleared 1. The near plane is at the eye, or far too close to it.
finding-depth-by-rounding = At about { $pixels } pixels a far surface covers a nearer one. Every depth is all but 1, so rounding picks the winner. The near plane is at the eye, or far too close to it.
finding-depth-reversed = At about { $pixels } pixels a far surface covers a nearer one. The projection gives farther things smaller depths, as it does when near and far are swapped.
finding-uniform-unset = In { $draw }, { $name } has not been set since the program was linked, so it is 0, and no pixel gets any colour. Once it is set, the pixels have colour.
finding-all-discarded = The fragment shader discards every fragment of { $draw }, so it writes no pixel.
finding-alpha = Every pixel that { $draw } writes has an alpha of 0, so the page shows through it.
finding-same-colour = Every pixel that shows of { $draw } has the colour that the picture was cleared to.
finding-unexplained = The picture holds nothing but its background. No call was rejected, and none of the causes that clipspace knows was found. Pixel and Vertex show how far each triangle got.
finding-depth-compared =
    At { $pixels } { $pixels ->
        [1] pixel
       *[other] pixels
    } every fragment fails the depth test, with nothing in front of it. A depth such as { $depth } does not pass { $func } against the cleared { $cleared }.
fix-set = Set { $setting }.
fix-replace = Make call { $call } { $code }.
fix-insert = Add { $code } before call { $call }.
fix-remove = Leave out call { $call }.
why-held-back = This step is a puzzle. Have a go before you look.
why-tell-me = Tell me
why-healthy = No fault found
why-sliced = Part of the scene is nearer than the near plane or beyond the far one, and is cut off.
why-shader-not-in-use = The text in Shaders is not in use. The picture, and all that is said here, come from the last version that worked.
why-approximate = The shader discards fragments or writes depth, or the draw is of points. The last two counts leave that out.
why-healthy-detail = No call was rejected and the picture shows something. Its positions, winding, depths and colours fit none of the faults that clipspace knows. Only you can tell whether it is what you meant.
why-fix = Tried, and it works: { $fix }
why-apply = Fix it
why-undo = Undo the fix
why-call = Show call { $call }
why-lesson = Lesson: { $title }
fate-submitted = submitted
fate-not_finite = not finite
fate-clipped = out of view
fate-degenerate = no area
fate-culled = culled
fate-hidden = hidden
fate-visible = visible

## A vertex, a pixel, and the depth plot

vertex = vertex
vertex-hint = or click a corner in either view
vertex-constant = constant
vertex-shader = shader
vertex-pixel = pixel, depth
vertex-rejected = The draw was rejected, so its vertex shader never ran.
vertex-not-drawn = The draw does not use this vertex.
vertex-inside = It is inside the view volume. Click a number that a matrix made to see its row times column.
vertex-outside = It is outside the view volume, past the { $plane } plane.
vertex-behind = w is not positive, so the GPU clips it away before it divides. In perspective, that is a point behind the eye.
vertex-not-finite = Its position is not a number, so its triangles are dropped.
pixel-hint = or click the picture
pixel-empty = No triangle is over this pixel.
pixel-approximate = A shader discards fragments, writes depth or draws points, so these verdicts are approximate.
pixel-skipped =
    { $skipped ->
        [1] 1 earlier triangle is
       *[other] { $skipped } earlier triangles are
    } not listed.
pixel-triangle = { $draw } triangle { $triangle }
outline-triangle = Outline triangle { $triangle }
verdict-culled =
    Culled: it faces { $front ->
        [true] you
       *[false] away
    }.
verdict-clipped =
    Clipped: here it is { $near ->
        [true] in front of the near plane
       *[false] beyond the far plane
    }.
verdict-failed-depth = Failed the depth test: not { $func } against { $stored }.
verdict-overwritten =
    { $tested ->
        [true] Passed against { $stored }, and was
       *[false] Drawn with no depth test, and
    } painted over later.
verdict-visible =
    { $tested ->
        [true] Visible: it passed { $func } against { $stored }.
       *[false] Visible: it was drawn last.
    }
verdict-rounding =
    { $outcome ->
        [visible] Visible
        [overwritten] Painted over later
       *[failed-depth] Failed the depth test
    }: it is so close to { $stored } that the GPU’s rounding decided.
plot-depth = depth
plot-distance = distance { $number }
plot-levels = { $name }: { $from } to { $to }; distinct values: { $levels }
plot-clipped = { $name }: wholly outside near and far

## Calls, state and bytes

undo = Undo
redo = Redo
add-call = Add
find-call = Find a call
step-back = One call back
step-on = One call on
scrub-calls = Calls made
scrub-primitives = How much of the draw is done
primitives-done =
    { $kind ->
        [points] Points
        [lines] Lines
       *[other] Triangles
    }: { $done } of { $total }
call-is-on = Call { $position } is on
choose-a-call = Select a call to change its arguments, or step through them with the arrows. The box beside a call switches it off.
move-up = Move this call up
move-down = Move this call down
remove-call = Remove this call
link-failed-here = This link fails. { $log }
data-is-long = { $bytes } bytes: edit them in the Bytes panel.
argument-unread = This cannot be read, so the call keeps the last text that could be ({ $cause }).
argument-not-a-number = “{ $word }” is not a number, so the call has NaN in its place.
slot = slot
state-after = after { $call }
state-changed = { " " }(changed)
state-context = Context
state-program = Program { $name }
state-vao = VAO { $name }
state-default-vao = The default VAO
state-query = getVertexAttrib({ $slot }, …)
state-in-use = program
state-on = on
state-off = off
state-slot = slot { $index }
state-slot-at-next-link = { $index } at next link
state-slot-on = slot { $index } on
state-slot-off = slot { $index } off
state-no-pointer = no pointer
state-constant = constant { $index }
state-link-failed = link failed
state-not-linked = not linked; shaders: { $shaders }
state-bytes =
    { $bytes } { $bytes ->
        [1] byte
       *[other] bytes
    }
state-deleted = deleted
bytes-none = There is no draw with a vertex input to look at.
bytes-array = array
bytes-normalized = norm.
bytes-constant = constant
bytes-constant-part = The constant’s { $name }
bytes-buffer =
    { $name }, { $bytes } { $bytes ->
        [1] byte
       *[other] bytes
    }
bytes-key = grey: unread · red corner: overlap
bytes-no-buffer = Slot { $index } points at no buffer.
bytes-receives = { $form } { $input } receives
bytes-slot-holds = slot { $index } would give
bytes-row = Vertex { $vertex }: { $values }
bytes-past-end = past the end of the buffer
bytes-nothing = no buffer
bytes-unread = Nothing in this draw reads byte { $byte }. It is padding, or left over:
bytes-disabled = The array in slot { $index } is off, so every vertex gets the constant and no byte is read.
bytes-filled-in = The size is { $size }, so { $name } is not in the buffer. GL fills in y = 0, z = 0 and w = 1, whatever the slot’s constant is.
bytes-beyond = Vertex { $vertex } would end at byte { $end }, and the buffer has only { $has }.
bytes-starts-at = Vertex { $vertex } starts at
bytes-component-is = Its { $name } is
bytes-value = The value
bytes-byte = Byte { $byte }
bytes-bits = bits { $low }–{ $high }:

## The sandbox and its files

export = Export
open-in-sandbox = Open these calls in the sandbox
export-sketch = Save as a sketch…
open-file = Open…
save-file = Save…
new-sketch = New
width = width
height = height
close-unsaved = This sketch has changes that are in no file.
close-anyway = Close it and lose them
link-lacks-edits = The link holds this step and its settings, but not your edits to its calls. To share those, choose Export and save them as a sketch.
no-link-to-a-sketch = A link cannot hold a sketch. Save it, and share the file.
sketch-files = Sketches
file-refused = { $name } was not opened. { $cause }
file-not-saved = The file could not be saved: { $cause }
no-dialog-to-open = This system showed no file dialog. Run “clipspace FILE”, or install zenity or a desktop portal.
no-dialog-to-save = This system showed no file dialog, so the file was saved as { $path }.
no-such-draw = there is no draw { $number }: there are { $count }, counting from 0
no-such-vertex = vertex { $vertex } is not in that draw, and is past the end of its buffers
no-such-pixel = pixel { $x },{ $y } is outside the picture of { $width }x{ $height }
sketch-not-utf8 = It is not UTF-8 text.
sketch-not-json = It is not a sketch: { $cause }.
sketch-format = It is in format { $format }, and this clipspace reads format { $known }.
sketch-call = Call { $position }, on line { $line }: { $cause }
sketch-not-a-call = A call is a list that starts with its name, like ["enable", "DEPTH_TEST"].
sketch-argument-count =
    { $function } takes ({ $names }), and was given { $given } { $given ->
        [1] argument
       *[other] arguments
    }.
sketch-argument = { $function }’s { $name }: { $cause }
sketch-unexpected = It should be { $expected }, and is { $given }.
sketch-hex = The hex cannot be read: { $cause }.
sketch-element = Element { $position } is { $given }, which { $key } cannot hold.
limit-file = A sketch file may hold at most { $mebibytes } MiB.
limit-calls = A sketch may have at most { $most } calls.
limit-buffers = A sketch may put at most { $mebibytes } MiB into buffers.
limit-vertices = A sketch may draw at most { $most } vertices.
limit-picture = Each side of the picture must be from 1 to { $most } pixels.
limit-links = A sketch may link at most { $most } times.
limit-shader = A shader may be at most { $most } bytes long.

## Panels

panel-matrices = Matrices
panel-derivation = Derivation
panel-vertex = Vertex
panel-pixel = Pixel
panel-depth = Depth
panel-calls = Calls
panel-state = State
panel-bytes = Bytes
panel-shaders = Shaders
panel-why = Why?
panel-settings = Settings
draw = draw
draw-number = Draw { $number }
no-draws = There is no draw to look at.
no-matrices = This draw’s program has no 4 × 4 matrix.
cell-given = { $value }, as it was uploaded.
memory-order = Memory order
memory-order-explained = GL reads a matrix a column at a time, so a translation sits at 12, 13 and 14.
copy = Copy
copy-as = Copy { $name } as { $notation }
close-factor = { $name } ‹ back to { $parent }
open-factor = Open { $name }
follow-point = point { $point } { $model } → clip { $clip } → pixel { $pixel }
follow-point-behind = point { $point } { $model } → clip { $clip } → w ≤ 0, so no pixel
follow-point-clipped = point { $point } { $model } → clip { $clip } → out of view, so no pixel
cell-place = { $name }, row { $row }, column { $column } · [{ $index }] in memory
cell-fixed = Always { $value }, whatever the sliders say.
line-count = Line { $line } of { $lines }
formula-not-in-use = The picture is not using this formula just now. These are the numbers that it would give.
numbers-despite-edits = These numbers come from the sliders. You have edited the calls, so the picture may be using others.
numbers-despite-rejection = These numbers come from the sliders. GL rejected a call, so the picture may not be using them.
next-line = Next line ↓
previous-line = ↑ Previous

## Settings

typed-value = { $name }, typed
channel-x = { $label } red
channel-y = { $label } green
channel-z = { $label } blue
setting-cull_face = CULL_FACE
setting-depth_test = DEPTH_TEST
setting-translate = Translate
setting-rotate = Rotate
setting-scale = Scale
setting-transform_order = Order
setting-projection = Projection
setting-ortho_depth = Ortho depth
setting-fov = Field of view
setting-near = Near
setting-far = Far
setting-camera = Camera
setting-invert_camera = Invert the camera matrix
setting-camera_position = Camera
setting-camera_rotate = Camera turn
setting-camera_target = Target
setting-camera_up = Up
setting-front_face = frontFace
setting-cull_mode = cullFace
setting-depth_func = depthFunc
setting-quads = Quads drawn
setting-quad_order = Quad order
setting-strips = Ball strips
setting-object_order = Object order
setting-vao = One VAO for each object
setting-repoint = Point again before each draw
setting-disable_color = Disable a_color where there is no array
setting-point = Point
setting-triangle = Triangle
setting-color_array = a_color’s array is on
setting-color_constant = Constant
setting-color_slot = Colours to slot
setting-color_binding = a_color’s slot
setting-enable_first = Enable before pointing
setting-unbind = Unbind the buffer afterwards
setting-position_size = Position size
setting-position_type = Position type
setting-position_stride = Position stride
setting-position_offset = Position offset
setting-color_size = Colour size
setting-color_type = Colour type
setting-color_normalized = Colour is normalised
setting-color_stride = Colour stride
setting-color_offset = Colour offset
setting-integer_pointer = vertexAttribIPointer
setting-integer_input = a_color is a uvec3
setting-normal_type = Normal
setting-uv_type = uv
setting-normal_slip = Normal’s slip
setting-uv_slip = uv’s slip
setting-view_mode = Show
setting-bind_vao = Bind the VAO
setting-clear_depth = Clear the depth
setting-sketch = Sketch
setting-given_for = Your matrix replaces
setting-given = Your matrix
setting-compare = Side by side
setting-magnifier = Magnifier
setting-outside = The view from outside
setting-space = Space
choice-color_binding-bound = Bound to 1
choice-color_binding-layout = layout(location = 5)
choice-color_binding-unlinked = Bound to 5 after the link
choice-color_binding-relinked = Bound to 5, then linked again
choice-color_binding-late = Linked again after the uniforms
choice-normal_type-byte = 4 × BYTE
choice-normal_type-packed = INT_2_10_10_10_REV
choice-normal_type-short = 4 × SHORT
choice-normal_type-half = 4 × HALF_FLOAT
choice-normal_type-float = 3 × FLOAT
choice-uv_type-byte = 2 × UNSIGNED_BYTE
choice-uv_type-short = 2 × UNSIGNED_SHORT
choice-uv_type-half = 2 × HALF_FLOAT
choice-uv_type-float = 2 × FLOAT
choice-view_mode-color = The picture
choice-view_mode-depth = Depth buffer
choice-view_mode-wireframe = Wireframe
choice-view_mode-facing = Front and back
choice-view_mode-overdraw = Overdraw
choice-compare-none = Off
choice-compare-switches = The switches
choice-compare-projections = Projections
choice-compare-target = An exercise’s target
choice-transform_order-trs = T · R · S
choice-transform_order-rts = R · T · S
choice-transform_order-tsr = T · S · R
choice-projection-pixels = Pixels
choice-projection-box = Box
choice-projection-perspective = Perspective
choice-camera-none = None
choice-camera-placed = Placed
choice-camera-look-at = lookAt
choice-front_face-ccw = CCW
choice-front_face-cw = CW
choice-cull_mode-back = BACK
choice-cull_mode-front = FRONT
choice-depth_func-never = NEVER
choice-depth_func-less = LESS
choice-depth_func-equal = EQUAL
choice-depth_func-lequal = LEQUAL
choice-depth_func-greater = GREATER
choice-depth_func-notequal = NOTEQUAL
choice-depth_func-gequal = GEQUAL
choice-depth_func-always = ALWAYS
choice-quad_order-listed = As built
choice-quad_order-sorted = Sorted
choice-object_order-listed = P first
choice-object_order-reversed = P last

## Input that could not be used

unknown-lesson = There is no lesson called “{ $name }”.
unknown-step = That lesson has no step called “{ $name }”.
unknown-setting = There is no setting called “{ $name }”.
unknown-value = There is no live value called “{ $name }”.
unknown-matrix = This step has no matrix called “{ $name }”.
unknown-call = A sketch cannot hold a call to “{ $name }”.
unknown-constant = There is no constant called “{ $name }” that a sketch can use.
unknown-object = No call creates anything of that kind called “{ $name }”.
unknown-answer = This exercise has no answer called “{ $name }”.
unknown-element = Data cannot be of type “{ $name }”.
unknown-key = There is no key called “{ $name }” here.
unknown-word = “{ $name }” cannot be used here.
unknown-file = There is no file called “{ $name }”.
unknown-language = There is no language “{ $name }”. The choices are en, zh-Hant, zh-Hans and vi.
unknown-nearest = The nearest is “{ $nearest }”.
setting-no-equals = “{ $text }” has no value. Write KEY=VALUE.
setting-bad-value = { $key } cannot be “{ $text }”. It takes { $expected }.
expects-switch = true or false
expects-choice = one of { $words }
expects-count = a whole number from 0 to { $most }
expects-whole = a whole number
expects-float = a number, or "NaN", "Infinity" or "-Infinity"
expects-name = a name in quotes
expects-source = the shader’s text, in quotes
expects-list = a list of numbers
expects-constant = a constant’s name in quotes, like "TRIANGLES"
expects-data = a size, or data like { "{" }"f32": [1, 2]{ "}" } or { "{" }"hex": "0000803f"{ "}" }
expects-hex = hex digits in quotes
expects-number = a finite number
expects-matrix = 16 finite numbers, a column at a time
expects-vector = three finite numbers, written like 1,2,3
link-partly-ignored = Some of that link could not be used, so this is the nearest place to it.
paste-not-a-link = What you pasted is neither a sketch nor a link to a step. A link looks like this: #look-at/tilt?fov=60
link-too-long = A link can be at most { $most } bytes long.

## Storage

not-stored = Your progress and your edits are not being kept: { $cause }
no-home = this system names no home folder.
stored-newer = { $name } was written by a newer clipspace, so it has been left as it is and will not be updated.
stored-set-aside = { $name } could not be read ({ $cause }), so you are starting without it. It has been kept as { $place }.
stored-unreadable = { $name }, which an earlier clipspace stored, could not be read ({ $cause }). It has been left as it is.
changed-elsewhere = “{ $name }” was changed in another window, and now shows that change. Undo, with it open here, brings back what it was.
sketch-forked = Another window had stored a different sketch in the place of “{ $name }”. Both are now in the sandbox.

## Work that is set aside

shelf = Set aside
shelf-entry = Set aside ({ $count })
shelf-look = Show me
shelf-explained = This work is kept until you put it back or discard it.
shelf-empty = Nothing is set aside now.
aside-notice = A version of your work in “{ $step }” has been set aside. { $why }
aside-window = Another window changed the step at the same time.
aside-link = A link opened the step with other settings.
aside-import = The work that was brought in had another version of the step.
aside-setting = A setting has changed a call that you had edited.
aside-gone = The course no longer has a step of that name.
aside-misfit = The course has changed, and the step no longer makes a call that you had edited.
aside-swapped = You put another version back in its place.
aside-reset = You reset the step, or put a right answer in its place.
aside-put-back = Put it back
aside-use-in = Use it in “{ $step }”
aside-discard = Discard
aside-discard-for-good = Discard it for good
patch-switched =
    { $on ->
        [true] { $function } switched on
       *[false] { $function } switched off
    }
patch-moved = { $function } moved
offer-title = Is this work for this course?
offer-notice = There is earlier work here that may be for this course. It has not been added.
offer-file-notice = { $name } is for another course, so it has not been added.
offer-earlier-release = An earlier clipspace stored it for lessons with the same names as this course’s, and did not note which course they were in.
offer-other-lessons = An earlier clipspace stored it for lessons that this course does not have. It is probably another course’s.
offer-location = It is from the course at { $location }, which has steps of the same names.
offer-accept = Add it to this course
offer-decline = No, leave it

## WebGL2’s rules, each with its remedy

rule-not-created = Nothing called “{ $name }” has been created yet.
remedy-not-created = Put the call that creates it earlier, and switch it on.
rule-deleted = “{ $name }” has been deleted.
remedy-deleted = Use it before deleting it, or create another.
rule-wrong-constant = { $given } cannot be used here.
remedy-wrong-constant = Use one of { $legal }.
rule-wrong-mask = The mask has a bit that clear does not know.
remedy-wrong-mask = Combine only COLOR_BUFFER_BIT, DEPTH_BUFFER_BIT and STENCIL_BUFFER_BIT.
rule-negative = The { $what } is { $given }, and cannot be negative.
remedy-negative = Make it 0 or more.
rule-buffer-changes-kind = A buffer holds either indices or other data, as its first bind decides, and “{ $name }” is already the other kind.
remedy-buffer-changes-kind = Use one buffer for the indices and another for the vertices.
rule-nothing-bound = No buffer is bound to { $target }.
remedy-nothing-bound = Call bindBuffer first.
rule-writes-past-end = The data would end at byte { $end }, and “{ $name }” has only { $has }.
remedy-writes-past-end = Give the buffer its full size with bufferData first.
rule-slot-minus-one = The slot is −1, which is what getAttribLocation gives for a name that the program does not use.
remedy-slot-minus-one = Check the name’s spelling, and that the shader’s output depends on it.
rule-slot-past-limit = There is no slot { $index }.
remedy-slot-past-limit = Use one from 0 to 15.
rule-size-out-of-range = The size is { $size }, and must be from 1 to 4.
remedy-size-out-of-range = Give the number of components in one vertex’s value, not its bytes.
rule-stride-too-long = The stride is { $stride }, and WebGL2 allows at most 255.
remedy-stride-too-long = Split the vertex across two buffers.
rule-offset-too-large = The offset { $offset } is more than a browser accepts.
remedy-offset-too-large = Give the byte at which the first value starts.
rule-misaligned = The { $what } is { $given }, which is not a multiple of { $bytes }, the size of one { $kind }.
remedy-misaligned = It counts bytes, so multiply a count of components by { $bytes }.
rule-packed-needs-four = { $kind } always holds four components, and the size is { $size }.
remedy-packed-needs-four = Make the size 4. A vec3 input ignores the last.
rule-offset-without-buffer = The offset is { $offset }, and no buffer is bound to ARRAY_BUFFER.
remedy-offset-without-buffer = Call bindBuffer first: a pointer takes the buffer that is bound at that moment.
rule-too-few-numbers =
    The list has { $given } { $given ->
        [1] number
       *[other] numbers
    }, and needs { $needs }.
remedy-too-few-numbers = Add the rest, or use the call for fewer.
rule-stage-taken = The program has a { $stage } attached already.
remedy-stage-taken = Attach one vertex shader and one fragment shader.
rule-not-attached = “{ $name }” is not attached to that program.
remedy-not-attached = Leave this call out.
rule-not-a-name = The name is too long, or has a character that GLSL does not allow.
remedy-not-a-name = Write the input’s name as the shader has it.
rule-reserved-name = Names such as “{ $name }” are reserved.
remedy-reserved-name = Use one that does not start with gl_ or webgl_.
rule-not-linked = “{ $name }” has not been linked.
remedy-not-linked = Call linkProgram first.
rule-link-failed = “{ $name }” failed to link. { $log }
remedy-link-failed = Mend the shaders, compile them, and link again.
rule-uniform-length =
    The list has { $given } { $given ->
        [1] number
       *[other] numbers
    }, which is not a multiple of { $each }.
remedy-uniform-length = Give { $each } for each element.
rule-uniform-type = { $name } is a { $form }, and this call sets a { $given }.
remedy-uniform-type = Use { $function }.
rule-uniform-not-array = { $name } is not an array, and the list holds more than one value.
remedy-uniform-not-array =
    Give exactly { $each } { $each ->
        [1] number
       *[other] numbers
    }.
rule-no-such-unit = There is no such texture unit.
remedy-no-such-unit = Use one from 0 to 31.
rule-no-program = No program is in use.
remedy-no-program = Call useProgram first.
rule-too-many-vertices = first + count is more than a draw can number.
remedy-too-many-vertices = Draw fewer vertices.
rule-no-indices = The bound vertex array has no ELEMENT_ARRAY_BUFFER.
remedy-no-indices = Bind the index buffer while that vertex array is bound.
rule-indices-past-end =
    { $count } { $count ->
        [1] index
       *[other] indices
    } of type { $kind } would end at byte { $end }, and “{ $name }” has only { $has }.
remedy-indices-past-end = The count is of indices, and the type must be the one that they were stored as.
rule-enabled-without-buffer = Slot { $index } is enabled, and has no buffer to read.
remedy-enabled-without-buffer = Give it a pointer, or disable it.
rule-uniform-block = The program has a uniform block, and no buffer is bound for it.
remedy-uniform-block = Sketches cannot bind one, so use plain uniforms.
rule-no-color = The fragment shader has no output, so the draw has no colour to write.
remedy-no-color = Give it an “out vec4”, or write gl_FragColor.
rule-input-type =
    { $input } is a { $form }, and its { $array ->
        [true] array
       *[false] constant
    } supplies a { $given }.
remedy-input-type =
    { $array ->
        [true] Float inputs take vertexAttribPointer. Integer inputs take vertexAttribIPointer, with a signed type for int and an unsigned one for uint.
       *[false] Enable its array, or set the constant with vertexAttrib4f, vertexAttribI4i or vertexAttribI4ui to match.
    }
rule-reads-past-end =
    The draw needs { $needs } { $needs ->
        [1] vertex
       *[other] vertices
    }, but { $input } reads the buffer { $buffer }, which holds { $has }.
remedy-reads-past-end = Check the count, the stride and the offset. A browser may reject this draw, or read zeros or any other value in the buffer.
link-no-shader = No { $stage } is attached.
link-not-compiled = The { $stage } has not been compiled.
link-version-late = “#version 300 es” must be the very first line, with not even an empty one before it.
link-no-precision = A fragment shader must give its floats a precision. Add “precision highp float;”.
link-version-unknown = WebGL2 knows “#version 300 es” and “#version 100”, and not “{ $version }”.
link-slot-taken = { $name } is in slot { $slot }, which is past the last or shared with another input.

## Exercises

task-predict = Predict
task-match = Match
task-fill = Fill in
task-repair = Repair
check-answer = Check
hint = Hint
hint-number = Hint { $number }
show-solution = Show the solution
solution = Solution
apply-solution = Apply the solution
judged-right = Right.
judged-wrong = Not quite.
judged-untouched = You have not changed anything yet.
judged-blank = Yours draws nothing.
judged-same-corners = Every corner is where the target’s is. What differs is which surfaces show, or their colours.
judged-corners-apart =
    Your corners are up to { $pixels ->
        [1] 1 pixel
       *[other] { $pixels } pixels
    } from the target’s.
judged-lucky = It looks right from here, but not with { $view }, as below. Cure the cause, and it will hold from anywhere.
judged-draw-lost = It looks right, but a draw is missing. Make it right with every draw in place.
restore-solved = Back to my right answer
difference = Where yours differs from the target
difference-yours = Pixels only in yours: { $pixels }
difference-target = Pixels only in the target: { $pixels }
difference-color = Pixels of another colour: { $pixels }
difference-same = Pixels that match: { $pixels }
judged-size = Yours is { $percent }% of the target’s size.
judged-turned =
    Yours is turned { $degrees }° { $clockwise ->
        [true] clockwise
       *[false] counter-clockwise
    } from the target.
judged-shifted =
    Yours is { $pixels ->
        [1] 1 pixel
       *[other] { $pixels } pixels
    } too far { $way }.
judged-one-left = Only “{ $name }” is still wrong.
judged-switch =
    { $on ->
        [true] { $name } is on in yours, and off in the target.
       *[false] { $name } is off in yours, and on in the target.
    }
judged-no-room = The target does not fit in a picture this small. Make the window larger.
export-progress = Save your progress…
import-file = Open a sketch or progress…
progress-taken-in = That work has been added to yours. { $holds }
work-summary = Steps seen: { $seen }. Exercises solved: { $solved }. Answers and edited steps: { $changed }. Sketches: { $sketches }.
progress-damaged = It is a progress file, and is damaged: { $cause }.
progress-newer = It is a progress file from a newer clipspace. Open it with that one.
progress-too-large = a progress file may hold at most { $mebibytes } MiB. Save your largest sketches as files of their own, and close them.

## Shaders and matrices of the learner’s own

no-shaders = No program with both shaders has been linked.
vertex-editor = Vertex shader
fragment-editor = Fragment shader
editor-keys = { $title } · Tab indents, Escape leaves
shader-stayed = That setting changes lines of a shader that you have changed too. Your text stays as it is, so the setting has no effect there. Reset gives you the step’s own shader.
paste-a-matrix = Paste
paste-field = Sixteen numbers
paste-hint = 16 numbers, from code, a console or a spreadsheet
pasted-count = A matrix has 16 numbers, and this has { $count }.
pasted-not-finite = It holds NaN or infinity, so nothing that it multiplies can be drawn.
pasted-too-long = That is over { $most } bytes. Paste only the matrix.
read-by-rows = Read a row at a time
read-by-columns = Read a column at a time
use-as = Use as
use-as-named = Use as { $name }: { $order }
put-back = Put { $name } back
given-cell = Row { $row }, column { $column }
matrix-given = Your matrix stands in for { $name }. The text’s numbers are the sliders’.
matrix-perspective = perspective, { $fov }°, aspect { $aspect }, near { $near }, far { $far }
matrix-perspective-product = a perspective projection times a view or a world matrix
matrix-transposed = probably transposed: it makes sense only with rows and columns swapped
matrix-unknown = no usual kind of matrix
matrix-identity = the identity, which changes nothing
matrix-scales = scales by { $by }
matrix-turns = turns by { $angle }°
matrix-moves = moves by { $by }
matrix-mirrors = mirrors
matrix-shears = shears
matrix-flattens = flattens

## Export

export-png = Save the picture as a PNG…
export-webgl2 = Save as a WebGL2 page…
export-glow = Save as a Cargo project…
copy-as-step = Copy as step
step-copied = Copied. Paste it at the end of a lesson.toml, and write the step’s text under the heading that it names.
step-copied-with-sketch = Copied. Paste it at the end of a lesson.toml, and save the sketch in the same folder.
