## The frame around a lesson

lessons = 課程
finished = { $title }，已完成
step-count = 步驟 { $number } / { $steps }
back = ← 返回
next = 繼續 →
next-lesson = 下一課 →
to-the-sandbox = 前往沙盒 →
your-own = 自由練習
sandbox = 沙盒
unsaved = { $name }（未儲存）
divider = 畫面的下緣
reset = 重設
undo-last = 復原上一次變更
close = 關閉
dismiss = 了解
comma = 、
scroll = 用方向鍵捲動
copy-link = 複製連結
copied = 已複製 ✓
read-as-page = 整頁閱讀
open-course = 在課程中開啟
present = 簡報
stop-presenting = 結束簡報
preferences = 語言與縮放
zoom = 縮放
zoom-in = 放大
zoom-out = 縮小
zoom-reset = 回到 100%
no-translation = 無法下載該語言。{ $cause }
course-broken = 課程的檔案有錯誤。這裡顯示的是上一個可用的版本。
not-watched = 存檔時不會重新載入課程：{ $cause }

## Keys

keys = 按鍵
key-cull-face = 開啟或關閉 CULL_FACE
key-depth-test = 開啟或關閉 DEPTH_TEST
key-next = 下一個步驟
key-back = 上一個步驟
key-reset = 重設這個步驟
key-panel = 顯示矩陣或推導
key-present = 開始或結束簡報模式
key-zoom = 放大、縮小，或回到 100%
key-camera = 移動攝影機（限有攝影機的課）
key-arrows = 同上，或微調焦點所在的滑桿
key-focus = 把焦點移到下一個控制項
key-undo = 復原上一次變更；加按 Shift 則重做
key-paste = 開啟貼上的連結或草稿
key-list = 顯示或隱藏這份清單

## The picture

picture = 畫面
camera-at = 攝影機位於 ({ $x }, { $y }, { $z })
pick-a-point = 點選一個角來追蹤它
mark-target = 目標
mark-ring = P 的繪製結果
triangle-edge-on = 側對著你：沒有面積，也就沒有像素
triangle-verdict =
    { $winding ->
        [ccw] 逆時針
       *[cw] 順時針
    } · { $side ->
        [front] 正面朝向你
       *[back] 背面朝向你
    } · { $culled ->
        [true] 已剔除
       *[false] 已繪製
    }
object-p = P
object-ball = 球
object-ground = 地面
object-quad = 四邊形
object-globe = 球
pick-a-pixel = 點選一個像素，看它的顏色從何而來
pixel-history = 像素 ({ $x }, { $y })：查看歷程 ›
stopped-after = 停在呼叫 { $call } 之後 · 執行到結尾
calls-edited = 你已編輯過這個步驟的呼叫
view-menu = 檢視
badge = 為何？
badge-with-cause = { $cause } · 為何？
legend-depth = 深度：暗處為 { $near }，亮處為 { $far }
legend-facing = 藍色是 GL 認定的正面，橘色條紋是背面
legend-overdraw = 落在像素上的三角形越多就越亮
variant-switches =
    { $cull_face ->
        [true] { $depth_test ->
            [true] 兩者都開
           *[false] 只開剔除
        }
       *[false] { $depth_test ->
            [true] 只開深度測試
           *[false] 兩者都關
        }
    }
variant-yours = 你的
variant-target = 目標
variant-orthographic = 正交
variant-perspective = 透視
vertex-number = 頂點 { $number }
point-and-vertex = 點 { $point }，頂點 { $number }
outside-view = 從外部看到的場景。拖曳可繞著觀看，按兩下可恢復完整顯示
mark-eye = 視點
drag-camera = 攝影機，可拖曳
drag-target = 目標，可拖曳
outside-space = 外部視圖的空間
go-to-space = 顯示空間：{ $name }
space-model = 模型
space-world = 世界
space-view = 觀察
space-clip = 裁剪
space-ndc = NDC

face-front = 綠色的正面
face-back = 紅色的背面
face-left = 金色的左壁
face-top = 紫色的頂面
face-right = 藍色的右壁
face-loop-underside = 環下方的橘色底面
face-stem-side = 豎筆的粉紅色側壁
face-foot = 藍綠色的底端
face-hole-left = 孔內的黃色左壁
face-hole-top = 孔內的藍紫色上壁
face-hole-right = 孔內的棕色右壁
face-hole-bottom = 孔內的淺藍色下壁

## The book

figure =
    { $perspective ->
        [true] 透視投影
       *[false] 正交投影
    }的畫面，場景中有{ $objects }。剔除已{ $cull_face ->
        [true] 開啟
       *[false] 關閉
    }，深度測試已{ $depth_test ->
        [true] 開啟
       *[false] 關閉
    }。{ $any ->
        [true] 字母上看得到{ $faces }。
       *[false] { "" }
    }
figure-p = 字母 P
figure-ball = 一顆藍色的球
figure-quad = 一個四角顏色各異的正方形
figure-globe = 一顆有明暗的棋盤格紋球
figure-ground = 灰色的地面
figure-sketch = 步驟「{ $title }」畫出的畫面。
open-live = 開啟互動版
derivation-numbers = 數值取自「{ $step }」這個步驟，畫面大小為 { $width } × { $height }。
page-description = 一門互動式課程，講解 3D 繪圖如何運作：從頂點到像素。
page-as-page = 以一般網頁閱讀這個步驟，螢幕報讀軟體也能使用
page-loading = 正在啟動互動課程
page-no-webgl2 = 這個瀏覽器無法用 WebGL2 繪圖，而互動課程需要它。請試著開啟硬體加速，或換一個瀏覽器。
page-no-gpu = 瀏覽器收回了這個網頁的 GPU。你做的內容都還在，GPU 一恢復，課程就會繼續。如果沒有繼續，請重新載入。
page-no-wasm = 這個瀏覽器無法執行課程的 WebAssembly。請改用較新的版本。
page-no-download = 無法下載課程。請檢查網路連線，再重新載入。
page-crashed = 課程因本身的錯誤而停止了。重新載入即可從這個步驟繼續。
page-instead = 在書中閱讀這個步驟
page-no-script = 互動課程需要 JavaScript，但它已被關閉。
page-in-the-book = 在書中閱讀：
page-contents = 目錄

## Why the picture is blank

