## The frame around a lesson

lessons = Lessons
finished = { $title }, finished
step-count = Step { $number } of { $steps }
back = ← Back
next = Next →
next-lesson = Next lesson →
the-end = That was the last step.
reset = Reset
close = Close
dismiss = Got it
copy-link = Copy link
copied = Copied ✓
read-as-page = Read as a page
open-course = Open in the course

## Keys

keys = Keys
key-cull-face = Turn CULL_FACE on or off
key-depth-test = Turn DEPTH_TEST on or off
key-next = Next step
key-back = Previous step
key-reset = Reset this step
key-camera = Move the camera, in lessons that have one
key-arrows = The same, or nudge the slider that has the focus
key-focus = Give the focus to the next control
key-paste = Open a pasted link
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
       *[false] None of the letter’s faces can be seen.
    }
figure-p = the letter P
figure-ball = a blue ball
figure-ground = the grey ground
open-live = Open live
derivation-numbers = The numbers are those of the step “{ $step }”, in a picture of { $width } × { $height }.

## Why the picture is blank

blank = Nothing to see
blank-puzzle = And GL reports no error. Can you work out why?
blank-no-room = The picture has no width or no height, so there are no pixels to draw.
blank-depth-zero = The box has a depth of 0. The matrix divides by it, so z is no longer a number.
blank-fov-zero = At a field of view of { $fov }°, the tangent of half of it is 0. The matrix divides by that, so x and y are infinite.
blank-fov-flat = At a field of view of { $fov }° the frustum is infinitely wide. f is 0, and every vertex lands on the centre.
blank-near-is-far = Near and far are both { $near }, so there is no room between them. The matrix divides by near − far, which is 0.
blank-near-zero = With near at 0, every vertex gets a depth of exactly 1. The depth buffer is cleared to 1, and 1 is not less than 1.
blank-on-target = The camera is on its target, so there is no direction to look in. Normalising position − target divides 0 by 0.
blank-up-zero = The up vector is (0, 0, 0), which points nowhere. Normalising up × k divides 0 by 0.
blank-up-along-view = The up vector lies along the line of sight, so it cannot say which way is right. Normalising up × k divides 0 by 0.
blank-not-finite = A number in u_matrix, or in its product with a vertex, is too large for a 32-bit float.
blank-too-small = What is left is too small or too thin to cover more than a pixel or so.
blank-depth-is-one = Everything in view is so near the far end of the depth range that its depth rounds to 1, and fails the test against the cleared depth of 1.
blank-depth-func = The depth buffer is cleared to 1, and with { $comparison } no fragment passes against that.
blank-culled = Every triangle in view faces the way that CULL_FACE drops.
blank-scale-zero = A scale of 0 has flattened the model, and from here no triangle has any area.
blank-no-area = No triangle has any area on screen, so none covers a pixel.
blank-no-vertices = The draw was asked for 0 vertices.
blank-rejected = GL rejected every draw.
blank-behind = Everything is behind the eye, which looks down −z. In view space the nearest vertex has z = { $z }.
blank-outside = Everything is { $place }.
blank-partly-behind = Part of the scene is behind the eye, and the rest is { $place }.
outside-depth = outside the box, which holds z only from −{ $half } to { $half }
outside-near = on the wrong side of the near plane, at { $near }
outside-far = on the wrong side of the far plane, at { $far }
outside-left = past the left edge of the view
outside-right = past the right edge of the view
outside-bottom = below the bottom edge of the view
outside-top = above the top edge of the view
outside-around = outside the view, past one edge or another

## Panels

panel-matrices = Matrices
panel-derivation = Derivation
panel-settings = All settings
memory-order = Memory order
memory-order-explained = GL reads a matrix a column at a time, so a translation sits at 12, 13 and 14.
copy = Copy
copy-as = Copy { $name } as { $notation }
close-factor = { $name } ‹ back to { $parent }
open-factor = Open { $name }
follow-point = point { $point } { $model } → clip { $clip } → pixel { $pixel }
cell-place = { $name }, row { $row }, column { $column } · [{ $index }] in memory
cell-fixed = Always { $value }, whatever the sliders say.
line-count = Line { $line } of { $lines }
next-line = Next line ↓
previous-line = ↑ Previous

## Settings

no-controls = This step needs only the two switches on the picture. Everything else is under “All settings”.
typed-value = { $name }, typed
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
unknown-nearest = The nearest is “{ $nearest }”.
setting-no-equals = “{ $text }” has no value. Write KEY=VALUE.
setting-bad-value = { $key } cannot be “{ $text }”. It takes { $expected }.
expects-switch = true or false
expects-choice = one of { $words }
expects-count = a whole number from 0 to { $most }
expects-number = a finite number
expects-vector = three finite numbers, written like 1,2,3
link-partly-ignored = Some of that link could not be used, so this is the nearest place to it.
paste-not-a-link = What you pasted is not a link to a step. One looks like this: #look-at/tilt?fov=60
link-too-long = A link can be at most { $most } bytes long.

## Progress

progress-not-saved = Your progress is not being saved: { $cause }
progress-newer = what is stored was written by a newer clipspace, so it has been left as it is.
progress-set-aside = Your saved progress could not be read ({ $cause }), so you are starting afresh. It has been kept as { $place }.

## WebGL2’s rules

rule-no-such-object = Nothing called “{ $name }” has been created.
rule-slot-past-limit = There is no slot { $slot }. They are numbered from 0 to 15.
rule-no-buffer-bound = No buffer is bound to ARRAY_BUFFER.
rule-no-program = No linked program is in use.
rule-not-linked = The program has not been linked successfully. { $log }
rule-enabled-without-buffer = Slot { $slot } is enabled, and has no buffer to read.
rule-reads-past-end = The draw needs { $needs } vertices, but { $input } reads the buffer { $buffer }, which holds { $has }.

## What each setting is for

about-cull_face = Whether triangles that face the wrong way are dropped.
about-depth_test = Whether a fragment must pass the depth test.
about-translate = Where the P’s origin is in the world.
about-rotate = The P’s turn about x, y and z, in degrees.
about-scale = The P’s stretch along its own axes.
about-transform_order = The order of the factors of the P’s world matrix.
about-projection = A box measured in pixels, a box in front of the eye, or a frustum.
about-ortho_depth = The depth of the box that is measured in pixels.
about-fov = The vertical field of view, in degrees.
about-near = The distance to the near plane.
about-far = The distance to the far plane.
about-camera = No view matrix, a camera placed by angles, or one aimed by lookAt.
about-invert_camera = Whether the view is the camera’s inverse, as it should be.
about-camera_position = Where the camera is in the world.
about-camera_rotate = A placed camera’s turn about x, y and z, in degrees.
about-camera_target = What a lookAt camera is aimed at.
about-camera_up = Roughly which way is up for a lookAt camera.
about-front_face = The winding that counts as the front.
about-cull_mode = The side that culling drops.
about-depth_func = The depth test’s comparison.
about-quads = How many of the P’s quads are drawn.
about-quad_order = The P’s quads as they are listed, or with the walls that can be hidden first.
about-strips = How many of the ball’s strips are drawn.
about-object_order = The objects in the step’s order, or in reverse.
about-vao = Whether each object has a vertex array object.
about-repoint = With no VAOs, whether the pointers are set again before each draw.
about-disable_color = With no VAOs, whether a_color’s array is turned off for an object that has none.
about-point = The point of the P that the text and the matrix panel follow.
about-triangle = The triangle of the P that the text follows.
