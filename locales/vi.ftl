## The frame around a lesson

lessons = Bài học
finished = { $title }, đã học xong
step-count = Bước { $number }/{ $steps }
back = ← Lùi
next = Tiếp →
next-lesson = Bài tiếp →
to-the-sandbox = Tới sandbox →
your-own = Của bạn
sandbox = Sandbox
unsaved = { $name } (chưa lưu)
divider = Mép dưới của hình
reset = Đặt lại
undo-last = Hoàn tác thay đổi gần nhất
close = Đóng
dismiss = Đã rõ
comma = { ", " }
scroll = Cuộn bằng các phím mũi tên
copy-link = Chép link
copied = Đã chép ✓
read-as-page = Đọc dạng trang
open-course = Mở trong khóa học
present = Trình chiếu
stop-presenting = Dừng trình chiếu
preferences = Ngôn ngữ và thu phóng
zoom = Thu phóng
zoom-in = Phóng to
zoom-out = Thu nhỏ
zoom-reset = Về 100%
no-translation = Không tải được ngôn ngữ đó. { $cause }
course-broken = Các tệp của khóa học có lỗi. Đây là bản gần nhất còn hiển thị được.
not-watched = Khóa học sẽ không được nạp lại khi bạn lưu: { $cause }

## Keys

keys = Phím
key-cull-face = Bật hoặc tắt CULL_FACE
key-depth-test = Bật hoặc tắt DEPTH_TEST
key-next = Bước tiếp theo
key-back = Bước trước
key-reset = Đặt lại bước này
key-panel = Hiện các ma trận, hoặc phần diễn giải
key-present = Bật hoặc tắt chế độ trình chiếu
key-zoom = Phóng to, thu nhỏ, hoặc về 100%
key-camera = Di chuyển camera, trong các bài có camera
key-arrows = Như trên, hoặc nhích thanh trượt đang được chọn
key-focus = Chuyển sang điều khiển tiếp theo
key-undo = Hoàn tác thay đổi gần nhất; thêm Shift để làm lại
key-paste = Mở link hoặc bản phác được dán vào
key-list = Hiện hoặc ẩn danh sách này

## The picture

picture = Hình
camera-at = Camera ở ({ $x }, { $y }, { $z })
pick-a-point = Nhấp vào một đỉnh để theo dõi
mark-target = điểm ngắm
mark-ring = lệnh vẽ chữ P
triangle-edge-on = Nhìn dọc cạnh: diện tích bằng 0 nên không có pixel
triangle-verdict =
    { $winding ->
        [ccw] Ngược chiều kim đồng hồ
       *[cw] Cùng chiều kim đồng hồ
    } · { $side ->
        [front] mặt trước
       *[back] mặt sau
    } · { $culled ->
        [true] bị khử
       *[false] được vẽ
    }
object-p = P
object-ball = Quả cầu
object-ground = Mặt đất
object-quad = Tứ giác
object-globe = Quả cầu
pick-a-pixel = Nhấp vào một pixel để xem màu của nó từ đâu ra
pixel-history = Pixel ({ $x }, { $y }): xem lịch sử ›
stopped-after = Dừng sau lệnh { $call } · chạy đến hết
calls-edited = Bạn đã sửa các lệnh của bước này
view-menu = Xem
badge = Vì sao?
badge-with-cause = { $cause } · Vì sao?
legend-depth = Độ sâu: tối là { $near }, sáng là { $far }
legend-facing = Màu lam là mặt trước theo GL; sọc cam là mặt sau
legend-overdraw = Pixel càng nhận nhiều tam giác thì càng sáng
variant-switches =
    { $cull_face ->
        [true] { $depth_test ->
            [true] cả hai
           *[false] chỉ khử mặt
        }
       *[false] { $depth_test ->
            [true] chỉ kiểm tra độ sâu
           *[false] tắt cả hai
        }
    }
variant-yours = của bạn
variant-target = hình mẫu
variant-orthographic = trực giao
variant-perspective = phối cảnh
vertex-number = đỉnh { $number }
point-and-vertex = điểm { $point }, đỉnh { $number }
outside-view = Cảnh nhìn từ ngoài. Kéo để xoay quanh; nhấp đúp để căn lại cho vừa
mark-eye = mắt
drag-camera = Camera, kéo được
drag-target = Điểm ngắm, kéo được
outside-space = Không gian của khung nhìn ngoài
go-to-space = Hiện không gian { $name }
space-model = mô hình
space-world = thế giới
space-view = quan sát
space-clip = xén
space-ndc = NDC

face-front = mặt trước màu xanh lá
face-back = mặt sau màu đỏ
face-left = vách trái màu vàng kim
face-top = mặt trên màu tía
face-right = vách phải màu xanh lam
face-loop-underside = mặt dưới màu cam của bụng chữ
face-stem-side = vách màu hồng của thân chữ
face-foot = chân chữ màu xanh mòng két
face-hole-left = vách trái màu vàng của lỗ
face-hole-top = vách trên màu tím của lỗ
face-hole-right = vách phải màu nâu của lỗ
face-hole-bottom = vách dưới màu lam nhạt của lỗ

## The book

figure =
    { $perspective ->
        [true] Hình chiếu phối cảnh
       *[false] Hình chiếu trực giao
    } của một cảnh có { $objects }. Khử mặt đang { $cull_face ->
        [true] bật
       *[false] tắt
    } và kiểm tra độ sâu đang { $depth_test ->
        [true] bật
       *[false] tắt
    }. { $any ->
        [true] Trên chữ cái, bạn thấy được { $faces }.
       *[false] { "" }
    }
figure-p = chữ P
figure-ball = một quả cầu xanh lam
figure-quad = một hình vuông mỗi góc một màu
figure-globe = một quả cầu kẻ ca rô có tô bóng
figure-ground = mặt đất màu xám
figure-sketch = Hình mà bước “{ $title }” vẽ ra.
open-live = Mở để thử
derivation-numbers = Các con số lấy từ bước “{ $step }”, với hình cỡ { $width } × { $height }.
page-description = Khóa học tương tác về cách đồ họa 3D hoạt động, từ một đỉnh đến một pixel.
page-as-page = Đọc bước này dưới dạng trang web thường, dùng được với trình đọc màn hình
page-loading = Đang khởi động khóa học tương tác
page-no-webgl2 = Trình duyệt này không vẽ được bằng WebGL2, mà khóa học tương tác lại cần nó. Hãy thử bật tăng tốc phần cứng, hoặc dùng trình duyệt khác.
page-no-gpu = Trình duyệt đã thu hồi GPU của trang này. Bài làm của bạn vẫn được giữ, và khóa học sẽ tiếp tục ngay khi có lại GPU. Nếu không, hãy tải lại trang.
page-no-wasm = Trình duyệt này không chạy được WebAssembly của khóa học. Hãy thử bản mới hơn.
page-no-download = Không tải được khóa học. Hãy kiểm tra kết nối rồi tải lại trang.
page-crashed = Khóa học đã dừng vì một lỗi của chính nó. Hãy tải lại trang để tiếp tục từ bước này.
page-instead = Đọc bước này trong sách
page-no-script = Khóa học tương tác cần JavaScript, nhưng JavaScript đang tắt.
page-in-the-book = Đọc trong sách:
page-contents = Mục lục

## Why the picture is blank