blank = 什麼都看不到
blank-puzzle = GL 也沒有回報錯誤。你能找出原因嗎？
waiting = 尚未繪製
waiting-unproven = 這些呼叫還沒有在這裡畫完過的紀錄，而太慢的呼叫會讓程式卡住。你可以先查看和編輯它們。
waiting-slow = 小規模試畫的結果顯示，這些呼叫會讓程式卡住很久。把寬度和高度調小會比較快。
waiting-panel = 要等這些呼叫畫出來，這裡才有東西可看。
draw-anyway = 繪製
device-too-large = { $width }x{ $height } 的畫面超過這個 GPU 每邊 { $most } 像素的上限。
device-failed = 顯示卡驅動程式發生錯誤：{ $cause }
blank-depth-zero = 長方體的深度是 0。矩陣要除以這個深度，所以 z 不再是有效的數。
blank-fov-zero = 視野角為 { $fov }° 時，半角的正切是 0。矩陣要除以它，所以 x 和 y 都成了無限大或 NaN。
blank-fov-flat = 視野角為 { $fov }° 時，視錐無限寬。f 是 0，每個頂點都落在正中央。
blank-near-is-far = 近平面和遠平面都在 { $near }，兩者之間沒有空間。矩陣要除以 near − far，而它是 0。
blank-near-zero = 近平面在 0 時，每個頂點的深度算出來都是 1。深度緩衝區清除後也是 1，而 1 並不小於 1。
blank-on-target = 攝影機就在目標上，沒有方向可看。把「位置 − 目標」正規化，會變成 0 除以 0。
blank-up-zero = 上方向量是 (0, 0, 0)，不指向任何方向。把 up × k 正規化，會變成 0 除以 0。
blank-up-along-view = 上方向量與視線平行，定不出哪邊是右方。把 up × k 正規化，會變成 0 除以 0。
blank-scale-zero = 不只一個軸的縮放是 0，模型被壓成一條線或一個點，所以三角形都沒有面積。

## Findings

cause-shader-error = 著色器有錯誤
cause-stale-pointer = 指標沒有更新
cause-attribute-disabled = 陣列未啟用
cause-attribute-layout = 指標與資料不符
cause-gl-error = 有呼叫遭到拒絕
cause-not-finite = 不是有效的數
cause-transposed-matrix = 矩陣轉置了
cause-behind-camera = 在攝影機後方
cause-outside-frustum = 在視野之外
cause-degenerate = 沒有面積
cause-all-culled = 全部被剔除
cause-nothing-drawn = 什麼都沒畫
cause-draw-order = 遠的蓋住近的
cause-inside-out = 內外翻轉
cause-z-fighting = 深度衝突
cause-depth-rejected = 未通過深度測試
cause-uniform-unset = uniform 尚未設定
cause-discarded = 全部被捨棄
cause-alpha = alpha 是 0
cause-same-colour = 與背景同色
cause-unexplained = 畫面空白，原因不明
cause-matrix-unset = 矩陣尚未設定
cause-no-positive-w = 沒有大於 0 的 w
suspected = { $message }現有的跡象只顯示錯誤可能在這裡。
draw-of-p = 字母 P 的繪製
draw-of-ball = 球的繪製
draw-of-ground = 地面的繪製
draw-of-quad = 四邊形的繪製
draw-of-globe = 球的繪製
draw-of = { $name } 的繪製
draw-at = 呼叫 { $call } 的繪製
count-triangles = { $count } 個三角形
count-lines = { $count } 條線
count-points = { $count } 個點
finding-link = 程式連結失敗，無法用來繪製。{ $log }
finding-compile =
    { $vertex ->
        [true] 頂點
       *[false] 片段
    }著色器編譯失敗，無法用來繪製。{ $log }
finding-compile-line =
    { $vertex ->
        [true] 頂點
       *[false] 片段
    }著色器編譯失敗。第 { $line } 行是「{ $text }」，編譯器的訊息是：{ $log }
finding-gl-error = 呼叫 { $call }（{ $function }）引發了 { $error }，沒有任何作用。{ $rule }{ $remedy }
finding-pointer-replaced = 在{ $draw }中，{ $input } 讀的是 { $reads }。它原本指向 { $lost } 的指標，還沒有任何繪製用到，就被呼叫 { $call } 取代了。
finding-bound-not-pointed = 呼叫 { $call } 綁定了 { $bound }，但在{ $draw }中，{ $input } 讀的仍是 { $reads }。綁定緩衝區不會改變指標，只有 vertexAttribPointer 才會。
finding-not-enabled = 在{ $draw }中，{ $input } 有指向 { $buffer } 的指標，但插槽 { $index } 的陣列未啟用，所以每個頂點都拿到同一個常數。
finding-other-vao = 在{ $draw }中，所有陣列都未啟用，所以每個頂點的 { $input } 都相同。它的陣列設定在頂點陣列物件 { $array } 裡，但綁定的不是這一個。
finding-wrong-slot = 在{ $draw }中，{ $input } 讀的是插槽 { $index }，它的陣列未啟用。{ $buffer } 送進了插槽 { $other }，但程式不讀那個插槽。
finding-never-pointed = 在{ $draw }中，{ $input } 讀的是插槽 { $index }，它的陣列未啟用。{ $buffer } 已填入資料，卻沒有指標指向它。
finding-layout = 在{ $draw }中，{ $input } 與 { $buffer } 裡的資料不符。{ $evidence }
layout-short-stride = 它的步幅是 { $stride } 個位元組，一個值卻佔 { $takes } 個，所以每個頂點都與下一個重疊。步幅算的是位元組，不是分量。
layout-wrong-type = 它以 { $kind } 讀取，緩衝區的資料卻來自 { $array }。
layout-overlap = 它和 { $other } 都讀到位元組 { $byte }，可見分量數、型別、步幅或偏移量有誤。
layout-nonsense = 它讀到浮點數 { $value }，看起來是別種資料的位元組。
layout-uneven = 緩衝區用 { $length } 個位元組存放 { $count } 個頂點，每個頂點 { $share } 個，指標卻每次前進 { $stride } 個。
layout-not-normalised = 它的位元組值最高到 { $most }，又沒有正規化，所以每個顏色都超過了 1。
finding-uniform-not-finite = { $name } 含有 { $value }。{ $draw }共有 { $of }，因而失效的數量是 { $count }。這通常來自除以 0 或溢位：lookAt 的上方向量與視線平行、近平面等於遠平面，或數值大到浮點數存不下。
finding-not-finite = { $draw }共有 { $of }，其中位置含有 NaN 或無限大的數量是 { $count }。
finding-transposed = { $name } 最底下的橫列是 ({ $row })，平移、旋轉和投影再怎麼組合也得不到。它的轉置卻正是這種矩陣，所以它多半是逐橫列寫成的，而 GL 是逐直行讀取。
finding-matrix-unset = 在{ $draw }中，{ $name } 自程式連結後就沒有設定過。它全是 0，所以每個頂點都是 w = 0。
finding-behind =
    這 { $count ->
       *[other] { $all }
    }完全在攝影機後方：最近的頂點在 z = { $z }，而視點看向 −z。
finding-no-positive-w =
    這 { $count ->
       *[other] { $all }
    }都被裁剪掉了，因為沒有一個頂點的 w 大於 0：最大的是 { $w }。在透視投影中，w 是在視點前方的距離，所以攝影機後方的物體都會這樣。
finding-outside =
    這 { $count ->
       *[other] { $all }
    }全部{ $place }。
finding-partly-behind =
    這 { $count ->
       *[other] { $all }
    }有一部分在視點後方，其餘部分則{ $place }。
outside-depth = 在長方體之外，長方體只容納 −{ $half } 到 { $half } 的 z
outside-near-at = 在近平面（位於 { $near }）的外側
outside-far-at = 在遠平面（位於 { $far }）的外側
outside-negative = 被裁剪掉了，因為 near 是 { $near }，far 是 { $far }。在透視投影中，兩者都是距離，必須大於 0
outside-near = 比近平面更近：除以 w 後，z 最大只有 { $nearest }，但它必須大於 −1
outside-far = 比遠平面更遠：除以 w 後，z 最小也有 { $nearest }，但它必須小於 1
outside-left = 超出左緣：除以 w 後，x 最大只有 { $nearest }，但它必須大於 −1
outside-right = 超出右緣：除以 w 後，x 最小也有 { $nearest }，但它必須小於 1
outside-bottom = 低於下緣：除以 w 後，y 最大只有 { $nearest }，但它必須大於 −1
outside-top = 高於上緣：除以 w 後，y 最小也有 { $nearest }，但它必須小於 1
outside-around = 在視野之外，各自超出某一邊
finding-off-canvas = 視埠位於 ({ $x }, { $y })，大小為 { $width } × { $height }，所以畫出的內容落在 { $across } × { $up } 的畫布之外。
finding-no-viewport = 視埠的寬度或高度是 0，沒有像素可畫。
finding-degenerate =
    { $lines ->
        [true] 視野內的線都沒有長度：每條線的兩端都落在同一點。
       *[false] 視野內的三角形都沒有面積：每個三角形的頂點都落在同一點或同一直線上。
    }
finding-too-small = 剩下的部分太小或太細，蓋不到任何像素的中心。總面積只有 { $area } 個像素。
finding-all-culled =
    視野內共有 { $count } 個三角形，環繞方向是{ $ccw ->
        [true] 逆時針
       *[false] 順時針
    }。frontFace 是 { $front }、cullFace 是 { $side }，所以這樣的三角形都會被 CULL_FACE 剔除。
finding-no-draw = 這些呼叫裡沒有 drawArrays，也沒有 drawElements。
finding-too-few-vertices = 這次繪製的頂點太少，構不成任何圖形。
finding-discarded = RASTERIZER_DISCARD 已開啟，所以什麼都到不了像素。
finding-cleared-after = 最後一次繪製之後又清除了顏色，畫面因此被抹掉。
finding-draw-order =
    約有 { $pixels } 個像素上，遠的表面蓋住了近的。{ $why ->
        [off] DEPTH_TEST 已關閉
        [always] depthFunc 是 { $func }
       *[unwritten] depthMask 已關閉
    }，所以最後畫的勝出。
finding-inside-out =
    在{ $draw }中，網格是封閉的，卻只看得到遠側的面。{ $why ->
        [depth] 深度測試保留的是較遠的表面。
        [side] cullFace 是 FRONT，剔除的是近側的面。
        [mirror] 它的矩陣含有鏡射，使環繞方向相反，於是近側的面被剔除了。
       *[winding] 近側各面的環繞方向不是 frontFace 預期的 { $front }，所以被剔除了。
    }
finding-z-crowded = 約有 { $pixels } 個像素上，兩個表面得到相同的深度，勝負取決於捨入誤差。在 16,777,216 個深度值中，所有看得見的東西只分到 { $depth } 附近的 { $levels } 個。近平面離視點太近了。
finding-z-squeezed = 約有 { $pixels } 個像素上，兩個分開的表面得到的深度都是 { $depth }，深度測試分不出誰在前面。投影沒有替它們留下深度差，far 為 0 時就會這樣。
finding-z-coplanar = 約有 { $pixels } 個像素上，{ $one }與{ $other }各有一個表面的深度是 { $depth }，深度測試分不出誰在前面。請把其中一個稍微移開。
finding-z-doubled = 約有 { $pixels } 個像素上，{ $one }有兩個表面的深度都是 { $depth }，深度測試分不出誰在前面。可能是它們位於同一平面，也可能是矩陣沒有替它們留下深度差。
finding-z-flattened = 縮放是 0，模型被壓扁了，各個面都落在同一平面。約有 { $pixels } 個像素上，深度測試分不出誰在前面。
finding-depth-left-over = 有 { $pixels } 個像素上，片段前方明明沒有東西，卻全都沒通過深度測試。顏色清除了，深度卻沒有，所以先前某次繪製的深度還留著。
finding-depth-at-far = 有 { $pixels } 個像素上，每個片段的深度都是 { $depth }，與清除值 1 比較時通不過 { $func }。近平面設為 0 或非常接近 0 就會這樣。
finding-depth-in-pieces = 畫面少了約 { $pixels } 個像素。每個深度都幾乎是 1，所以哪些片段被裁剪、哪些與清除值 1 比較時通不過，都取決於捨入誤差。近平面就在視點上，或離視點實在太近。
finding-depth-by-rounding = 約有 { $pixels } 個像素上，遠的表面蓋住了近的。每個深度都幾乎是 1，所以勝負取決於捨入誤差。近平面就在視點上，或離視點實在太近。
finding-depth-reversed = 約有 { $pixels } 個像素上，遠的表面蓋住了近的。這個投影讓越遠的東西深度越小，近平面和遠平面對調時就會這樣。
finding-uniform-unset = 在{ $draw }中，{ $name } 自程式連結後就沒有設定過，所以它是 0，沒有像素得到顏色。設定之後，像素就有顏色了。
finding-all-discarded = 在{ $draw }中，片段著色器捨棄了每一個片段，所以沒有寫入任何像素。
finding-alpha = 在{ $draw }中，寫入的每個像素 alpha 都是 0，所以會透出後面的網頁。
finding-same-colour = 在{ $draw }中，看得到的每個像素都和清除畫面所用的顏色相同。
finding-unexplained = 畫面上只有背景。沒有呼叫遭到拒絕，也沒有找到 clipspace 已知的任何原因。「像素」和「頂點」面板會顯示每個三角形走到了哪個階段。
finding-depth-compared = 有 { $pixels } 個像素上，片段前方明明沒有東西，卻全都沒通過深度測試。像 { $depth } 這樣的深度，與清除值 { $cleared } 比較時通不過 { $func }。
fix-set = 設定 { $setting }。
fix-replace = 把呼叫 { $call } 改成 { $code }。
fix-insert = 在呼叫 { $call } 之前加入 { $code }。
fix-remove = 拿掉呼叫 { $call }。
why-held-back = 這個步驟是一道謎題。先自己試試，再看答案。
why-tell-me = 告訴我
why-healthy = 沒有發現問題
why-sliced = 場景有一部分比近平面更近，或比遠平面更遠，因此被裁剪掉了。
why-shader-not-in-use = 「著色器」面板中的程式碼沒有被使用。畫面和這裡所說的一切，都來自上一個能用的版本。
why-approximate = 著色器會捨棄片段或寫入深度，或者繪製的是點。最後兩個數字沒有考慮這一點。
why-healthy-detail = 沒有呼叫遭到拒絕，畫面上也有東西。它的位置、環繞方向、深度和顏色，都沒有出現 clipspace 已知的問題。至於是不是你要的結果，只有你能判斷。
why-fix = 已試過，確實有效：{ $fix }
why-apply = 修正
why-undo = 復原修正
why-call = 顯示呼叫 { $call }
why-lesson = 課程：{ $title }
fate-submitted = 已送出
fate-not_finite = 非有限值
fate-clipped = 視野之外
fate-degenerate = 沒有面積
fate-culled = 被剔除
fate-hidden = 被遮住
fate-visible = 可見