blank = Không thấy gì cả
blank-puzzle = Mà GL cũng không báo lỗi. Bạn tìm ra lý do được không?
waiting = Chưa vẽ
waiting-unproven = Chưa ghi nhận lần nào các lệnh này vẽ xong ở đây, mà lệnh chạy chậm sẽ làm treo ứng dụng. Bạn có thể đọc và sửa chúng trước.
waiting-slow = Một lần chạy thử nhỏ cho thấy các lệnh này sẽ làm treo ứng dụng rất lâu. Giảm chiều rộng và chiều cao thì sẽ nhanh hơn.
waiting-panel = Ở đây chưa có gì để xem cho tới khi các lệnh được vẽ.
draw-anyway = Vẽ
device-too-large = Hình { $width }x{ $height } vượt quá giới hạn { $most } pixel mỗi cạnh của GPU này.
device-failed = Trình điều khiển đồ họa bị lỗi: { $cause }
blank-depth-zero = Hộp có độ sâu bằng 0. Ma trận chia cho độ sâu đó, nên z không còn là một số.
blank-fov-zero = Với góc nhìn { $fov }°, tang của nửa góc bằng 0. Ma trận chia cho số đó, nên x và y là vô cực hoặc NaN.
blank-fov-flat = Với góc nhìn { $fov }°, khối chóp cụt rộng vô hạn. f bằng 0, và mọi đỉnh đều rơi vào tâm hình.
blank-near-is-far = Cả near và far đều bằng { $near }, nên giữa hai mặt phẳng không còn chỗ. Ma trận chia cho near − far, tức là cho 0.
blank-near-zero = Khi near bằng 0, độ sâu của mọi đỉnh đều tính ra bằng 1. Bộ đệm độ sâu được xóa về 1, mà 1 thì không nhỏ hơn 1.
blank-on-target = Camera nằm ngay trên điểm ngắm, nên không có hướng nào để nhìn. Chuẩn hóa position − target là lấy 0 chia cho 0.
blank-up-zero = Vectơ hướng lên là (0, 0, 0), không chỉ về đâu cả. Chuẩn hóa up × k là lấy 0 chia cho 0.
blank-up-along-view = Vectơ hướng lên cùng phương với hướng nhìn, nên không cho biết đâu là bên phải. Chuẩn hóa up × k là lấy 0 chia cho 0.
blank-scale-zero = Hệ số co giãn 0 trên nhiều hơn một trục đã ép mô hình thành một đoạn thẳng hoặc một điểm, nên mọi tam giác đều có diện tích bằng 0.

## Findings

cause-shader-error = Shader có lỗi
cause-stale-pointer = Con trỏ đã cũ
cause-attribute-disabled = Một mảng đang tắt
cause-attribute-layout = Con trỏ không khớp dữ liệu
cause-gl-error = Một lệnh bị từ chối
cause-not-finite = Không phải là số
cause-transposed-matrix = Ma trận bị chuyển vị
cause-behind-camera = Ở sau camera
cause-outside-frustum = Ngoài tầm nhìn
cause-degenerate = Diện tích bằng 0
cause-all-culled = Tất cả bị khử
cause-nothing-drawn = Không có gì được vẽ
cause-draw-order = Xa che gần
cause-inside-out = Lộn trong ra ngoài
cause-z-fighting = Z-fighting
cause-depth-rejected = Không qua kiểm tra độ sâu
cause-uniform-unset = Uniform chưa được đặt
cause-discarded = Tất cả bị loại bỏ
cause-alpha = Alpha bằng 0
cause-same-colour = Trùng màu nền
cause-unexplained = Hình trống, chưa rõ lý do
cause-matrix-unset = Ma trận chưa được đặt
cause-no-positive-w = Không có w dương
suspected = { $message } Các dấu hiệu chỉ gợi ý rằng đây là chỗ nhầm.
draw-of-p = lệnh vẽ chữ P
draw-of-ball = lệnh vẽ quả cầu
draw-of-ground = lệnh vẽ mặt đất
draw-of-quad = lệnh vẽ tứ giác
draw-of-globe = lệnh vẽ quả cầu
draw-of = lệnh vẽ { $name }
draw-at = lệnh vẽ ở vị trí { $call }
count-triangles = { $count } tam giác
count-lines = { $count } đoạn thẳng
count-points = { $count } điểm
finding-link = Chương trình không liên kết được, nên không thể dùng để vẽ. { $log }
finding-compile =
    { $vertex ->
        [true] Vertex
       *[false] Fragment
    } shader không biên dịch được, nên không thể dùng để vẽ. { $log }
finding-compile-line =
    { $vertex ->
        [true] Vertex
       *[false] Fragment
    } shader không biên dịch được. Dòng { $line } là “{ $text }”, và trình biên dịch báo: { $log }
finding-gl-error = Lệnh { $call }, { $function }, gây lỗi { $error } và không làm gì cả. { $rule } { $remedy }
finding-pointer-replaced = Trong { $draw }, { $input } đọc { $reads }. Con trỏ của nó tới { $lost } đã bị lệnh { $call } thay mất khi chưa lệnh vẽ nào kịp dùng.
finding-bound-not-pointed = Lệnh { $call } gắn { $bound }, nhưng trong { $draw }, { $input } vẫn đọc { $reads }. Gắn buffer không làm đổi con trỏ nào: chỉ vertexAttribPointer mới đổi được.
finding-not-enabled = Trong { $draw }, { $input } có con trỏ tới { $buffer }, nhưng mảng ở slot { $index } đang tắt. Vì thế mọi đỉnh đều nhận cùng một hằng.
finding-other-vao = Trong { $draw }, mọi mảng đều tắt, nên { $input } như nhau ở mọi đỉnh. Mảng của nó được thiết lập trong VAO { $array }, mà đó không phải là VAO đang gắn.
finding-wrong-slot = Trong { $draw }, { $input } đọc slot { $index }, mà mảng của slot này đang tắt. { $buffer } lại được cấp cho slot { $other }, nơi chương trình không đọc.
finding-never-pointed = Trong { $draw }, { $input } đọc slot { $index }, mà mảng của slot này đang tắt. { $buffer } đã có dữ liệu, nhưng không con trỏ nào trỏ tới.
finding-layout = Trong { $draw }, { $input } không khớp với dữ liệu trong { $buffer }. { $evidence }
layout-short-stride = Stride của nó là { $stride } byte, mà một giá trị chiếm { $takes } byte, nên mỗi đỉnh chồng lên đỉnh kế tiếp. Stride đếm byte, không đếm thành phần.
layout-wrong-type = Nó đọc kiểu { $kind }, trong khi buffer được nạp từ một { $array }.
layout-overlap = Nó và { $other } cùng đọc byte { $byte }, nên có một size, kiểu, stride hoặc offset bị sai.
layout-nonsense = Nó đọc ra số float { $value }, trông như các byte của một thứ khác.
layout-uneven = Buffer có { $length } byte cho { $count } đỉnh, tức mỗi đỉnh { $share } byte, nhưng con trỏ lại nhảy mỗi lần { $stride } byte.
layout-not-normalised = Các byte của nó lên tới { $most } mà không được chuẩn hóa, nên màu nào cũng bị đẩy quá 1.
finding-uniform-not-finite = { $name } chứa { $value }, làm hỏng { $count } trên { $of } trong { $draw }. Đó thường là hậu quả của phép chia cho 0, như khi lookAt có hướng lên cùng phương với hướng nhìn hoặc near bằng far, hay của một số quá lớn đối với float.
finding-not-finite = Có { $count } trên { $of } trong { $draw } chứa một vị trí là NaN hoặc vô cực.
finding-transposed = { $name } có hàng cuối là ({ $row }), mà không tổ hợp tịnh tiến, quay và chiếu nào cho ra được. Chuyển vị của nó thì đúng là một ma trận như thế, nên có lẽ nó đã được viết theo từng hàng. GL đọc theo từng cột.
finding-matrix-unset = Trong { $draw }, { $name } chưa được gán kể từ khi chương trình được liên kết. Nó toàn số 0, nên mọi đỉnh đều có w = 0.
finding-behind =
    { $count ->
       *[other] { $all }
    } nằm hoàn toàn sau camera: đỉnh gần nhất ở z = { $z }, còn mắt nhìn theo hướng −z.