## A vertex, a pixel, and the depth plot

vertex = 頂點
vertex-hint = 或在任一視圖中點選一個角
vertex-constant = 常數
vertex-shader = 著色器
vertex-pixel = 像素、深度
vertex-rejected = 這次繪製遭到拒絕，頂點著色器沒有執行。
vertex-not-drawn = 這次繪製沒有用到這個頂點。
vertex-inside = 它在可見範圍內。點選由矩陣算出的數，可看到橫列乘直行的算式。
vertex-outside =
    它超出了{ $plane ->
        [left] 左側平面
        [right] 右側平面
        [bottom] 下方平面
        [top] 上方平面
        [near] 近平面
       *[far] 遠平面
    }，在可見範圍之外。
vertex-behind = w 不是正數，所以 GPU 在做除法之前就會把它裁剪掉。在透視投影中，這是視點後方的點。
vertex-not-finite = 它的位置不是有效的數，用到它的三角形都會被捨棄。
pixel-hint = 或點選畫面
pixel-empty = 沒有三角形蓋到這個像素。
pixel-approximate = 有著色器會捨棄片段、寫入深度或繪製點，所以這些判定只是近似結果。
pixel-skipped = 較早的 { $skipped } 個三角形未列出。
pixel-triangle = { $draw } 三角形 { $triangle }
outline-triangle = 標出三角形 { $triangle } 的輪廓
verdict-culled =
    被剔除：它{ $front ->
        [true] 朝向你
       *[false] 背對你
    }。
verdict-clipped =
    被裁剪：它在這裡{ $near ->
        [true] 比近平面更近
       *[false] 比遠平面更遠
    }。
verdict-failed-depth = 未通過深度測試：與 { $stored } 比較，不符合 { $func }。
verdict-overwritten =
    { $tested ->
        [true] 與 { $stored } 比較後通過
       *[false] 未經深度測試就畫上
    }，但後來被蓋掉了。
verdict-visible =
    { $tested ->
        [true] 可見：與 { $stored } 比較，通過了 { $func }。
       *[false] 可見：它是最後畫的。
    }
verdict-rounding =
    { $outcome ->
        [visible] 可見
        [overwritten] 後來被蓋掉
       *[failed-depth] 未通過深度測試
    }：它和 { $stored } 太接近，結果由 GPU 的捨入決定。
plot-depth = 深度
plot-distance = 距離 { $number }
plot-levels = { $name }：{ $from } 到 { $to }；相異值：{ $levels } 個
plot-clipped = { $name }：完全不在近平面與遠平面之間

## Calls, state and bytes

undo = 復原
redo = 重做
add-call = 新增
find-call = 尋找呼叫
step-back = 後退一個呼叫
step-on = 前進一個呼叫
scrub-calls = 已執行的呼叫
scrub-primitives = 這次繪製的進度
primitives-done =
    { $kind ->
        [points] 點
        [lines] 線
       *[other] 三角形
    }：{ $done } / { $total }
call-is-on = 呼叫 { $position } 已開啟
choose-a-call = 選取一個呼叫來修改引數，或用箭頭逐一執行。呼叫旁的方框可以把它關閉。
move-up = 上移這個呼叫
move-down = 下移這個呼叫
remove-call = 移除這個呼叫
link-failed-here = 這次連結失敗。{ $log }
data-is-long = { $bytes } 個位元組：請在「位元組」面板中編輯。
argument-unread = 這段內容無法讀取，所以呼叫保留上一次能讀取的內容（{ $cause }）。
argument-not-a-number = 「{ $word }」不是數字，所以呼叫在那個位置用的是 NaN。
slot = 插槽
state-after = { $call } 之後
state-changed = { "" }（已變更）
state-context = 繪圖環境
state-program = 程式 { $name }
state-vao = VAO { $name }
state-default-vao = 預設的 VAO
state-query = getVertexAttrib({ $slot }, …)
state-in-use = 程式
state-on = 開
state-off = 關
state-slot = 插槽 { $index }
state-slot-at-next-link = 下次連結時為 { $index }
state-slot-on = 插槽 { $index } 啟用
state-slot-off = 插槽 { $index } 停用
state-no-pointer = 沒有指標
state-constant = 常數 { $index }
state-link-failed = 連結失敗
state-not-linked = 未連結；著色器：{ $shaders }
state-bytes = { $bytes } 位元組
state-deleted = 已刪除
bytes-none = 沒有帶頂點輸入的繪製可供查看。
bytes-array = 陣列
bytes-normalized = 正規化
bytes-constant = 常數
bytes-constant-part = 常數的 { $name }
bytes-buffer = { $name }，{ $bytes } 位元組
bytes-key = 灰色：未讀取 · 紅角：重疊
bytes-no-buffer = 插槽 { $index } 沒有指向任何緩衝區。
bytes-receives = { $form } { $input } 收到
bytes-slot-holds = 插槽 { $index } 原本會給
bytes-row = 頂點 { $vertex }：{ $values }
bytes-past-end = 超出緩衝區的結尾
bytes-nothing = 沒有緩衝區
bytes-unread = 這次繪製不會讀取位元組 { $byte }。它是填補用的，或是多出來的：
bytes-disabled = 插槽 { $index } 的陣列未啟用，所以每個頂點都拿到常數，不會讀取任何位元組。
bytes-filled-in = 分量數是 { $size }，所以 { $name } 不在緩衝區裡。不論插槽的常數為何，GL 都會補上 y = 0、z = 0、w = 1。
bytes-beyond = 頂點 { $vertex } 要到位元組 { $end } 才結束，但緩衝區只有 { $has } 個位元組。
bytes-starts-at = 頂點 { $vertex } 始於
bytes-component-is = 它的 { $name } 是
bytes-value = 數值
bytes-byte = 位元組 { $byte }
bytes-bits = 位元 { $low }–{ $high }：

## The sandbox and its files

export = 匯出
open-in-sandbox = 在沙盒中開啟這些呼叫
export-sketch = 另存為草稿…
open-file = 開啟…
save-file = 儲存…
new-sketch = 新增
width = 寬度
height = 高度
close-unsaved = 這份草稿有尚未存檔的變更。
close-anyway = 捨棄變更並關閉
link-lacks-edits = 連結包含這個步驟和它的設定，但不含你對呼叫的編輯。若要分享這些編輯，請選擇「匯出」，另存為草稿。
no-link-to-a-sketch = 連結裝不下草稿。請儲存後分享檔案。
sketch-files = 草稿
file-refused = 未能開啟 { $name }。{ $cause }
file-not-saved = 無法儲存檔案：{ $cause }
no-dialog-to-open = 系統沒有顯示檔案對話方塊。請執行「clipspace 檔名」，或安裝 zenity 或 desktop portal。
no-dialog-to-save = 系統沒有顯示檔案對話方塊，所以檔案已存為 { $path }。
no-such-draw = 沒有繪製 { $number }：共有 { $count } 次繪製，從 0 起算
no-such-vertex = 頂點 { $vertex } 不在那次繪製中，也超出了其緩衝區的結尾
no-such-pixel = 像素 { $x },{ $y } 在 { $width }x{ $height } 的畫面之外
sketch-not-utf8 = 它不是 UTF-8 文字。
sketch-not-json = 它不是草稿：{ $cause }。
sketch-format = 它的格式版本是 { $format }，但這個 clipspace 讀的是版本 { $known }。
sketch-call = 第 { $line } 行的呼叫 { $position }：{ $cause }
sketch-not-a-call = 呼叫是以名稱開頭的清單，例如 ["enable", "DEPTH_TEST"]。
sketch-argument-count = { $function } 需要 ({ $names })，卻收到 { $given } 個引數。
sketch-argument = { $function } 的 { $name }：{ $cause }
sketch-unexpected = 應為：{ $expected }；實際為：{ $given }。
sketch-hex = 無法讀取十六進位資料：{ $cause }。
sketch-element = 元素 { $position } 是 { $given }，{ $key } 存不下這個值。
limit-file = 草稿檔案最大為 { $mebibytes } MiB。
limit-calls = 一份草稿最多可有 { $most } 個呼叫。
limit-buffers = 一份草稿最多可在緩衝區放入 { $mebibytes } MiB。
limit-vertices = 一份草稿最多可繪製 { $most } 個頂點。
limit-picture = 畫面的每一邊都必須是 1 到 { $most } 個像素。
limit-links = 一份草稿最多可連結 { $most } 次。
limit-shader = 著色器最長為 { $most } 個位元組。

## Panels

panel-matrices = 矩陣
panel-derivation = 推導
panel-vertex = 頂點
panel-pixel = 像素
panel-depth = 深度
panel-calls = 呼叫
panel-state = 狀態
panel-bytes = 位元組
panel-shaders = 著色器
panel-why = 為何？
panel-settings = 設定
draw = 繪製
draw-number = 繪製 { $number }
no-draws = 沒有繪製可供查看。
no-matrices = 這次繪製的程式沒有 4 × 4 矩陣。
cell-given = { $value }，即上傳時的值。
memory-order = 記憶體順序
memory-order-explained = GL 是逐直行讀取矩陣的，所以平移量位於 12、13 和 14。
copy = 複製
copy-as = 以 { $notation } 格式複製 { $name }
close-factor = { $name } ‹ 回到 { $parent }
open-factor = 展開 { $name }
follow-point = 點 { $point } { $model } → 裁剪空間 { $clip } → 像素 { $pixel }
follow-point-behind = 點 { $point } { $model } → 裁剪空間 { $clip } → w ≤ 0，沒有像素
follow-point-clipped = 點 { $point } { $model } → 裁剪空間 { $clip } → 在視野之外，沒有像素
cell-place = { $name }，第 { $row } 列、第 { $column } 行 · 記憶體中的 [{ $index }]
cell-fixed = 不論滑桿怎麼調，都是 { $value }。
line-count = 第 { $line } / { $lines } 式
formula-not-in-use = 畫面目前沒有用到這個公式。這些是假如用了它會得到的數值。
numbers-despite-edits = 這些數值來自滑桿。你編輯過呼叫，所以畫面用的可能是別的數值。
numbers-despite-rejection = 這些數值來自滑桿。GL 拒絕了一個呼叫，所以畫面可能沒有用到它們。
next-line = 下一式 ↓
previous-line = ↑ 上一式

## Settings