finding-no-positive-w =
    { $count ->
       *[other] { $all }
    } bị xén hết, vì không đỉnh nào có w lớn hơn 0: giá trị lớn nhất là { $w }. Trong phép chiếu phối cảnh, w là khoảng cách phía trước mắt, nên mọi thứ ở sau camera đều bị như vậy.
finding-outside =
    { $count ->
       *[other] { $all }
    } nằm hoàn toàn { $place }.
finding-partly-behind =
    Trong { $count ->
       *[other] { $all }
    }, một phần ở sau mắt, phần còn lại nằm { $place }.
outside-depth = ngoài hộp, vì hộp chỉ chứa z từ −{ $half } đến { $half }
outside-near-at = sai phía so với mặt phẳng gần, đặt tại { $near }
outside-far-at = sai phía so với mặt phẳng xa, đặt tại { $far }
outside-negative = bị xén, vì near là { $near } và far là { $far }. Trong phép chiếu phối cảnh, cả hai là khoảng cách và phải lớn hơn 0
outside-near = trước mặt phẳng gần: sau phép chia, z chỉ đạt tới { $nearest }, mà phải lớn hơn −1
outside-far = sau mặt phẳng xa: sau phép chia, z ít nhất là { $nearest }, mà phải nhỏ hơn 1
outside-left = ngoài mép trái: sau phép chia, x chỉ đạt tới { $nearest }, mà phải lớn hơn −1
outside-right = ngoài mép phải: sau phép chia, x ít nhất là { $nearest }, mà phải nhỏ hơn 1
outside-bottom = ngoài mép dưới: sau phép chia, y chỉ đạt tới { $nearest }, mà phải lớn hơn −1
outside-top = ngoài mép trên: sau phép chia, y ít nhất là { $nearest }, mà phải nhỏ hơn 1
outside-around = ngoài tầm nhìn, quá mép này hoặc mép khác
finding-off-canvas = Viewport có cỡ { $width } × { $height } tại ({ $x }, { $y }), nên những gì được vẽ rơi ra ngoài canvas cỡ { $across } × { $up }.
finding-no-viewport = Viewport có chiều rộng hoặc chiều cao bằng 0, nên không có pixel nào để vẽ.
finding-degenerate =
    { $lines ->
        [true] Mọi đoạn thẳng trong tầm nhìn đều có độ dài bằng 0: hai đầu của mỗi đoạn trùng nhau.
       *[false] Mọi tam giác trong tầm nhìn đều có diện tích bằng 0: các đỉnh của mỗi tam giác trùng nhau hoặc thẳng hàng.
    }
finding-too-small = Phần còn lại quá nhỏ hoặc quá mảnh, không phủ được tâm của pixel nào. Tổng diện tích của nó là { $area } pixel.
finding-all-culled =
    Trong tầm nhìn có { $count } tam giác, với các đỉnh đều đi { $ccw ->
        [true] ngược chiều kim đồng hồ
       *[false] cùng chiều kim đồng hồ
    }. Với frontFace { $front } và cullFace { $side }, CULL_FACE khử mọi tam giác như vậy.
finding-no-draw = Trong các lệnh không có drawArrays hay drawElements nào.
finding-too-few-vertices = Lệnh vẽ có quá ít đỉnh, không đủ tạo thành hình gì.
finding-discarded = RASTERIZER_DISCARD đang bật, nên không gì tới được pixel.
finding-cleared-after = Màu bị xóa sau lệnh vẽ cuối cùng, nên hình mất sạch.
finding-draw-order =
    Ở khoảng { $pixels } pixel, bề mặt xa che bề mặt gần hơn. { $why ->
        [off] DEPTH_TEST đang tắt
        [always] depthFunc là { $func }
       *[unwritten] depthMask đang tắt
    }, nên cái gì vẽ sau cùng sẽ thắng.
finding-inside-out =
    Lưới trong { $draw } là lưới kín, mà chỉ các vách ở xa hiện ra. { $why ->
        [depth] Phép kiểm tra độ sâu đang giữ lại bề mặt xa hơn.
        [side] cullFace là FRONT, nên các vách gần bị khử.
        [mirror] Ma trận của nó chứa phép đối xứng gương, làm đảo chiều duyệt đỉnh, nên các vách gần bị khử.
       *[winding] Các vách gần của nó không có chiều duyệt đỉnh { $front } như frontFace quy định, nên bị khử.
    }
finding-z-crowded = Ở khoảng { $pixels } pixel, hai bề mặt có cùng độ sâu và sai số làm tròn quyết định bên thắng. Toàn bộ phần nhìn thấy chỉ dùng chung { $levels } trong số 16 777 216 giá trị độ sâu, quanh mức { $depth }. Mặt phẳng gần ở quá sát mắt.
finding-z-squeezed = Ở khoảng { $pixels } pixel, hai bề mặt cách xa nhau đều nhận độ sâu { $depth }, nên phép kiểm tra độ sâu không biết mặt nào ở trước. Phép chiếu không để lại chút độ sâu nào giữa chúng, như khi far bằng 0.
finding-z-coplanar = Ở khoảng { $pixels } pixel, một bề mặt của { $one } và một bề mặt của { $other } cùng có độ sâu { $depth }, nên phép kiểm tra độ sâu không biết mặt nào ở trước. Hãy dịch một trong hai đi một chút.
finding-z-doubled = Ở khoảng { $pixels } pixel, hai bề mặt của { $one } đều có độ sâu { $depth }, nên phép kiểm tra độ sâu không biết mặt nào ở trước. Hoặc chúng nằm trên cùng một mặt phẳng, hoặc ma trận không để lại chút độ sâu nào giữa chúng.
finding-z-flattened = Hệ số co giãn 0 đã ép dẹt mô hình, nên các vách của nó nằm trên cùng một mặt phẳng. Ở khoảng { $pixels } pixel, phép kiểm tra độ sâu không biết vách nào ở trước.
finding-depth-left-over = Ở { $pixels } pixel, mọi fragment đều không qua kiểm tra độ sâu dù chẳng có gì che phía trước. Màu đã được xóa còn độ sâu thì chưa, nên độ sâu của một lệnh vẽ trước vẫn còn đó.
finding-depth-at-far = Ở { $pixels } pixel, mọi fragment đều có độ sâu { $depth }, và không qua phép so sánh { $func } với giá trị xóa là 1. Đặt mặt phẳng gần ở 0 hoặc rất sát 0 sẽ gây ra điều này.
finding-depth-in-pieces = Hình bị thiếu khoảng { $pixels } pixel. Mọi độ sâu đều gần như bằng 1, nên sai số làm tròn quyết định fragment nào bị xén hoặc không qua phép so sánh với giá trị xóa là 1. Mặt phẳng gần nằm ngay tại mắt, hoặc quá sát mắt.
finding-depth-by-rounding = Ở khoảng { $pixels } pixel, bề mặt xa che bề mặt gần hơn. Mọi độ sâu đều gần như bằng 1, nên sai số làm tròn quyết định bên thắng. Mặt phẳng gần nằm ngay tại mắt, hoặc quá sát mắt.
finding-depth-reversed = Ở khoảng { $pixels } pixel, bề mặt xa che bề mặt gần hơn. Phép chiếu cho vật ở xa hơn độ sâu nhỏ hơn, như khi near và far bị đổi chỗ.
finding-uniform-unset = Trong { $draw }, { $name } chưa được gán kể từ khi chương trình được liên kết, nên nó bằng 0 và không pixel nào có màu. Khi nó được gán thì các pixel có màu.
finding-all-discarded = Fragment shader loại bỏ mọi fragment của { $draw }, nên không pixel nào được ghi.
finding-alpha = Mọi pixel mà { $draw } ghi ra đều có alpha bằng 0, nên trang web phía sau lộ ra.
finding-same-colour = Mọi pixel hiện ra của { $draw } đều trùng với màu đã dùng để xóa hình.
finding-unexplained = Hình không có gì ngoài nền. Không lệnh nào bị từ chối, và cũng không tìm thấy nguyên nhân nào mà clipspace biết. Bảng Pixel và bảng Đỉnh cho thấy mỗi tam giác đã đi được tới đâu.
finding-depth-compared = Ở { $pixels } pixel, mọi fragment đều không qua kiểm tra độ sâu dù chẳng có gì che phía trước. Một độ sâu như { $depth } không qua được phép so sánh { $func } với giá trị xóa là { $cleared }.
fix-set = Đặt { $setting }.
fix-replace = Đổi lệnh { $call } thành { $code }.
fix-insert = Thêm { $code } vào trước lệnh { $call }.
fix-remove = Bỏ lệnh { $call }.
why-held-back = Bước này là một câu đố. Hãy tự thử trước khi xem.
why-tell-me = Xem
why-healthy = Không tìm thấy lỗi
why-sliced = Một phần của cảnh nằm trước mặt phẳng gần hoặc sau mặt phẳng xa, nên bị xén mất.
why-shader-not-in-use = Mã trong bảng Shader chưa được dùng. Hình ảnh và mọi điều nói ở đây là của phiên bản chạy được gần nhất.
why-approximate = Shader loại bỏ fragment hoặc ghi độ sâu, hoặc lệnh vẽ là vẽ điểm. Hai con số cuối chưa tính đến điều đó.
why-healthy-detail = Không lệnh nào bị từ chối và hình có hiện nội dung. Vị trí, chiều duyệt đỉnh, độ sâu và màu trong hình không khớp với lỗi nào mà clipspace biết. Chỉ bạn mới biết hình có đúng ý mình hay không.
why-fix = Đã thử và có tác dụng: { $fix }
why-apply = Sửa
why-undo = Hoàn tác
why-call = Xem lệnh { $call }
why-lesson = Bài học: { $title }
fate-submitted = gửi vào
fate-not_finite = NaN, vô cực
fate-clipped = bị xén
fate-degenerate = diện tích 0
fate-culled = bị khử
fate-hidden = bị che
fate-visible = hiện ra

## A vertex, a pixel, and the depth plot

vertex = đỉnh
vertex-hint = hoặc nhấp một đỉnh ở khung nào cũng được
vertex-constant = hằng
vertex-shader = shader
vertex-pixel = pixel, độ sâu
vertex-rejected = Lệnh vẽ bị từ chối, nên vertex shader của nó không hề chạy.
vertex-not-drawn = Lệnh vẽ không dùng đỉnh này.
vertex-inside = Đỉnh nằm trong khối quan sát. Nhấp vào một số do ma trận tạo ra để xem phép nhân hàng với cột.
vertex-outside =
    Đỉnh nằm ngoài khối quan sát, vượt quá mặt phẳng { $plane ->
        [left] trái
        [right] phải
        [bottom] dưới
        [top] trên
        [near] gần
       *[far] xa
    }.
vertex-behind = w không dương, nên GPU xén bỏ đỉnh này trước khi chia. Trong phép chiếu phối cảnh, đó là một điểm ở sau mắt.
vertex-not-finite = Vị trí của đỉnh không phải là số, nên các tam giác chứa nó bị bỏ.
pixel-hint = hoặc nhấp vào hình
pixel-empty = Không có tam giác nào phủ pixel này.
pixel-approximate = Có shader loại bỏ fragment, ghi độ sâu hoặc vẽ điểm, nên các kết luận này chỉ gần đúng.
pixel-skipped = Còn { $skipped } tam giác trước đó không được liệt kê.
pixel-triangle = { $draw }, tam giác { $triangle }
outline-triangle = Viền tam giác { $triangle }
verdict-culled =
    Bị khử: nó quay { $front ->
        [true] về phía bạn
       *[false] lưng lại với bạn
    }.
verdict-clipped =
    Bị xén: tại đây nó nằm { $near ->
        [true] trước mặt phẳng gần
       *[false] sau mặt phẳng xa
    }.
verdict-failed-depth = Không qua kiểm tra độ sâu: không thỏa { $func } so với { $stored }.
verdict-overwritten =
    { $tested ->
        [true] Qua được khi so với { $stored }, rồi
       *[false] Được vẽ mà không kiểm tra độ sâu, rồi
    } bị vẽ đè lên.
verdict-visible =
    { $tested ->
        [true] Thấy được: nó thỏa { $func } so với { $stored }.
       *[false] Thấy được: nó được vẽ sau cùng.
    }
verdict-rounding =
    { $outcome ->
        [visible] Nhìn thấy
        [overwritten] Về sau bị vẽ đè
       *[failed-depth] Trượt phép kiểm tra độ sâu
    }: nó sát { $stored } đến mức việc làm tròn của GPU quyết định.
plot-depth = độ sâu
plot-distance = khoảng cách { $number }
plot-levels = { $name }: từ { $from } đến { $to }; số giá trị khác nhau: { $levels }
plot-clipped = { $name }: nằm hẳn ngoài khoảng từ near đến far

## Calls, state and bytes

undo = Hoàn tác
redo = Làm lại
add-call = Thêm
find-call = Tìm lệnh
step-back = Lùi một lệnh
step-on = Tiến một lệnh
scrub-calls = Số lệnh đã chạy
scrub-primitives = Phần đã xong của lệnh vẽ
primitives-done =
    { $kind ->
        [points] Điểm
        [lines] Đoạn thẳng
       *[other] Tam giác
    }: { $done }/{ $total }
call-is-on = Lệnh { $position } đang bật
choose-a-call = Chọn một lệnh để đổi đối số, hoặc chạy từng lệnh bằng các mũi tên. Ô bên cạnh mỗi lệnh dùng để tắt lệnh đó.
move-up = Đưa lệnh này lên
move-down = Đưa lệnh này xuống
remove-call = Xóa lệnh này
link-failed-here = Lần liên kết này thất bại. { $log }
data-is-long = { $bytes } byte: hãy sửa trong bảng Byte.
argument-unread = Không đọc được phần này, nên lệnh giữ nội dung đọc được gần nhất ({ $cause }).
argument-not-a-number = “{ $word }” không phải là số, nên lệnh dùng NaN ở chỗ đó.
slot = slot
state-after = sau { $call }
state-changed = { " " }(đã đổi)
state-context = Ngữ cảnh
state-program = Chương trình { $name }
state-vao = VAO { $name }
state-default-vao = VAO mặc định
state-query = getVertexAttrib({ $slot }, …)
state-in-use = chương trình
state-on = bật
state-off = tắt
state-slot = slot { $index }
state-slot-at-next-link = { $index } khi liên kết lại
state-slot-on = slot { $index } bật
state-slot-off = slot { $index } tắt
state-no-pointer = chưa trỏ
state-constant = hằng { $index }
state-link-failed = liên kết lỗi
state-not-linked = chưa liên kết; shader: { $shaders }
state-bytes = { $bytes } byte
state-deleted = đã xóa
bytes-none = Không có lệnh vẽ nào có đầu vào đỉnh để xem.
bytes-array = mảng
bytes-normalized = ch.hóa
bytes-constant = hằng
bytes-constant-part = Thành phần { $name } của hằng
bytes-buffer = { $name }, { $bytes } byte
bytes-key = xám: không đọc · góc đỏ: đọc trùng
bytes-no-buffer = Slot { $index } không trỏ tới buffer nào.
bytes-receives = { $form } { $input } nhận
bytes-slot-holds = slot { $index } lẽ ra cấp
bytes-row = Đỉnh { $vertex }: { $values }
bytes-past-end = vượt quá cuối buffer
bytes-nothing = không có buffer
bytes-unread = Trong lệnh vẽ này không gì đọc byte { $byte }. Đó là byte đệm hoặc byte thừa:
bytes-disabled = Mảng ở slot { $index } đang tắt, nên mọi đỉnh đều nhận hằng và không byte nào được đọc.
bytes-filled-in = Size là { $size }, nên { $name } không có trong buffer. GL tự điền y = 0, z = 0 và w = 1, bất kể hằng của slot là gì.
bytes-beyond = Đỉnh { $vertex } sẽ kết thúc ở byte { $end }, mà buffer chỉ có { $has } byte.
bytes-starts-at = Đỉnh { $vertex } bắt đầu tại
bytes-component-is = { $name } của nó là
bytes-value = Giá trị
bytes-byte = Byte { $byte }
bytes-bits = bit { $low }–{ $high }:

## The sandbox and its files

export = Xuất
open-in-sandbox = Mở các lệnh này trong sandbox
export-sketch = Lưu thành bản phác…
open-file = Mở…
save-file = Lưu…
new-sketch = Mới
width = rộng
height = cao
close-unsaved = Bản phác này có những thay đổi chưa được lưu vào tệp nào.
close-anyway = Đóng và bỏ thay đổi
link-lacks-edits = Link chứa bước này cùng các cài đặt, nhưng không chứa những chỗ bạn sửa trong các lệnh. Muốn chia sẻ chúng, hãy chọn Xuất rồi lưu thành bản phác.
no-link-to-a-sketch = Link không chứa được bản phác. Hãy lưu lại rồi chia sẻ tệp.
sketch-files = Bản phác
file-refused = Không mở được { $name }. { $cause }
file-not-saved = Không lưu được tệp: { $cause }
no-dialog-to-open = Hệ thống không hiện hộp thoại chọn tệp. Hãy chạy “clipspace TỆP”, hoặc cài zenity hay một desktop portal.
no-dialog-to-save = Hệ thống không hiện hộp thoại chọn tệp, nên tệp đã được lưu thành { $path }.
no-such-draw = không có lệnh vẽ số { $number }: chỉ có { $count } lệnh vẽ, đánh số từ 0
no-such-vertex = đỉnh { $vertex } không thuộc lệnh vẽ đó, và vượt quá cuối các buffer của lệnh
no-such-pixel = pixel { $x },{ $y } nằm ngoài hình cỡ { $width }x{ $height }
sketch-not-utf8 = Đây không phải là văn bản UTF-8.
sketch-not-json = Đây không phải là bản phác: { $cause }.
sketch-format = Tệp có định dạng { $format }, còn bản clipspace này đọc định dạng { $known }.
sketch-call = Lệnh { $position }, ở dòng { $line }: { $cause }
sketch-not-a-call = Mỗi lệnh là một danh sách bắt đầu bằng tên lệnh, ví dụ ["enable", "DEPTH_TEST"].
sketch-argument-count = { $function } nhận ({ $names }), nhưng được truyền { $given } đối số.
sketch-argument = Đối số { $name } của { $function }: { $cause }
sketch-unexpected = Giá trị phải là { $expected }, nhưng lại là { $given }.
sketch-hex = Không đọc được chuỗi hex: { $cause }.
sketch-element = Phần tử { $position } là { $given }, mà { $key } không chứa được giá trị đó.
limit-file = Tệp bản phác chỉ được lớn tối đa { $mebibytes } MiB.
limit-calls = Bản phác chỉ được có tối đa { $most } lệnh.
limit-buffers = Bản phác chỉ được nạp tối đa { $mebibytes } MiB vào các buffer.
limit-vertices = Bản phác chỉ được vẽ tối đa { $most } đỉnh.
limit-picture = Mỗi cạnh của hình phải dài từ 1 đến { $most } pixel.
limit-links = Bản phác chỉ được liên kết tối đa { $most } lần.
limit-shader = Shader chỉ được dài tối đa { $most } byte.

## Panels

panel-matrices = Ma trận
panel-derivation = Diễn giải
panel-vertex = Đỉnh
panel-pixel = Pixel
panel-depth = Độ sâu
panel-calls = Lệnh
panel-state = Trạng thái
panel-bytes = Byte
panel-shaders = Shader
panel-why = Vì sao?
panel-settings = Cài đặt
draw = lệnh vẽ
draw-number = Lệnh vẽ { $number }
no-draws = Không có lệnh vẽ nào để xem.
no-matrices = Chương trình của lệnh vẽ này không có ma trận 4 × 4 nào.
cell-given = { $value }, đúng như khi được nạp lên.
memory-order = Thứ tự lưu
memory-order-explained = GL đọc ma trận theo từng cột, nên phần tịnh tiến nằm ở các vị trí 12, 13 và 14.
copy = Chép
copy-as = Chép { $name } dưới dạng { $notation }
close-factor = { $name } ‹ về { $parent }
open-factor = Mở { $name }
follow-point = điểm { $point } { $model } → xén { $clip } → pixel { $pixel }
follow-point-behind = điểm { $point } { $model } → xén { $clip } → w ≤ 0, nên không có pixel
follow-point-clipped = điểm { $point } { $model } → xén { $clip } → ngoài tầm nhìn, nên không có pixel
cell-place = { $name }, hàng { $row }, cột { $column } · [{ $index }] trong bộ nhớ
cell-fixed = Luôn bằng { $value }, dù các thanh trượt ở đâu.
line-count = Dòng { $line }/{ $lines }
formula-not-in-use = Lúc này hình không dùng công thức này. Đây là các số mà công thức sẽ cho ra nếu được dùng.
numbers-despite-edits = Các số này lấy từ thanh trượt. Bạn đã sửa các lệnh, nên có thể hình đang dùng số khác.
numbers-despite-rejection = Các số này lấy từ thanh trượt. GL đã từ chối một lệnh, nên có thể hình không dùng chúng.
next-line = Dòng kế ↓
previous-line = ↑ Trước

## Settings