typed-value = { $name }，直接輸入
channel-x = { $label } 紅
channel-y = { $label } 綠
channel-z = { $label } 藍
setting-cull_face = CULL_FACE
setting-depth_test = DEPTH_TEST
setting-translate = 平移
setting-rotate = 旋轉
setting-scale = 縮放
setting-transform_order = 順序
setting-projection = 投影
setting-ortho_depth = 正交深度
setting-fov = 視野角
setting-near = 近平面
setting-far = 遠平面
setting-camera = 攝影機
setting-invert_camera = 取攝影機的反矩陣
setting-camera_position = 攝影機
setting-camera_rotate = 攝影機旋轉
setting-camera_target = 目標
setting-camera_up = 上方
setting-front_face = frontFace
setting-cull_mode = cullFace
setting-depth_func = depthFunc
setting-quads = 四邊形數量
setting-quad_order = 四邊形順序
setting-strips = 球的條帶
setting-object_order = 物件順序
setting-vao = 每個物件一個 VAO
setting-repoint = 每次繪製前重設指標
setting-disable_color = 沒有陣列時停用 a_color
setting-point = 點
setting-triangle = 三角形
setting-color_array = 啟用 a_color 陣列
setting-color_constant = 常數
setting-color_slot = 顏色送往插槽
setting-color_binding = a_color 插槽
setting-enable_first = 先啟用再設指標
setting-unbind = 事後解除緩衝區綁定
setting-position_size = 位置分量數
setting-position_type = 位置型別
setting-position_stride = 位置步幅
setting-position_offset = 位置偏移量
setting-color_size = 顏色分量數
setting-color_type = 顏色型別
setting-color_normalized = 顏色正規化
setting-color_stride = 顏色步幅
setting-color_offset = 顏色偏移量
setting-integer_pointer = vertexAttribIPointer
setting-integer_input = a_color 是 uvec3
setting-normal_type = 法向量
setting-uv_type = uv
setting-normal_slip = 法向量錯位
setting-uv_slip = uv 錯位
setting-view_mode = 顯示
setting-bind_vao = 綁定 VAO
setting-clear_depth = 清除深度
setting-sketch = 草稿
setting-given_for = 你的矩陣取代
setting-given = 你的矩陣
setting-compare = 並排比較
setting-magnifier = 放大鏡
setting-outside = 外部視圖
setting-space = 空間
choice-color_binding-bound = 綁定到 1
choice-color_binding-layout = layout(location = 5)
choice-color_binding-unlinked = 連結後才綁定到 5
choice-color_binding-relinked = 綁定到 5，再重新連結
choice-color_binding-late = 設好 uniform 後重新連結
choice-normal_type-byte = 4 × BYTE
choice-normal_type-packed = INT_2_10_10_10_REV
choice-normal_type-short = 4 × SHORT
choice-normal_type-half = 4 × HALF_FLOAT
choice-normal_type-float = 3 × FLOAT
choice-uv_type-byte = 2 × UNSIGNED_BYTE
choice-uv_type-short = 2 × UNSIGNED_SHORT
choice-uv_type-half = 2 × HALF_FLOAT
choice-uv_type-float = 2 × FLOAT
choice-view_mode-color = 一般畫面
choice-view_mode-depth = 深度緩衝區
choice-view_mode-wireframe = 線框
choice-view_mode-facing = 正面與背面
choice-view_mode-overdraw = 重複繪製
choice-compare-none = 關
choice-compare-switches = 兩個開關
choice-compare-projections = 兩種投影
choice-compare-target = 練習的目標
choice-transform_order-trs = T · R · S
choice-transform_order-rts = R · T · S
choice-transform_order-tsr = T · S · R
choice-projection-pixels = 像素
choice-projection-box = 長方體
choice-projection-perspective = 透視
choice-camera-none = 無
choice-camera-placed = 擺放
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
choice-quad_order-listed = 原順序
choice-quad_order-sorted = 已排序
choice-object_order-listed = P 最先
choice-object_order-reversed = P 最後

## Input that could not be used

unknown-lesson = 沒有名為「{ $name }」的課。
unknown-step = 那一課沒有名為「{ $name }」的步驟。
unknown-setting = 沒有名為「{ $name }」的設定。
unknown-value = 沒有名為「{ $name }」的即時數值。
unknown-matrix = 這個步驟沒有名為「{ $name }」的矩陣。
unknown-call = 草稿裡不能呼叫「{ $name }」。
unknown-constant = 草稿可用的常數中沒有「{ $name }」。
unknown-object = 沒有任何呼叫建立名為「{ $name }」的這類物件。
unknown-answer = 這道練習沒有名為「{ $name }」的答案。
unknown-element = 資料的型別不能是「{ $name }」。
unknown-key = 這裡沒有名為「{ $name }」的鍵。
unknown-word = 這裡不能使用「{ $name }」。
unknown-file = 沒有名為「{ $name }」的檔案。
unknown-language = 沒有「{ $name }」這個語言。可選的有 en、zh-Hant、zh-Hans 和 vi。
unknown-nearest = 最接近的是「{ $nearest }」。
setting-no-equals = 「{ $text }」沒有值。請寫成 KEY=VALUE。
setting-bad-value = { $key } 不能是「{ $text }」。可用的值：{ $expected }。
expects-switch = true 或 false
expects-choice = { $words } 其中之一
expects-count = 0 到 { $most } 的整數
expects-whole = 整數
expects-float = 數字，或 "NaN"、"Infinity"、"-Infinity"
expects-name = 加上引號的名稱
expects-source = 加上引號的著色器原始碼
expects-list = 數字清單
expects-constant = 加上引號的常數名稱，例如 "TRIANGLES"
expects-data = 資料大小，或 { "{" }"f32": [1, 2]{ "}" }、{ "{" }"hex": "0000803f"{ "}" } 這樣的資料
expects-hex = 加上引號的十六進位數字
expects-number = 有限的數
expects-matrix = 16 個有限的數，逐直行排列
expects-vector = 三個有限的數，寫法如 1,2,3
link-partly-ignored = 那個連結有一部分無法使用，所以改為開啟最接近的位置。
paste-not-a-link = 你貼上的既不是草稿，也不是步驟的連結。連結看起來像這樣：#look-at/tilt?fov=60
link-too-long = 連結最長為 { $most } 個位元組。

## Storage

not-stored = 你的進度和編輯目前無法保存：{ $cause }
no-home = 這個系統沒有指定家目錄。
stored-newer = { $name } 是較新版的 clipspace 寫入的，所以維持原樣，不會更新。
stored-set-aside = 無法讀取 { $name }（{ $cause }），所以這次啟動不使用它。它已保留為 { $place }。
stored-unreadable = 無法讀取舊版 clipspace 儲存的 { $name }（{ $cause }）。它仍維持原樣。
changed-elsewhere = 「{ $name }」已在另一個視窗中變更，現在顯示的是變更後的內容。在「{ $name }」中按「復原」就能回到原樣。
sketch-forked = 另一個視窗在「{ $name }」的位置存了一份不同的草稿。現在兩份都在沙盒裡。

## Work that is set aside

shelf = 已擱置
shelf-entry = 已擱置（{ $count }）
shelf-look = 查看
shelf-explained = 這些內容會一直保留，直到你放回或捨棄為止。
shelf-empty = 目前沒有擱置的內容。
aside-notice = 你在「{ $step }」做的一個版本已被擱置。{ $why }
aside-window = 另一個視窗同時變更了這個步驟。
aside-link = 有連結以不同的設定開啟了這個步驟。
aside-import = 匯入的學習紀錄裡有這個步驟的另一個版本。
aside-setting = 某項設定改變了你編輯過的一個呼叫。
aside-gone = 課程裡已經沒有這個名稱的步驟。
aside-misfit = 課程有所變動，你編輯過的一個呼叫已不在這個步驟裡。
aside-swapped = 你放回了另一個版本，取代了它。
aside-reset = 你重設了這個步驟，或用正確答案取代了它。
aside-put-back = 放回
aside-use-in = 用在「{ $step }」
aside-discard = 捨棄
aside-discard-for-good = 永久捨棄
patch-switched =
    { $on ->
        [true] 開啟了 { $function }
       *[false] 關閉了 { $function }
    }