typed-value = { $name }, nhập bằng phím
channel-x = { $label } đỏ
channel-y = { $label } lục
channel-z = { $label } lam
setting-cull_face = CULL_FACE
setting-depth_test = DEPTH_TEST
setting-translate = Tịnh tiến
setting-rotate = Quay
setting-scale = Co giãn
setting-transform_order = Thứ tự
setting-projection = Phép chiếu
setting-ortho_depth = Độ sâu hộp
setting-fov = Góc nhìn
setting-near = Gần
setting-far = Xa
setting-camera = Camera
setting-invert_camera = Nghịch đảo ma trận camera
setting-camera_position = Camera
setting-camera_rotate = Quay camera
setting-camera_target = Điểm ngắm
setting-camera_up = Hướng lên
setting-front_face = frontFace
setting-cull_mode = cullFace
setting-depth_func = depthFunc
setting-quads = Số tứ giác
setting-quad_order = Thứ tự tứ giác
setting-strips = Số dải cầu
setting-object_order = Thứ tự vẽ
setting-vao = Mỗi đối tượng một VAO
setting-repoint = Trỏ lại trước mỗi lệnh vẽ
setting-disable_color = Tắt a_color khi không có mảng
setting-point = Điểm
setting-triangle = Tam giác
setting-color_array = Bật mảng a_color
setting-color_constant = Hằng
setting-color_slot = Slot nhận màu
setting-color_binding = Slot a_color
setting-enable_first = Bật trước khi trỏ
setting-unbind = Gỡ buffer sau khi trỏ
setting-position_size = Size vị trí
setting-position_type = Kiểu vị trí
setting-position_stride = Stride vị trí
setting-position_offset = Offset vị trí
setting-color_size = Size màu
setting-color_type = Kiểu màu
setting-color_normalized = Chuẩn hóa màu
setting-color_stride = Stride màu
setting-color_offset = Offset màu
setting-integer_pointer = vertexAttribIPointer
setting-integer_input = a_color là uvec3
setting-normal_type = Pháp tuyến
setting-uv_type = uv
setting-normal_slip = Lệch p.tuyến
setting-uv_slip = Lệch uv
setting-view_mode = Hiện
setting-bind_vao = Gắn VAO
setting-clear_depth = Xóa độ sâu
setting-sketch = Bản phác
setting-given_for = Ma trận bị thay
setting-given = Ma trận riêng
setting-compare = So sánh
setting-magnifier = Kính lúp
setting-outside = Khung nhìn ngoài
setting-space = Không gian
choice-color_binding-bound = Gắn vào 1
choice-color_binding-layout = layout(location = 5)
choice-color_binding-unlinked = Gắn vào 5 sau khi liên kết
choice-color_binding-relinked = Gắn vào 5 rồi liên kết lại
choice-color_binding-late = Liên kết lại sau khi gán uniform
choice-normal_type-byte = 4 × BYTE
choice-normal_type-packed = INT_2_10_10_10_REV
choice-normal_type-short = 4 × SHORT
choice-normal_type-half = 4 × HALF_FLOAT
choice-normal_type-float = 3 × FLOAT
choice-uv_type-byte = 2 × UNSIGNED_BYTE
choice-uv_type-short = 2 × UNSIGNED_SHORT
choice-uv_type-half = 2 × HALF_FLOAT
choice-uv_type-float = 2 × FLOAT
choice-view_mode-color = Hình
choice-view_mode-depth = Bộ đệm độ sâu
choice-view_mode-wireframe = Khung dây
choice-view_mode-facing = Mặt trước, sau
choice-view_mode-overdraw = Vẽ chồng
choice-compare-none = Tắt
choice-compare-switches = Hai công tắc
choice-compare-projections = Phép chiếu
choice-compare-target = Hình mẫu bài tập
choice-transform_order-trs = T · R · S
choice-transform_order-rts = R · T · S
choice-transform_order-tsr = T · S · R
choice-projection-pixels = Pixel
choice-projection-box = Hộp
choice-projection-perspective = Phối cảnh
choice-camera-none = Không
choice-camera-placed = Tự đặt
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
choice-quad_order-listed = Ban đầu
choice-quad_order-sorted = Đã xếp
choice-object_order-listed = P trước
choice-object_order-reversed = P cuối

## Input that could not be used

unknown-lesson = Không có bài học nào tên là “{ $name }”.
unknown-step = Bài học đó không có bước nào tên là “{ $name }”.
unknown-setting = Không có cài đặt nào tên là “{ $name }”.
unknown-value = Không có giá trị động nào tên là “{ $name }”.
unknown-matrix = Bước này không có ma trận nào tên là “{ $name }”.
unknown-call = Bản phác không chứa được lệnh “{ $name }”.
unknown-constant = Không có hằng nào tên là “{ $name }” mà bản phác dùng được.
unknown-object = Không lệnh nào tạo ra đối tượng thuộc loại đó với tên “{ $name }”.
unknown-answer = Bài tập này không có đáp án nào tên là “{ $name }”.
unknown-element = Dữ liệu không thể có kiểu “{ $name }”.
unknown-key = Ở đây không có khóa nào tên là “{ $name }”.
unknown-word = Không thể dùng “{ $name }” ở đây.
unknown-file = Không có tệp nào tên là “{ $name }”.
unknown-language = Không có ngôn ngữ “{ $name }”. Có thể chọn en, zh-Hant, zh-Hans và vi.
unknown-nearest = Tên gần giống nhất là “{ $nearest }”.
setting-no-equals = “{ $text }” không có giá trị. Hãy viết KHÓA=GIÁ_TRỊ.
setting-bad-value = { $key } không thể là “{ $text }”. Nó nhận { $expected }.
expects-switch = true hoặc false
expects-choice = một trong các giá trị { $words }
expects-count = một số nguyên từ 0 đến { $most }
expects-whole = một số nguyên
expects-float = một số, hoặc "NaN", "Infinity" hay "-Infinity"
expects-name = một tên đặt trong dấu nháy kép
expects-source = mã nguồn của shader, đặt trong dấu nháy kép
expects-list = một danh sách số
expects-constant = tên một hằng đặt trong dấu nháy kép, như "TRIANGLES"
expects-data = một kích thước, hoặc dữ liệu như { "{" }"f32": [1, 2]{ "}" } hay { "{" }"hex": "0000803f"{ "}" }
expects-hex = các chữ số hex đặt trong dấu nháy kép
expects-number = một số hữu hạn
expects-matrix = 16 số hữu hạn, lần lượt theo từng cột
expects-vector = ba số hữu hạn, viết dạng 1,2,3
link-partly-ignored = Một phần của link không dùng được, nên đây là chỗ gần đúng nhất.
paste-not-a-link = Nội dung bạn dán không phải là bản phác, cũng không phải link tới một bước. Link có dạng: #look-at/tilt?fov=60
link-too-long = Link chỉ được dài tối đa { $most } byte.

## Storage

not-stored = Tiến độ và các chỉnh sửa của bạn hiện không được lưu: { $cause }
no-home = hệ thống này không có thư mục cá nhân.
stored-newer = { $name } do một bản clipspace mới hơn ghi ra, nên được để nguyên và sẽ không được cập nhật.
stored-set-aside = Không đọc được { $name } ({ $cause }), nên bạn sẽ bắt đầu mà không có dữ liệu đó. Nó đã được giữ lại thành { $place }.
stored-unreadable = Không đọc được { $name } do một bản clipspace cũ hơn lưu ({ $cause }). Nó được để nguyên.
changed-elsewhere = “{ $name }” đã được sửa trong một cửa sổ khác, và giờ đang hiện thay đổi đó. Mở “{ $name }” rồi chọn Hoàn tác sẽ lấy lại bản cũ.
sketch-forked = Một cửa sổ khác đã lưu một bản phác khác vào chỗ của “{ $name }”. Giờ cả hai đều có trong sandbox.

## Work that is set aside

shelf = Cất riêng
shelf-entry = Cất riêng ({ $count })
shelf-look = Xem
shelf-explained = Bài làm ở đây được giữ cho tới khi bạn khôi phục hoặc bỏ đi.
shelf-empty = Hiện không có gì được cất riêng.
aside-notice = Một phiên bản bài làm của bạn ở “{ $step }” đã được cất riêng. { $why }
aside-window = Một cửa sổ khác đã sửa bước đó cùng lúc.
aside-link = Một link đã mở bước đó với cài đặt khác.
aside-import = Bài làm được nhập vào có một phiên bản khác của bước đó.
aside-setting = Một cài đặt đã làm thay đổi một lệnh mà bạn từng sửa.
aside-gone = Khóa học không còn bước nào mang tên đó.
aside-misfit = Khóa học đã thay đổi, và một lệnh mà bạn từng sửa không còn trong bước đó nữa.
aside-swapped = Bạn đã khôi phục một phiên bản khác vào chỗ của nó.
aside-reset = Bạn đã đặt lại bước này, hoặc thay nó bằng một đáp án đúng.
aside-put-back = Khôi phục
aside-use-in = Dùng ở “{ $step }”
aside-discard = Bỏ đi
aside-discard-for-good = Bỏ vĩnh viễn
patch-switched =
    { $on ->
        [true] đã bật { $function }
       *[false] đã tắt { $function }
    }