patch-moved = 移動了 { $function }
offer-title = 這份學習紀錄是這門課程的嗎？
offer-notice = 這裡有一份先前的學習紀錄，可能是這門課程的。它還沒有併入。
offer-file-notice = { $name } 屬於另一門課程，所以沒有併入。
offer-earlier-release = 它是舊版 clipspace 儲存的，裡面的課與這裡的同名，但沒有記下屬於哪一門課程。
offer-other-lessons = 它是舊版 clipspace 儲存的，裡面的課是這門課程沒有的。它多半屬於另一門課程。
offer-location = 它來自位於 { $location } 的課程，那門課程有同名的步驟。
offer-accept = 併入這門課程
offer-decline = 不用，維持原樣

## WebGL2’s rules, each with its remedy

rule-not-created = 還沒有建立名為「{ $name }」的物件。
remedy-not-created = 請把建立它的呼叫往前移，並開啟那個呼叫。
rule-deleted = 「{ $name }」已被刪除。
remedy-deleted = 請在刪除前使用它，或另外建立一個。
rule-wrong-constant = 這裡不能用 { $given }。
remedy-wrong-constant = 請用 { $legal } 其中之一。
rule-wrong-mask = 遮罩含有 clear 不認得的位元。
remedy-wrong-mask = 只能組合 COLOR_BUFFER_BIT、DEPTH_BUFFER_BIT 和 STENCIL_BUFFER_BIT。
rule-negative =
    { $what ->
        [stride] 步幅
        [offset] 偏移量
        [size] 大小
        [width] 寬度
        [height] 高度
        [first] 起始頂點（first）
        [count] 數量（count）
       *[other] { $what }{ " " }
    }是 { $given }，但它不能是負數。
remedy-negative = 請改成 0 或更大的數。
rule-buffer-changes-kind = 緩衝區只能存放索引或其他資料兩者之一，由第一次綁定決定，而「{ $name }」已經是另一種了。
remedy-buffer-changes-kind = 索引和頂點請各用一個緩衝區。
rule-nothing-bound = 沒有緩衝區綁定到 { $target }。
remedy-nothing-bound = 請先呼叫 bindBuffer。
rule-writes-past-end = 資料要到位元組 { $end } 才結束，但「{ $name }」只有 { $has } 個位元組。
remedy-writes-past-end = 請先用 bufferData 為緩衝區配置完整的大小。
rule-slot-minus-one = 插槽是 −1。查詢程式沒用到的名稱時，getAttribLocation 就會傳回這個值。
remedy-slot-minus-one = 請檢查名稱有沒有拼錯，以及著色器的輸出是否用到它。
rule-slot-past-limit = 沒有插槽 { $index }。
remedy-slot-past-limit = 請使用 0 到 15。
rule-size-out-of-range = 分量數是 { $size }，但它必須是 1 到 4。
remedy-size-out-of-range = 請填一個頂點的值有幾個分量，而不是幾個位元組。
rule-stride-too-long = 步幅是 { $stride }，但 WebGL2 最多只允許 255。
remedy-stride-too-long = 請把頂點資料拆到兩個緩衝區。
rule-offset-too-large = 偏移量 { $offset } 超過了瀏覽器能接受的範圍。
remedy-offset-too-large = 請填第一個值從哪個位元組開始。
rule-misaligned =
    { $what ->
        [stride] 步幅
       *[offset] 偏移量
    }是 { $given }，不是 { $bytes }（一個 { $kind } 的大小）的倍數。
remedy-misaligned = 它以位元組計，所以分量的個數要乘以 { $bytes }。
rule-packed-needs-four = { $kind } 固定有四個分量，但分量數是 { $size }。
remedy-packed-needs-four = 請把分量數改成 4。vec3 輸入會忽略最後一個。
rule-offset-without-buffer = 偏移量是 { $offset }，卻沒有緩衝區綁定到 ARRAY_BUFFER。
remedy-offset-without-buffer = 請先呼叫 bindBuffer：指標用的是當下綁定的緩衝區。
rule-too-few-numbers = 清單有 { $given } 個數，但需要 { $needs } 個。
remedy-too-few-numbers = 請補齊，或改用所需個數較少的呼叫。
rule-stage-taken = 程式已經附加了一個 { $stage }。
remedy-stage-taken = 頂點著色器和片段著色器請各附加一個。
rule-not-attached = 「{ $name }」沒有附加到那個程式。
remedy-not-attached = 請拿掉這個呼叫。
rule-not-a-name = 名稱太長，或含有 GLSL 不允許的字元。
remedy-not-a-name = 請照著色器裡的寫法填寫輸入的名稱。
rule-reserved-name = 「{ $name }」這類名稱是保留名稱。
remedy-reserved-name = 請改用不以 gl_ 或 webgl_ 開頭的名稱。
rule-not-linked = 「{ $name }」尚未連結。
remedy-not-linked = 請先呼叫 linkProgram。
rule-link-failed = 「{ $name }」連結失敗。{ $log }
remedy-link-failed = 請修正著色器，編譯後再重新連結。
rule-uniform-length = 清單有 { $given } 個數，不是 { $each } 的倍數。
remedy-uniform-length = 每個元素請給 { $each } 個數。
rule-uniform-type = { $name } 是 { $form }，這個呼叫設定的卻是 { $given }。
remedy-uniform-type = 請改用 { $function }。
rule-uniform-not-array = { $name } 不是陣列，清單裡卻不只一個值。
remedy-uniform-not-array = 請剛好給 { $each } 個數。
rule-no-such-unit = 沒有這個紋理單元。
remedy-no-such-unit = 請使用 0 到 31。
rule-no-program = 沒有使用中的程式。
remedy-no-program = 請先呼叫 useProgram。
rule-too-many-vertices = first + count 超出了一次繪製的編號範圍。
remedy-too-many-vertices = 請減少繪製的頂點。
rule-no-indices = 綁定的頂點陣列物件沒有 ELEMENT_ARRAY_BUFFER。
remedy-no-indices = 請在那個頂點陣列物件綁定期間，綁定索引緩衝區。
rule-indices-past-end = { $count } 個 { $kind } 型別的索引要到位元組 { $end } 才結束，但「{ $name }」只有 { $has } 個位元組。
remedy-indices-past-end = count 是索引的個數，型別則必須與儲存時一致。
rule-enabled-without-buffer = 插槽 { $index } 已啟用，卻沒有緩衝區可讀。
remedy-enabled-without-buffer = 請為它設定指標，或將它停用。
rule-uniform-block = 程式有 uniform 區塊，卻沒有為它綁定緩衝區。
remedy-uniform-block = 草稿無法綁定這種緩衝區，請改用一般的 uniform。
rule-no-color = 片段著色器沒有輸出，所以這次繪製沒有顏色可寫入。
remedy-no-color = 請加上一個「out vec4」，或寫入 gl_FragColor。
rule-input-type =
    { $input } 是 { $form }，它的{ $array ->
        [true] 陣列
       *[false] 常數
    }提供的卻是 { $given }。