patch-moved = đã di chuyển { $function }
offer-title = Bài làm này có thuộc khóa học này không?
offer-notice = Ở đây có bài làm từ trước, có thể thuộc khóa học này. Nó chưa được thêm vào.
offer-file-notice = { $name } thuộc một khóa học khác, nên chưa được thêm vào.
offer-earlier-release = Một bản clipspace cũ hơn đã lưu nó cho các bài học trùng tên với bài học ở đây, nhưng không ghi lại chúng thuộc khóa học nào.
offer-other-lessons = Một bản clipspace cũ hơn đã lưu nó cho những bài học mà khóa học này không có. Có lẽ nó thuộc khóa học khác.
offer-location = Nó đến từ khóa học ở { $location }, nơi có các bước trùng tên.
offer-accept = Thêm vào khóa học này
offer-decline = Không, để nguyên

## WebGL2’s rules, each with its remedy

rule-not-created = Chưa có gì tên là “{ $name }” được tạo.
remedy-not-created = Hãy đưa lệnh tạo ra nó lên trước, và bật lệnh đó.
rule-deleted = “{ $name }” đã bị xóa.
remedy-deleted = Hãy dùng nó trước khi xóa, hoặc tạo một cái khác.
rule-wrong-constant = Không dùng được { $given } ở đây.
remedy-wrong-constant = Hãy dùng một trong các hằng { $legal }.
rule-wrong-mask = Mặt nạ có một bit mà clear không hiểu.
remedy-wrong-mask = Chỉ kết hợp COLOR_BUFFER_BIT, DEPTH_BUFFER_BIT và STENCIL_BUFFER_BIT.
rule-negative =
    { $what ->
        [width] Chiều rộng
        [height] Chiều cao
        [size] Kích thước
        [first] Chỉ số đỉnh đầu (first)
        [count] Số lượng (count)
        [stride] Stride
        [offset] Offset
       *[other] Đối số { $what }
    } là { $given }, mà giá trị này không được âm.
remedy-negative = Hãy đặt từ 0 trở lên.
rule-buffer-changes-kind = Một buffer chứa hoặc chỉ số, hoặc dữ liệu khác, do lần gắn đầu tiên quyết định, mà “{ $name }” đã thuộc loại kia.
remedy-buffer-changes-kind = Hãy dùng một buffer cho chỉ số và một buffer khác cho đỉnh.
rule-nothing-bound = Không có buffer nào đang gắn vào { $target }.
remedy-nothing-bound = Hãy gọi bindBuffer trước.
rule-writes-past-end = Dữ liệu sẽ kết thúc ở byte { $end }, mà “{ $name }” chỉ có { $has } byte.
remedy-writes-past-end = Hãy dùng bufferData cấp đủ kích thước cho buffer trước.
rule-slot-minus-one = Slot là −1, giá trị mà getAttribLocation trả về cho một tên chương trình không dùng.
remedy-slot-minus-one = Hãy kiểm tra xem tên có viết đúng không, và đầu ra của shader có phụ thuộc vào nó không.
rule-slot-past-limit = Không có slot { $index }.
remedy-slot-past-limit = Hãy dùng một slot từ 0 đến 15.
rule-size-out-of-range = Size là { $size }, mà phải từ 1 đến 4.
remedy-size-out-of-range = Hãy ghi số thành phần trong giá trị của một đỉnh, chứ không phải số byte.
rule-stride-too-long = Stride là { $stride }, mà WebGL2 chỉ cho phép tối đa 255.
remedy-stride-too-long = Hãy chia dữ liệu của đỉnh ra hai buffer.
rule-offset-too-large = Offset { $offset } lớn hơn mức trình duyệt chấp nhận.
remedy-offset-too-large = Hãy ghi vị trí byte nơi giá trị đầu tiên bắt đầu.
rule-misaligned =
    { $what ->
        [stride] Stride
       *[offset] Offset
    } là { $given }, không phải bội của { $bytes }, tức kích thước của một { $kind }.
remedy-misaligned = Giá trị này đếm byte, nên hãy nhân số thành phần với { $bytes }.
rule-packed-needs-four = { $kind } luôn chứa bốn thành phần, mà size lại là { $size }.
remedy-packed-needs-four = Hãy đặt size là 4. Đầu vào vec3 sẽ bỏ qua thành phần cuối.
rule-offset-without-buffer = Offset là { $offset }, mà không có buffer nào đang gắn vào ARRAY_BUFFER.
remedy-offset-without-buffer = Hãy gọi bindBuffer trước: con trỏ lấy buffer đang được gắn vào đúng lúc đó.
rule-too-few-numbers = Danh sách có { $given } số, mà cần { $needs } số.
remedy-too-few-numbers = Hãy thêm cho đủ, hoặc dùng lệnh nhận ít số hơn.
rule-stage-taken = Chương trình đã được đính kèm một { $stage } rồi.
remedy-stage-taken = Hãy đính kèm một vertex shader và một fragment shader.
rule-not-attached = “{ $name }” không được đính kèm vào chương trình đó.
remedy-not-attached = Hãy bỏ lệnh này.
rule-not-a-name = Tên quá dài, hoặc có ký tự mà GLSL không cho phép.
remedy-not-a-name = Hãy viết tên đầu vào đúng như trong shader.
rule-reserved-name = Những tên như “{ $name }” là tên dành riêng.
remedy-reserved-name = Hãy dùng tên không bắt đầu bằng gl_ hay webgl_.
rule-not-linked = “{ $name }” chưa được liên kết.
remedy-not-linked = Hãy gọi linkProgram trước.
rule-link-failed = “{ $name }” không liên kết được. { $log }
remedy-link-failed = Hãy sửa các shader, biên dịch rồi liên kết lại.
rule-uniform-length = Danh sách có { $given } số, không phải bội của { $each }.
remedy-uniform-length = Hãy cho mỗi phần tử { $each } số.
rule-uniform-type = { $name } có kiểu { $form }, mà lệnh này lại gán một { $given }.
remedy-uniform-type = Hãy dùng { $function }.
rule-uniform-not-array = { $name } không phải là mảng, mà danh sách lại chứa nhiều hơn một giá trị.
remedy-uniform-not-array = Hãy cho đúng { $each } số.
rule-no-such-unit = Không có đơn vị texture đó.
remedy-no-such-unit = Hãy dùng một đơn vị từ 0 đến 31.
rule-no-program = Không có chương trình nào đang được dùng.
remedy-no-program = Hãy gọi useProgram trước.
rule-too-many-vertices = first + count vượt quá số đỉnh mà một lệnh vẽ đánh số được.
remedy-too-many-vertices = Hãy vẽ ít đỉnh hơn.
rule-no-indices = VAO đang gắn không có ELEMENT_ARRAY_BUFFER.
remedy-no-indices = Hãy gắn buffer chỉ số trong lúc VAO đó đang được gắn.
rule-indices-past-end = { $count } chỉ số kiểu { $kind } sẽ kết thúc ở byte { $end }, mà “{ $name }” chỉ có { $has } byte.
remedy-indices-past-end = count là số lượng chỉ số, và kiểu phải đúng là kiểu đã dùng khi lưu chúng.
rule-enabled-without-buffer = Slot { $index } đang bật, mà không có buffer để đọc.
remedy-enabled-without-buffer = Hãy đặt con trỏ cho nó, hoặc tắt nó đi.
rule-uniform-block = Chương trình có một khối uniform, mà chưa buffer nào được gắn cho khối đó.
remedy-uniform-block = Bản phác không gắn được buffer như vậy, nên hãy dùng uniform thường.
rule-no-color = Fragment shader không có đầu ra, nên lệnh vẽ không có màu để ghi.
remedy-no-color = Hãy thêm một “out vec4”, hoặc ghi vào gl_FragColor.
rule-input-type =
    { $input } có kiểu { $form }, mà { $array ->
        [true] mảng
       *[false] hằng
    } của nó lại cấp kiểu { $given }.