remedy-input-type =
    { $array ->
        [true] 浮點數輸入要用 vertexAttribPointer。整數輸入要用 vertexAttribIPointer：int 搭配有號型別，uint 搭配無號型別。
       *[false] 請啟用它的陣列，或依型別用 vertexAttrib4f、vertexAttribI4i 或 vertexAttribI4ui 設定常數。
    }
rule-reads-past-end = 這次繪製需要 { $needs } 個頂點，但 { $input } 讀的緩衝區 { $buffer } 只有 { $has } 個。
remedy-reads-past-end = 請檢查數量、步幅和偏移量。瀏覽器可能拒絕這次繪製，也可能讀出 0 或緩衝區裡的任何其他值。
link-no-shader = 沒有附加 { $stage }。
link-not-compiled = { $stage } 尚未編譯。
link-version-late = 「#version 300 es」必須是第一行，前面連空行都不能有。
link-no-precision = 片段著色器必須為浮點數指定精度。請加上「precision highp float;」。
link-version-unknown = WebGL2 認得「#version 300 es」和「#version 100」，不認得「{ $version }」。
link-slot-taken = { $name } 位於插槽 { $slot }，但這個插槽超出上限，或與另一個輸入重複。

## Exercises

task-predict = 預測
task-match = 對齊
task-fill = 填空
task-repair = 修復
check-answer = 檢查
hint = 提示
hint-number = 提示 { $number }
show-solution = 顯示解答
solution = 解答
apply-solution = 套用解答
judged-right = 答對了。
judged-wrong = 還不太對。
judged-untouched = 你還沒有做任何變更。
judged-blank = 你的畫面什麼都沒畫出來。
judged-same-corners = 每個角的位置都和目標相同。差別在於看得到哪些表面，或是它們的顏色。
judged-corners-apart = 你的各個角和目標最多相差 { $pixels } 個像素。
judged-lucky = 從這裡看是對的，但換成 { $view } 就不對了，如下所示。解決根本原因，從哪裡看都會正確。
judged-draw-lost = 看起來是對的，但少了一次繪製。請在保留所有繪製的情況下把它修好。
restore-solved = 回到我的正確答案
difference = 你的畫面與目標不同的地方
difference-yours = 只在你的畫面中的像素：{ $pixels }
difference-target = 只在目標中的像素：{ $pixels }
difference-color = 顏色不同的像素：{ $pixels }
difference-same = 相符的像素：{ $pixels }
judged-size = 你的圖形大小是目標的 { $percent }%。
judged-turned =
    你的圖形相對於目標{ $clockwise ->
        [true] 順時針
       *[false] 逆時針
    }轉了 { $degrees }°。
judged-shifted =
    你的位置偏{ $way ->
        [left] 左
        [right] 右
        [up] 上
       *[down] 下
    }了 { $pixels } 個像素。
judged-one-left = 只剩「{ $name }」還不對。
judged-switch =
    { $on ->
        [true] 你的 { $name } 是開啟的，目標的則是關閉的。
       *[false] 你的 { $name } 是關閉的，目標的則是開啟的。
    }
judged-no-room = 畫面太小，放不下目標。請把視窗放大。
export-progress = 儲存你的進度…
import-file = 開啟草稿或進度…
progress-taken-in = 那份學習紀錄已併入你的紀錄。{ $holds }
work-summary = 看過的步驟：{ $seen }。解開的練習：{ $solved }。答案與編輯過的步驟：{ $changed }。草稿：{ $sketches }。
progress-damaged = 它是進度檔，但已損壞：{ $cause }。
progress-newer = 它是較新版 clipspace 的進度檔。請用那個版本開啟。
progress-too-large = 進度檔最大為 { $mebibytes } MiB。請把最大的幾份草稿各自存成檔案，再關閉它們。

## Shaders and matrices of the learner’s own

no-shaders = 還沒有連結過兩種著色器都齊全的程式。
vertex-editor = 頂點著色器
fragment-editor = 片段著色器
editor-keys = { $title } · Tab 縮排，Escape 離開
shader-stayed = 這項設定要改的幾行著色器程式碼，你也改過。你的文字維持原樣，所以這項設定在那裡沒有作用。按「重設」可換回這個步驟原本的著色器。
paste-a-matrix = 貼上
paste-field = 十六個數
paste-hint = 16 個數，可取自程式碼、主控台或試算表
pasted-count = 矩陣有 16 個數，這裡卻有 { $count } 個。
pasted-not-finite = 它含有 NaN 或無限大，乘上它的東西都畫不出來。
pasted-too-long = 內容超過 { $most } 個位元組。請只貼上矩陣。
read-by-rows = 逐橫列讀取
read-by-columns = 逐直行讀取
use-as = 當作
use-as-named = 當作 { $name }：{ $order }
put-back = 還原 { $name }
given-cell = 第 { $row } 列、第 { $column } 行
matrix-given = 你的矩陣取代了 { $name }。課文中的數值仍來自滑桿。
matrix-perspective = 透視投影，{ $fov }°，寬高比 { $aspect }，近平面 { $near }，遠平面 { $far }
matrix-perspective-product = 透視投影乘上觀察矩陣或世界矩陣
matrix-transposed = 多半是轉置了：行列互換後才說得通
matrix-unknown = 不是常見的矩陣
matrix-identity = 單位矩陣，不改變任何東西
matrix-scales = 縮放 { $by }
matrix-turns = 旋轉 { $angle }°
matrix-moves = 平移 { $by }
matrix-mirrors = 鏡射
matrix-shears = 推移
matrix-flattens = 壓扁

## Export

export-png = 將畫面另存為 PNG…
export-webgl2 = 另存為 WebGL2 網頁…
export-glow = 另存為 Cargo 專案…
copy-as-step = 複製成步驟
step-copied = 已複製。把它貼到 lesson.toml 的結尾，再在它指名的標題下寫出步驟的文字。
step-copied-with-sketch = 已複製。把它貼到 lesson.toml 的結尾，再把草稿存到同一個資料夾。