remedy-input-type =
    { $array ->
        [true] Đầu vào float dùng vertexAttribPointer. Đầu vào số nguyên dùng vertexAttribIPointer, với kiểu có dấu cho int và kiểu không dấu cho uint.
       *[false] Hãy bật mảng của nó, hoặc đặt hằng bằng vertexAttrib4f, vertexAttribI4i hay vertexAttribI4ui cho đúng kiểu.
    }
rule-reads-past-end = Lệnh vẽ cần { $needs } đỉnh, nhưng { $input } đọc buffer { $buffer }, nơi chỉ chứa { $has } đỉnh.
remedy-reads-past-end = Hãy kiểm tra count, stride và offset. Trình duyệt có thể từ chối lệnh vẽ này, hoặc đọc ra số 0 hay bất kỳ giá trị nào khác trong buffer.
link-no-shader = Chưa có { $stage } nào được đính kèm.
link-not-compiled = { $stage } chưa được biên dịch.
link-version-late = “#version 300 es” phải nằm ngay dòng đầu tiên, phía trước không được có cả dòng trống.
link-no-precision = Fragment shader phải khai báo độ chính xác cho float. Hãy thêm “precision highp float;”.
link-version-unknown = WebGL2 hiểu “#version 300 es” và “#version 100”, chứ không hiểu “{ $version }”.
link-slot-taken = { $name } ở slot { $slot }, mà slot này vượt quá slot cuối hoặc trùng với một đầu vào khác.

## Exercises

task-predict = Dự đoán
task-match = Theo mẫu
task-fill = Điền
task-repair = Sửa lỗi
check-answer = Chấm
hint = Gợi ý
hint-number = Gợi ý { $number }
show-solution = Xem lời giải
solution = Lời giải
apply-solution = Áp dụng lời giải
judged-right = Đúng rồi.
judged-wrong = Chưa đúng.
judged-untouched = Bạn chưa thay đổi gì cả.
judged-blank = Hình của bạn không có gì được vẽ ra.
judged-same-corners = Mọi đỉnh đều đúng vị trí như hình mẫu. Chỗ khác nhau là bề mặt nào hiện ra, hoặc màu của chúng.
judged-corners-apart = Các đỉnh của bạn lệch tới { $pixels } pixel so với hình mẫu.
judged-lucky = Nhìn từ đây thì đúng, nhưng với { $view } thì không, như bên dưới. Hãy sửa tận gốc, rồi nhìn từ đâu cũng sẽ đúng.
judged-draw-lost = Trông thì đúng, nhưng thiếu một lệnh vẽ. Hãy làm cho đúng khi vẫn giữ đủ các lệnh vẽ.
restore-solved = Về đáp án đúng của tôi
difference = Chỗ hình của bạn khác hình mẫu
difference-yours = Pixel chỉ có ở hình của bạn: { $pixels }
difference-target = Pixel chỉ có ở hình mẫu: { $pixels }
difference-color = Pixel khác màu: { $pixels }
difference-same = Pixel trùng khớp: { $pixels }
judged-size = Hình của bạn có cỡ bằng { $percent }% hình mẫu.
judged-turned =
    Hình của bạn bị quay { $degrees }° { $clockwise ->
        [true] cùng chiều kim đồng hồ
       *[false] ngược chiều kim đồng hồ
    } so với hình mẫu.
judged-shifted =
    Hình của bạn lệch { $way ->
        [left] sang trái
        [right] sang phải
        [up] lên trên
       *[down] xuống dưới
    } { $pixels } pixel.
judged-one-left = Chỉ còn “{ $name }” là chưa đúng.
judged-switch =
    { $on ->
        [true] { $name } bật ở hình của bạn, nhưng tắt ở hình mẫu.
       *[false] { $name } tắt ở hình của bạn, nhưng bật ở hình mẫu.
    }
judged-no-room = Hình nhỏ thế này không chứa vừa hình mẫu. Hãy mở rộng cửa sổ.
export-progress = Lưu tiến độ…
import-file = Mở bản phác hoặc tiến độ…
progress-taken-in = Bài làm đó đã được gộp vào bài làm của bạn. { $holds }
work-summary = Số bước đã xem: { $seen }. Số bài tập đã giải: { $solved }. Số câu trả lời và bước đã sửa: { $changed }. Số bản phác: { $sketches }.
progress-damaged = Đây là tệp tiến độ, nhưng đã bị hỏng: { $cause }.
progress-newer = Đây là tệp tiến độ của một bản clipspace mới hơn. Hãy mở bằng bản đó.
progress-too-large = tệp tiến độ chỉ được lớn tối đa { $mebibytes } MiB. Hãy lưu các bản phác lớn nhất thành tệp riêng, rồi đóng chúng lại.

## Shaders and matrices of the learner’s own

no-shaders = Chưa có chương trình nào đủ hai shader được liên kết.
vertex-editor = Vertex shader
fragment-editor = Fragment shader
editor-keys = { $title } · Tab để thụt lề, Escape để thoát
shader-stayed = Cài đặt đó thay đổi những dòng shader mà bạn cũng đã sửa. Nội dung của bạn được giữ nguyên, nên cài đặt không có tác dụng ở đó. Chọn Đặt lại để lấy shader gốc của bước này.
paste-a-matrix = Dán
paste-field = Mười sáu số
paste-hint = 16 số, lấy từ mã nguồn, console hoặc bảng tính
pasted-count = Ma trận phải có 16 số, mà ở đây có { $count }.
pasted-not-finite = Ma trận chứa NaN hoặc vô cực, nên thứ gì nhân với nó cũng không vẽ được.
pasted-too-long = Nội dung dài quá { $most } byte. Hãy chỉ dán ma trận.
read-by-rows = Đọc theo từng hàng
read-by-columns = Đọc theo từng cột
use-as = Dùng làm
use-as-named = Dùng làm { $name }: { $order }
put-back = Trả lại { $name }
given-cell = Hàng { $row }, cột { $column }
matrix-given = Ma trận của bạn đang thay cho { $name }. Các số trong bài vẫn theo thanh trượt.
matrix-perspective = phối cảnh, { $fov }°, tỉ lệ khung hình { $aspect }, near { $near }, far { $far }
matrix-perspective-product = phép chiếu phối cảnh nhân với ma trận quan sát hoặc ma trận thế giới
matrix-transposed = có lẽ bị chuyển vị: chỉ có nghĩa khi đổi hàng thành cột
matrix-unknown = không thuộc loại ma trận thường gặp nào
matrix-identity = ma trận đơn vị, không làm thay đổi gì
matrix-scales = co giãn theo { $by }
matrix-turns = quay { $angle }°
matrix-moves = tịnh tiến theo { $by }
matrix-mirrors = lật gương
matrix-shears = trượt nghiêng
matrix-flattens = ép dẹt

## Export

export-png = Lưu hình thành PNG…
export-webgl2 = Lưu thành trang WebGL2…
export-glow = Lưu thành dự án Cargo…
copy-as-step = Chép thành một bước
step-copied = Đã chép. Hãy dán vào cuối một tệp lesson.toml, rồi viết lời của bước dưới đề mục mà nó nêu.
step-copied-with-sketch = Đã chép. Hãy dán vào cuối một tệp lesson.toml, rồi lưu bản phác vào cùng thư mục đó.
